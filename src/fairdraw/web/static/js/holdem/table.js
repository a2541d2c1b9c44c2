// Turning a settled round's cards over, street by street.

/** @import { HoldemDeal, HoldemRound } from "../lib/types.js" */
import { cardFace, turning } from "../cards/faces.js";
import { post, Refusal } from "../lib/api.js";
import { byId, fill, h, setText } from "../lib/dom.js";
import { figure, percent } from "../lib/format.js";
import { dealHoldem, isHeaderOf } from "../verifier/holdem.js";
import { differences } from "../verifier/rounds.js";
import { holdemVerdict, holdemWorking } from "./working.js";

const STREETS = [
  { name: "Before the flop", board: 0, next: "Deal the Flop" },
  { name: "The flop", board: 3, next: "Deal the Turn" },
  { name: "The turn", board: 4, next: "Deal the River" },
  { name: "The river", board: 5, next: "Play Again" },
];
const RIVER = STREETS.length - 1;

/**
 * @param {HoldemRound} round
 * @param {HoldemDeal} deal
 * @param {object} asked What this page sent or was shown before the deal, in the round's own fields.
 */
export async function showTable(round, deal, asked) {
  // The page deals the block itself, and shows the house's deal only if the two agree.
  const problems = differences(deal, dealHoldem(deal.block_hash, round.cards, round.rule));
  problems.push(...differences(round, asked));
  const { height, network, block } = round;
  const canCheck = height !== null && crypto.subtle;
  if (
    canCheck &&
    !(await isHeaderOf(block?.header ?? "", deal.block_hash, height, network ?? ""))
  ) {
    problems.push("The header is not this block's, or shows too little work.");
  }
  if (problems.length)
    throw new Refusal(`The house's deal fails this page's check: ${problems[0]}`);
  const hands = { hand: deal.user.join(" "), other: deal.computer.join(" ") };
  /** @type {number[]} */
  const equities = [];
  for (const { board } of STREETS) {
    const shown = deal.board.slice(0, board).join(" ");
    equities.push((await post("/holdem/equity", { ...hands, board: shown })).equity);
  }

  /** @param {number} street @param {number} alreadyUp Board cards that need not turn again. */
  function show(street, alreadyUp) {
    const { name, board, next } = STREETS[street];
    const isOver = street === RIVER;
    const winning = deal.winner === "computer" ? deal.computer_best : deal.user_best;
    const face = (/** @type {string} */ card) => {
      const element = cardFace(card);
      element.classList.toggle("spare", isOver && deal.winner !== "tie" && !winning.includes(card));
      return element;
    };
    /** @param {string} who @param {string[]} cards @param {number} equity */
    const side = (who, cards, equity) =>
      h(
        "div",
        {},
        h("h2", {}, who),
        h("div", { class: "hand" }, cards.map(face)),
        h("b", { class: "equity" }, `${percent(equity)} equity`),
      );
    const shared = deal.board.map((card, i) => {
      if (i >= board) return cardFace(null);
      return i < alreadyUp ? face(card) : turning(face(card), i - alreadyUp);
    });
    fill(
      byId("sides"),
      side("You", deal.user, equities[street]),
      side("Computer", deal.computer, 1 - equities[street]),
      h("div", { class: "hand board", role: "group", "aria-label": "The board" }, shared),
    );
    setText("verdict", isOver ? holdemVerdict(deal) : name);
    setText("street", next);
    byId("all").hidden = isOver;
    byId("all").onclick = () => show(RIVER, board);
    byId("street").onclick = () => (isOver ? hideTable() : show(street + 1, board));
    const later = h("p", { class: "hint" }, "The steps appear here when the last card is up.");
    const working = isOver ? holdemWorking(deal, round.cards, round.rule) : later;
    const proof = isOver && h("a", { href: `/history?round=${round.id}` }, "This round's proof");
    fill(byId("working"), h("p", {}, origin(round)), working, proof);
  }

  show(0, 0);
  byId("round").hidden = false;
  byId("table").focus();
  history.replaceState(null, "", `?round=${round.id}`);
}

function hideTable() {
  byId("round").hidden = true;
  history.replaceState(null, "", location.pathname);
}

/** @param {HoldemRound} round */
function origin({ committed, height, block, rule }) {
  const kind = `${committed ? "A committed round" : "A replay"}, under the ${rule} rule.`;
  if (height === null || !block) return kind;
  const [heard, silent] = [block.sources.join(" and "), block.silent_sources.join(" and ")];
  const alone = silent ? ` Nothing else vouches for it: ${silent} did not answer.` : "";
  return `${kind} Block ${figure(height)} came from ${heard}.${alone}`;
}
