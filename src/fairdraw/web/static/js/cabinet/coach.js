// The trainer at the machine: hints, auto-hold and warnings.

/** @import { Round } from "../lib/types.js" */
import { heldFlags } from "../cards/words.js";
import { post } from "../lib/api.js";
import { state } from "./state.js";

/** @param {Round} round */
export const heldCards = (round) => round.dealt.filter((_, position) => state.held[position]);

/** The verdict on the hold as it stands. @param {Round} round */
export function grade(round) {
  const { paytable: game, bet, denomination, hands, dealt } = round;
  const cards = { cards: dealt.join(" "), hold: heldCards(round).join(" ") };
  return post("/trainer/grade", { game, bet, denomination, hands, ...cards });
}

/** @param {Round} round */
export async function holdTheBest(round) {
  const { best, best_name } = await grade(round);
  state.held = heldFlags(round.dealt, best);
  return best_name;
}
