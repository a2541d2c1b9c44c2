// Wiring the cabinet's buttons and keys to its actions.

import * as actions from "../cabinet/actions.js";
import { openDeposit } from "../cabinet/deposit.js";
import { showLastGame, showPays } from "../cabinet/notices.js";
import { openOptions } from "../cabinet/options.js";
import { afterRefusals, enqueue } from "../cabinet/queue.js";
import { render } from "../cabinet/render.js";
import { openRound } from "../cabinet/state.js";
import { byId, onPress } from "../lib/dom.js";
import { cardKeys, playByKeys } from "../lib/keys.js";
import { change, DENOMINATIONS, HAND_COUNTS, settings } from "../lib/settings.js";

const queued = (/** @type {() => unknown} */ action) => () => enqueue(action);
const pressCard = (/** @type {number} */ position) => enqueue(() => actions.pressCard(position));

const keys = {
  " ": queued(actions.dealOrDraw),
  m: queued(actions.maxBet),
  d: queued(actions.double),
  h: queued(actions.hint),
  b: queued(() => actions.cycle("bet", [1, 2, 3, 4, 5])),
  v: queued(() => actions.cycle("denomination", DENOMINATIONS)),
  n: queued(() => actions.cycle("hands", HAND_COUNTS)),
  s: queued(() => change({ muted: !settings.muted })),
  c: queued(() => change({ meter: settings.meter === "money" ? "credits" : "money" })),
  l: queued(showLastGame),
  p: showPays,
  o: openOptions,
  a: openDeposit,
};
playByKeys(byId("cabinet"), "deal", { ...keys, ...cardKeys(pressCard) });

// These can be pressed again and again. For the others a double click must count once.
const repeatable = { "bet-one": keys.b, coin: keys.v, hands: keys.n, mute: keys.s };
for (const [id, action] of Object.entries(repeatable)) byId(id).addEventListener("click", action);
const once = {
  deal: keys[" "],
  "max-bet": keys.m,
  extra: queued(() => (openRound() ? actions.hint() : actions.double())),
  "cash-out": queued(actions.cashOut),
  deposit: keys.a,
  "see-pays": keys.p,
  "last-game": keys.l,
  options: keys.o,
};
for (const [id, action] of Object.entries(once)) onPress(id, action);
byId("hand").addEventListener("press", (event) =>
  pressCard(/** @type {CustomEvent} */ (event).detail),
);
byId("meters").addEventListener("click", queued(render));

// Coming back from another tab, or by the Back button, may find the game moved on.
document.addEventListener("visibilitychange", () => document.hidden || enqueue(actions.refresh));
afterRefusals(actions.refresh);
actions.showWhatIsOpen();
render();
