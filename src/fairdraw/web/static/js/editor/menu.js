// A menu of every paytable: the one in use, the saved ones, and the catalogue with its returns.

/** @import { Listing, Paytable, Standing } from "../lib/types.js" */
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { tableInAddress } from "./address.js";

/** @type {[Listing[], Paytable[], Standing]} */
const [catalogue, savedAtFirst, player] = await Promise.all([
  get("/games"),
  get("/paytables"),
  get("/player"),
]);

export const games = catalogue;
export const mine = { saved: savedAtFirst };
/** The table in the address, or else the one that the player is playing. */
export const startingTable = tableInAddress() ?? player.paytable;

/** @param {Paytable} a @param {Paytable} b */
export const paysAlike = (a, b) =>
  JSON.stringify([a.lines, a.wild, a.jokers]) === JSON.stringify([b.lines, b.wild, b.jokers]);

export const families = () => [...new Set(games.map(({ family }) => family))];

/** Fill a menu. Returns the function that gives its choice. @param {HTMLElement} element @param {Paytable} first */
export function gameMenu(element, first = startingTable) {
  const select = /** @type {HTMLSelectElement} */ (element);
  /** @type {Paytable[]} */
  const tables = [];
  /** @param {Paytable} table */
  const option = (table, label = table.name) =>
    h("option", { value: tables.push(table) - 1 }, label);
  const isFirst = (/** @type {Paytable} */ t) => t.name === first.name && paysAlike(t, first);
  const isListed = [...mine.saved, ...games.map(({ paytable }) => paytable)].some(isFirst);
  const own = (isListed ? mine.saved : [first, ...mine.saved]).map((table) => option(table));
  const groups = families().map((label) =>
    h(
      "optgroup",
      { label },
      games
        .filter(({ family }) => family === label)
        .map((game) => option(game.paytable, `${game.name} · ${percent(game.return)}`)),
    ),
  );
  fill(select, own.length > 0 && h("optgroup", { label: "My tables" }, own), groups);
  select.value = `${tables.findIndex(isFirst)}`;
  return () => tables[Number(select.value)];
}
