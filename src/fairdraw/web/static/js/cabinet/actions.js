// What the cabinet's buttons do.

/** @import { Double, Round } from "../lib/types.js" */
import { checkRound, openShuffled, watchCommitment } from "../fairness/watch.js";
import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { change, settings } from "../lib/settings.js";
import { doubleUp, videoPoker } from "../verifier/rounds.js";
import { celebrate } from "./celebration.js";
import { grade, heldCards, holdTheBest } from "./coach.js";
import { countUp } from "./meters.js";
import { showCashOut, showNotice } from "./notices.js";
import { dropWaitingPresses, enqueue } from "./queue.js";
import { render } from "./render.js";
import { addToSitting, endSitting, requireWithinLimits } from "./sitting.js";
import { sounds } from "./sounds.js";
import { isBetweenRounds, openDouble, openRound, putOnScreen, state } from "./state.js";

const ROUNDS = "/video-poker/rounds";
const DOUBLES = "/video-poker/doubles";
const MAX_TRIES = 5;

/** Catch up with the ledger, which another tab or the terminal may have added to. */
export async function refresh() {
  state.player = await get("/player");
  showWhatIsOpen();
}

export function showWhatIsOpen() {
  const { open_round: round, open_double: double } = state.player;
  watchCommitment(state.player);
  if ((round ?? double)?.id !== (openRound() ?? openDouble())?.id) putOnScreen(round, double);
}

export function clearScreen() {
  if (isBetweenRounds()) putOnScreen(null);
}

/** Move a setting on to the next of its values. @param {"bet" | "denomination" | "hands"} name @param {number[]} values */
export function cycle(name, values) {
  if (!isBetweenRounds()) return;
  change({ [name]: values[(values.indexOf(settings[name]) + 1) % values.length] });
  sounds.hold(true);
  clearScreen();
}

/** @param {number} position */
export async function pressCard(position) {
  const double = openDouble();
  if (double && position > 0) await pick(double, position);
  if (!openRound()) return;
  state.held = state.held.with(position, !state.held[position]);
  sounds.hold(state.held[position]);
}

export async function maxBet() {
  if (!isBetweenRounds()) return;
  change({ bet: 5 });
  await deal();
}

export async function dealOrDraw() {
  const open = openRound();
  if (open) await (open.assist === "warn" ? drawOrWarn(open) : draw(open));
  else if (isBetweenRounds()) await deal();
}

async function deal() {
  const { bet, denomination, hands, assist } = settings;
  const [terms, { paytable }] = [{ bet, denomination, hands, assist }, state.player];
  requireWithinLimits(bet * denomination * hands);
  const order = { ...terms, game: paytable };
  /** @type {Round} */
  const dealt = await openShuffled(ROUNDS, state.player, order, { ...terms, paytable });
  putOnScreen(dealt);
  account(dealt);
  sounds.turn(5);
  render();
  if (assist === "auto") await holdTheBest(dealt);
}

/** @param {Round} open */
async function drawOrWarn(open) {
  const { correct, explanation } = await grade(open);
  if (correct) return draw(open);
  dropWaitingPresses(); // they were meant for the next hand
  showNotice("There is a better hold", h("p", {}, explanation), {
    "Change My Hold"() {},
    "Hold the Best": () => enqueue(() => holdTheBest(open)),
    "Keep and Draw": () => enqueue(() => draw(open)),
  });
}

/** @param {Round} open */
async function draw(open) {
  const hold = heldCards(open);
  /** @type {Round} */
  const drawn = await post(`${ROUNDS}/${open.id}/draw`, { hold });
  state.round = drawn;
  addToSitting(drawn, 1);
  sounds.turn(5 - hold.length);
  pay(drawn, 0);
  if (drawn.results?.some(({ line }) => line === "royal-flush")) {
    celebrate(drawn.win ?? 0);
    sounds.royal();
  }
  await checkRound(ROUNDS, open, drawn, (seeds, asked) => videoPoker(seeds, asked, hold), [
    "dealt",
  ]);
}

export async function hint() {
  const open = openRound();
  if (open?.assist === "hint")
    state.notice = { text: `Best: ${await holdTheBest(open)}`, tone: "" };
}

export async function double() {
  const offer = state.player.double_offer;
  if (!offer || !isBetweenRounds()) return;
  requireWithinLimits(offer.stake);
  const opened = await openShuffled(DOUBLES, state.player, { after: offer.after }, offer);
  putOnScreen(null, opened);
  account(opened);
  sounds.turn(1);
}

/** @param {Double} open @param {number} pick */
async function pick(open, pick) {
  /** @type {Double} */
  const picked = await post(`${DOUBLES}/${open.id}/pick`, { pick });
  state.double = picked;
  addToSitting(picked, 0);
  pay(picked, picked.attempt);
  await checkRound(DOUBLES, open, picked, (seeds, { stake }) => doubleUp(seeds, stake, pick), [
    "dealer",
  ]);
}

/** @param {Round | Double} played */
const account = ({ balance, head }) =>
  Object.assign(state.player, { balance, head, double_offer: null });

/** @param {Round | Double} ended @param {number} triesMade */
function pay(ended, triesMade) {
  const { id, win, stake } = ended;
  account(ended);
  if (win && triesMade < MAX_TRIES) state.player.double_offer = { after: id, stake: win };
  render();
  if (!win) return;
  sounds.win(win / stake);
  countUp(win / stake);
}

export async function cashOut() {
  const { amount } = await post("/cash-outs");
  await refresh();
  clearScreen();
  showCashOut(amount);
  endSitting();
}
