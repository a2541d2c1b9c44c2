"""Games as players name them: ``9/6 JoB``, ``NSUD``, ``800/50/25/9/6/4/3/2/1``."""

import difflib
import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from fairdraw.errors import BadInputError
from fairdraw.money import read_number
from fairdraw.paytables import catalogue
from fairdraw.paytables.catalogue import Family, casino_row, five_coin_pays
from fairdraw.paytables.paytable import LONGEST_NAME, MAX_BET, Paytable, plain_number
from fairdraw.paytables.reading import Reading
from fairdraw.text import listed, quoted, tidied

LONGEST_NOTATION = 200
_SHORT_FORM_LINES = ("full-house", "flush", "straight")
_FILLER = ("video", "poker", "the")

Figures = list[Fraction]


def read_notation(text: str) -> Reading:
    if len(text) > LONGEST_NOTATION:
        raise BadInputError(f"A game's name can have at most {LONGEST_NOTATION} characters.")
    typed = re.sub(r"\b10s\b", "tens", re.sub(r"\b8s\b", "eights", tidied(text).lower()))
    words, figures = _words(typed), _figures(typed)
    for family in catalogue.families():
        for number, name in enumerate(family.table_names):
            if _tokens(name) == _tokens(typed):
                return Reading(family.tables[number])
    if not words and figures:
        return _by_figures(_family_for(figures), figures, text)
    if words not in _names():
        raise _unknown_game(text, words)
    family, place = _names()[words]
    if figures:
        return _by_figures(family, figures, text)
    if place is not None or len(family.tables) == 1:
        return Reading(family.tables[place or 0])
    note = f"Using {family.default.name}. {family.name} has other tables: see `fairdraw games`."
    return Reading(family.default, (note,))


def _tokens(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text.lower().replace("&", " and "))


def _words(text: str) -> str:
    return "".join(word for word in _tokens(text) if word.isalpha() and word not in _FILLER)


def _figures(text: str) -> Figures:
    # A comma marks thousands only when something else is separating the figures.
    if re.search(r"\d(,? |[/–-])\d", text):
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    return [read_number(figure, "A pay") for figure in re.findall(r"[0-9]+(?:\.[0-9]+)?", text)]


@cache
def _names() -> dict[str, tuple[Family, int | None]]:
    """Every name that we know, with its family and, for a nickname, its table's place."""
    names: dict[str, tuple[Family, int | None]] = {}
    for family in catalogue.families():
        for name in map(_words, (family.name, *family.aliases)):
            names[name] = family, None
            for nickname, place in family.nicknames.items():
                short = _words(nickname)
                for form in (short, short + name, name + short):
                    names.setdefault(form, (family, place))
    return names


def _unknown_game(text: str, words: str) -> BadInputError:
    near = difflib.get_close_matches(words, _names(), n=4)
    offers = list(dict.fromkeys(_names()[name][0].name for name in near))
    advice = f"Did you mean {listed(offers, 'or')}? " if offers else ""
    return BadInputError(f"No game is called {quoted(text)}. {advice}`fairdraw games` lists them.")


def _family_for(figures: Figures) -> Family:
    """Figures alone mean Jacks or Better, unless they can only be another family's."""
    usual, *others = catalogue.families()
    if len(figures) <= len(_SHORT_FORM_LINES) or len(figures) == len(five_coin_pays(usual.default)):
        return usual
    return next((family for family in others if _tables_with(family, figures)), usual)


def _by_figures(family: Family, figures: Figures, text: str) -> Reading:
    notes: tuple[str, ...] = ()
    lines = list(five_coin_pays(family.default))
    if len(figures) == len(lines) and min(figures) == MAX_BET:
        figures = [figure / MAX_BET for figure in figures]
        notes = ("The lowest line pays 5, so these figures were read as the five-coin column.",)
    if found := _tables_with(family, figures):
        if others := [table.name for table in found[1:]]:
            notes += (f"Using {found[0].name}. These figures also fit {listed(others)}.",)
        return Reading(found[0], notes)
    if len(figures) == len(lines):
        return Reading(_with_figures(family, lines, _best_first(figures)), notes)
    if _is_short_form(family, figures):
        read_as = listed(_SHORT_FORM_LINES[: len(figures)])
        note = f"No stock table has these figures. They were put in as the {read_as} pays."
        return Reading(_with_figures(family, list(_SHORT_FORM_LINES), figures), (note,))
    raise BadInputError(
        f"No {family.name} table fits {quoted(text)}. Name one from `fairdraw games`,"
        f" or give all {len(lines)} pays per coin, from {lines[0]} down."
    )


def _best_first(figures: Figures) -> Figures:
    return figures if figures[0] >= figures[-1] else figures[::-1]


def _is_short_form(family: Family, figures: Figures) -> bool:
    return not (family.default.wild or family.default.jokers) and len(figures) in (2, 3)


def _tables_with(family: Family, figures: Figures) -> list[Paytable]:
    def fits(table: Paytable) -> bool:
        pays = five_coin_pays(table)
        column = list(pays.values())
        if len(figures) == len(column):
            return _best_first(figures) in (column, sorted(column, reverse=True))
        if _is_short_form(family, figures):
            return [pays[line] for line in _SHORT_FORM_LINES[: len(figures)]] == figures
        runs = (column[start : start + len(figures)] for start in range(len(column)))
        return bool(table.wild or table.jokers) and len(figures) > 1 and figures in runs

    return list(filter(fits, family.tables))


def _with_figures(family: Family, lines: list[str], figures: Figures) -> Paytable:
    pays = {row.line: row.pays for row in map(casino_row, lines, figures)}
    name = f"{'/'.join(str(plain_number(figure)) for figure in figures)} {family.name}"
    return replace(family.default.with_pays(pays), name=name[-LONGEST_NAME:])
