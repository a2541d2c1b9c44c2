// Choosing up to five cards, from a deck or by typing.

import { newestOnly, post, showingRefusals } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { chipText } from "./chips.js";
import { pressableHand } from "./hand.js";
import { cardWords, JOKER, RANK_SYMBOLS, suitOf } from "./words.js";

const MOST = 5;
const CARDS = [..."SHDC"].flatMap((suit) => RANK_SYMBOLS.map((symbol) => symbol + suit));

/**
 * @param {HTMLElement} container
 * @param {{repeats: boolean, errorId: string, changed: (cards: string[]) => unknown}} options
 */
export function cardPicker(container, { repeats, errorId, changed }) {
  /** @type {string[]} */
  let cards = [];
  let jokers = 0;

  const typed = h("input", { placeholder: "Ah Ks 10c", autocomplete: "off", spellcheck: "false" });
  const hand = h("div", { class: "hand picked", role: "group", "aria-label": "Press to remove" });
  const renderHand = pressableHand(hand, (position) => set(cards.toSpliced(position, 1)));
  const buttons = [...CARDS, JOKER].map((card) =>
    h("button", {
      type: "button",
      class: "chip",
      "data-card": card,
      "data-suit": suitOf(card),
      "aria-label": cardWords(card),
      "data-face": chipText(card),
      onclick: () => press(card),
    }),
  );

  /** @param {string} card */
  function press(card) {
    const allowed = repeats ? MOST : card === JOKER ? jokers : 1;
    const held = cards.filter((other) => other === card).length;
    if (held >= allowed) set(cards.filter((other) => other !== card));
    else if (cards.length < MOST) set([...cards, card]);
  }

  function render() {
    const places = [0, 1, 2, 3, 4];
    renderHand({ cards: places.map((i) => cards[i] ?? null), held: [], enabled: true });
    for (const button of buttons) {
      button.ariaPressed = `${cards.includes(button.dataset.card ?? "")}`;
      button.hidden = button.dataset.card === JOKER && jokers === 0;
    }
  }

  /** @param {string[]} chosen */
  function set(chosen, retype = true) {
    cards = chosen;
    if (retype) typed.value = cards.join(" ");
    render();
    changed(cards);
  }

  const read = async () => set((await post("/cards/read", { text: typed.value })).cards, false);
  typed.addEventListener(
    "input",
    newestOnly(() => showingRefusals(errorId, read)),
  );
  fill(
    container,
    hand,
    h("div", { class: "deck", role: "group", "aria-label": "The deck" }, buttons),
    h("div", { class: "fields" }, h("label", { class: "full" }, "Or type the cards", typed)),
  );
  render();

  return {
    set,
    cards: () => cards,
    /** What is in the box, understood or not, so that a mistyped card is never just left out. */
    text: () => typed.value,
    /** @param {number} count */
    allowJokers(count) {
      jokers = count;
      render();
    },
  };
}
