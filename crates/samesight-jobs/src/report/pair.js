// Two photos side by side with their matches, and the first one's other neighbours.

const PAIR_HEIGHT = 600;
const MAX_PHOTO_WIDTH = 1200;
const INLIER_COLOUR = "#2cf07a";
const OUTLIER_COLOUR = "#ff4636";

/** The strongest first. */
const pairsOf = (photo) => [...photos[photo].pairs].sort((p, q) => q.inliers - p.inliers || q.matches - p.matches);

function drawPair(shown, pictures, pair) {
  let width = 0;
  const frames = shown.map((photo) => {
    const [sizeX, sizeY] = photos[photo].size;
    const scale = Math.min(PAIR_HEIGHT / sizeY, MAX_PHOTO_WIDTH / sizeX);
    const frame = [width, (PAIR_HEIGHT - sizeY * scale) / 2, sizeX * scale, sizeY * scale];
    width += frame[2] + 8;
    return frame;
  });
  const pen = Object.assign(byId("pair"), { width: width - 8, height: PAIR_HEIGHT }).getContext("2d");
  pen.fillStyle = "#39414d";
  frames.forEach((frame, side) => (pictures[side] ? pen.drawImage(pictures[side], ...frame) : pen.fillRect(...frame)));
  if (!pair) return;
  pen.lineWidth = 1.5;
  if (pair.a !== shown[0]) frames.reverse();
  for (let match = pair.inliersDrawn + pair.othersDrawn - 1; match >= 0; match--) {
    const ends = frames.map(([left, top, sizeX, sizeY], side) => {
      const index = pair.start + 4 * match + 2 * side;
      return [left + (points[index] / 65535) * sizeX, top + (points[index + 1] / 65535) * sizeY];
    });
    pen.strokeStyle = pen.fillStyle = match < pair.inliersDrawn ? INLIER_COLOUR : OUTLIER_COLOUR;
    pen.globalAlpha = 0.55;
    pen.beginPath();
    for (const end of ends) pen.lineTo(...end);
    pen.stroke();
    pen.globalAlpha = 1;
    for (const [x, y] of ends) pen.fillRect(x - 3, y - 3, 6, 6);
  }
}

function showNeighbours(a, b) {
  const button = (pair) => {
    const neighbour = neighbourIn(pair, a);
    const caption = pair.inliers ? counted(pair.inliers, "inlier") : "not verified";
    return Object.assign(photoButton(neighbour, caption, () => showPair(a, neighbour)), { neighbour });
  };
  const strip = byId("neighbours");
  if (view.chosen?.[0] !== a) {
    strip.replaceChildren();
    inSteps(strip, pairsOf(a), 30, button).scrollLeft = 0;
  }
  for (const child of strip.children) child.toggleAttribute("aria-current", child.neighbour === b);
}

/** With one photo twice, it shows that photo with its strongest neighbour. */
async function showPair(a, b) {
  if (a === b && photos[a].pairs.length) b = neighbourIn(pairsOf(a)[0], a);
  showNeighbours(a, b);
  const chosen = (view.chosen = [a, b]);
  drawMatrix();
  const shown = a === b ? [a] : chosen;
  const pair = a === b ? null : findPair(a, b);
  const label = (photo) => [nameOf(photo), element("span", "faint", ` ${counted(photos[photo].features, "feature")}`)];
  byId("pair-names").replaceChildren(...label(a), ...(a === b ? [] : [" and ", ...label(b)]));
  const drawn = pair ? pair.inliersDrawn + pair.othersDrawn : 0;
  const key = drawn ? ` ${number(drawn)} are drawn: inliers in green, others in red.` : "";
  byId("pair-counts").textContent = a === b ? "It has no matches." : describePair(a, b) + key;

  const decoded = (picture) => picture && new Promise((resolve) => {
    picture.onload = () => resolve(picture);
    picture.onerror = () => resolve(null);
  });
  const pictures = await Promise.all(shown.map(pictureOf).map(decoded));
  if (view.chosen === chosen) drawPair(shown, pictures, pair);
}
