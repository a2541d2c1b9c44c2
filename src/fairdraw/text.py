"""Users' text: checking it on the way in, and wording it on the way out."""

import unicodedata
from collections.abc import Iterable

from fairdraw.errors import BadInputError

_LONGEST_QUOTE = 80


def quoted(value: object) -> str:
    """Quote input in a message: short, on one line, and with control characters escaped."""
    shown = repr(str(value) if isinstance(value, str) else value)
    return shown if len(shown) <= _LONGEST_QUOTE else f"{shown[: _LONGEST_QUOTE - 3]}..."


def plain_text(text: str, what: str, longest: int) -> str:
    """Return text that is safe to store and to print on a terminal, or refuse it."""
    if not 1 <= len(text) <= longest:
        raise BadInputError(f"{what} must be 1 to {longest} characters long, not {len(text):,}.")
    if not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise BadInputError(f"{what} can't contain control characters: {quoted(text)}.")
    return text


def tidied(text: str) -> str:
    """Undo what pasting does: odd spaces, wide letters, and marks that have no width."""
    visible = (
        character
        for character in unicodedata.normalize("NFKC", text)
        if unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"
    )
    return "".join(" " if character.isspace() else character for character in visible).strip()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def figure(number: float) -> str:
    """With thousands marks, and only as many decimals as it needs, up to four."""
    return f"{number:,.4f}".rstrip("0").rstrip(".")


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
