// Drawing the cabinet from its state.

import { pressableHand } from "../cards/hand.js";
import { showCommitment } from "../fairness/panel.js";
import { byId, setText } from "../lib/dom.js";
import { counted, dollars, sentence } from "../lib/format.js";
import { renderPays } from "./pays.js";
import { openRound, shownTable, state } from "./state.js";

const FACE_DOWN = [null, null, null, null, null];

const renderHand = pressableHand(byId("hand"), (position) =>
  byId("hand").dispatchEvent(new CustomEvent("press", { detail: position })),
);

export function render() {
  const { round, player } = state;
  const open = openRound();
  const { bet } = open ?? state;
  const winners = round?.results?.map(({ line }) => line) ?? [open?.line ?? null];
  showCommitment(player);
  setText("game-name", shownTable().name);
  renderPays(byId("pays"), shownTable(), bet, winners, open ? "dealt-win" : "final-win");
  renderHand({
    cards: round?.results?.[0].cards ?? round?.dealt ?? FACE_DOWN,
    held: state.held,
    enabled: Boolean(open),
    deucesWild: round?.paytable.wild === "deuces",
  });

  const { text, tone } = state.notice ?? announcement();
  setText("message", text);
  byId("message").className = `message ${tone}`;

  setText("win", dollars(round?.win ?? 0));
  setText("bet-label", open ? "Bet" : "Next Bet");
  setText("bet", `${bet}`);
  setText("credit", dollars(player.balance));
  setText("deal", open ? "Draw Cards" : "Deal Hand");
  for (const id of ["bet-one", "max-bet", "cash-out"]) byId(id).ariaDisabled = `${Boolean(open)}`;
}

function announcement() {
  const { round, player, denomination } = state;
  const isBroke = player.balance < denomination;
  if (!round) return { text: isBroke ? "Deposit play money to begin" : "Ready to deal", tone: "" };
  if (!round.results) return { text: sentence(round.hand), tone: round.line ? "dealt-win" : "" };
  const hand = sentence(round.results[0].hand);
  if (round.win) {
    const credits = counted(round.win / round.denomination, "credit");
    return { text: `${hand} wins ${credits}`, tone: "final-win" };
  }
  const why = round.note ? `: ${round.note}` : "";
  return { text: `${hand}. No win${why}.${isBroke ? " Deposit to play on." : ""}`, tone: "" };
}
