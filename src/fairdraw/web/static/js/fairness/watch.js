// Holding the house to what it showed. The page notes each promise before it sends its seed.

/** @import { ShuffledRound, Standing } from "../lib/types.js" */
/** @import { Seeds } from "../verifier/shuffle.js" */
import { post, randomHex } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";
import { differences } from "../verifier/rounds.js";
import { sha256 } from "../verifier/shuffle.js";
import { raiseAlarm, showFinding, takeOwnSeed } from "./panel.js";

/**
 * @typedef {object} Note
 * @property {string} commitment
 * @property {number} nonce
 * @property {string} client_seed
 * @property {boolean} [isRandom] False for a seed that the player typed.
 * @property {any} asked What the page showed when it asked for the round.
 * @property {any} [shown] The house's answer.
 */

/** Call with each fresh view of the player, to see what became of a seed that got no round. @param {Standing} player */
export function watchCommitment({ commitment, nonce, open_round, open_double, open_deck }) {
  /** @type {(Note & {path: string}) | null} */
  const sent = recall("unanswered");
  if (!sent || (sent.commitment === commitment && sent.nonce === nonce)) return;
  remember("unanswered", null);
  const opened = [open_round, open_double, open_deck].find(
    (round) =>
      round?.nonce === sent.nonce || (sent.isRandom && round?.client_seed === sent.client_seed),
  );
  const isMovedOn = sent.commitment !== commitment && nonce > sent.nonce;
  if (!isMovedOn || (opened && opened.commitment !== sent.commitment)) {
    raiseAlarm(["It saw your seed, refused the round, and changed its commitment or its nonce."]);
  } else if (opened?.client_seed === sent.client_seed) {
    remember(`round:${sent.path}`, { ...sent, shown: opened }); // only the answer was lost
  } else {
    showFinding(
      "A round that this page didn't ask for used its commitment. Was that you, elsewhere?",
    );
  }
}

/**
 * Open a shuffled round. After a failure the same seed goes again, so refusing gains nothing.
 * @param {string} path
 * @param {Standing} player Moved on to the next commitment when the round opens.
 * @param {object} body
 * @param {object} asked
 * @returns {Promise<any>}
 */
export async function openShuffled(path, player, body, asked = body) {
  const earlier = recall("unanswered");
  const { commitment, nonce } = earlier?.commitment === player.commitment ? earlier : player;
  const isRetry = earlier?.commitment === commitment && earlier.isRandom;
  const own = takeOwnSeed();
  const client_seed = own || (isRetry ? earlier.client_seed : randomHex());
  const note = { commitment, nonce, client_seed, asked };
  remember("unanswered", { ...note, path, isRandom: !own });
  const round = await post(path, { commitment, client_seed, ...body });
  remember(`round:${path}`, { ...note, shown: round });
  remember("unanswered", null);
  Object.assign(player, { commitment: round.next_commitment, nonce: nonce + 1 });
  showFinding("To be checked when the seed is revealed.");
  return round;
}

/**
 * Check a round that has ended against what was noted while it was open.
 * @template {ShuffledRound} R
 * @param {string} path
 * @param {R} open The round as it was last shown, for when another window opened it.
 * @param {R} ended
 * @param {(seeds: Seeds, asked: any) => Promise<any>} replay
 * @param {string[]} shownEarly The fields that were shown before the seed was.
 */
export async function checkRound(path, open, ended, replay, shownEarly) {
  if (!crypto.subtle) return showFinding("Not checked: this page needs HTTPS to check rounds.");
  const note = recall(`round:${path}`);
  const noted = note?.shown.id === open.id ? note : null;
  /** @type {Note} */
  const { commitment, nonce, client_seed, asked, shown = open } = noted ?? { ...open, asked: open };
  const server_seed = ended.server_seed ?? "";
  if ((await sha256(server_seed)) !== commitment) {
    return raiseAlarm(["The revealed seed is not the one that the house committed to."]);
  }
  const expected = await replay({ server_seed, client_seed, nonce }, asked);
  const early = Object.fromEntries(shownEarly.map((name) => [name, expected[name]]));
  const problems = [...differences(shown, early), ...differences(ended, expected)];
  // A deposit may raise the balance during a round, but nothing may lower it.
  if (expected.stake && ended.balance < shown.balance + expected.win) {
    problems.push("The balance is lower than this round's result leaves it.");
  }
  if (problems.length) return raiseAlarm(problems);
  const caveat = noted ? "" : " It was opened elsewhere, so this page didn't see it start.";
  showFinding(`✓ Checked against the commitment.${caveat}`, ended.id);
}
