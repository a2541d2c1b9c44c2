// The strip under a game: the next commitment, a seed of one's own, and the verifier's finding.

import { byId, fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { facts } from "../lib/tables.js";

const REMEMBERED_SEEDS = 100;
const REUSED = "You have used this seed before, so the house could expect it.";

const finding = h("p", { id: "check", class: "hint" });
const commitment = h("code");
const head = h("code");
const caution = h("p", { class: "error", role: "alert" });
/** @type {HTMLInputElement} */
const ownSeed = h("input", {
  maxlength: 256,
  autocomplete: "off",
  placeholder: "A fresh random one",
  oninput: () => fill(caution, usedSeeds().includes(ownSeed.value) && REUSED),
});

/** @returns {string[]} */
const usedSeeds = () => recall("seeds") ?? [];

fill(
  byId("fairness"),
  finding,
  h(
    "details",
    {},
    h("summary", {}, "Seeds and commitment"),
    facts({ "Next commitment": commitment, "Newest record": head }),
    h("label", {}, "Your client seed for the next shuffle", ownSeed),
    caution,
  ),
);

/** @param {{commitment: string, head: string}} player */
export function showCommitment(player) {
  commitment.textContent = player.commitment;
  head.textContent = player.head;
}

/** The seed that the player typed, if any. It serves one shuffle. */
export function takeOwnSeed() {
  const seed = ownSeed.value;
  if (seed) remember("seeds", [seed, ...usedSeeds()].slice(0, REMEMBERED_SEEDS));
  ownSeed.value = "";
  fill(caution);
  return seed;
}

/** @param {string} text @param {string} [roundId] */
export function showFinding(text, roundId) {
  const link = roundId && h("a", { href: `/history?round=${roundId}` }, "See the working");
  fill(finding, text, " ", link);
}

/** A warning that stays until it is dismissed. @param {string[]} reasons */
export function raiseAlarm(reasons) {
  /** @type {HTMLElement} */
  const alarm = h(
    "div",
    { class: "alarm", role: "alert" },
    h("h2", {}, "Warning: the house failed this page's check"),
    reasons.slice(0, 3).map((reason) => h("p", {}, reason)),
    h("button", { type: "button", onclick: () => alarm.remove() }, "Dismiss"),
  );
  document.querySelector(".alarm")?.remove();
  byId("main").prepend(alarm);
  showFinding("✗ The check failed.");
}
