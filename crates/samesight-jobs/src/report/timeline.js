// The frames from left to right: loops as arcs, then the inliers, what became of the frames, and the keyframes.

const timelineCanvas = byId("timeline");
const STATE_COLOURS = { tracked: "#2f8fdc", aligned: "#f0b429", elsewhere: "#9a6bd6", lost: "#d92d20" };
const LOOP_COLOUR = "#22b866";
const INLIER_COLOUR = "#b9cbe0";
const KEYFRAME_COLOUR = "#5d6877";
/** The tops and bottoms of its rows, in pixels. */
const ROWS = { loops: [2, 28], inliers: [30, 78], states: [80, 100], keyframes: [102, 110], labels: [114, 128] };

/** A bin stands for `data.bin_size` frames in a row, and has the name and the time of its first. */
const bins = data.bins;
const binOf = (frame) => bins[Math.floor(frame / data.bin_size)];
const momentOf = ({ seconds }) => (seconds === null ? "" : `${seconds.toFixed(2)} s`);

/** The frame that is marked here and on the path, or null. */
let chosenFrame = null;

function drawTimeline() {
  const density = Math.min(Math.max(devicePixelRatio, 1), 2);
  const width = timelineCanvas.clientWidth;
  timelineCanvas.width = Math.max(Math.round(width * density), 1);
  timelineCanvas.height = Math.max(Math.round(timelineCanvas.clientHeight * density), 1);
  const pen = timelineCanvas.getContext("2d");
  pen.scale(density, density);
  const xOf = (frame) => (width * frame) / data.frames;
  const fill = (colour, first, count, [top, bottom], leastWidth) => {
    const left = Math.min(Math.floor(xOf(first)), width - leastWidth);
    pen.fillStyle = colour;
    pen.fillRect(left, top, Math.max(Math.ceil(xOf(first + count)) - left, leastWidth), bottom - top);
  };

  const mostInliers = Math.max(...bins.map((bin) => bin.inliers), 1);
  const [top, bottom] = ROWS.inliers;
  for (const [index, bin] of bins.entries()) {
    // Keyframes have several times as many as the others, which would otherwise be flat.
    const height = (bottom - top) * Math.sqrt(bin.inliers / mostInliers);
    fill(INLIER_COLOUR, index * data.bin_size, data.bin_size, [bottom - height, bottom], 1);
  }
  // A state is as high as its share of the bin, but has a least size, so that one lost frame shows among any number.
  const [statesTop, statesBottom] = ROWS.states;
  fill(STATE_COLOURS.tracked, 0, data.frames, ROWS.states, 1);
  for (const [index, bin] of bins.entries()) {
    const count = bin.tracked + bin.aligned + bin.elsewhere + bin.lost;
    let below = statesBottom;
    for (const state of ["lost", "elsewhere", "aligned"].filter((state) => bin[state])) {
      const above = Math.max(below - Math.max(((statesBottom - statesTop) * bin[state]) / count, 5), statesTop);
      fill(STATE_COLOURS[state], index * data.bin_size, count, [above, below], 2);
      below = above;
    }
  }
  for (const { frame } of data.maps.flatMap((map) => map.keyframes)) fill(KEYFRAME_COLOUR, frame + 0.5, 0, ROWS.keyframes, 1);

  Object.assign(pen, { strokeStyle: LOOP_COLOUR, lineWidth: 1.5 });
  for (const { frames } of data.loops) {
    const [from, to] = frames.map((frame) => xOf(frame + 0.5));
    pen.beginPath();
    pen.ellipse((from + to) / 2, ROWS.loops[1], Math.abs(to - from) / 2, ROWS.loops[1] - ROWS.loops[0], 0, Math.PI, 0);
    pen.stroke();
  }

  Object.assign(pen, { fillStyle: KEYFRAME_COLOUR, font: "12px system-ui, sans-serif", textBaseline: "top" });
  const steps = Math.max(Math.min(Math.floor(width / 160), data.frames - 1), 1);
  for (let step = 0; step <= steps; step++) {
    const frame = Math.round((step * (data.frames - 1)) / steps);
    const [align, offset] = step === 0 ? ["left", 0] : step === steps ? ["right", 1] : ["center", 0.5];
    pen.textAlign = align;
    pen.fillText(momentOf(binOf(frame)) || number(frame), xOf(frame + offset), ROWS.labels[0]);
  }
  if (chosenFrame !== null) fill("#1c2430", chosenFrame + 0.5, 0, [0, ROWS.keyframes[1]], 2);
}

timelineCanvas.onpointerdown = timelineCanvas.onpointermove = (event) => {
  if (!event.buttons) return;
  const box = timelineCanvas.getBoundingClientRect();
  const frame = Math.floor((data.frames * (event.clientX - box.left)) / box.width);
  chooseFrame(Math.min(Math.max(frame, 0), data.frames - 1));
};
addEventListener("resize", drawTimeline);
