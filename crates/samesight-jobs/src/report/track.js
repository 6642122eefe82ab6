// A tracked video: its maps, and the lists of what happened on the way.

const PATH_COLOUR = "#4db8ff";
const GAP_COLOUR = "#ff5ad5";
const maps = data.maps;
let shownMap = null;

// A vertex of a path has a frame, a position, and whether any frame since the vertex before has no pose in this map.
for (const map of maps) {
  const positions = unpack(map.path, Float32Array);
  const gaps = unpack(map.path_gaps, Uint8Array);
  map.vertices = Array.from(unpack(map.path_frames, Uint32Array), (frame, index) => ({
    frame, position: [...positions.subarray(3 * index, 3 * index + 3)], followsGap: gaps[index] > 0,
  }));
}

const nearestTo = (frame, items) => items.reduce((best, item) => (Math.abs(item.frame - frame) < Math.abs(best.frame - frame) ? item : best));
const stretchAt = (frame) => data.stretches.find(({ start, length }) => frame >= start && frame < start + length);
const mapName = (map) => (map.number ? `Other map ${map.number}` : "Main map");

function showMap(map) {
  shownMap = map;
  for (const tab of byId("model-tabs").children) tab.toggleAttribute("aria-current", tab.map === map);
  const segments = (isGap) => map.vertices.flatMap(({ position, followsGap }, index) => (
    index && followsGap === isGap ? [...map.vertices[index - 1].position, ...position] : []
  ));
  Object.assign(scene, {
    positions: unpack(map.positions, Float32Array),
    colours: unpack(map.colours, Uint8Array),
    frusta: unpack(map.frusta, Float32Array),
    // Keyframes lie close together along the path, which larger ones would hide.
    frustumSize: Math.min(Math.max(0.15 / Math.sqrt(map.keyframes.length), 0.005), 0.04),
    lines: [
      { ends: segments(false), colour: PATH_COLOUR, width: 2 },
      { ends: segments(true), colour: GAP_COLOUR, width: 2, dashes: [5, 4] },
      // The two ends of a loop are close together, so it is more of a dot.
      { ends: unpack(map.loops, Float32Array), colour: LOOP_COLOUR, width: 7 },
    ],
    chosen: null,
    marker: null,
  });
  const some = (drawn, all, what) => counted(all, what) + (drawn < all ? ` (${number(drawn)} drawn)` : "");
  const counts = [
    counted(map.tracked, "frame"),
    some(map.keyframes.length, map.keyframe_count, "keyframe"),
    some(scene.positions.length / 3, map.points, "point"),
  ];
  byId("model-counts").textContent = `${counts.join(", ")}.`;
  resetScene();
}

/** What is known of a frame, or of its bin. */
function describeFrame(frame) {
  const bin = binOf(frame);
  const stretch = stretchAt(frame);
  const start = [nameAsText(bin.name), momentOf(bin) && `, at ${momentOf(bin)}`];
  if (data.bin_size === 1) {
    const state = bin.tracked ? counted(bin.inliers, "inlier") : bin.aligned ? "tracked by dense alignment" : "lost";
    return [...start, `: ${stretch?.reason ?? state}.`];
  }
  const others = { "by dense alignment": bin.aligned, "in other maps": bin.elsewhere, lost: bin.lost };
  const counts = Object.entries(others).filter(([, count]) => count).map(([state, count]) => `, ${number(count)} ${state}`);
  return ["From ", ...start, `: ${counted(bin.tracked, "frame")} with about ${number(bin.inliers)} inliers`, ...counts, "."];
}

/** Marks a frame on the timeline, and the nearest that is drawn on the path of its map. */
function chooseFrame(frame) {
  chosenFrame = frame;
  const stretch = stretchAt(frame);
  const isLost = stretch && !stretch.other_map;
  const map = isLost ? shownMap : maps.find((map) => map.number === (stretch?.other_map ?? 0));
  if (map && map !== shownMap) showMap(map);
  scene.marker = map && !isLost ? nearestTo(frame, map.vertices).position : null;
  scene.chosen = shownMap.keyframes.findIndex((keyframe) => keyframe.frame === frame);
  byId("moment").replaceChildren(...describeFrame(frame));
  drawScene();
  drawTimeline();
}

