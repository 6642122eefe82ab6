// Two photos side by side with their matches, and the first one's other partners.

const PAIR_HEIGHT = 600;
const WIDEST_PHOTO = 1200;
const [AGREEING, REJECTED] = ["#2cf07a", "#ff4636"];

/** The strongest first. */
const pairsOf = (photo) => [...photos[photo].pairs].sort((p, q) => q.inliers - p.inliers || q.matches - p.matches);

function drawPair(shown, pictures, pair) {
  let width = 0;
  const frames = shown.map((photo) => {
    const [across, down] = photos[photo].size;
    const scale = Math.min(PAIR_HEIGHT / down, WIDEST_PHOTO / across);
    const frame = [width, (PAIR_HEIGHT - down * scale) / 2, across * scale, down * scale];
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
    const ends = frames.map(([left, top, across, down], side) => {
      const place = pair.start + 4 * match + 2 * side;
      return [left + (points[place] / 65535) * across, top + (points[place + 1] / 65535) * down];
    });
    pen.strokeStyle = pen.fillStyle = match < pair.inliersDrawn ? AGREEING : REJECTED;
    pen.globalAlpha = 0.55;
    pen.beginPath();
    for (const end of ends) pen.lineTo(...end);
    pen.stroke();
    pen.globalAlpha = 1;
    for (const [x, y] of ends) pen.fillRect(x - 3, y - 3, 6, 6);
  }
}

function showPartners(a, b) {
  const button = (pair) => {
    const partner = partnerIn(pair, a);
    const caption = pair.inliers ? counted(pair.inliers, "inlier") : "not verified";
    return Object.assign(photoButton(partner, caption, () => showPair(a, partner)), { partner });
  };
  const strip = byId("partners");
  if (view.chosen?.[0] !== a) {
    strip.replaceChildren();
    inSteps(strip, pairsOf(a), 30, button).scrollLeft = 0;
  }
  for (const child of strip.children) child.toggleAttribute("aria-current", child.partner === b);
}

/** With one photo twice, it shows that photo with its strongest partner. */
async function showPair(a, b) {
  if (a === b && photos[a].pairs.length) b = partnerIn(pairsOf(a)[0], a);
  showPartners(a, b);
  const chosen = (view.chosen = [a, b]);
  drawMatrix();
  const [shown, pair] = a === b ? [[a], null] : [chosen, findPair(a, b)];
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
