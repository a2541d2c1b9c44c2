// Wiring the cabinet's buttons and keys to its actions.

import { betOne, cashOut, dealOrDraw, maxBet, refresh, toggleHold } from "../cabinet/actions.js";
import { openDeposit } from "../cabinet/deposit.js";
import { enqueue } from "../cabinet/queue.js";
import { render } from "../cabinet/render.js";
import { state } from "../cabinet/state.js";
import { watchCommitment } from "../fairness/watch.js";
import { byId, onPress } from "../lib/dom.js";
import { cardKeys, playByKeys } from "../lib/keys.js";

const queued = (/** @type {() => unknown} */ action) => () => enqueue(action);
const hold = (/** @type {number} */ position) => enqueue(() => toggleHold(position));

byId("hand").addEventListener("press", (event) => hold(/** @type {CustomEvent} */ (event).detail));
byId("bet-one").addEventListener("click", queued(betOne));
onPress("deal", queued(dealOrDraw));
onPress("max-bet", queued(maxBet));
onPress("cash-out", queued(cashOut));
onPress("deposit", openDeposit);

playByKeys(byId("cabinet"), "deal", {
  ...cardKeys(hold),
  " ": queued(dealOrDraw),
  b: queued(betOne),
  m: queued(maxBet),
});

// Coming back from another tab, or by the Back button, may find the game moved on.
document.addEventListener("visibilitychange", () => document.hidden || enqueue(refresh));

watchCommitment(state.player);
state.round = state.player.open_round;
render();
