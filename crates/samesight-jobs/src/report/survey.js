// A model's world, and the figures of its survey.

const inMetres = (length) => (length === null || length === undefined ? "" : `${length.toFixed(3)} m`);
const inPercent = (fraction) => `${Math.round(100 * fraction)}%`;

/** Rows of cells under their headings. Only some rows are made at first. */
function table(headings, items, cells) {
  const line = (className, texts) => element("div", className, ...texts.map((text) => element("span", "", text)));
  const made = element("div", "table", line("faint", headings));
  made.style.setProperty("--columns", headings.length - 1);
  return inSteps(made, items, 10, (item) => line("", cells(item)));
}

const offsetCells = (offset) => [inMetres(offset?.horizontal), inMetres(offset?.up)];

function errorText(label, error) {
  if (!error) return "";
  const vertical = error.vertical === null ? "" : ` and ${inMetres(error.vertical)} in height`;
  return `${label}: ${inMetres(error.horizontal)} horizontally${vertical} (RMS of ${counted(error.points, "point")}). `;
}

function coverageText(survey) {
  const { ground_sampling_distance: sampling, views_per_point: views, forward_overlap: forward, side_overlap: side } = survey;
  return [
    sampling !== null && `Ground sampling distance ${(100 * sampling).toPrecision(3)} cm a pixel.`,
    views !== null && `A typical point lies in ${counted(views, "photo")}.`,
    forward !== null && `Forward overlap ${inPercent(forward)}.`,
    side !== null && `Side overlap ${inPercent(side)}.`,
  ].filter(Boolean).join(" ");
}

function controlParts({ control_points: controlPoints, error_in_fit: inFit, independent_error: independent }) {
  if (!controlPoints.length) return [];
  const headings = ["Point", "Role", "Marks", "Horizontal", "Height", "Left out: horizontal", "Left out: height"];
  const cells = ({ name, role, marks, error, independent_error: leftOutError }) => [
    nameAsText(name), role, number(marks), ...offsetCells(error), ...offsetCells(leftOutError),
  ];
  return [
    element("h3", "", "Control points"),
    element("p", "", errorText("In the fit", inFit), errorText("Left out of the fit, which tells the accuracy", independent)),
    table(headings, controlPoints, cells),
  ];
}

function fixParts({ fixes, median_fix_distance: median, largest_fix_distance: largest }) {
  if (!fixes.length) return [];
  const ignored = fixes.filter((fix) => fix.ignored).length;
  const farthestFirst = [...fixes].sort((a, b) => b.distance - a.distance);
  const cells = (fix) => [nameAsText(fix.name), inMetres(fix.distance), ...offsetCells(fix.error), fix.ignored ? "ignored" : ""];
  return [
    element("h3", "", "Distances from the fixes"),
    element(
      "p", "",
      median === null ? "" : `A median of ${inMetres(median)}, and at most ${inMetres(largest)}. `,
      ignored ? `That leaves out ${counted(ignored, "wrong fix", "wrong fixes")}.` : "",
    ),
    table(["Photo", "Distance", "Horizontal", "Height", ""], farthestFirst, cells),
  ];
}

function showSurvey({ world, survey }) {
  const parts = survey ? [element("p", "", coverageText(survey)), ...controlParts(survey), ...fixParts(survey)] : [];
  byId("survey").hidden = false;
  byId("survey").replaceChildren(element("h2", "", "World"), element("p", "", `The model is ${world}.`), ...parts);
}
