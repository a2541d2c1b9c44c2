// A paytable in the page's address: ?name=…&flush=6&royal-flush=250-500-750-1000-4000

/** @import { Paytable } from "../lib/types.js" */
import { evenLine } from "./grid.js";

const LINE_NAME = /-|^(flush|straight)$/;

/** @param {Paytable} table */
export function tableQuery({ name, wild, jokers, lines }) {
  const query = new URLSearchParams({ name });
  if (wild) query.set("wild", wild);
  if (jokers) query.set("jokers", `${jokers}`);
  for (const { line, pays } of lines) {
    const isEven = `${evenLine(line, pays[0]).pays}` === `${pays}`;
    query.set(line, isEven ? `${pays[0]}` : pays.join("-"));
  }
  return query;
}

/** The table in this page's address, if any. The server checks it. @returns {Paytable | null} */
export function tableInAddress() {
  const query = new URLSearchParams(location.search);
  const lines = [...query]
    .filter(([key]) => LINE_NAME.test(key))
    .map(([line, text]) => ({ line, pays: text.split("-").map(Number) }))
    .map((row) => (row.pays.length === 5 ? row : evenLine(row.line, row.pays[0])));
  if (!lines.length) return null;
  const [wild, jokers] = [query.get("wild"), Number(query.get("jokers"))];
  return { name: query.get("name") || "Paytable", lines, wild: wild ? "deuces" : null, jokers };
}

/** @param {Paytable} table @param {Record<string, string>} others */
export function keepInAddress(table, others = {}) {
  const query = new URLSearchParams([...Object.entries(others), ...tableQuery(table)]);
  history.replaceState(null, "", `?${query}`);
}
