// Uses the report of a tracked video as a person would, and returns what it saw.
async function visitTrack() {
  const countPixels = (id, colour) => {
    const canvas = find(id);
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const [red, green, blue] = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
    return pixels.filter((pixel) => (pixel & 0xffffff) === (red | (green << 8) | (blue << 16))).length;
  };
  const path = countPixels("scene", PATH_COLOUR);
  const lost = countPixels("timeline", STATE_COLOURS.lost);
  const elsewhere = countPixels("timeline", STATE_COLOURS.elsewhere);

  const box = find("timeline").getBoundingClientRect();
  find("timeline").dispatchEvent(new PointerEvent("pointerdown", { clientX: box.left + box.width / 8, buttons: 1 }));
  const clicked = { text: find("moment").textContent, marker: countPixels("scene", CHOSEN_COLOUR) };
  [...document.querySelectorAll("#stretches button")].at(-1).click();
  const shownTab = document.querySelector("#model-tabs [aria-current]").textContent;
  return { path, lost, elsewhere, clicked, shownTab, ...(await visitPage()) };
}
