// What the cabinet's buttons do.

/** @import { Round } from "../lib/types.js" */
import { checkRound, openShuffled, watchCommitment } from "../fairness/watch.js";
import { get, post } from "../lib/api.js";
import { dollars } from "../lib/format.js";
import { videoPoker } from "../verifier/rounds.js";
import { NONE_HELD, openRound, state } from "./state.js";

const ROUNDS = "/video-poker/rounds";

/** Catch up with the ledger, which another tab or the terminal may have added to. */
export async function refresh() {
  state.player = await get("/player");
  watchCommitment(state.player);
  const open = state.player.open_round;
  if ((open || openRound()) && open?.id !== state.round?.id) {
    state.round = open;
    state.held = NONE_HELD;
  }
}

/** @param {number} position */
export function toggleHold(position) {
  if (openRound()) state.held = state.held.with(position, !state.held[position]);
}

export function betOne() {
  if (openRound()) return;
  state.bet = (state.bet % 5) + 1;
  state.round = null;
  state.held = NONE_HELD;
}

export async function maxBet() {
  if (openRound()) return;
  state.bet = 5;
  await deal();
}

export async function dealOrDraw() {
  const open = openRound();
  await (open ? draw(open) : deal());
}

async function deal() {
  const { bet, denomination, player } = state;
  const [terms, paytable] = [{ bet, denomination, hands: 1 }, player.paytable];
  show(await openShuffled(ROUNDS, player, { ...terms, game: paytable }, { ...terms, paytable }));
  state.held = NONE_HELD;
}

/** @param {Round} open */
async function draw(open) {
  const hold = open.dealt.filter((_, position) => state.held[position]);
  const drawn = await post(`${ROUNDS}/${open.id}/draw`, { hold });
  show(drawn);
  await checkRound(ROUNDS, open, drawn, (seeds, asked) => videoPoker(seeds, asked, hold), [
    "dealt",
  ]);
}

/** @param {Round} round */
function show(round) {
  state.round = round;
  Object.assign(state.player, { balance: round.balance, head: round.head });
}

export async function cashOut() {
  const { amount } = await post("/cash-outs");
  await refresh();
  state.notice = { text: `Cashed out ${dollars(amount)}`, tone: "" };
}
