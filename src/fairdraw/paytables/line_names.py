"""Paytable lines as people write them: ``4 of a Kind``, ``Four Aces w/ any 2,3,4``."""

import re
from contextlib import suppress

from fairdraw.cards.card import ACE, DEUCE, RANK_SYMBOLS, TEN, plural
from fairdraw.errors import BadInputError
from fairdraw.paytables.lines import RANK_TERMS, line
from fairdraw.text import tidied

_WILD = r"(deuces?|jokers?|wilds?|2s)( wild| cards?)?"
_NATURAL = rf"(natural|(no|without) {_WILD})"
_SPELLINGS = {
    "royal-flush": rf"(natural )?royal( flush)?( {_NATURAL})?|rf",
    "wild-royal": rf"{_WILD} royal( flush)?|royal( flush)? (with )?{_WILD}",
    "straight-flush": r"(straight|str|st) flush|sf",
    "five-of-a-kind": r"(five|5) kind|quints",
    "four-of-a-kind": r"((any|all) )?(other )?((four|4) kind|quads)( others?)?",
    "full-house": r"full ?house|fh",
    "three-of-a-kind": r"(three|3) kind|trips",
    "two-pair": r"(two|2) pairs?",
    "jacks-or-better": r"job",
    "four-deuces": r"(four|4) deuces",
    "four-deuces-with-ace": r"(four|4) deuces (with|and) (an )?(aces?|a)( kicker)?",
    "four-deuces-with-joker": r"(four|4) deuces (with|and) (a |the )?joker",
}
_REWRITES = (
    (r"['’]", ""),
    (r"\bw/o\b", " without "),
    (r"\bw\b/?|\+(?=.*\w)|\bplus\b", " with "),
    (r"\+", " or better"),
    (r"&", " and "),
    (r"\b(\d+s?|[jqka]s?) ?[–—-] ?(?=(\d+s?|[jqka]s?|\w+s)\b)", r"\1 to "),
    (r"(?<=s) ?[–—-] ?(?=\w+s\b)", " to "),
    (r"\b(thru|through)\b", "to"),
    (r"[\W_]+", " "),
    (r"(?<![a-z])(of a kind|of kind|oak)\b", " kind"),
    (r" +", " "),
)
_PAIR = re.compile(r"(?:(?:one |a )?pair (?:of )?)?(\w+) (?:or better|or higher|and up)")
_OF_RANKS = re.compile(r"(four|4|quad|five|5)(?: kind)? (.+?)(?: with (.+))?")


def read_line_name(text: str) -> str:
    """The name in the line grammar, or an error that offers the nearest ones."""
    typed = tidied(text).lower()
    return find_line_name(typed) or line(re.sub(r"[ _]+", "-", typed)).name


def find_line_name(text: str) -> str | None:
    words = text.lower().strip()
    if name := _if_a_line(words):
        return name
    for pattern, replacement in _REWRITES:
        words = re.sub(pattern, replacement, words).strip()
    for name, spelling in _SPELLINGS.items():
        if re.fullmatch(spelling, words):
            return name
    if (pair := _PAIR.fullmatch(words)) and pair[1] in RANK_TERMS:
        return _if_a_line(f"{plural(RANK_TERMS[pair[1]])}-or-better")
    if group := _OF_RANKS.fullmatch(words):
        size = "five" if group[1] in ("five", "5") else "four"
        kicker = f"-with-{_ranks(group[3])}" if group[3] else ""
        return _if_a_line(f"{size}-{_ranks(group[2])}{kicker}")
    return words if words in ("flush", "straight") else None


def _if_a_line(name: str) -> str | None:
    with suppress(BadInputError):
        return line(name).name
    return None


def _ranks(words: str) -> str:
    """Write ``2s 3s or 4s`` as ``2-4``. Empty if any word is not a rank."""
    runs: list[list[int]] = []
    previous = ""
    for word in words.split():
        if word in RANK_TERMS:
            rank = RANK_TERMS[word]
            follows = runs and rank == (DEUCE if runs[-1][1] == ACE else runs[-1][1] + 1)
            if runs and (follows or previous == "to"):
                runs[-1][1] = rank
            else:
                runs.append([rank, rank])
        elif word not in ("to", "or", "and", "any", "an", "kicker"):
            return ""
        previous = word
    return "-or-".join(_run(low, high) for low, high in runs)


def _run(low: int, high: int) -> str:
    if low == high:
        return plural(low) if low > TEN else f"{low}s"
    return f"{RANK_SYMBOLS[low]}-{RANK_SYMBOLS[high]}".lower()
