// The models: their views, their cameras, and what is in none of them.

const mapping = data.mapping;
const models = mapping?.models ?? [];
const leftOut = mapping?.left_out ?? [];
const registeredCount = models.reduce((sum, model) => sum + model.views.length, 0);
const inPixels = (error) => `${error.toFixed(2)} px`;

/** The columns of the list of views. Each sorts with the worst first. */
const VIEW_ORDERS = {
  Photo: (a, b) => a.index - b.index,
  Observations: (a, b) => a.observations - b.observations,
  Error: (a, b) => b.error - a.error,
};

let shownModel = null;

function modelVerdict() {
  if (!models.length) return `There is no model: ${mapping.failure}.`;
  const all = number(registeredCount + leftOut.length);
  const registered = leftOut.length ? `${number(registeredCount)} of ${all}` : `All ${all}`;
  return `${registered} photos are in ${models.length === 1 ? "one model" : `${models.length} separate models`}.`;
}

function modelTotals() {
  if (!models.length) return {};
  const pointCount = models.reduce((sum, model) => sum + model.points, 0);
  const errorSum = models.reduce((sum, model) => sum + model.error * model.points, 0);
  return { registered: registeredCount, points: pointCount, "mean error": inPixels(errorSum / (pointCount || 1)) };
}

/** Marks a view in the drawing and in the list, or with null none. */
function chooseView(index) {
  scene.chosen = index;
  drawScene();
  for (const row of byId("views").querySelectorAll(".view")) row.toggleAttribute("aria-current", row.index === index);
  const chosen = shownModel.views[index];
  byId("chosen").hidden = !chosen;
  if (!chosen) return;
  const picture = chosen.photo === null ? null : pictureOf(chosen.photo);
  byId("chosen").replaceChildren(picture ?? "", nameAsText(chosen.name), element("span", "faint", `Camera ${chosen.camera}`));
}

function showViews(order) {
  const heading = (title) => {
    const button = element("button", "", title);
    button.onclick = () => showViews(title);
    button.toggleAttribute("aria-current", title === order);
    return button;
  };
  const row = ({ index, name, observations, error }) => {
    const cells = [nameAsText(name), element("span", "", number(observations)), element("span", "", inPixels(error))];
    const button = element("button", "view", ...cells);
    button.toggleAttribute("aria-current", index === scene.chosen);
    return Object.assign(button, { index, title: name, onclick: () => chooseView(index) });
  };
  const views = shownModel.views.map((entry, index) => ({ ...entry, index })).sort(VIEW_ORDERS[order]);
  byId("view-orders").replaceChildren(...Object.keys(VIEW_ORDERS).map(heading));
  byId("views").replaceChildren();
  inSteps(byId("views"), views, 100, row);
}

function cameraRow({ id, model, size, parameters, held }) {
  const users = shownModel.views.filter((entry) => entry.camera === id);
  const values = parameters.map(([name, value]) => `${name} ${Number(value.toPrecision(6))}`).join(", ");
  const heldText = held.length ? `Held, not adjusted: ${held.join(", ")}.` : "Nothing was held.";
  const takers = users.length === 1 ? nameAsText(users[0].name) : counted(users.length, "photo");
  return element("div", "row", element(
    "div", "",
    element("p", "", element("span", "name", `Camera ${id}`), `: ${model}, ${size.join(" × ")}, for `, takers),
    element("p", "", values, ". ", element("span", "faint", heldText)),
  ));
}

function showModel(index) {
  const model = (shownModel = models[index]);
  for (const tab of byId("model-tabs").children) tab.toggleAttribute("aria-current", tab.index === index);
  scene.positions = unpack(model.positions, Float32Array);
  scene.colours = unpack(model.colours, Uint8Array);
  scene.frusta = unpack(model.frusta, Float32Array);
  const drawn = scene.positions.length / 3;
  byId("model-counts").textContent = [
    counted(model.views.length, "photo"),
    counted(model.points, "point") + (drawn < model.points ? ` (${number(drawn)} drawn)` : ""),
    counted(model.observations, "observation"),
    `a mean error of ${inPixels(model.error)}.`,
  ].join(", ");
  showSurvey(model);
  resetScene();
  chooseView(null);
  showViews("Photo");
  byId("cameras").replaceChildren();
  inSteps(byId("cameras"), model.cameras, 3, cameraRow);
}

/** The files of the steps after mapping, by their names beside the page. */
function productRows() {
  const { dense, mesh } = data.products ?? {};
  const rows = [];
  if (dense) rows.push([dense.folder, `Depth maps of ${number(dense.maps)} of the ${counted(dense.views, "photo")} in model 0.`]);
  if (dense?.cloud) rows.push([dense.cloud, `A cloud of ${counted(dense.points, "point")} with normals.`]);
  if (mesh) rows.push([mesh.files[0], `A textured mesh of ${counted(mesh.faces, "face")}.`]);
  return rows;
}

function showModels() {
  byId("model-card").hidden = !models.length;
  if (!models.length) return;
  // Models are numbered as their folders are.
  const tab = (model, index) => {
    const button = element("button", "", `${index}: ${counted(model.views.length, "photo")}`);
    return Object.assign(button, { index, onclick: () => showModel(index) });
  };
  if (models.length > 1) byId("model-tabs").append(...models.map(tab));
  showModel(0);
}
