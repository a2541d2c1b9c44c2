// The game menu, and two machines side by side.

/** @import { Paytable } from "../lib/types.js" */
import { tableQuery } from "../editor/address.js";
import { families, gameMenu, games, mine } from "../editor/menu.js";
import { newestOnly, post, request, showingRefusals } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { dollars, percent } from "../lib/format.js";
import { centsIn, percentIn, wholeIn } from "../lib/forms.js";
import { dataTable } from "../lib/tables.js";

/** @param {Paytable} game */
const play = (game) =>
  showingRefusals("error", async () => {
    await request("PUT", "/player/paytable", { game });
    location.assign("/");
  });

/** @param {Paytable} table @param {string} label @param {number} [returns] */
const entry = (table, label, returns) =>
  h(
    "li",
    {},
    h("a", { href: `/paytable?${tableQuery(table)}`, title: "See and edit its pays" }, label),
    returns && h("span", { class: returns >= 1 && "good" }, percent(returns)),
    h(
      "button",
      { class: "small", "aria-label": `Play ${table.name}`, onclick: () => play(table) },
      "Play",
    ),
  );

/** @param {string} title @param {HTMLElement[]} entries */
const group = (title, entries) =>
  entries.length > 0 && h("section", { class: "panel" }, h("h2", {}, title), h("ul", {}, entries));

const saved = mine.saved.map((table) => entry(table, table.name));
const catalogue = families().map((family) => {
  const tables = games.filter((game) => game.family === family);
  const entries = tables.map((t) => entry(t.paytable, t.name.replace(` ${family}`, ""), t.return));
  return group(family, entries);
});
fill(byId("families"), group("My tables", saved), catalogue);

const machines = [gameMenu(byId("first")), gameMenu(byId("second"), games[1].paytable)];

async function compare() {
  const found = await post("/analysis/comparison", {
    games: machines.map((chosen) => chosen()),
    cashback: [percentIn("first-cashback"), percentIn("second-cashback")],
    denomination: centsIn("denomination"),
    rounds_per_hour: wholeIn("speed"),
  });
  const rows = found.map((/** @type {any} */ machine) => [
    machine.name,
    dollars(machine.cost_per_hour),
    percent(machine.return, 3),
    percent(machine.return_with_cashback, 3),
    machine.variance.toFixed(2),
  ]);
  const headers = ["Machine", ">Cost an hour", ">Return", ">With cashback", ">Variance"];
  const hint = h("p", { class: "hint" }, "At five coins. A negative cost is a gain.");
  fill(byId("comparison"), dataTable("The machines", headers, rows), hint);
}

const showComparison = newestOnly(() => showingRefusals("error", compare));
byId("comparing").addEventListener("toggle", showComparison);
byId("compare").addEventListener("input", showComparison);
