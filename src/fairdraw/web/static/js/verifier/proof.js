// Checking one round's proof.

import { dealHoldem, isHeaderOf } from "./holdem.js";
import { differences, doubleUp, showdown, videoPoker } from "./rounds.js";
import { sha256 } from "./shuffle.js";

export const LONGEST_PROOF = 200_000;

/** The kinds of a round's records: while it is open, and when it has ended. */
const SHAPES = [
  [/^deal$/, /^deal draw$/],
  [/^double$/, /^double double-pick$/],
  [/^showdown-deck( showdown-hand)*$/, /^showdown-deck( showdown-hand)* showdown-end$/],
  [/^holdem-entry$/, /^holdem-entry holdem-deal$/],
];

/**
 * @typedef {object} Checked
 * @property {any[]} steps
 * @property {string[]} problems
 * @property {any} replay What the round must give, or null while it is open.
 */

/** RFC 8785, for records, which hold no decimals. @param {any} value @returns {string} */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!value || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

/** @param {string} text @returns {any[]} */
function readProof(text) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (text.length > LONGEST_PROOF || /"kind": ?"start"/.test(lines[0])) {
    throw new Error("This is more than one round's proof. `fairdraw verify` checks a whole ledger");
  }
  const records = lines.map((line, i) => {
    try {
      return JSON.parse(line.trim());
    } catch {
      throw new Error(`Line ${i + 1} is not JSON. The proof may be cut off`);
    }
  });
  if (records[0]?.kind !== "proof" || !records[1]) throw new Error("This is not a round's proof");
  if (records[0].format !== 1 || records[1].rules !== 1) throw new Error("This needs a newer page");
  return records;
}

/** Throws if the text can't be read as a proof. @param {string} text @returns {Promise<Checked>} */
export async function checkProof(text) {
  const [heading, ...steps] = readProof(text);
  const problems = [];
  for (const { hash, ...content } of [heading, ...steps]) {
    if ((await sha256(canonical(content))) !== hash)
      problems.push(`The ${content.kind} was changed.`);
  }
  problems.push(...differences(heading, { steps: steps.map((step) => step.hash) }));
  for (const [i, step] of steps.entries()) {
    const before = steps[i - 1];
    const balance = before?.balance + (step.win ?? 0) - (step.stake ?? 0);
    const link = before?.seq === step.seq - 1 ? { prev: before.hash, balance } : {};
    if ("stake" in step && i > 0) problems.push(`The ${step.kind} can't have a stake.`);
    if ("win" in step && !/draw|pick/.test(step.kind))
      problems.push(`The ${step.kind} can't have a win.`);
    problems.push(...differences(step, { round: heading.round, ...link }));
  }
  const kinds = steps.map((step) => step.kind).join(" ");
  if (SHAPES.some(([open]) => open.test(kinds))) return { steps, problems, replay: null };
  if (!SHAPES.some(([, ended]) => ended.test(kinds)))
    throw new Error("These steps are not a round");
  const { said, replay, faults } = await (steps[0].kind === "holdem-entry" ? holdem : shuffled)(
    steps,
  );
  return { steps, problems: [...problems, ...faults, ...differences(said, replay)], replay };
}

/** @param {any[]} steps */
async function shuffled(steps) {
  const [first, last, hands] = [steps[0], steps.at(-1), steps.slice(1, -1)];
  const { client_seed, nonce, commitment, kind, stake, dealt, line, dealer } = first;
  const seeds = { server_seed: last.server_seed, client_seed, nonce };
  const isSealed = (await sha256(seeds.server_seed)) === commitment;
  const faults = isSealed ? [] : ["The server seed does not hash to the commitment."];
  if (kind === "showdown-deck") {
    const tables = hands.map((hand) => hand.players.length);
    return { said: { hands }, replay: await showdown(seeds, tables), faults };
  }
  const replay =
    kind === "deal" ? videoPoker(seeds, first, last.held) : doubleUp(seeds, stake, last.pick);
  return { said: { ...last, stake, dealt, line, dealer }, replay: await replay, faults };
}

/** @param {any[]} steps */
async function holdem([entry, deal]) {
  const { height, network, tip } = entry;
  const committed = height !== null && height >= tip + 2;
  const faults = [entry, deal].flatMap((step) => differences(step, { committed }));
  if (height !== null && !(await isHeaderOf(deal.header, deal.block_hash, height, network))) {
    faults.push("The header is not this block's, or shows too little work.");
  }
  return { said: deal, replay: dealHoldem(deal.block_hash, entry.cards, entry.rule), faults };
}
