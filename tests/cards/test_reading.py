import pickle

import pytest

from fairdraw.cards.card import Card
from fairdraw.cards.reading import read_cards, require_one_deck
from fairdraw.errors import BadInputError


@pytest.mark.parametrize(
    "typed",
    [
        "Ah Ks Jc Tc 9c",
        "AH, KS, JC, 10C, 9C",
        "AhKsJcTc9c",
        "ah-ks-jc-10c-9c",
        "A♥ K♠ J♣ 10♣ 9♣",
        "A♥\ufe0f K♠\ufe0f J♣\ufe0f 10♣\ufe0f 9♣\ufe0f",
        "♥A ♠K ♣J ♣10 ♣9",
        "♥A♠K♣J♣10♣9",
        "ace of hearts, king of spades, jack of clubs, ten of clubs and 9 of clubs",
        "[A♡\u00a0K♤\u2009J♧\u200b 10♧ 9♧]",
        "['AH', 'KS', 'JC', '10C', '9C']",
        "Ａｈ Ks\tJc\nTc 9c",
        "🂱 🂮 🃛 🃚 🃙",
        ["Ah", "Ks", "Jc", "Tc", "9c"],
    ],
)
def test_the_same_hand_is_read_however_it_is_written(typed):
    assert read_cards(typed) == ("AH", "KS", "JC", "10C", "9C")


def test_a_joker_is_not_a_jack_and_a_king():
    assert read_cards("Jk joker JhKs") == ("JOKER", "JOKER", "JH", "KS")


@pytest.mark.parametrize(
    ("typed", "named"),
    [("1h Ks", "'1h'"), ("nothing here", "'nothing'"), ("that", "'that'"), ("11h", "'11h'"),
     ("6с Tc", "cyrillic"), ("Ah K", "'K'"), ("Ah " * 400, "too long")],
)  # fmt: skip
def test_what_is_not_a_card_is_named(typed, named):
    with pytest.raises(BadInputError, match=named):
        read_cards(typed)


def test_one_deck_has_each_card_once_and_only_its_own_jokers():
    with pytest.raises(BadInputError, match="AH appears twice"):
        require_one_deck(read_cards("Ah Ah Jc"))
    with pytest.raises(BadInputError, match="no joker"):
        require_one_deck(read_cards("Ad joker"))
    require_one_deck(read_cards("joker joker"), jokers=2)


def test_cards_are_named_in_words_and_survive_copying():
    assert [Card(code).words for code in ("AC", "7H")] == ["Ace of Clubs", "7 of Hearts"]
    assert pickle.loads(pickle.dumps(Card("10D"))).rank == 10
