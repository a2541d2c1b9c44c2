// Every way to play one hand.

import { chips } from "../cards/chips.js";
import { cardFace } from "../cards/faces.js";
import { cardPicker } from "../cards/picker.js";
import { heldFlags } from "../cards/words.js";
import { keepInAddress } from "../editor/address.js";
import { gameMenu } from "../editor/menu.js";
import { newestOnly, post, showingRefusals } from "../lib/api.js";
import { byId, field, fill, h } from "../lib/dom.js";
import { figure, lineTitle, sentence } from "../lib/format.js";
import { dataTable } from "../lib/tables.js";

const linked = new URLSearchParams(location.search).get("cards");
const game = gameMenu(byId("game"));

async function answer() {
  const cards = picker.cards().join(" ");
  picker.allowJokers(game().jokers);
  keepInAddress(game(), { cards });
  if (picker.cards().length < 5) {
    byId("all").hidden = true;
    fill(
      byId("best"),
      h("p", { class: "hint" }, "Pick or type five cards, and the best hold appears here."),
    );
    return;
  }
  const advice = await post("/analysis/holds", {
    cards,
    game: game(),
    bet: Number(field("bet").value),
  });
  showBest(advice);
  showAll(advice.holds);
}

/** @param {any} advice */
function showBest({ hand, name, line, note, holds: [best] }) {
  const isHeld = heldFlags(hand, best.cards);
  const faces = hand.map((/** @type {string} */ card, /** @type {number} */ position) => {
    const face = cardFace(card, game().wild === "deuces");
    face.classList.toggle("spare", !isHeld[position]);
    return face;
  });
  const standing = line ? `It already pays as ${lineTitle(line)}.` : note && `${sentence(note)}.`;
  fill(
    byId("best"),
    h("h2", {}, "Hold ", best.cards.length ? chips(best.cards) : "nothing"),
    h("div", { class: "hand picked" }, faces),
    h("p", {}, `That is worth ${best.ev.toFixed(4)} a coin.`),
    h("p", { class: "hint" }, `Dealt: ${name}. `, standing),
  );
}

/** @param {any[]} holds */
function showAll(holds) {
  const lines = Object.keys(holds[0].outcomes);
  const rows = holds.map(({ cards, ev, draws, outcomes }) => [
    cards.length ? chips(cards) : "Nothing",
    ev.toFixed(4),
    figure(draws),
    ...lines.map((line) => (outcomes[line] ? figure(outcomes[line]) : "")),
  ]);
  const headers = ["Hold", ">Per coin", ">Draws", ...lines.map((line) => `>${lineTitle(line)}`)];
  fill(byId("holds"), dataTable("All 32 holds", headers, rows));
  for (const [i, row] of byId("holds").querySelectorAll("tbody tr").entries()) {
    row.classList.toggle("best", holds[i].best);
  }
  byId("all").hidden = false;
}

const update = newestOnly(async () => {
  await showingRefusals("error", answer);
  if (!byId("error").textContent) return;
  byId("all").hidden = true; // an earlier hand's answer must not stand beside this one
  fill(byId("best"));
});
const picker = cardPicker(byId("picker"), {
  repeats: false,
  errorId: "typed-error",
  changed: update,
});
for (const id of ["game", "bet"]) byId(id).addEventListener("change", update);
picker.set([]);
if (linked) {
  await showingRefusals("typed-error", async () =>
    picker.set((await post("/cards/read", { text: linked })).cards),
  );
}
