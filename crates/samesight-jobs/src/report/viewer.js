// Draws a model's points and cameras. They come upright, with y down, and with a radius of about one.

const sceneCanvas = byId("scene");
const EYE_DISTANCE = 3;
const START = { yaw: 0.3, pitch: 0.5 };
/** Red, green, blue and alpha, from the lowest byte up. */
const BACKGROUND = 0xff17110d;
/** Many keypoints lie on dark spots, which would vanish in the background. */
const LIFTED = Uint8Array.from({ length: 256 }, (_, level) => 36 + 219 * (level / 255) ** 0.8);
const CAMERA_COLOUR = "#ff6a4d";
const CHOSEN_COLOUR = "#ffe14d";

/** The zoom is in pixels to the unit, and the pan in pixels, of the canvas as the page lays it out. */
const scene = { positions: [], colours: [], frusta: [], lines: [], marker: null, chosen: null, ...START, zoom: 1, panX: 0, panY: 0 };

/** A function from a point to its x and y on the canvas and its depth, or to null if it is behind the eye. */
function projector() {
  const sinYaw = Math.sin(scene.yaw);
  const cosYaw = Math.cos(scene.yaw);
  const sinPitch = Math.sin(scene.pitch);
  const cosPitch = Math.cos(scene.pitch);
  const middleX = sceneCanvas.clientWidth / 2 + scene.panX;
  const middleY = sceneCanvas.clientHeight / 2 + scene.panY;
  return (x, y, z) => {
    const ahead = cosYaw * z - sinYaw * x;
    const depth = EYE_DISTANCE + cosPitch * ahead + sinPitch * y;
    if (!(depth > 0.1)) return null;
    const scale = (scene.zoom * EYE_DISTANCE) / depth;
    return [middleX + scale * (cosYaw * x + sinYaw * z), middleY + scale * (cosPitch * y - sinPitch * ahead), depth];
  };
}

/** For each view, its centre and then its four corners on the canvas, from the top left on; or null. */
function projectedFrusta() {
  const project = projector();
  const count = scene.frusta.length / 12;
  const size = scene.frustumSize ?? Math.min(Math.max(0.3 / Math.sqrt(count), 0.01), 0.08);
  return Array.from({ length: count }, (_, index) => {
    const [centre, forward, right, down] = [0, 3, 6, 9].map((start) => scene.frusta.subarray(12 * index + start));
    const corner = ([x, y]) => [0, 1, 2].map((axis) => centre[axis] + size * (forward[axis] + x * right[axis] + y * down[axis]));
    const ends = [centre, ...[[-1, -1], [1, -1], [1, 1], [-1, 1]].map(corner)].map((end) => project(end[0], end[1], end[2]));
    return ends.includes(null) ? null : ends;
  });
}

function drawPoints(pen, density) {
  const { width, height } = sceneCanvas;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer).fill(BACKGROUND);
  const depths = new Float32Array(width * height).fill(Infinity);
  const { positions, colours } = scene;
  const size = Math.round(density * (positions.length / 3 < 8000 ? 3 : 2));
  const project = projector();
  for (let at = 0; at < positions.length; at += 3) {
    const seen = project(positions[at], positions[at + 1], positions[at + 2]);
    if (!seen) continue;
    const left = Math.round(seen[0] * density - size / 2);
    const top = Math.round(seen[1] * density - size / 2);
    if (!(left >= 0 && top >= 0 && left + size <= width && top + size <= height)) continue;
    const colour = 0xff000000 | (LIFTED[colours[at + 2]] << 16) | (LIFTED[colours[at + 1]] << 8) | LIFTED[colours[at]];
    for (let y = top; y < top + size; y++) {
      for (let pixel = y * width + left; pixel < y * width + left + size; pixel++) {
        if (seen[2] >= depths[pixel]) continue;
        depths[pixel] = seen[2];
        pixels[pixel] = colour;
      }
    }
  }
  pen.putImageData(image, 0, 0);
}

function drawFrusta(pen, frusta, strokeStyle, lineWidth) {
  Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round" });
  for (const ends of frusta.filter(Boolean)) {
    pen.beginPath();
    for (const end of [1, 2, 0, 1, 4, 0, 3, 4, 3, 2]) pen.lineTo(ends[end][0], ends[end][1]);
    pen.stroke();
  }
}

/** Each of the scene's lines has a colour, a width, any dashes, and in `ends` the two points of each of its segments. */
function drawLines(pen) {
  const project = projector();
  for (const { ends, colour, width, dashes = [] } of scene.lines) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: dashes.length ? "butt" : "round" });
    pen.setLineDash(dashes);
    pen.beginPath();
    for (let at = 0; at < ends.length; at += 6) {
      const from = project(ends[at], ends[at + 1], ends[at + 2]);
      const to = project(ends[at + 3], ends[at + 4], ends[at + 5]);
      if (!from || !to) continue;
      pen.moveTo(from[0], from[1]);
      pen.lineTo(to[0], to[1]);
    }
    pen.stroke();
  }
  pen.setLineDash([]);
}

