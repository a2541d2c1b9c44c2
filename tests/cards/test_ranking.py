import random

import pytest
from pokerkit import StandardHighHand

from fairdraw.cards.card import DECK
from fairdraw.cards.ranking import best_five, strength
from fairdraw.cards.reading import read_cards

WEAKEST_FIRST = [
    ("Qd Ks Ac 2h 3h", "ace high"),
    ("7d 7s Ac 2h 9h", "pair of sevens"),
    ("6d 6s Kc Kh 9h", "two pair, kings and sixes"),
    ("2d 2s 2c Kh 9h", "three of a kind, twos"),
    ("3d As 5c 2h 4h", "straight, five high"),
    ("3d 6s 5c 2h 4h", "straight, six high"),
    ("2h 3h 4h 5h 7h", "flush, seven high"),
    ("3d 3s 3c Ah Ad", "full house, threes over aces"),
    ("9d 9s 9c 9h Ad", "four of a kind, nines"),
    ("Ah 2h 3h 4h 5h", "straight flush, five high"),
    ("Kh Th Ah Jh Qh", "royal flush"),
]


@pytest.mark.parametrize(("cards", "name"), WEAKEST_FIRST)
def test_hands_are_named(cards, name):
    assert strength(read_cards(cards)).name == name


def test_hands_compare_in_the_usual_order():
    strengths = [strength(read_cards(cards)) for cards, _ in WEAKEST_FIRST]
    assert strengths == sorted(set(strengths))


def test_the_best_five_of_seven_equals_pokerkits():
    def theirs(cards):
        return StandardHighHand.from_game(
            "".join(c[-2].replace("0", "T") + c[-1].lower() for c in cards)
        )

    chance = random.Random(1)
    for _ in range(200):
        seven = chance.sample(DECK[:20] + DECK[-8:], 7)
        assert theirs(best_five(seven)) == theirs(seven)


def test_the_best_five_are_shown_most_telling_first():
    assert best_five(read_cards("7d Th Kd 9c Qh 6h 7c")) == ("7D", "7C", "KD", "QH", "10H")
    assert best_five(read_cards("Ad 2h 3d 4c 5h 9h Kc"))[-1] == "AD"
