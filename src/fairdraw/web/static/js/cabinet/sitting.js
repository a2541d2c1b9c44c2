// The totals since the last cash-out, and the limits that the player set.

import { Refusal } from "../lib/api.js";
import { counted, dollars } from "../lib/format.js";
import { recall, remember } from "../lib/memory.js";
import { settings } from "../lib/settings.js";

const NOTHING_YET = { rounds: 0, staked: 0, won: 0, best: 0, limitsFrom: 0, lostAtLimit: 0 };

/** @returns {typeof NOTHING_YET} */
export const sitting = () => ({ ...NOTHING_YET, ...recall("sitting") });

export const endSitting = () => remember("sitting", null);

/** Count the limits from here. The clock starts at the next bet. */
export function restartLimits() {
  const now = sitting();
  remember("sitting", { ...now, limitsFrom: 0, lostAtLimit: now.staked - now.won });
}

/** @param {number} stake */
export function requireWithinLimits(stake) {
  const now = sitting();
  const { lossLimit, timeLimit } = settings;
  if (lossLimit && now.staked - now.won - now.lostAtLimit + stake > lossLimit) {
    throw new Refusal(`That bet could take you past your loss limit of ${dollars(lossLimit)}.`);
  }
  if (timeLimit && now.limitsFrom && Date.now() - now.limitsFrom >= timeLimit * 60_000) {
    throw new Refusal(`You have reached your time limit of ${counted(timeLimit, "minute")}.`);
  }
  remember("sitting", { ...now, limitsFrom: now.limitsFrom || Date.now() });
}

/** @param {{stake: number, win: number | null}} ended @param {number} rounds */
export function addToSitting({ stake, win }, rounds) {
  const now = sitting();
  const totals = { staked: now.staked + stake, won: now.won + (win ?? 0) };
  remember("sitting", {
    ...now,
    ...totals,
    rounds: now.rounds + rounds,
    best: Math.max(now.best, win ?? 0),
  });
}
