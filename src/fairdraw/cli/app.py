"""The commands, in the order that `--help` lists them."""

from typing import Annotated

import typer

import fairdraw
from fairdraw.cli import history, holdem, odds, play, serve, showdown, verify

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="markdown")

_SECTIONS = {
    "Play": (serve.serve, play.play, showdown.showdown, holdem.holdem),
    "Work it out": (odds.odds, odds.equity),
    "Check": (history.history, history.export, verify.verify),
}
for _section, _commands in _SECTIONS.items():
    for _command in _commands:
        app.command(rich_help_panel=_section)(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"fairdraw {fairdraw.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The poker machine that shows its work. Play money only. Start with `fairdraw serve`."""
