// Everything that the cabinet shows. Actions change it, and render() draws it.

/** @import { Double, Round, Standing } from "../lib/types.js" */
import { get } from "../lib/api.js";

const NONE_HELD = [false, false, false, false, false];

export const state = {
  /** @type {Standing} */
  player: await get("/player"),
  /** The round or the double-up on the screen, open or finished. @type {Round | null} */
  round: null,
  /** @type {Double | null} */
  double: null,
  held: NONE_HELD,
  /** Shown in place of the hand's name until the next action. @type {{text: string, tone: string} | null} */
  notice: null,
};

export const openRound = () => (state.round?.results ? null : state.round);
export const openDouble = () => (state.double?.cards ? null : state.double);
export const isBetweenRounds = () => !openRound() && !openDouble();

/** An open round keeps the table that it was dealt with. */
export const shownTable = () => openRound()?.paytable ?? state.player.paytable;

/** @param {Round | null} round @param {Double | null} double */
export const putOnScreen = (round, double = null) =>
  Object.assign(state, { round, double, held: NONE_HELD });
