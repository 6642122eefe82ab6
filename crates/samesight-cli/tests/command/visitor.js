// Uses a report as a person would, and returns what it saw.
const find = (id) => document.getElementById(id);

async function visitPair([row, column], zooms) {
  const click = () => {
    const box = find("matrix").getBoundingClientRect();
    const clientX = Math.round(box.left + ((column + 0.5 - view.left) / view.span) * box.width);
    const clientY = Math.round(box.top + ((row + 0.5 - view.top) / view.span) * box.height);
    find("matrix").dispatchEvent(new MouseEvent("click", { clientX, clientY }));
  };
  click();
  for (let zoom = 0; zoom < zooms; zoom++) {
    find("zoom-in").click();
    click();
  }
  const page = await visitPage();

  const pair = find("pair");
  const pixels = pair.getContext("2d").getImageData(0, 0, pair.width, pair.height).data;
  const isGreen = (value, place) => place % 4 === 1 && value > pixels[place - 1] + 70 && value > pixels[place + 1] + 40;
  return {
    names: find("pair-names").textContent,
    counts: find("pair-counts").textContent,
    green: pixels.filter(isGreen).length,
    ...page,
  };
}

/** Once its pictures have loaded. */
async function visitPage() {
  await new Promise((resolve) => setTimeout(resolve, 5000));
  return {
    title: document.title,
    page: document.body.innerText,
    strangers: document.querySelectorAll("b, img:not(.picture)").length,
    brokenPictures: [...document.images].filter((picture) => !picture.naturalWidth).length,
    elements: document.querySelectorAll("*").length,
  };
}

/** Puts what was seen in the place of the page. */
function leave(seen) {
  const text = JSON.stringify(seen).replaceAll("<", "\\u003c");
  document.body.replaceChildren(Object.assign(document.createElement("script"), { id: "seen", type: "text/plain", text }));
}
