// The Verify page. It asks the server nothing, so it also works saved as one file.

/** @import { Child } from "../lib/dom.js" */
import { holdemVerdict, holdemWorking } from "../holdem/working.js";
import { byId, field, fill, h, onSubmit } from "../lib/dom.js";
import { figure } from "../lib/format.js";
import { dealHoldem, readBlockHash, readReceipt } from "../verifier/holdem.js";
import { checkProof, LONGEST_PROOF } from "../verifier/proof.js";
import { sha256 } from "../verifier/shuffle.js";
import { failed, passed, proofOutcome, proofWorking, shuffleWorking } from "../verifier/working.js";

/** @param {() => Promise<Child[]>} check Gives the outcome, and then the working. */
const showing = (check) => async () => {
  try {
    if (!crypto.subtle) throw new Error("Checking needs HTTPS. Save this page, and open the file");
    const [outcome, ...working] = await check();
    fill(byId("outcome"), outcome);
    fill(byId("working"), ...working);
  } catch (error) {
    const isOurs = error instanceof Error && error.name === "Error";
    fill(
      byId("outcome"),
      failed("Not verified.", [`${isOurs ? error.message : "It is malformed"}.`]),
    );
    fill(byId("working"));
  }
  byId("result").focus();
};

const showProof = showing(async () => {
  const checked = await checkProof(field("proof").value);
  return [proofOutcome(checked), await proofWorking(checked)];
});

const showReceipt = showing(async () => {
  const { network, height, rule, cards } = readReceipt(field("receipt").value);
  const hash = readBlockHash(field("block-hash").value);
  if (network === "mainnet" && !/^0{8}/.test(hash))
    throw new Error("No mainnet block has that hash");
  const deal = dealHoldem(hash, cards, rule);
  const verdict = `${holdemVerdict(deal)} “You” is whoever sent the receipt.`;
  const conditions = `That holds if you had the receipt before ${network} block ${figure(height)} was mined, and this is that block's hash.`;
  return [
    h("p", { class: "finding" }, verdict),
    h("p", {}, conditions),
    holdemWorking(deal, cards, rule),
  ];
});

const showSeeds = showing(async () => {
  const seeds = {
    server_seed: field("server-seed").value.trim(),
    client_seed: field("client-seed").value,
    nonce: Number(field("nonce").value),
  };
  const commitment = field("commitment").value.trim().toLowerCase();
  const outcome =
    commitment === (await sha256(seeds.server_seed))
      ? passed("The server seed hashes to the commitment.")
      : commitment && failed("The server seed does not hash to the commitment.");
  const use =
    "In video poker, cards 0 to 4 are the deal, and 5 to 9 replace discards left to right.";
  const working = await shuffleWorking(seeds, Number(field("jokers").value), 52);
  return [[outcome, h("p", {}, use)], working];
});

byId("proof-file").addEventListener("change", async () => {
  const file = field("proof-file").files?.[0];
  if (!file) return;
  const bytes = new Uint8Array(await file.slice(0, 2 * LONGEST_PROOF + 4).arrayBuffer());
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe; // as PowerShell saves it
  field("proof").value = new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
  await showProof();
});
onSubmit("proof-form", showProof);
onSubmit("receipt-form", showReceipt);
onSubmit("seeds-form", showSeeds);
