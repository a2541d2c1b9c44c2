"""What the ledger says about each step. Play writes these, and the audit writes them again."""

from fairdraw.entropy.shuffle import Seeds
from fairdraw.games import RULES_VERSION
from fairdraw.games.video_poker import Deal, Draw
from fairdraw.ledger.records import FORMAT_VERSION, Entry


def start() -> Entry:
    return {"kind": "start", "format": FORMAT_VERSION}


def deposit(amount: int) -> Entry:
    return {"kind": "deposit", "amount": amount}


def cash_out(amount: int) -> Entry:
    return {"kind": "cash-out", "amount": amount}


def _shuffled(kind: str, seeds: Seeds) -> Entry:
    return {
        "kind": kind,
        "rules": RULES_VERSION,
        "commitment": seeds.commitment,
        "client_seed": seeds.client_seed,
        "nonce": seeds.nonce,
    }


def deal(game: Deal) -> Entry:
    terms = game.terms
    return _shuffled("deal", game.seeds) | {
        "paytable": game.table.to_json(),
        "bet": terms.bet,
        "denomination": terms.denomination,
        "hands": terms.hands,
        "assist": terms.assist.value,
        "stake": terms.stake,
        "dealt": list(game.dealt.cards),
        "hand": game.dealt.hand,
        "line": game.dealt.line,
    }


def draw(game: Deal, outcome: Draw) -> Entry:
    return {
        "kind": "draw",
        "server_seed": game.seeds.server_seed,
        "held": list(outcome.held),
        "results": [
            {"cards": list(r.cards), "hand": r.hand, "line": r.line, "win": r.win}
            for r in outcome.results
        ],
        "win": outcome.win,
    }
