"""The `fairdraw` command. Commands import what is slow to load only when they run."""

import io
import sys
from typing import NoReturn

import typer

from fairdraw.cli.app import app
from fairdraw.cli.output import note
from fairdraw.errors import BadInputError, FairdrawError

FAULT, BAD_INPUT = 1, 2


def main() -> NoReturn:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every terminal has every letter
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run a command, and return its exit status."""
    try:
        return int(app(arguments or ["--help"], prog_name="fairdraw", standalone_mode=False) or 0)
    except typer.TyperException as error:
        note(f"{error.format_message()} Try --help.")
        return BAD_INPUT
    except FairdrawError as error:
        note(str(error))
        return BAD_INPUT if isinstance(error, BadInputError) else FAULT
    except OSError as error:
        note(f"Can't use {error.filename or 'a file'}: {error.strerror or error}.")
        return FAULT
