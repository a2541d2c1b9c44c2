// The Options dialog.

import { Refusal, showingRefusals } from "../lib/api.js";
import { byId, dialog, field, fill, h, onSubmit, setText } from "../lib/dom.js";
import { coinName } from "../lib/format.js";
import { centsIn, wholeIn } from "../lib/forms.js";
import { change, DENOMINATIONS, HAND_COUNTS, settings } from "../lib/settings.js";
import { clearScreen } from "./actions.js";
import { enqueue } from "./queue.js";
import { restartLimits } from "./sitting.js";

const MENUS = /** @type {const} */ (["denomination", "hands", "assist", "meter", "speed"]);

const coins = DENOMINATIONS.map((value) => h("option", { value }, coinName(value)));
fill(byId("set-denomination"), coins);
fill(
  byId("set-hands"),
  HAND_COUNTS.map((count) => h("option", {}, count)),
);

export function openOptions() {
  for (const name of MENUS) field(`set-${name}`).value = `${settings[name]}`;
  field("set-loss").value = `${settings.lossLimit / 100 || ""}`;
  field("set-time").value = `${settings.timeLimit || ""}`;
  field("set-colours").checked = settings.fourColour;
  setText("options-error", "");
  dialog("options-dialog").showModal();
}

function save() {
  const [denomination, hands, assist, meter, speed] = MENUS.map(
    (name) => field(`set-${name}`).value,
  );
  const lossLimit = field("set-loss").value.trim() ? centsIn("set-loss") : 0;
  const timeLimit = field("set-time").value.trim() ? wholeIn("set-time") : 0;
  if (lossLimit < 0 || timeLimit < 0) throw new Refusal("A limit can't be negative.");
  if (lossLimit !== settings.lossLimit || timeLimit !== settings.timeLimit) restartLimits();
  const fourColour = field("set-colours").checked;
  change({ assist, meter, speed, lossLimit, timeLimit, fourColour });
  change({ denomination: Number(denomination), hands: Number(hands) });
  dialog("options-dialog").close();
  enqueue(clearScreen);
}

onSubmit("options-form", () => showingRefusals("options-error", save));
