"""Exact answers about any paytable. Without `game`, they are for stock 9/6 Jacks or Better."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from fairdraw.analysis import costs
from fairdraw.analysis.advice import Advice, advise
from fairdraw.analysis.costs import MOST_COMPARED, Appraisal, Machine
from fairdraw.cards.reading import read_cards
from fairdraw.games.video_poker import DEFAULT_DENOMINATION, ROUNDS_PER_HOUR, Terms
from fairdraw.paytables.paytable import MAX_BET
from fairdraw.web.bodies import Body, Game, GameBody, Text, Whole, table_of

router = APIRouter(prefix="/analysis", tags=["analysis"])


class Stakes(Body):
    bet: Whole = MAX_BET
    denomination: Whole = DEFAULT_DENOMINATION
    hands: Whole = 1

    @property
    def terms(self) -> Terms:
        return Terms(self.bet, self.denomination, self.hands)


class WholeGame(GameBody, Stakes):
    pass


class OneHand(GameBody):
    cards: Text
    bet: Whole = MAX_BET


class Comparison(Stakes):
    games: Annotated[list[Game], Field(max_length=MOST_COMPARED)]
    cashback: Annotated[tuple[float, ...], Field(max_length=MOST_COMPARED)] = ()
    rounds_per_hour: Whole = ROUNDS_PER_HOUR


@router.post("/game")
def analyze_game(body: WholeGame) -> Appraisal:
    return costs.appraise(body.table, body.terms)


@router.post("/holds")
def analyze_hand(body: OneHand) -> Advice:
    return advise(read_cards(body.cards), body.table, body.bet)


@router.post("/comparison")
def compare_games(body: Comparison) -> list[Machine]:
    tables = list(map(table_of, body.games))
    return costs.compare(tables, body.terms, body.cashback, body.rounds_per_hour)
