// The editable paytable: one pay per coin for each line, or all five columns.

/** @import { PayLine } from "../lib/types.js" */
import { Refusal } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { lineTitle, readNumber } from "../lib/format.js";

const ROYAL = "royal-flush";
const BETS = [1, 2, 3, 4, 5];

/** Pays have four decimals at most, so this undoes floating-point dust. @param {number} pay @param {number} bet */
const times = (pay, bet) => Number((pay * bet).toPrecision(13));

/** @param {string} line @param {number} perCoin @returns {PayLine} */
export const evenLine = (line, perCoin) => ({ line, pays: BETS.map((bet) => times(perCoin, bet)) });

/** Whether one figure per coin, and the royal's five-coin pay, say it all. @param {PayLine[]} lines */
export const isPerCoin = (lines) =>
  lines.every(({ line, pays }) =>
    pays.every((pay, i) => pay === times(pays[0], i + 1) || (line === ROYAL && i === 4)),
  );

/** @param {string} label @param {number} value */
const payInput = (label, value) =>
  h("input", { "aria-label": label, value, inputmode: "decimal", autocomplete: "off" });

/** @param {string} line */
const removeButton = (line) =>
  h(
    "button",
    {
      type: "button",
      class: "small",
      "data-remove": line,
      "aria-label": `Remove ${lineTitle(line)}`,
    },
    "×",
  );

/** @param {HTMLElement} table @param {PayLine[]} lines @param {boolean} allColumns */
export function renderGrid(table, lines, allColumns) {
  const headers = allColumns ? BETS : ["Per coin", "At 5 coins"];
  const cells = (/** @type {PayLine} */ { line, pays }) => {
    const atBet = (/** @type {number} */ bet) =>
      payInput(`${lineTitle(line)} at ${bet} coins`, pays[bet - 1]);
    if (allColumns) return BETS.map(atBet);
    const total = line === ROYAL ? atBet(5) : h("span", { class: "total" }, pays[4]);
    return [payInput(`${lineTitle(line)} per coin`, pays[0]), total];
  };
  const rows = lines.map((row) =>
    h(
      "tr",
      { "data-line": row.line },
      h("th", { scope: "row" }, lineTitle(row.line)),
      cells(row).map((cell) => h("td", {}, cell)),
      h("td", { class: "remove" }, removeButton(row.line)),
    ),
  );
  const head = ["Line", ...headers, "Remove"].map((header) =>
    h("th", { scope: "col" }, h("span", { class: header === "Remove" && "unseen" }, header)),
  );
  fill(table, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
  table.classList.toggle("all-columns", allColumns);
}

/** The lines as typed. Marks and refuses a figure that isn't a pay. @param {HTMLElement} table @returns {PayLine[]} */
export function readGrid(table) {
  const inputs = [...table.querySelectorAll("input")];
  for (const input of inputs) input.ariaInvalid = `${!(readNumber(input.value) >= 0)}`;
  const wrong = inputs.find((input) => input.ariaInvalid === "true");
  if (wrong) throw new Refusal(`${wrong.ariaLabel} must be a number, and can't be negative.`);

  return [...table.querySelectorAll("tbody tr")].map((row) => {
    const line = row.getAttribute("data-line") ?? "";
    const typed = [...row.querySelectorAll("input")].map((input) => readNumber(input.value));
    if (typed.length === BETS.length) return { line, pays: typed };
    const pays = evenLine(line, typed[0]).pays.with(4, typed[1] ?? times(typed[0], 5));
    row.querySelector(".total")?.replaceChildren(`${pays[4]}`);
    return { line, pays };
  });
}
