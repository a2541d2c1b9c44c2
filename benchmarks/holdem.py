"""Preflop equity against a loop over phevaluator, and exact odds."""

from itertools import combinations

from phevaluator import _pheval

import fairdraw
from benchmarks.measure import command_seconds, report, seconds
from fairdraw.cards.card import DECK


def phevaluator_loop(*holes):
    a, b, c, d = known = [DECK.index(card) for card in holes]
    evaluate = _pheval.evaluate_7cards  # its C function, without the Python wrapper's cost
    wins = losses = ties = 0
    for v, w, x, y, z in combinations(set(range(52)) - set(known), 5):
        ours, theirs = evaluate(a, b, v, w, x, y, z), evaluate(c, d, v, w, x, y, z)
        if ours < theirs:
            wins += 1
        elif ours > theirs:
            losses += 1
        else:
            ties += 1
    return wins, losses, ties


def run():
    found = fairdraw.equity("As Ks", "Qh Qd")
    assert (found.wins, found.losses, found.ties) == phevaluator_loop("AS", "KS", "QH", "QD")
    theirs = seconds(lambda: phevaluator_loop("AS", "KS", "QH", "QD"), 3)
    ours = seconds(lambda: fairdraw.equity("As Ks", "Qh Qd"), 50)
    report("As Ks against Qh Qd: a loop over phevaluator", theirs * 1000, "ms")
    report("As Ks against Qh Qd: fairdraw, tables warm", ours * 1000, "ms")
    report("  faster by", theirs / ours, "times", at_least=100)
    odds = command_seconds("odds", "--cards", "7D JS 10H 5C KD", repeats=3)
    report("`fairdraw odds` for five cards, whole process", odds, "s", at_most=3)
