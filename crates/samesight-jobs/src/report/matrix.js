// The match matrix. Where cells are smaller than a pixel, the strongest of them shows.

const matrix = byId("matrix");
const view = { left: 0, top: 0, span: Math.max(photos.length, 1), chosen: null };
const maxInliers = pairs.reduce((max, pair) => Math.max(max, pair.inliers), 0);
const MIN_CELLS = 8;
const FAILED = 1;
const WEAKEST = 2;
const STRONGEST = 255;

const palette = Array.from({ length: STRONGEST + 1 }, (_, level) => {
  if (level < WEAKEST) return level === FAILED ? [228, 230, 234] : [255, 255, 255];
  const stops = [[250, 214, 120], [58, 160, 170], [20, 40, 110]];
  const position = (2 * (level - WEAKEST)) / (STRONGEST - WEAKEST);
  const from = Math.min(Math.floor(position), 1);
  return stops[from].map((value, channel) => value + (stops[from + 1][channel] - value) * (position - from));
});

function drawMatrix() {
  const side = matrix.width;
  const scale = side / view.span;
  const levels = new Uint8Array(side * side);
  const gap = scale > 12 ? 1 : 0;
  const pixels = (first, count, origin) => {
    const start = Math.floor((first - origin) * scale);
    return [Math.max(start, 0), Math.min(Math.max(Math.floor((first + count - origin) * scale), start + 1), side)];
  };
  const fill = (column, columns, row, rowCount, level) => {
    const [left, right] = pixels(column, columns, view.left);
    const [top, bottom] = pixels(row, rowCount, view.top);
    const inset = level === FAILED ? 0 : gap;
    for (let y = top; y < bottom - inset; y++) {
      for (let x = left; x < right - inset; x++) levels[y * side + x] = Math.max(levels[y * side + x], level);
    }
  };
  for (let run = 0; run < tried.length; run += 3) {
    fill(tried[run + 1], tried[run + 2], tried[run], 1, FAILED);
    fill(tried[run], 1, tried[run + 1], tried[run + 2], FAILED);
  }
  for (const pair of pairs) {
    if (!isLink(pair)) continue;
    const level = WEAKEST + Math.round((STRONGEST - WEAKEST) * Math.sqrt(pair.inliers / maxInliers));
    fill(pair.a, 1, pair.b, 1, level);
    fill(pair.b, 1, pair.a, 1, level);
  }
  const image = new ImageData(side, side);
  image.data.fill(255);
  for (let pixel = 0; pixel < levels.length; pixel++) {
    for (let channel = 0; channel < 3; channel++) image.data[4 * pixel + channel] = palette[levels[pixel]][channel];
  }
  const pen = matrix.getContext("2d");
  pen.putImageData(image, 0, 0);
  if (view.chosen) {
    const size = Math.max(scale, 14);
    const [x, y] = [view.chosen[1] - view.left, view.chosen[0] - view.top].map((cell) => (cell + 0.5) * scale - size / 2);
    Object.assign(pen, { strokeStyle: "#e5392b", lineWidth: 4 });
    pen.strokeRect(x, y, size, size);
  }
}

function moveView(left, top, span) {
  view.span = Math.min(Math.max(span, MIN_CELLS), Math.max(photos.length, 1));
  [view.left, view.top] = [left, top].map((cell) => Math.max(Math.min(cell, photos.length - view.span), 0));
  drawMatrix();
}

/** Keeps the chosen cell in the middle. */
function zoom(factor) {
  const [row, column] = view.chosen ?? [view.top + view.span / 2, view.left + view.span / 2];
  const span = Math.max(view.span * factor, MIN_CELLS);
  moveView(column + 0.5 - span / 2, row + 0.5 - span / 2, span);
}

function cellAt(event) {
  const box = matrix.getBoundingClientRect();
  const cell = [view.top + ((event.clientY - box.top) / box.height) * view.span, view.left + ((event.clientX - box.left) / box.width) * view.span];
  return cell.every((position) => position >= 0 && position < photos.length) ? cell.map(Math.floor) : null;
}

let drag = null;
matrix.onpointerdown = (event) => (drag = { clientX: event.clientX, clientY: event.clientY, ...view, hasMoved: false });
matrix.onpointermove = (event) => {
  if (drag && event.buttons) {
    const dx = event.clientX - drag.clientX;
    const dy = event.clientY - drag.clientY;
    drag.hasMoved ||= Math.hypot(dx, dy) > 4;
    const cellsPerPixel = view.span / matrix.clientWidth;
    if (drag.hasMoved) moveView(drag.left - dx * cellsPerPixel, drag.top - dy * cellsPerPixel, view.span);
  }
  const [a, b] = cellAt(event) ?? [];
  if (a !== b) byId("hover").replaceChildren(nameOf(a), " and ", nameOf(b), ": ", describePair(a, b));
};
matrix.onclick = (event) => {
  // A click's own position is rounded, which can be several cells.
  const cell = cellAt(drag ?? event);
  if (cell && !drag?.hasMoved) showPair(...cell);
};
byId("zoom-in").onclick = () => zoom(1 / 3);
byId("zoom-out").onclick = () => zoom(3);
byId("ramp-end").textContent = `up to ${counted(maxInliers, "inlier")}`;
