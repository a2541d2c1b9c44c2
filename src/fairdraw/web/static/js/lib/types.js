/**
 * The shapes that the API sends. /openapi.json describes them in full.
 *
 * @typedef {{line: string, pays: number[]}} PayLine
 * @typedef {{name: string, lines: PayLine[], wild: "deuces" | null, jokers: number}} Paytable
 * @typedef {{name: string, family: string, paytable: Paytable}} Listing
 * @typedef {{cards: string[], hand: string, line: string | null, win: number}} Result
 * @typedef {{commitment: string, client_seed: string}} Ticket
 * @typedef {{bet: number, denomination: number, hands: number, assist: string}} Terms
 *
 * @typedef {Ticket & {
 *   id: string, nonce: number, server_seed: string | null,
 *   balance: number, head: string, next_commitment: string,
 * }} ShuffledRound
 *
 * @typedef {ShuffledRound & Terms & {
 *   paytable: Paytable, stake: number, dealt: string[], hand: string, line: string | null,
 *   held: string[] | null, results: Result[] | null, win: number | null, note: string | null,
 * }} Round
 *
 * @typedef {{
 *   balance: number, commitment: string, nonce: number, head: string, paytable: Paytable,
 *   open_round: Round | null,
 * }} Standing
 */

export {};