/** The drawing calls it with the keyframe that was clicked, or with null. */
function chooseView(index) {
  if (index === null) return;
  const { frame, name } = shownMap.keyframes[index];
  chooseFrame(frame);
  byId("moment").prepend("Keyframe ", nameAsText(name), ". ");
}

function findButton(frame) {
  const button = element("button", "", "Show");
  button.onclick = () => {
    chooseFrame(frame);
    byId("path-card").scrollIntoView({ block: "start" });
  };
  return button;
}

function stretchRow({ start, length, first, last, reason }) {
  const names = length === 1 ? [nameAsText(first)] : [nameAsText(first), " to ", nameAsText(last), `, ${counted(length, "frame")}`];
  return [findButton(start), element("p", "", ...names, `: ${reason}.`)];
}

const loopRow = ({ frames, names }) => [
  findButton(Math.max(...frames)),
  element("p", "", nameAsText(names[0]), " and ", nameAsText(names[1]), " show the same place."),
];

/** A long list was cut to fit the page. */
function showCutList(id, items, count, make) {
  showList(id, items, make);
  if (items.length < count) byId(id).append(element("p", "faint", `These are ${number(items.length)} of ${number(count)}; report.json has all.`));
}

function showLegend(id, colours) {
  for (const [label, colour] of Object.entries(colours)) {
    const patch = element("i", "");
    patch.style.background = colour;
    byId(id).append(element("span", "", patch, ` ${label}`));
  }
}

function showSummary() {
  const { tracked } = maps[0];
  const elsewhere = bins.reduce((sum, bin) => sum + bin.elsewhere, 0);
  const rest = elsewhere ? ` ${counted(elsewhere, "more is", "more are")} in maps that never met the main one.` : "";
  document.title = byId("title").textContent = data.title;
  const unread = data.counts.unread ? ` ${number(data.counts.unread)} more could not be read.` : "";
  byId("verdict").textContent = tracked === data.frames && !unread
    ? `All ${number(tracked)} frames are tracked.`
    : `${number(tracked)} of ${number(data.frames)} frames are tracked.${rest}${unread}`;
  byId("verdict").classList.toggle("good", tracked === data.frames && !data.counts.warnings && !data.counts.unread);
  showFigures({
    frames: data.frames,
    tracked,
    lost: data.frames - tracked - elsewhere,
    ...(elsewhere && { "in other maps": elsewhere }),
    keyframes: maps[0].keyframe_count,
    "depth maps": data.counts.depth_maps,
    [data.counts.loops === 1 ? "loop" : "loops"]: data.counts.loops,
    points: maps[0].points,
  });
}

function showCamera() {
  const { model, width, height, parameters, estimated } = data.camera;
  const values = parameters.map(([name, value]) => `${name} ${Number(value.toPrecision(6))}`).join(", ");
  const origin = estimated ? "Estimated from the frames." : "Given, and not adjusted.";
  byId("camera").append(`${model}, ${width} × ${height}: ${values}. `, element("span", "faint", origin));
}

const mapTab = (map) => Object.assign(element("button", "", mapName(map)), { map, onclick: () => showMap(map) });

showSummary();
if (maps.length > 1) byId("model-tabs").append(...maps.map(mapTab));
showLegend("scene-legend", { path: PATH_COLOUR, keyframe: CAMERA_COLOUR, loop: LOOP_COLOUR, "across a lost stretch": GAP_COLOUR });
showLegend("timeline-legend", {
  "tracked by features": STATE_COLOURS.tracked,
  "by dense alignment": STATE_COLOURS.aligned,
  "in another map": STATE_COLOURS.elsewhere,
  lost: STATE_COLOURS.lost,
  inliers: INLIER_COLOUR,
  keyframe: KEYFRAME_COLOUR,
  loop: LOOP_COLOUR,
});
showCutList("stretches", data.stretches, data.counts.stretches, stretchRow);
showCutList("loops", data.loops, data.counts.loops, loopRow);
showCutList("warnings", data.warnings, data.counts.warnings, (warning) => [element("p", "", warning)]);
showCutList("skipped", data.unread, data.counts.unread, (name) => [nameAsText(name)]);
showCamera();
showMap(maps[0]);
drawTimeline();
