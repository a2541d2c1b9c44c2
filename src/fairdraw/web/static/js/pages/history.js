// Past rounds: a page of them, or one in full.

import { chips } from "../cards/chips.js";
import { localTime, stepView } from "../history/steps.js";
import { get, showingRefusals } from "../lib/api.js";
import { byId, field, fill, h, setText } from "../lib/dom.js";
import { dollars, figure, lineTitle, sentence } from "../lib/format.js";
import { tiles } from "../lib/tables.js";
import { checkProof } from "../verifier/proof.js";
import { failed, proofOutcome, proofWorking } from "../verifier/working.js";

const query = new URLSearchParams(location.search);
const game = query.get("game") ?? "";
const filter = game ? `game=${encodeURIComponent(game)}&` : "";

/** @param {string} name */
const gameTitle = (name) => byId("game").querySelector(`[value="${name}"]`)?.textContent ?? name;

/** @param {any} round */
const roundLink = (round) =>
  h(
    "a",
    { href: `?round=${round.id}` },
    h("span", { class: "hint" }, `${localTime(round.time)} · ${gameTitle(round.game)}`),
    h("span", {}, round.cards.length > 0 && chips(round.cards), " ", sentence(round.result)),
    round.stake > 0 &&
      h(
        "span",
        { class: round.win >= round.stake ? "good" : "hint" },
        `Bet ${dollars(round.stake)}, won ${dollars(round.win)}`,
      ),
  );

async function showList() {
  const before = query.has("before") ? `before=${Number(query.get("before"))}` : "";
  const { rounds, older, meters } = await get(`/history?${filter}${before}`);
  const played = Object.values(meters.rounds).reduce((sum, count) => sum + count, 0);
  const lines = Object.entries(meters.lines).map(([line, n]) => `${lineTitle(line)} ${figure(n)}`);
  const money = { Deposited: meters.deposited, Bet: meters.bet, Won: meters.won };
  const amounts = Object.entries({
    ...money,
    "Cashed out": meters.cashed_out,
    Balance: meters.balance,
  });
  const shown = Object.fromEntries(amounts.map(([name, cents]) => [name, dollars(cents)]));
  fill(byId("meters"), tiles({ ...shown, Rounds: figure(played) }));
  setText("lines", lines.length ? `Final hands: ${lines.join(" · ")}` : "");
  const items = rounds.map((/** @type {any} */ round) => h("li", {}, roundLink(round)));
  fill(byId("rounds"), items.length ? items : h("li", { class: "hint" }, "No rounds here yet."));
  fill(
    byId("paging"),
    before && h("a", { class: "button", href: `?${filter}` }, "Newest"),
    older !== null && h("a", { class: "button", href: `?${filter}before=${older}` }, "Older"),
  );
  field("game").value = game;
  byId("csv").setAttribute("href", `/api/v1/history.csv?${filter}`);
  byId("list").hidden = false;
}

/** @param {string} id */
async function showDetail(id) {
  const round = await get(`/history/${id}`);
  const balances = `Balance ${dollars(round.balance_before)} before, ${dollars(round.balance_after)} after.`;
  setText("check-title", `${gameTitle(round.game)}: ${round.result}`);
  setText("balances", `Round ${round.id}. ${balances}`);
  fill(
    byId("steps"),
    h("h2", {}, "The records, as the ledger holds them"),
    round.steps.map(stepView),
  );
  const proof = `/api/v1/history/${id}/proof`;
  Object.assign(byId("proof"), { href: proof, download: `fairdraw-proof-${round.id}.jsonl` });
  byId("detail").hidden = false;
  try {
    const checked = await checkProof(await (await fetch(proof)).text());
    fill(byId("working"), proofOutcome(checked), await proofWorking(checked));
  } catch (error) {
    fill(byId("working"), failed("Not verified.", [`${error}`]));
  }
}

byId("game").addEventListener("change", () => location.assign(`?game=${field("game").value}`));
const linked = query.get("round");
await showingRefusals("error", () =>
  linked ? showDetail(encodeURIComponent(linked)) : showList(),
);
byId("error").hidden = !byId("error").textContent;