function drawMarker(pen) {
  const seen = scene.marker && projector()(...scene.marker);
  if (!seen) return;
  Object.assign(pen, { strokeStyle: CHOSEN_COLOUR, lineWidth: 2.5 });
  pen.beginPath();
  pen.arc(seen[0], seen[1], 7, 0, 2 * Math.PI);
  pen.stroke();
}

function drawScene() {
  const density = Math.min(Math.max(devicePixelRatio, 1), 2);
  sceneCanvas.width = Math.max(Math.round(sceneCanvas.clientWidth * density), 1);
  sceneCanvas.height = Math.max(Math.round(sceneCanvas.clientHeight * density), 1);
  const pen = sceneCanvas.getContext("2d");
  drawPoints(pen, density);
  pen.scale(density, density);
  const frusta = projectedFrusta();
  drawFrusta(pen, frusta, CAMERA_COLOUR, 1.25);
  drawLines(pen);
  drawFrusta(pen, [frusta[scene.chosen]], CHOSEN_COLOUR, 2.5);
  drawMarker(pen);
}

/** Fills the canvas with every camera and line, and all but the stray points. */
function resetScene() {
  Object.assign(scene, START, { zoom: 1, panX: 0, panY: 0 });
  const project = projector();
  const { positions } = scene;
  const seenPoints = [];
  for (let at = 0; at < positions.length; at += 3) seenPoints.push(project(positions[at], positions[at + 1], positions[at + 2]));
  const corners = projectedFrusta().flat();
  for (const { ends } of scene.lines) {
    for (let at = 0; at < ends.length; at += 3) corners.push(project(ends[at], ends[at + 1], ends[at + 2]));
  }
  const [fitX, fitY] = [sceneCanvas.clientWidth, sceneCanvas.clientHeight].map((side, axis) => {
    const sorted = (ends) => Float64Array.from(ends.filter(Boolean), (end) => end[axis] - side / 2).sort();
    const ofPoints = sorted(seenPoints);
    const ofCameras = sorted(corners);
    const outliers = Math.floor(0.04 * ofPoints.length);
    const low = Math.min(ofPoints.at(outliers) ?? 0, ofCameras.at(0) ?? 0);
    const high = Math.max(ofPoints.at(-1 - outliers) ?? 0, ofCameras.at(-1) ?? 0);
    return { middle: (low + high) / 2, zoom: (0.88 * side) / Math.max(high - low, 0.01) };
  });
  const zoom = Math.min(fitX.zoom, fitY.zoom);
  Object.assign(scene, { zoom, panX: -fitX.middle * zoom, panY: -fitY.middle * zoom });
  drawScene();
}

/** What lies this far from the middle of the canvas stays in its place. */
function zoomScene(factor, x = 0, y = 0) {
  scene.zoom *= factor;
  scene.panX = x + (scene.panX - x) * factor;
  scene.panY = y + (scene.panY - y) * factor;
  drawScene();
}

function offsetInScene(event) {
  const box = sceneCanvas.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

/** The index of the view whose camera is under the pointer, or null. */
function cameraAt(event) {
  const [x, y] = offsetInScene(event);
  let nearest = { index: null, distance: 16 };
  for (const [index, ends] of projectedFrusta().entries()) {
    const distance = Math.min(...(ends ?? []).map((end) => Math.hypot(end[0] - x, end[1] - y)));
    if (distance < nearest.distance) nearest = { index, distance };
  }
  return nearest.index;
}

let sceneDrag = null;
sceneCanvas.onpointerdown = (event) => {
  sceneDrag = { clientX: event.clientX, clientY: event.clientY, ...scene, hasMoved: false };
};
addEventListener("pointermove", (event) => {
  if (!event.buttons) sceneDrag = null;
  if (!sceneDrag) return;
  const dx = event.clientX - sceneDrag.clientX;
  const dy = event.clientY - sceneDrag.clientY;
  sceneDrag.hasMoved ||= Math.hypot(dx, dy) > 4;
  if (!sceneDrag.hasMoved) return;
  if (event.shiftKey) {
    scene.panX = sceneDrag.panX + dx;
    scene.panY = sceneDrag.panY + dy;
  } else {
    scene.yaw = sceneDrag.yaw - dx / 200;
    scene.pitch = Math.min(Math.max(sceneDrag.pitch + dy / 200, -Math.PI / 2), Math.PI / 2);
  }
  drawScene();
});
addEventListener("pointerup", (event) => {
  if (sceneDrag && !sceneDrag.hasMoved) chooseView(cameraAt(event));
  sceneDrag = null;
});
addEventListener("pointercancel", () => (sceneDrag = null));
sceneCanvas.onwheel = (event) => {
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
  const [x, y] = offsetInScene(event);
  zoomScene(Math.exp(-pixels / 500), x - sceneCanvas.clientWidth / 2, y - sceneCanvas.clientHeight / 2);
};
byId("scene-in").onclick = () => zoomScene(1.5);
byId("scene-out").onclick = () => zoomScene(1 / 1.5);
byId("scene-reset").onclick = resetScene;
addEventListener("resize", drawScene);
