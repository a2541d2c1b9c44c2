// Presses run one at a time, in order, so none is lost while the server is answering.

import { Refusal } from "../lib/api.js";
import { refresh } from "./actions.js";
import { render } from "./render.js";
import { state } from "./state.js";

let last = Promise.resolve();

/** @param {() => unknown} action */
export function enqueue(action) {
  last = last.then(async () => {
    state.notice = null;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) return reportError(error);
      await refresh().catch(() => {});
      state.notice = { text: error.message, tone: "refused" };
    }
    render();
  });
}
