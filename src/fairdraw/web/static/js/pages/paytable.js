// The paytable editor.

/** @import { Listing, Paytable } from "../lib/types.js" */
import { evenLine, isPerCoin, readGrid, renderGrid } from "../editor/grid.js";
import { get, request, showingRefusals } from "../lib/api.js";
import { byId, fill, h, onSubmit } from "../lib/dom.js";

const TENS = "tens-or-better";

/** @type {Listing[]} */
const games = await get("/games");
/** @type {Paytable} */
let table = (await get("/player")).paytable;

/** @param {Paytable} shown */
function show(shown) {
  table = shown;
  renderGrid(byId("lines"), table.lines, !isPerCoin(table.lines));
  byId("tens").ariaPressed = `${table.lines.some(({ line, pays }) => line === TENS && pays[0])}`;
}

function typedTable() {
  const lines = readGrid(byId("lines"));
  const same = games.find((game) => JSON.stringify(game.paytable.lines) === JSON.stringify(lines));
  return { ...table, lines, name: same?.name ?? `${table.name.replace(" (edited)", "")} (edited)` };
}

function toggleTens() {
  const others = readGrid(byId("lines")).filter(({ line }) => line !== TENS);
  show({
    ...table,
    lines: [...others, evenLine(TENS, byId("tens").ariaPressed === "true" ? 0 : 1)],
  });
}

fill(
  byId("presets"),
  games
    .slice(0, 4)
    .map(({ name, paytable }) =>
      h("button", { type: "button", onclick: () => show(paytable) }, name.split(" ")[0]),
    ),
  h(
    "button",
    { type: "button", id: "tens", onclick: () => showingRefusals("error", toggleTens) },
    "Tens or Better",
  ),
);
byId("lines").addEventListener("input", () => showingRefusals("error", typedTable));
onSubmit("editor", () =>
  showingRefusals("error", async () => {
    await request("PUT", "/player/paytable", { game: typedTable() });
    location.assign("/");
  }),
);
show(table);
