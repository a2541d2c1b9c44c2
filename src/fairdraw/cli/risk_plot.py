"""A bankroll answer as a picture."""

import warnings
from io import BytesIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from fairdraw.analysis.risk.answer import Risk
from fairdraw.analysis.risk.ending import Amount, Session
from fairdraw.money import dollars
from fairdraw.text import figure

_BLUE, _RED = "#1f4fbf", "#b3122a"
_PANEL_INCHES = (8, 3.2)


def picture(found: Risk, title: str, file_format: str) -> bytes:
    panels = 2 * bool(found.session) + bool(found.by_bankroll or found.explanation)
    width, height = _PANEL_INCHES
    # Dollar signs and tables' names are text, and a letter that the font lacks is no fault.
    with rc_context({"text.parse_math": False, "text.usetex": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        page = Figure(figsize=(width, height * panels + 0.5), layout="constrained")
        page.suptitle(title + f", {figure(found.cashback * 100)}% cashback" * (found.cashback > 0))
        axes = [page.add_subplot(panels, 1, place + 1) for place in range(panels)]
        if found.session and found.start:
            _draw_ruin(axes[0], found.session, found.start)
            _draw_ending(axes[1], found.session, found.start)
        if found.by_bankroll or found.explanation:
            _draw_bankrolls(axes[-1], found)
        for panel in axes:
            _finish(panel)
        page.savefig(file := BytesIO(), format=file_format, dpi=130)
    return file.getvalue()


def _draw_ruin(axes: Axes, session: Session, start: Amount) -> None:
    risks = [point.risk_of_ruin for point in session.curve]
    axes.plot([point.rounds for point in session.curve], risks, color=_RED)
    axes.set(title=f"Chance of going broke with {dollars(start.cents)}", xlabel="Rounds")


def _draw_ending(axes: Axes, session: Session, start: Amount) -> None:
    if bins := session.bins:
        edges = [bins[0].low.cents / 100, *(each.high.cents / 100 for each in bins)]
        axes.stairs([each.chance for each in bins], edges, fill=True, color=_BLUE)
    axes.axvline(start.cents / 100, color="black", linestyle="--", linewidth=1, label="Start")
    axes.legend(frameon=False)
    broke = session.curve[-1].risk_of_ruin
    axes.set(
        title=f"Where it ends: {session.ahead:.1%} ahead, and {broke:.1%} broke (not drawn)",
        xlabel="Balance, dollars",
    )


def _draw_bankrolls(axes: Axes, found: Risk) -> None:
    if found.explanation:
        axes.text(0.5, 0.5, found.explanation.replace(": ", ":\n"), ha="center", va="center")
        axes.set_axis_off()
        return
    money = [point.bankroll.cents / 100 for point in found.by_bankroll]
    axes.plot(money, [point.risk_of_ruin for point in found.by_bankroll], color=_RED)
    span = "ever" if found.rounds is None else f"within {found.rounds:,} rounds"
    axes.set(title=f"Chance of going broke {span}", xlabel="Bankroll, dollars")


def _finish(axes: Axes) -> None:
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda value, _: figure(value))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
