// The five-column paytable.

/** @import { Paytable } from "../lib/types.js" */
import { fill, h } from "../lib/dom.js";
import { figure, lineTitle } from "../lib/format.js";

/**
 * @param {HTMLElement} element
 * @param {Paytable} table
 * @param {number} bet The lit column.
 * @param {(string | null)[]} winners The lit lines.
 * @param {"dealt-win" | "final-win"} tone
 */
export function renderPays(element, table, bet, winners, tone) {
  const lit = (/** @type {number} */ coins) => (coins === bet ? "lit" : null);
  const headers = [1, 2, 3, 4, 5].map((coins) => h("th", { class: lit(coins) }, coins));
  const rows = table.lines
    .filter(({ pays }) => pays.some(Boolean))
    .map(({ line, pays }) =>
      h(
        "tr",
        { "data-line": line, class: winners.includes(line) && tone },
        h("th", { scope: "row" }, lineTitle(line)),
        pays.map((pay, column) => h("td", { class: lit(column + 1) }, figure(pay))),
      ),
    );
  fill(element, h("thead", {}, h("tr", {}, h("th", {}, "Coins"), headers)), h("tbody", {}, rows));
}
