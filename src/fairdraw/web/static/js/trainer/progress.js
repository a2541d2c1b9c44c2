// How well the player holds, with and without help.

import { chips } from "../cards/chips.js";
import { get } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { counted, dollars, figure, percent, sentence } from "../lib/format.js";
import { linePlot } from "../lib/plot.js";
import { dataTable, tiles } from "../lib/tables.js";

export async function showProgress() {
  const { unassisted, assisted } = await get("/trainer/progress");
  fill(
    byId("progress"),
    formView("On your own", unassisted),
    formView("With assistance", assisted),
  );
}

/** @param {string} title @param {any} form */
function formView(title, form) {
  const heading = h("h2", {}, `${title}: ${counted(form.rounds, "round")}`);
  const nothing = h("p", { class: "hint" }, "Rounds that you play at the machine are graded here.");
  return h("section", { class: "panel" }, heading, form.rounds ? details(form) : nothing);
}

/** @param {any} form */
function details(form) {
  const figures = {
    Accuracy: percent(form.accuracy, 1),
    "Errors cost": dollars(form.cost_of_errors),
    "You play at": percent(form.playing_return),
    "Perfect play": percent(form.perfect_return),
    Luck: `${form.luck > 0 ? "+" : ""}${dollars(form.luck)}`,
  };
  /** @type {number[][]} */
  const results = form.results;
  const plot = linePlot({
    title: `Your result against the expected one. Luck so far is ${figures.Luck}.`,
    series: ["Actual", "Expected"].map((name, i) => ({
      name,
      points: results.map((p) => [p[0], p[i + 1] / 100]),
    })),
    xLabel: "Rounds",
    yFormat: (amount) => dollars(amount * 100).replace(".00", ""),
  });
  const rows = form.mistakes.map((/** @type {any} */ { held, best, times, cost, example }) => [
    [h("div", {}, `${sentence(held)}, instead of ${best}`), chips(example)],
    figure(times),
    dollars(cost),
  ]);
  const mistakes = dataTable("Mistakes", ["Most costly mistakes", ">Times", ">Cost"], rows);
  return [h("dl", { class: "tiles" }, tiles(figures)), plot, rows.length > 0 && mistakes];
}
