"use strict";
// What all pages share: their data, and the only way in which text reaches them.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

/** Strings among the children become text nodes. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const number = (value) => value.toLocaleString("en");
const counted = (value, one, many = one + "s") => `${number(value)} ${value === 1 ? one : many}`;
const nameAsText = (name) => element("span", "name", element("bdi", "", name));

function unpack(text, Values) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return new Values(bytes.buffer);
}

/** Shows the first `step` items in `list`, and ever more on demand, so that thousands do not slow the page. */
function inSteps(list, items, step, make) {
  let shown = 0;
  const more = element("button", "more");
  more.onclick = () => {
    more.remove();
    list.append(...items.slice(shown, (shown += step)).map(make));
    step = Math.min(2 * step, 500);
    more.textContent = `${number(items.length - shown)} more…`;
    if (shown < items.length) list.append(more);
  };
  more.onclick();
  return list;
}

function showList(id, items, make) {
  byId(id).hidden = !items.length;
  byId(id).append(inSteps(element("div", ""), items, 5, (item) => element("div", "row", ...make(item))));
}

function showFigures(figures) {
  for (const [label, value] of Object.entries(figures)) {
    byId("totals").append(element("div", "", element("dt", "", label), element("dd", "", number(value))));
  }
}
