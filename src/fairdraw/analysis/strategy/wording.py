"""What a chart prints around its lines, so that it can be played with nothing else at hand."""

import re

from fairdraw.analysis.strategy.vocabulary import NUMBERS, PAT_HANDS, Dialect
from fairdraw.cards.card import ACE, RANK_WORDS
from fairdraw.text import listed

EXCEPTIONS = "Exceptions"


def section_title(wilds: int, dialect: Dialect) -> str:
    if not (dialect.deuces_wild or dialect.jokers):
        return "Any hand"
    noun = "joker" if not dialect.deuces_wild else "wild card" if dialect.jokers else "deuce"
    return f"{NUMBERS[wilds].title()} {noun}{'s' * (wilds != 1)}"


def instructions(dialect: Dialect, *, has_exceptions: bool) -> list[str]:
    steps = ["Play the first line that you can make, and discard the other cards."]
    if dialect.deuces_wild or dialect.jokers:
        steps.append(
            "Use the part for the number of wild cards dealt, and keep them all unless a line says"
            ' otherwise. They count toward "three of a kind" or "four to a flush", and are kept'
            " besides any cards that a line names."
        )
    high_cards = "has more high cards, then the one that " * bool(dialect.high_from)
    steps.append(
        f"If a line can be made in two ways, take the one that {high_cards}fits more straights,"
        " then the lower one, comparing from the top card down. If the ranks match, take either."
    )
    if dialect.deuces_wild:
        steps.append("In counting straights, those that need a 2 don't count.")
    if has_exceptions:
        steps.append("The exceptions come before every other line, and name all five cards.")
    return steps


def glossary(texts: list[str], dialect: Dialect) -> dict[str, str]:
    """The terms that these lines use."""
    printed = "\n".join(texts)
    entries = (
        (
            "Pat",
            "^Pat",
            "Keep all five. A hand counts as the best that it makes, in the rising order "
            + ", ".join(_pat_hands(dialect))
            + ".",
        ),
        ("To a royal, flush or straight", " to an? ", _DRAWS),
        ("Gaps", "gap|side", _gaps(dialect)),
        ("Outside, inside", "side", "An outside straight has no gap, and an inside one has one."),
        ("Suited", "uited", "All of one suit. Unsuited cards are not all of one suit. T is a 10."),
        ("Kicker", "kicker", 'One more card, kept with the set. "Ace to 4" is A, 2, 3 or 4.'),
        ("Flush penalty", "penalty", "A discard of the same suit as the cards that you keep."),
        ("Close discard", "close", "One or two ranks from the card that you keep. Aces are high."),
        ("Hold, discard", "^Hold", _NOTATION),
    )
    terms = {term: meaning for term, sign, meaning in entries if re.search(sign, printed, re.M)}
    if not dialect.high_from:
        return terms
    ranks = listed((RANK_WORDS[rank] for rank in range(dialect.high_from, ACE + 1)), "or")
    return {"High card": f"Any {ranks}. A high pair is two of one; other pairs are low."} | terms


_DRAWS = "Cards that could all be part of that hand. A royal's are T to A of one suit."
_NOTATION = (
    "Cards with the same letter (h, s, d, c) share a suit, whichever it is, and different letters"
    " are different suits. An x is any suit that no letter stands for. 3h/4h is either card."
    " T is a 10."
)


def _pat_hands(dialect: Dialect) -> list[str]:
    has_wilds = dialect.deuces_wild or dialect.jokers
    return [name for name in PAT_HANDS if has_wilds or name != "five of a kind"]


def _gaps(dialect: Dialect) -> str:
    meaning = (
        "Four ranks in a row fit two straights, three fit three, and two fit four. Each straight"
        " fewer is a gap, whether a rank is missing or the ranks run out: 568 and KQJ have one."
    )
    if dialect.deuces_wild or dialect.jokers:
        meaning += " Leave wild cards out of the count."
    if dialect.deuces_wild:
        meaning += " With no 2 to draw, 456 has one gap and A34 has three."
    return meaning
