// What the cabinet says between its paytable and its cards.

/** @import { Double, Round } from "../lib/types.js" */
import { cardWords } from "../cards/words.js";
import { counted, dollars, sentence } from "../lib/format.js";
import { settings } from "../lib/settings.js";
import { state } from "./state.js";

export function announcement() {
  const { round, double, player } = state;
  const isBroke = player.balance < settings.denomination;
  if (double) return doubling(double);
  if (!round) return { text: isBroke ? "Deposit play money to begin" : "Ready to deal", tone: "" };
  if (!round.results) return { text: sentence(round.hand), tone: round.line ? "dealt-win" : "" };
  const { text, tone } = drawn(round);
  return { text: isBroke ? `${text} Deposit to play on.` : text, tone };
}

/** @param {Round} round */
function drawn({ results, hands, win, denomination, note }) {
  const winners = results?.filter(({ line }) => line).length;
  const hand = sentence(results?.[0].hand ?? "");
  const credits = counted((win ?? 0) / denomination, "credit");
  if (win) {
    const who = hands > 1 ? `${winners} of ${hands} hands win` : `${hand} wins`;
    return { text: `${who} ${credits}`, tone: "final-win" };
  }
  return {
    text: hands > 1 ? "No hand wins." : `${hand}. No win${note ? `: ${note}` : ""}.`,
    tone: "",
  };
}

/** @param {Double} double */
function doubling({ dealer, stake, outcome, win }) {
  if (!outcome)
    return { text: `Beat the ${cardWords(dealer)} to double ${dollars(stake)}`, tone: "" };
  if (outcome === "lose") return { text: "The dealer's card is higher.", tone: "" };
  const verdict = outcome === "win" ? "Doubled to" : "A tie: you keep";
  return { text: `${verdict} ${dollars(win ?? 0)}`, tone: "final-win" };
}
