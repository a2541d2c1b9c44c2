// Drills.

/** @import { Paytable } from "../lib/types.js" */
import { pressableHand } from "../cards/hand.js";
import { heldFlags } from "../cards/words.js";
import { gameMenu } from "../editor/menu.js";
import { get, post, showingRefusals } from "../lib/api.js";
import { byId, field, onPress, onSubmit, setText } from "../lib/dom.js";
import { cardKeys, playByKeys } from "../lib/keys.js";
import { settings } from "../lib/settings.js";
import { showProgress } from "../trainer/progress.js";

const FIVE = [0, 1, 2, 3, 4];
const game = gameMenu(byId("game"));

/** @type {{cards: string[], paytable: Paytable, bet: number} | null} */
let drill = null;
let held = FIVE.map(() => false);
let isAnswered = false;
/** @type {boolean[]} */
const results = [];
let last = Promise.resolve();

/** Presses take turns, so that a hold typed ahead lands on the next hand. @param {() => unknown} action */
const inTurn = (action) => () => {
  last = last.then(() => showingRefusals("error", action)).then(render);
};

/** @param {number} position */
function toggle(position) {
  if (drill && !isAnswered) held = held.with(position, !held[position]);
}

const press = (/** @type {number} */ position) => inTurn(() => toggle(position))();
const renderHand = pressableHand(byId("hand"), press);

function render() {
  const cards = FIVE.map((position) => drill?.cards[position] ?? null);
  renderHand({ cards, held, enabled: !isAnswered, deucesWild: drill?.paytable.wild === "deuces" });
  setText("go", drill && !isAnswered ? "Check My Hold" : "Next Hand");
  setText(
    "score",
    results.length ? `${results.filter(Boolean).length} of ${results.length} right` : "",
  );
}

/** @param {string} text */
function coach(text, tone = "") {
  setText("coaching", text);
  byId("coaching").className = `coaching ${tone}`;
}

async function typedHand() {
  const asked = { cards: field("typed").value, game: game() };
  if (!asked.cards.trim()) return null;
  return { cards: (await post("/analysis/holds", asked)).hand, paytable: asked.game, bet: 5 };
}

/** Each kind of drill: how to get a hand, and what to say when there is none. @type {Record<string, [() => Promise<any>, string]>} */
const KINDS = {
  close: [() => post("/trainer/drills/close", { game: game() }), ""],
  mistake: [() => get("/trainer/drills/mistake"), "No mistakes are left to drill."],
  typed: [typedHand, "Type five cards above."],
};

async function nextHand() {
  const kind = field("kind").value;
  const [fetchHand, whenNone] = KINDS[kind];
  byId("typed-form").hidden = kind !== "typed";
  byId("game-label").hidden = kind === "mistake";
  [drill, held, isAnswered] = [null, FIVE.map(() => false), false];
  drill = await fetchHand();
  coach(drill ? `${drill.paytable.name}: which cards do you hold?` : whenNone);
}

async function checkOrGoOn() {
  if (!drill || isAnswered) return nextHand();
  const { cards, paytable, bet } = drill;
  const hold = cards.filter((_, position) => held[position]).join(" ");
  const asked = {
    cards: cards.join(" "),
    hold,
    game: paytable,
    bet,
    denomination: settings.denomination,
  };
  const { correct, best, explanation } = await post("/trainer/drills/answer", asked);
  [held, isAnswered] = [heldFlags(cards, best), true];
  results.push(correct);
  coach(explanation, correct ? "good" : "bad");
}

playByKeys(byId("drill"), "go", { ...cardKeys(press), " ": inTurn(checkOrGoOn) });
onPress("go", inTurn(checkOrGoOn));
onSubmit("typed-form", () => {
  inTurn(nextHand)();
  byId("go").focus();
});
for (const id of ["kind", "game"]) byId(id).addEventListener("change", inTurn(nextHand));
render();
inTurn(nextHand)();
await showingRefusals("error", showProgress);
