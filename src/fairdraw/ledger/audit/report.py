"""What an audit finds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    #: The record's `seq` and its line in the file, or None for a problem with the whole.
    record: int | None
    line: int | None
    reason: str

    def __str__(self) -> str:
        if self.line is None:
            return self.reason
        if self.record is None:
            return f"Line {self.line}: {self.reason}"
        return f"Record {self.record} (line {self.line}): {self.reason}"


@dataclass(frozen=True)
class Verification:
    ok: bool
    records: int
    #: The last record's hash. Keep it: a later export that lacks it has been rewritten.
    head: str | None
    problems: list[Problem]
    #: How many rounds were replayed and found right.
    rounds: int
    #: Rounds that have not ended, and so are not verified.
    open_rounds: list[str]
    #: What was not checked, and why.
    notes: list[str]
