// The deposit dialog.

import { post, Refusal, showingRefusals } from "../lib/api.js";
import { dialog, field, onSubmit, setText } from "../lib/dom.js";
import { readCents } from "../lib/format.js";
import { refresh } from "./actions.js";
import { enqueue } from "./queue.js";

// Far past the house's limit, which it explains, and still exact in JSON.
const LARGEST_TO_SEND = 1e15;
let isSending = false;

export function openDeposit() {
  setText("deposit-error", "");
  dialog("deposit-dialog").showModal();
  field("amount").select();
}

onSubmit("deposit-form", async () => {
  if (isSending || !dialog("deposit-dialog").open) return;
  isSending = true;
  await showingRefusals("deposit-error", async () => {
    const cents = readCents(field("amount").value);
    if (Number.isNaN(cents)) throw new Refusal("Type an amount in dollars, such as 20 or 12.50.");
    await post("/deposits", { amount: Math.max(0, Math.min(cents, LARGEST_TO_SEND)) });
    dialog("deposit-dialog").close();
    enqueue(refresh);
  });
  isSending = false;
});
