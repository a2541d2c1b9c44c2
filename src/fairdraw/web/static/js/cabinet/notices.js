// The cabinet's dialogs that only tell something, or ask one question.

/** @import { Child } from "../lib/dom.js" */
import { chips } from "../cards/chips.js";
import { get } from "../lib/api.js";
import { byId, dialog, fill, h, setText } from "../lib/dom.js";
import { dollars, figure, lineTitle, sentence } from "../lib/format.js";
import { settings } from "../lib/settings.js";
import { dataTable, facts, tiles } from "../lib/tables.js";
import { sitting } from "./sitting.js";
import { openRound, shownTable } from "./state.js";

/** @param {string} title @param {Child} body @param {Record<string, () => unknown>} choices The first has the focus. */
export function showNotice(title, body, choices = { Close() {} }) {
  const box = dialog("notice-dialog");
  const buttons = Object.entries(choices).map(([label, action], i) => {
    const onclick = () => {
      box.close();
      action();
    };
    return h("button", { type: "button", class: i === 0 && "primary", onclick }, label);
  });
  setText("notice-title", title);
  fill(byId("notice-body"), body);
  fill(byId("notice-buttons"), buttons);
  box.showModal();
  buttons[0].focus();
}

export function showPays() {
  const { name, lines, wild, jokers } = shownTable();
  const { bet, denomination } = openRound() ?? settings;
  const rows = lines
    .filter(({ pays }) => pays.some(Boolean))
    .map(({ line, pays }) => [
      lineTitle(line),
      dollars(pays[bet - 1] * denomination),
      ...pays.map(figure),
    ]);
  const wilds = [
    wild && "Deuces are wild.",
    ["", "One joker is wild.", "Two jokers are wild."][jokers],
  ];
  showNotice(name, [
    dataTable("Pays", ["Hand", ">At your bet", ">1 coin", ">2", ">3", ">4", ">5"], rows),
    h(
      "p",
      { class: "hint" },
      "A hand is paid once, by its best line. A pay equal to the bet gives it back. ",
      wilds.join(" "),
    ),
  ]);
}

export async function showLastGame() {
  const { rounds } = await get("/history?game=video-poker&limit=2");
  const last = rounds.find((/** @type {{open: boolean}} */ round) => !round.open);
  if (!last) return showNotice("Last game", h("p", {}, "No game has been played yet."));
  const [dealing, drawing] = (await get(`/history/${last.id}`)).steps;
  showNotice("Last game", [
    facts({
      Game: dealing.paytable.name,
      Dealt: chips(dealing.dealt),
      Held: drawing.held.length ? chips(drawing.held) : "Nothing",
      Drew: chips(drawing.results[0].cards),
      Result: sentence(last.result),
      Bet: dollars(last.stake),
      Won: dollars(last.win),
    }),
    h("p", {}, h("a", { href: `/history?round=${last.id}` }, "Every step, and its proof")),
  ]);
}

/** @param {number} amount */
export function showCashOut(amount) {
  const { rounds, staked, won, best } = sitting();
  const figures = {
    Rounds: figure(rounds),
    Bet: dollars(staked),
    Won: dollars(won),
    [won < staked ? "Down" : "Up"]: dollars(Math.abs(won - staked)),
    "Best win": dollars(best),
  };
  showNotice(`Cashed out ${dollars(amount)}`, [
    h("dl", { class: "tiles" }, tiles(figures)),
    h("p", {}, h("a", { href: "/trainer#progress" }, "See how well you held")),
  ]);
}
