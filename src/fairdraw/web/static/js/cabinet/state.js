// Everything that the cabinet shows. Actions change it, and render() draws it.

/** @import { Round, Standing } from "../lib/types.js" */
import { get } from "../lib/api.js";

export const NONE_HELD = [false, false, false, false, false];

export const state = {
  /** @type {Standing} */
  player: await get("/player"),
  /** The round on the screen, open or finished. @type {Round | null} */
  round: null,
  held: NONE_HELD,
  bet: 5,
  denomination: 25,
  /** Shown in place of the hand's name until the next action. @type {{text: string, tone: string} | null} */
  notice: null,
};

export const openRound = () => (state.round?.results ? null : state.round);

/** An open round keeps the table that it was dealt with. */
export const shownTable = () => openRound()?.paytable ?? state.player.paytable;
