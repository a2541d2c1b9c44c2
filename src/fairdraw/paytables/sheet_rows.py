"""Splitting one row of a typed or exported table into a hand and its figures."""

import re
from typing import NamedTuple

from fairdraw.paytables.line_names import find_line_name
from fairdraw.paytables.paytable import MAX_BET

_FIGURE = re.compile(r"-?\d+(?:[.,]\d+|['’ ]\d{3})*")
_LEADER = re.compile(r"\.{2,}|(?:\. ){2,}\.?|[·_=]{2,}|-{2,}| [–—-] |[:=]")
_UNITS = re.compile(r"(?<=\d) ?(?:x|coins?|credits?|(?:for|:) ?1)\b", re.IGNORECASE)
_QUOTED_NAME = re.compile(r'[\s,;]*"[^"]*[A-Za-z][^"]*"(?=[,;\t])')
_FIGURES_THEN_HAND = re.compile(
    r'(?P<figures>\d[\d\s.,;|"]*)(?P<separator>[,;|\t])(?P<label>"[^"]*|[^,;|\t"]*[A-Za-z][^,;|\t]*)'
)
_REMARK_CELL = re.compile(r'(?<=[\d"]) *[,;|\t]\D*$')
# In "with 2,3,4 400", the 4 is a rank and not the thousands of 4 400. "<" marks the split.
_MID_LIST = re.compile(r"\b[2-9Aa](?:, ?<(?:[2-9]|10) +[1-9]| <(?:[2-9]|10) [1-9]\d*$)")
_BORDER = " \t,;|│\"'*"


class SheetRow(NamedTuple):
    number: int
    label: str
    line: str
    figures: list[str]


def split_row(number: int, text: str) -> SheetRow | None:
    """Names hold digits too ("Four 2-4"), so try each place where the figures might begin."""
    text = _LEADER.sub("\t", _UNITS.sub("", text))
    in_quotes = _QUOTED_NAME.match(text)
    shortest_label = len(in_quotes[0].strip(_BORDER)) if in_quotes else 0
    text = text.strip(_BORDER)
    if hand_last := _FIGURES_THEN_HAND.fullmatch(text):
        figures = read_figures(hand_last["figures"], hand_last["separator"])
        if figures and (line := find_line_name(hand_last["label"])):
            return SheetRow(number, hand_last["label"], line, figures)
    text = _REMARK_CELL.sub("", text)
    for start in re.finditer(r"(?<=[\s,;|│\"'*])-?\d", text):
        before = text[: start.start()]
        label = before.strip(_BORDER)
        if _MID_LIST.search(f"{before}<{text[start.start() :]}"):
            continue
        figures = read_figures(text[start.start() :], separator=before[len(label) :])
        if figures and len(label) >= shortest_label and (line := find_line_name(label)):
            return SheetRow(number, label, line, figures)
    return None


def trailing_figures(text: str) -> list[str]:
    """Roughly, the figures that end a row whose hand wasn't understood."""
    tail = re.search(r'[\s,;|│"]\d[\d\s.,;|│"]*$', _LEADER.sub("\t", text))
    return re.findall(r"\d[\d.]*(?:,000)?", tail[0]) if tail else []


def read_figures(text: str, separator: str) -> list[str]:
    """One figure or five, still as written. Empty if the text is neither."""
    if separator.endswith('"'):
        text = f'"{text}'
    if "," in separator:
        # Quotes protect a comma. Without them, only a lone digit before three is a thousand.
        joined = re.sub(r"(?<![\d,]\d)(?<=\d),(?=\d{3}\b)", "'", f",{text}")
        cell = r'"[^"]*"?|[^,"]+'
        ways = [re.findall(cell, text), re.findall(cell, joined), re.split(", +", text)]
    else:
        ways = [re.split(r"[\t;|│/]|,? {2,}|, ", text), re.split(r"[\s;|│]", text)]
        ways.append(re.findall(r"(?:\b[1-9] (?=\d{3}\b))?\S+", text))
        ways.append(text.split(","))
    cells = [[cell.strip(_BORDER) for cell in way if cell.strip(_BORDER)] for way in ways]
    readable = [way for way in cells if all(map(_FIGURE.fullmatch, way))]
    five = [way for way in readable if len(way) == MAX_BET]
    one = [way for way in readable[: 2 if "," in separator else 1] if len(way) == 1]
    return (five or one or [[]])[0]
