// Presses run one at a time, in order, so none is lost while the server is answering.

import { Refusal } from "../lib/api.js";
import { endCelebration } from "./celebration.js";
import { skipCounting } from "./meters.js";
import { render } from "./render.js";
import { state } from "./state.js";

/** @type {(() => unknown)[]} */
const waiting = [];
let isRunning = false;
let recover = async () => {};

/** @param {() => Promise<void>} action What to do after the server refuses a press. */
export function afterRefusals(action) {
  recover = action;
}

export function dropWaitingPresses() {
  waiting.length = 0;
}

/** @param {() => unknown} action */
export async function enqueue(action) {
  waiting.push(action);
  if (isRunning) return;
  isRunning = true;
  for (let next = waiting.shift(); next; next = waiting.shift()) await run(next).catch(reportError);
  isRunning = false;
}

/** @param {() => unknown} action */
async function run(action) {
  state.notice = null;
  skipCounting();
  endCelebration();
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    dropWaitingPresses(); // they assumed that this one would work
    await recover().catch(() => {});
    state.notice = { text: error.message, tone: "refused" };
  }
  render();
}
