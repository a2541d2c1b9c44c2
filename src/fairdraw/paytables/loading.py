"""From whatever names a game, or holds one, to its paytable."""

import os
import re
from pathlib import Path

from fairdraw.errors import BadInputError
from fairdraw.files import read_text
from fairdraw.paytables.notation import read_notation
from fairdraw.paytables.paytable import LONGEST_NAME
from fairdraw.paytables.reading import Reading
from fairdraw.paytables.sheet import read_sheet
from fairdraw.paytables.toml_file import read_toml


def load_game(game: str | os.PathLike[str]) -> Reading:
    """Read a name, a typed table or a file. It touches the disk, so never give it a request."""
    if isinstance(game, str) and not _is_a_path(game):
        return read_document(game, "Typed table") if "\n" in game else read_notation(game)
    path = Path(game).expanduser()
    text = read_text(path)
    try:
        return read_document(text, path.stem[:LONGEST_NAME], is_toml=path.suffix == ".toml")
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from error


def read_document(text: str, default_name: str, *, is_toml: bool = False) -> Reading:
    """Read the text of a paytable file, in TOML or as rows."""
    if is_toml or re.search(r"""^[ \t]*(\[ *["']?pays["']? *\]|pays *[=.])""", text, re.MULTILINE):
        return Reading(read_toml(text, default_name))
    return read_sheet(text, default_name)


def _is_a_path(game: str) -> bool:
    has_extension = re.search(r"\.[a-z]{2,4}$", game, re.IGNORECASE) and "\n" not in game
    return bool(has_extension) or os.path.isfile(game)  # noqa: PTH113 (Path raises on long text)
