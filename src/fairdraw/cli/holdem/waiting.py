"""Waiting for a block."""

import time

from fairdraw.cli.odds import CARDS_MOVE, odds_lines
from fairdraw.cli.output import note, progress
from fairdraw.entropy.chain import Chain
from fairdraw.errors import BadInputError, FaultError
from fairdraw.games.holdem import Selection
from fairdraw.house.history import history
from fairdraw.house.holdem import HoldemRound, holdem_round, holdem_standing, settle_waiting
from fairdraw.house.player import Player
from fairdraw.ledger.records import Game

STILL_WAITING = "The round is still waiting. Return to it with `fairdraw holdem --resume`."
MOST_FAULTS_IN_A_ROW = 3


def oldest_waiting(player: Player, chain: Chain) -> HoldemRound:
    waiting = holdem_standing(player).waiting
    found = next((played for played in waiting if played.network == chain.network), None)
    if not waiting and (past := history(player, Game.HOLDEM, limit=1).rounds):
        note("No round is waiting. This is your latest, which a running server may have settled.")
        return holdem_round(player, past[0].id)
    if found is None:
        elsewhere = f" One waits on {waiting[0].network}: give --network." if waiting else ""
        raise BadInputError(f"No round is waiting on {chain.network}.{elsewhere}")
    return found


def show_receipt(played: HoldemRound, *, as_json: bool) -> None:
    if played.receipt:
        lines = [
            f"Committed. Send this receipt to a friend before block {played.height:,} is mined:"
        ]
        lines += ["", played.receipt, ""]
    else:
        lines = [f"Block {played.height:,} may exist already, so this round counts as a replay."]
    lines += odds_lines(Selection(played.cards, played.rule))
    message = "\n".join([*lines, CARDS_MOVE] if played.cards else lines)
    if as_json:
        note(message)
    else:
        print(message, flush=True)


def wait_for(player: Player, played: HoldemRound, chain: Chain, *, only_once: bool) -> HoldemRound:
    """Poll until the round is settled. Ctrl-C leaves it waiting."""
    faults = 0
    waiting_for = f"Waiting for block {played.height:,}"
    try:
        with progress(waiting_for) as say:
            while True:
                try:
                    tip, faults = settle_waiting(player.database, chain), 0
                    say(f"{waiting_for}; the tip is {tip or 0:,}. Ctrl-C is safe.")
                except FaultError as error:
                    faults += 1
                    if only_once or faults == MOST_FAULTS_IN_A_ROW:
                        raise FaultError(f"{error}\n{STILL_WAITING}") from error
                    say(f"{waiting_for}. Trying again after: {error}")
                played = holdem_round(player, played.id)
                if played.deal or only_once:
                    return played
                time.sleep(chain.poll_seconds * 2**faults)
    except KeyboardInterrupt:
        return played
