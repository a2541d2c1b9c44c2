// The win and credit meters. A win counts up, until anything is pressed.

import { setText } from "../lib/dom.js";
import { dollars, figure } from "../lib/format.js";
import { settings, turnMs } from "../lib/settings.js";

let frame = 0;
let shown = { win: 0, balance: 0, denomination: 25 };
/** How much of the win the meters have still to reach, from 1 down to 0. */
let toCome = 0;

function draw() {
  const { win, balance, denomination } = shown;
  const waiting = Math.floor((win * toCome) / denomination) * denomination;
  const written = (/** @type {number} */ cents) =>
    settings.meter === "credits" ? figure(Math.floor(cents / denomination)) : dollars(cents);
  setText("win", written(win - waiting));
  setText("credit", written(balance - waiting));
}

/** @param {typeof shown} amounts */
export function showMeters(amounts) {
  shown = amounts;
  draw();
}

/** @param {number} timesTheStake */
export function countUp(timesTheStake) {
  const [start, duration] = [performance.now(), turnMs() * Math.min(30, 2 + timesTheStake)];
  const step = () => {
    toCome = duration ? Math.max(0, 1 - (performance.now() - start) / duration) : 0;
    if (toCome) frame = requestAnimationFrame(step);
    draw();
  };
  step();
}

export function skipCounting() {
  cancelAnimationFrame(frame);
  toCome = 0;
  draw();
}
