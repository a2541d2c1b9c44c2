// Choosing a Hold'em round's cards, rule and block.

import { cardPicker } from "../cards/picker.js";
import { refreshLobby, showRound } from "../holdem/lobby.js";
import { oddsView } from "../holdem/odds.js";
import { showTable } from "../holdem/table.js";
import { newestOnly, post, Refusal, showingRefusals, upload } from "../lib/api.js";
import { byId, field, fill, onSubmit, setText } from "../lib/dom.js";
import { readNumber } from "../lib/format.js";
import { readBlockHash } from "../verifier/holdem.js";

/** The NFTs read so far. @type {{cards: string[], tokens: string[]}[]} */
const nfts = [];

/** @param {string} name */
const chosen = (name) =>
  /** @type {HTMLInputElement} */ (document.querySelector(`[name=${name}]:checked`)).value;

const showOdds = newestOnly(() =>
  showingRefusals("error", async () =>
    fill(byId("odds"), await oddsView(picker.cards(), chosen("rule"))),
  ),
);
const picker = cardPicker(byId("picker"), {
  repeats: true,
  errorId: "cards-error",
  changed: showOdds,
});

async function readNfts() {
  const files = [...(field("nft").files ?? [])];
  field("nft").value = "";
  for (const file of files) {
    const read = await post("/cards/read", { nft: await upload(file) });
    const cards = [...picker.cards(), ...read.cards];
    if (cards.length > 5) throw new Refusal(`${file.name} would make more than five cards.`);
    nfts.push(read);
    picker.set(cards);
  }
}

function block() {
  const [way, typed] = [chosen("way"), field("which").value];
  if (way === "next") return { next: true };
  if (way === "hash") return { hash: typed };
  const height = readNumber(typed);
  if (!Number.isSafeInteger(height)) throw new Refusal("Type a height, such as 840,000.");
  return { height };
}

async function play() {
  const stillBrought = nfts.filter(({ cards }) => cards.every((c) => picker.cards().includes(c)));
  const tokens = [...new Set(stillBrought.flatMap((nft) => nft.tokens))];
  const entry = { cards: picker.text(), rule: chosen("rule"), tokens, ...block() };
  const { cards } = await post("/cards/read", { text: entry.cards });
  const round = await post("/holdem/rounds", entry);
  const place = entry.hash
    ? { deal: { block_hash: readBlockHash(entry.hash) } }
    : { height: entry.height ?? round.height };
  await refreshLobby();
  if (round.deal) await showTable(round, round.deal, { cards, rule: entry.rule, ...place });
  else byId("waiting").scrollIntoView();
}

function showWay() {
  const way = chosen("way");
  byId("which-label").hidden = way === "next";
  setText("which-name", way === "hash" ? "Block hash, or its explorer address" : "Block height");
  setText("play", way === "next" ? "Commit" : "Play");
}

byId("nft").addEventListener("change", () => showingRefusals("cards-error", readNfts));
byId("rule").addEventListener("change", showOdds);
byId("way").addEventListener("change", showWay);
onSubmit("block", async () => {
  field("play").disabled = true;
  await showingRefusals("error", play);
  field("play").disabled = false;
});
showWay();
showOdds();
await refreshLobby();
const linked = new URLSearchParams(location.search).get("round");
if (linked) await showingRefusals("error", () => showRound(linked));
