"""A paytable that someone typed, pasted, or saved from a spreadsheet."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from fairdraw.errors import BadInputError
from fairdraw.money import read_number
from fairdraw.paytables import catalogue
from fairdraw.paytables.line_names import find_line_name
from fairdraw.paytables.lines import DEUCES_LINES, ROYAL, STANDARD_LINES, line
from fairdraw.paytables.paytable import BETS, LONGEST_NAME, MAX_BET, MAX_LINES, PayLine, Paytable
from fairdraw.paytables.reading import Reading
from fairdraw.paytables.sheet_rows import SheetRow, read_figures, split_row, trailing_figures
from fairdraw.text import listed, quoted, tidied

_LONGEST_ROW = 300
_MOST_TITLES = 10
_ON_EVERY_MACHINE = (ROYAL, "straight-flush", "full-house", "flush", "straight", "three-of-a-kind")
_HEADER_WORDS = re.compile(
    r"\b(hands?|names?|lines?|pay(s|outs?|off)?|prizes?|wins?|coins?|credits?|bets?|per|max|played"
    r"|poker|notes?|remarks?|comments?|one|two|three|four|five|[1-5](st|nd|rd|th)?|(coins?|bet|x)[1-5]|[1-5]x)\b",
    re.IGNORECASE,
)
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+(?<=0)(,\d+)?")


def read_sheet(text: str, default_name: str) -> Reading:
    titles, found = _sort_lines(text)
    figures = _read_figures(found)
    if all(pays == sorted(pays, reverse=True) for pays in figures):  # five coins come first
        figures = [pays[::-1] for pays in figures]
    rows, notes = _rows(found, figures)
    title = titles[0][:LONGEST_NAME] if titles else default_name
    pays = {row.line: row.pay(MAX_BET) / MAX_BET for row in rows if row.pays[-1]}
    stock = next((t for t in catalogue.tables() if catalogue.five_coin_pays(t) == pays), None)
    # Rows come in any order, but among equal pays the stronger hand must be listed first.
    rows.sort(key=lambda row: (-row.pays[-1], _strength_order(row.line)))
    if stock and (stock.wild or stock.jokers):
        return Reading(Paytable(title, tuple(rows), stock.wild, stock.jokers), notes)
    deuces, jokers = _wild_cards(found, " ".join(titles).lower())
    if jokers:
        notes += (f"Read as a game with {'one joker' if jokers == 1 else 'two jokers'}.",)
    return Reading(Paytable(title, tuple(rows), "deuces" if deuces else None, jokers), notes)


def _sort_lines(text: str) -> tuple[list[str], list[SheetRow]]:
    """Tell the titles and the header from the rows."""
    above: list[tuple[int, str]] = []
    rows: list[SheetRow] = []
    header, header_number = "", 0
    for number, content in _lines_with_content(text):
        if not re.search(r"[^\W_]", _HEADER_WORDS.sub("", content.replace("_", " "))):
            if rows and content != header:
                raise _not_understood(number, content)
            header, header_number = content, number
        elif row := split_row(number, content):
            rows.append(row)
        elif rows or len(above) == _MOST_TITLES or _is_a_spoilt_row(content):
            raise _not_understood(number, content)
        else:
            above.append((number, content))
        if len(rows) > MAX_LINES:
            raise BadInputError(f"Line {number}: a paytable has at most {MAX_LINES} rows.")
    if not rows:
        raise BadInputError("No paytable here. Each row needs a hand, then one pay or five.")
    for number, content in above:
        is_like_a_row = number == rows[0].number - 1 and len(rows[0].figures) == 1
        if trailing_figures(content) and (is_like_a_row or 0 < header_number < number):
            raise _not_understood(number, content)
    titles = [re.sub(r'[\s;|"]+', " ", content).strip(" ,") for _, content in above]
    return titles, rows


def _lines_with_content(text: str) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(text.split("\n"), start=1):
        if len(raw) > _LONGEST_ROW:
            raise BadInputError(f"Line {number} is longer than {_LONGEST_ROW} characters.")
        content = "\t".join(map(tidied, raw.split("\t"))).strip()
        is_a_remark = content.lower().startswith(("#", "//", "sep=", '"sep='))
        if re.search(r"[^\W_]", content) and not is_a_remark:
            yield number, content


def _is_a_spoilt_row(content: str) -> bool:
    """Above the table, a row with a mistake in it must not pass for a title."""
    figures = trailing_figures(content)
    if len(figures) > 2:  # a title may end in a date
        return sorted(figures) != list("12345")
    label = re.match(r"\W*(\d?[^\d,;|\t]*)", content)
    name = find_line_name(label[1]) if label else None
    if name and line(name).pair_from:  # "Jacks or Better" is a game as well as a hand
        return bool(label and read_figures(content[label.end() :], separator=""))
    return name is not None


def _not_understood(number: int, content: str) -> BadInputError:
    return BadInputError(
        f"Line {number} isn't understood: {quoted(' '.join(content.split()))}."
        " A row is a hand's name, then one pay or five. Start a remark with #."
    )


@contextmanager
def _on_line(row: SheetRow) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"Line {row.number}: {error}") from error


def _read_figures(rows: list[SheetRow]) -> list[list[Fraction]]:
    """Whether ``1.000`` is one or a thousand shows in how the other figures are written."""
    written = [figure for row in rows for figure in row.figures]
    dotted = [figure for figure in written if "." in figure]
    dots_group = len(dotted) < len(written) and all(map(_DOTTED_THOUSANDS.fullmatch, dotted))

    def number(figure: str) -> Fraction:
        if dots_group:
            figure = figure.replace(".", "")
        if "." not in figure:
            figure = re.sub(r",(\d{1,2}|\d{4})$", r".\1", figure)  # a decimal comma
        return read_number(figure, "A pay")

    figures = []
    for row in rows:
        with _on_line(row):
            figures.append(list(map(number, row.figures)))
    return figures


def _rows(
    found: list[SheetRow], figures: list[list[Fraction]]
) -> tuple[list[PayLine], tuple[str, ...]]:
    single = all(len(pays) == 1 for pays in figures)
    five_coins = single and min((pays[0] for pays in figures if pays[0]), default=0) == MAX_BET
    is_wild = any(row.line.startswith(("wild-", "five-")) for row in found)
    rows: dict[str, PayLine] = {}
    for row, pays in zip(found, figures, strict=True):
        name = "four-deuces" if is_wild and row.line == "four-2s" else row.line
        with _on_line(row):
            if name in rows:
                raise BadInputError(f"{name} is listed twice.")
            if pays != sorted(pays):
                raise BadInputError(f"{name} pays less for more coins: {' '.join(row.figures)}.")
            if five_coins:
                rows[name] = catalogue.casino_row(name, pays[0] / MAX_BET)
            else:
                rows[name] = PayLine.of(name, pays[0] if len(pays) == 1 else pays)
    notes: tuple[str, ...] = ()
    if five_coins:
        notes = ("The lowest line pays 5, so this was read as the five-coin column.",)
    elif single and ROYAL in rows and rows[ROYAL].pays[0] == catalogue.SHORT_COIN_ROYAL:
        notes = ("The royal pays 250 a coin here, even at five coins. --jackpot 4000 raises it.",)
    return list(rows.values()), notes + _possible_slips(rows)


def _possible_slips(rows: dict[str, PayLine]) -> tuple[str, ...]:
    """What a machine may do, but a copyist does more often."""
    notes = [
        f"Check {row.line}: its pays {', '.join(map(str, row.pays))} are not in step with the bet."
        for row in rows.values()
        if row.line != ROYAL and any(row.pay(bet) != bet * row.pay(1) for bet in BETS)
    ]
    if absent := [name for name in _ON_EVERY_MACHINE if name not in rows]:
        notes.append(f"There is no row for {listed(absent, 'or')}, which most machines pay.")
    return tuple(notes)


def _strength_order(name: str) -> tuple[int, str]:
    order = list(STANDARD_LINES)
    if name in order:
        return 2 * order.index(name), name
    return (2 * len(order) if line(name).pair_from else 1), name


def _wild_cards(rows: list[SheetRow], title: str) -> tuple[bool, int]:
    labels = " ".join(row.label.lower() for row in rows)
    needs_wilds = any(row.line.startswith(("wild-", "five-")) for row in rows)
    deuces = any(row.line in DEUCES_LINES for row in rows) or (
        needs_wilds and ("deuce" in labels + title or any(row.line == "four-2s" for row in rows))
    )
    if needs_wilds and re.search(r"\b(double|two|2) jokers?", title):
        return deuces, 2
    return deuces, int("joker" in labels or (needs_wilds and ("joker" in title or not deuces)))
