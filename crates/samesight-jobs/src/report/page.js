// The totals and the lists.

const everyPhoto = photos.map((_, photo) => photo);
const weak = everyPhoto.filter((photo) => photos[photo].advice);
const skipped = data.notices.filter((notice) => notice.left_out);
const links = pairs.filter(isLink);
const watermarks = pairs.filter((pair) => pair.isWatermark).length;

function linkedPhoto(photo) {
  return photoButton(photo, counted(photos[photo].pairs.filter(isLink).length, "link"), () => {
    showPair(photo, photo);
    byId("pair-card").scrollIntoView({ block: "nearest" });
  });
}

function verdict() {
  if (mapping) return modelVerdict();
  const largest = data.groups[0]?.length ?? 0;
  if (data.unfinished) return "The last run did not finish. Run the same command again to go on.";
  if (!largest) return "No two photos match, so nothing can be reconstructed.";
  if (largest < photos.length) return `The largest group has ${number(largest)} of ${number(photos.length)} photos. The mapper cannot join the others to it.`;
  return `All ${number(largest)} photos are connected${weak.length ? `, ${number(weak.length)} of them weakly` : ""}.`;
}

function showTotals() {
  document.title = byId("title").textContent = data.title;
  byId("verdict").textContent = verdict();
  const isWellMatched = data.groups.length === 1 && !weak.length && !data.unfinished;
  byId("verdict").classList.toggle("good", mapping ? models.length === 1 && !leftOut.length : isWellMatched);
  const triedCount = tried.reduce((sum, value, index) => sum + (index % 3 === 2 ? value : 0), 0);
  const totals = {
    photos: photos.length,
    ...modelTotals(),
    // The mapper may split the database's cameras, and lists its own.
    ...(!models.length && { [data.cameras === 1 ? "camera" : "cameras"]: data.cameras }),
    "with a position": data.positioned,
    "features a photo": Math.round(photos.reduce((sum, photo) => sum + photo.features, 0) / (photos.length || 1)),
    "pairs tried": triedCount,
    verified: links.length,
    ...(watermarks && { "more as watermarks": watermarks }),
    [data.groups.length === 1 ? "group" : "groups"]: data.groups.length,
    "weakly linked": weak.length,
    skipped: skipped.length,
    ...(data.unchosen && { "no longer chosen": data.unchosen }),
  };
  showFigures(totals);
}

function showGroups() {
  const wanted = byId("filter").value.toLowerCase();
  const grouped = new Set(data.groups.flat());
  const remedy = "It shares no verified pair with group 1. Add photos that show parts of both, or widen --pairs.";
  const all = [
    ...data.groups.map((members, index) => [`Group ${index + 1}`, members, index ? remedy : ""]),
    ["In no group", everyPhoto.filter((photo) => !grouped.has(photo)), ""],
  ];
  const found = (members) => members.filter((photo) => photos[photo].name.toLowerCase().includes(wanted));
  const section = ([title, members, advice]) => element(
    "div", "",
    element("h3", "", `${title}: ${counted(members.length, "photo")}`),
    element("p", "faint", advice),
    inSteps(element("div", "grid"), found(members), 24, linkedPhoto),
  );
  byId("groups").replaceChildren();
  inSteps(byId("groups"), all.filter(([, members]) => found(members).length), 10, section);
}

function showTimes() {
  const { runs, devices, stages, steps } = data.times;
  const duration = (seconds) => (seconds < 120 ? `${seconds.toFixed(2)} s` : `${(seconds / 60).toFixed(1)} min`);
  const bars = (times) => times.map(([name, seconds]) => {
    const bar = element("i", "");
    bar.style.width = `${(100 * seconds) / Math.max(...times.map(([, other]) => other), 1e-9)}%`;
    return element("div", "time", element("span", "", name), element("span", "", duration(seconds)), bar);
  });
  byId("times").hidden = !runs;
  byId("times").append(
    element("p", "faint", `${counted(runs, "run")} on ${devices.join(" and ")}`),
    element("h3", "", "Stages, by the clock"), ...bars(stages),
    element("h3", "", "Steps, which overlap, summed over their threads"), ...bars(steps),
  );
}

const noticeRow = ({ name, message, advice }) => [
  element("div", "", element("p", "name", name), element("p", "faint", message), element("p", "", advice)),
];

const withheldRow = (photo) => [element("p", "", nameOf(photo), `: ${photos[photo].withheld}.`)];

const leftOutRow = ({ name, photo, reason, remedy }) => [
  photo === null ? "" : linkedPhoto(photo),
  element("div", "", element("p", "", nameAsText(name), ` is left out: ${reason}.`), element("p", "", remedy)),
];
// Each photo's trouble is told once.
const leftOutNames = new Set(leftOut.map(({ name }) => name));

showTotals();
showModels();
showList("products", productRows(), ([name, text]) => [element("p", "", nameAsText(name), ": ", text)]);
showList("left-out", leftOut, leftOutRow);
showList("model-warnings", mapping?.warnings ?? [], (warning) => [element("p", "", warning)]);
showList("weak", weak.filter((photo) => !leftOutNames.has(photos[photo].name)), (photo) => [linkedPhoto(photo), element("div", "", nameOf(photo), element("p", "", photos[photo].advice))]);
showList("withheld", everyPhoto.filter((photo) => photos[photo].withheld), withheldRow);
showList("skipped", skipped.filter(({ name }) => !leftOutNames.has(name)), noticeRow);
showList("warnings", data.notices.filter((notice) => !notice.left_out), noticeRow);
showGroups();
showTimes();
byId("filter").oninput = showGroups;
const firstShown = data.groups[0]?.[0] ?? 0;
if (photos.length) showPair(firstShown, firstShown);
