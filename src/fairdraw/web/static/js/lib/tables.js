// Tables of data and lists of facts.

/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";

/**
 * The head and body of a table. A header that starts with ">" marks a column of figures.
 * @param {string[]} headers
 * @param {Child[][]} rows
 */
export function tableParts(headers, rows) {
  const kind = (/** @type {number} */ column) => headers[column].startsWith(">") && "figure";
  const head = headers.map((header, i) => h("th", { class: kind(i) }, header.replace(">", "")));
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((cell, i) => h("td", { class: kind(i) }, cell)),
    ),
  );
  return [h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)];
}

/** A table that scrolls sideways if it must. @param {string} label @param {string[]} headers @param {Child[][]} rows */
export const dataTable = (label, headers, rows) =>
  h(
    "div",
    { class: "scrolls", role: "group", "aria-label": label, tabindex: 0 },
    h("table", { class: "data" }, tableParts(headers, rows)),
  );

/** Facts without a value are left out. @param {Record<string, Child>} named */
export const facts = (named) =>
  h(
    "dl",
    { class: "facts" },
    Object.entries(named)
      .filter(([, value]) => value || value === 0)
      .map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
  );

/** Headline figures, for a list of class "tiles". @param {Record<string, Child>} named */
export const tiles = (named) =>
  Object.entries(named).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
