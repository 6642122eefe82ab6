// The photos and their pairs, unpacked.

const photos = data.photos;
const nameOf = (photo) => nameAsText(photos[photo].name);
const tried = unpack(data.tried, Uint32Array);
const rows = unpack(data.pairs, Uint32Array);
const points = unpack(data.points, Uint16Array);

/** In ascending order of their photos. */
const pairs = [];
for (const photo of photos) photo.pairs = [];
for (let row = 0, start = 0; row < rows.length; row += 5) {
  const bytes = rows[row + 4];
  const pair = {
    a: rows[row], b: rows[row + 1], matches: rows[row + 2], inliers: rows[row + 3],
    start, inliersDrawn: bytes & 255, othersDrawn: (bytes >> 8) & 255, isWatermark: bytes >> 16 > 0,
  };
  start += 4 * (pair.inliersDrawn + pair.othersDrawn);
  pairs.push(pair);
  photos[pair.a].pairs.push(pair);
  photos[pair.b].pairs.push(pair);
}

const isLink = (pair) => pair.inliers > 0 && !pair.isWatermark;
const neighbourIn = (pair, photo) => (pair.a === photo ? pair.b : pair.a);
const findPair = (a, b) => photos[a].pairs.find((pair) => neighbourIn(pair, a) === b);

function wasTried(a, b) {
  const [first, second] = a < b ? [a, b] : [b, a];
  for (let run = 0; run < tried.length; run += 3) {
    if (tried[run] === first && second >= tried[run + 1] && second < tried[run + 1] + tried[run + 2]) return true;
  }
  return false;
}

function describePair(a, b) {
  const pair = findPair(a, b);
  if (!pair) return wasTried(a, b) ? "Not verified: too few matches." : "This pair was not tried.";
  const matches = counted(pair.matches, "match", "matches");
  if (pair.isWatermark) return `${matches}, of a date stamp or the like, which the mapper ignores.`;
  return pair.inliers ? `${counted(pair.inliers, "inlier")} of ${matches}.` : `Not verified: ${matches} fit no geometry.`;
}

function pictureOf(photo) {
  if (!photos[photo].jpeg) return null;
  const picture = element("img", "picture");
  picture.alt = "";
  picture.src = "data:image/jpeg;base64," + photos[photo].jpeg;
  return picture;
}

function photoButton(photo, caption, onclick) {
  const picture = pictureOf(photo) ?? element("span", "picture");
  const style = photos[photo].advice ? "photo weak" : "photo";
  const button = element("button", style, picture, nameOf(photo), element("span", "faint", caption));
  button.title = photos[photo].name;
  button.onclick = onclick;
  return button;
}
