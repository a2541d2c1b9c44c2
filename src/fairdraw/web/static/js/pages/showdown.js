// The Showdown dealer.

/** @import { Deck, Hand, Standing } from "../lib/types.js" */
/** @import { Seeds } from "../verifier/shuffle.js" */
import { cardFace, turning } from "../cards/faces.js";
import { cardWords } from "../cards/words.js";
import { showCommitment } from "../fairness/panel.js";
import { checkRound, openShuffled, watchCommitment } from "../fairness/watch.js";
import { get, post, showingRefusals } from "../lib/api.js";
import { byId, field, fill, h, onPress, setText } from "../lib/dom.js";
import { counted, sentence } from "../lib/format.js";
import { showdown } from "../verifier/rounds.js";

const DECKS = "/showdown/decks";

/** @type {Standing} */
let player = await get("/player");
let deck = player.open_deck;
let isBusy = false;

const players = () => Number(field("players").value);
const cardsLeft = () => deck?.cards_left ?? 52;
const hasEnough = () => cardsLeft() >= 5 * players();

async function retire() {
  if (!deck) return;
  /** @type {Deck} */
  const retired = await post(`${DECKS}/${deck.id}/retire`);
  const tables = retired.hands.map((hand) => hand.players.length);
  const replay = async (/** @type {Seeds} */ seeds) => showdown(seeds, tables);
  // Check the hands as they were shown here, and then any that another tab dealt.
  const hands = [...deck.hands, ...retired.hands.slice(deck.hands.length)];
  await checkRound(DECKS, deck, { ...retired, hands }, replay, []);
  deck = null;
}

async function newDeck() {
  await retire();
  player = await get("/player");
  watchCommitment(player);
  deck = await openShuffled(DECKS, player, {});
  await sameDeck();
}

async function sameDeck() {
  if (!deck) return newDeck();
  const hand = { number: deck.hands.length + 1, players: players() };
  if (hasEnough()) {
    /** @type {Deck} */
    const answer = await post(`${DECKS}/${deck.id}/hands`, hand);
    // Hands stay as they were first shown, since those are what the check must hold the house to.
    deck = { ...answer, hands: [...deck.hands, ...answer.hands.slice(deck.hands.length)] };
  }
  showHand(deck?.hands.at(-1));
}

async function quit() {
  await retire();
  showHand();
}

/** @param {Hand} [hand] */
function showHand(hand) {
  const faceDown = [1, 2, 3, 4, 5].map(() => cardFace(null));
  const seats = hand?.players.map(({ cards, rank }, seat) => {
    const isContested = hand.players.length > 1;
    return h(
      "section",
      { class: `seat ${isContested && hand.winners.includes(seat + 1) ? "winner" : ""}` },
      h("h2", {}, isContested ? `Player ${seat + 1}: ${rank}` : sentence(rank)),
      h(
        "div",
        { class: "hand" },
        cards.map((card, order) => turning(cardFace(card), order)),
      ),
      h("p", { class: "hint" }, cards.map(cardWords).join(", ")),
    );
  });
  fill(byId("seats"), seats ?? h("div", { class: "seat" }, h("div", { class: "hand" }, faceDown)));
}

function verdict() {
  const hand = deck?.hands.at(-1);
  if (!hand) return "Ready to deal.";
  const [first, ...others] = hand.winners;
  const { rank } = hand.players[first - 1];
  if (hand.players.length === 1) return `${sentence(rank)}.`;
  const who = others.length ? `Players ${hand.winners.join(" and ")} tie` : `Player ${first} wins`;
  return `${who}: ${rank}.`;
}

function render() {
  const left = `${counted(cardsLeft(), "card")} left`;
  const offer = ` ${left}, too few for ${counted(players(), "player")}. Take a new deck?`;
  showCommitment(player);
  setText("left", left);
  setText("verdict", verdict() + (hasEnough() ? "" : offer));
  setText("same", deck ? "Same Deck" : "Deal");
  field("deck").value = `${cardsLeft()}`;
  byId("same").ariaDisabled = `${!hasEnough()}`;
  byId("quit").ariaDisabled = `${!deck}`;
  byId("new").classList.toggle("primary", !hasEnough());
}

/** @param {() => Promise<unknown>} action */
const acting = (action) => async () => {
  if (isBusy) return;
  isBusy = true;
  await showingRefusals("error", () =>
    action().catch(async (error) => {
      deck = (await get("/player")).open_deck; // another tab may have dealt from it
      showHand(deck?.hands.at(-1));
      throw error;
    }),
  );
  isBusy = false;
  render();
};

fill(
  byId("players"),
  Array.from({ length: 10 }, (_, i) => h("option", {}, i + 1)),
);
field("players").value = `${deck?.hands.at(-1)?.players.length ?? 1}`;
byId("players").addEventListener("change", render);
byId("same").addEventListener("click", acting(sameDeck));
onPress("new", acting(newDeck));
onPress("quit", acting(quit));
showHand(deck?.hands.at(-1));
render();
