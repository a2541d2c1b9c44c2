// Drawing the cabinet from its state.

import { pressableHand } from "../cards/hand.js";
import { showCommitment } from "../fairness/panel.js";
import { byId, setText } from "../lib/dom.js";
import { coinName, counted } from "../lib/format.js";
import { settings } from "../lib/settings.js";
import { showMeters } from "./meters.js";
import { renderOthers } from "./others.js";
import { renderPays } from "./pays.js";
import { isBetweenRounds, openDouble, openRound, shownTable, state } from "./state.js";
import { announcement } from "./words.js";

const FACE_DOWN = [null, null, null, null, null];

const renderHand = pressableHand(byId("hand"), (position) =>
  byId("hand").dispatchEvent(new CustomEvent("press", { detail: position })),
);

export function render() {
  const { round, double, player } = state;
  const open = openRound();
  const { bet, denomination, hands } = round ?? settings;
  const winners = round?.results?.map(({ line }) => line) ?? Array(hands).fill(open?.line);
  showCommitment(player);
  setText("game-name", shownTable().name);
  renderPays(byId("pays"), shownTable(), bet, winners, open ? "dealt-win" : "final-win");
  const kept = FACE_DOWN.map((_, position) =>
    open && state.held[position] ? open.dealt[position] : null,
  );
  renderOthers(hands, kept, round?.results ?? null);
  renderCards();

  const { text, tone } = state.notice ?? announcement();
  setText("message", text);
  byId("message").className = `message ${tone}`;

  showMeters({ win: (double ?? round)?.win ?? 0, balance: player.balance, denomination });
  setText("bet-label", open ? "Bet" : "Next Bet");
  setText("bet", hands > 1 ? `${bet}×${hands}` : `${bet}`);
  setText("coin", `${coinName(denomination)} coin`);
  setText("hands", counted(hands, "hand"));
  renderButtons();
}

function renderCards() {
  const { round, double, held } = state;
  byId("hand").classList.toggle("doubling", Boolean(double));
  renderHand({
    cards: double
      ? [double.dealer, ...(double.cards ?? FACE_DOWN.slice(1))]
      : (round?.results?.[0].cards ?? round?.dealt ?? FACE_DOWN),
    held: double ? held.map((_, position) => position === double.pick) : held,
    enabled: !isBetweenRounds(),
    deucesWild: round?.paytable.wild === "deuces",
  });
}

function renderButtons() {
  const open = openRound();
  const offersHint = open?.assist === "hint";
  setText("deal", open ? "Draw Cards" : openDouble() ? "Pick a Card" : "Deal Hand");
  setText("extra", offersHint ? "Hint" : "Double Up");
  byId("deal").ariaDisabled = `${Boolean(openDouble())}`;
  byId("extra").ariaDisabled =
    `${!offersHint && !(isBetweenRounds() && state.player.double_offer)}`;
  byId("mute").ariaPressed = `${settings.muted}`;
  for (const id of ["bet-one", "max-bet", "cash-out", "coin", "hands"]) {
    byId(id).ariaDisabled = `${!isBetweenRounds()}`;
  }
}
