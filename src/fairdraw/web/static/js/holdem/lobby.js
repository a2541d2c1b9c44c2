// The rounds that are waiting for their blocks, and the score so far.

/** @import { HoldemRound } from "../lib/types.js" */
import { get, showingRefusals } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { counted, figure } from "../lib/format.js";
import { tableParts } from "../lib/tables.js";
import { oddsView } from "./odds.js";
import { showTable } from "./table.js";

const POLL_MS = 2000;

/** Each waiting round's panel, and what it promised. @type {Map<string, {panel: HTMLElement, asked: object}>} */
const panels = new Map();
let timer = 0;

/** @param {string} id */
export async function showRound(id, asked = {}) {
  /** @type {HoldemRound} */
  const round = await get(`/holdem/rounds/${encodeURIComponent(id)}`);
  if (round.deal) await showTable(round, round.deal, asked);
}

export async function refreshLobby() {
  const lobby = await get("/holdem");
  /** @type {HoldemRound[]} */
  const waiting = lobby.waiting;
  const score = (/** @type {Record<string, number>} */ { won, lost, tied }) => [won, lost, tied];
  const rows = [
    ["Committed", ...score(lobby.committed)],
    ["Replays", ...score(lobby.replays)],
  ];
  fill(byId("scores"), tableParts(["Your rounds", ">Won", ">Lost", ">Tied"], rows));

  for (const round of waiting) {
    const status = (panels.get(round.id)?.panel ?? addPanel(round)).querySelector("[role=status]");
    const words = lobby.fault ? `Still waiting. ${lobby.fault}` : progress(round, lobby.tip);
    if (status && status.textContent !== words) status.textContent = words;
  }
  for (const [id, { panel, asked }] of panels) {
    if (waiting.some((round) => round.id === id)) continue;
    panel.remove();
    panels.delete(id);
    await showingRefusals("error", () => showRound(id, asked));
  }
  clearTimeout(timer);
  if (waiting.length) timer = setTimeout(refreshLobby, POLL_MS);
}

/** @param {HoldemRound} round @param {number | null} polledTip */
function progress({ height, tip, confirmations }, polledTip) {
  const now = Math.max(polledTip ?? 0, tip ?? 0);
  const toGo = Math.max(1, (height ?? 0) + (confirmations ?? 1) - 1 - now);
  return `The tip is ${figure(now)}: ${counted(toGo, "block")} to go, at about ten minutes each. You can leave and come back.`;
}

/** @param {HoldemRound} round */
function addPanel(round) {
  const odds = h("div");
  const about = round.receipt
    ? [
        h("p", {}, "Send this receipt to a friend before the block is mined. It is your proof."),
        h("code", { class: "receipt" }, round.receipt),
      ]
    : h("p", {}, "This block may exist already, so the round counts as a replay.");
  const panel = h(
    "section",
    { class: "panel" },
    h("h2", {}, `Waiting for block ${figure(round.height ?? 0)}`),
    about,
    odds,
    h("progress", { "aria-label": "Waiting" }),
    h("p", { class: "hint", role: "status" }),
  );
  oddsView(round.cards, round.rule).then(
    (view) => fill(odds, view),
    () => {}, // the receipt matters more, and stands without them
  );
  const { cards, rule, height, network } = round;
  panels.set(round.id, { panel, asked: { cards, rule, height, network } });
  byId("waiting").append(panel);
  return panel;
}
