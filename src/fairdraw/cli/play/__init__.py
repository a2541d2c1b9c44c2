"""`fairdraw play`: video poker in the terminal."""

from contextlib import suppress
from typing import Annotated

import typer

from fairdraw.cli import options
from fairdraw.cli.keyboard import is_interactive
from fairdraw.cli.output import note, show
from fairdraw.games.video_poker import Terms
from fairdraw.money import read_cents


def play(
    deposit: Annotated[
        str | None, typer.Option(metavar="DOLLARS", help="Add play money to the bankroll first.")
    ] = None,
    game: options.Game = None,
    pay: options.Pays = None,
    jackpot: options.Jackpot = None,
    bet: options.Bet = 5,
    denomination: options.Denomination = options.QUARTERS,
    client_seed: options.ClientSeed = None,
) -> None:
    """Video poker in the terminal.

    Piped, it reads a line for the bet, a line for the positions to hold (`1 3 5`, or empty for
    none), and so on until `q` or the end of input.
    """
    from fairdraw.cli.play.keyed import play_by_keys
    from fairdraw.cli.play.machine import Machine
    from fairdraw.cli.play.piped import play_by_lines
    from fairdraw.house.player import Player
    from fairdraw.house.tables import chosen_table

    terms = Terms(bet, options.read_denomination(denomination))
    amount = None if deposit is None else read_cents(deposit, "A deposit")
    player = Player.local()
    table = None
    if game is not None or pay or jackpot is not None:
        table = options.read_table(game, pay, jackpot, denomination, otherwise=chosen_table(player))
        table.require_playable()
    machine = Machine(player, terms, table)
    warning = None if client_seed is None else machine.seeder.use_next(client_seed)
    if amount is not None:
        machine.deposit(amount)
    with suppress(KeyboardInterrupt):
        if is_interactive():
            play_by_keys(machine, warning)
        else:
            if warning:
                note(warning)
            play_by_lines(machine)
    show(*machine.summary())
