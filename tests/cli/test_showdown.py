import pytest

from tests.support.play import stored_records


def test_the_eleventh_hand_is_met_with_the_offer_of_a_new_deck(cli, newcomer):
    out = cli("showdown", typed="s\n" * 10 + "what\nn\nq\n").out
    assert "2 cards left, too few for 1 player. Take a new deck?" in out
    deck = ["showdown-deck", "showdown-hand", "showdown-end"]
    kinds = [record["kind"] for record in stored_records(newcomer)[1:]]
    assert kinds == [deck[0], *[deck[1]] * 10, deck[2], *deck]


def test_hands_are_dealt_from_one_deck_without_asking(cli):
    found = cli("showdown", "--players", 3, "--hands", 3, "--json").json
    cards = [c for hand in found["hands"] for seat in hand["players"] for c in seat["cards"]]
    assert (len(set(cards)), found["cards_left"]) == (45, 7)


@pytest.mark.parametrize(
    "options", ["--hands 11", "--hands 0", "--players 11", "--players 0", "--players 6 --hands 2"]
)
def test_more_than_one_deck_holds_is_bad_input(cli, newcomer, options):
    assert cli("showdown", *options.split()).status == 2
    assert len(stored_records(newcomer)) == 1
