"""What the proof found amiss, told once for each cause however many pieces it touches."""

from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.model.findings import Finding, Place
from cardgen.model.words import some_of
from cardgen.sources.text import read_text


class Doubt(NamedTuple):
    """Those with one `cause` and `source` are one finding. `near` is printed text by which to find a line."""

    severity: Literal["error", "warning"]
    code: Literal["wrong-value", "unproved", "overprinted"]
    cause: str
    message: str
    fix: str
    source: Place | None = None
    page: int | None = None
    near: str = ""


class Subject(NamedTuple):
    """A piece's side, or a document. `template` is the file that lays it out, where that is known."""

    name: str
    side: Literal["front", "back", "pages"]
    template: Path | None = None


class Doubts:
    def __init__(self) -> None:
        self._first: dict[tuple[object, ...], tuple[Doubt, Subject]] = {}
        self._subjects: dict[tuple[object, ...], dict[str, None]] = {}

    def add(self, doubt: Doubt, subject: Subject) -> None:
        key = doubt.severity, doubt.code, doubt.cause, doubt.source, subject.side == "pages" and subject.name
        self._first.setdefault(key, (doubt, subject))
        paged = subject.side == "pages" and doubt.page is not None
        self._subjects.setdefault(key, {})[f"page {(doubt.page or 0) + 1}" if paged else subject.name] = None

    def findings(self) -> list[Finding]:
        """Errors first."""
        found = [_finding(*self._first[key], list(names)) for key, names in self._subjects.items()]
        return sorted(found, key=lambda finding: finding.severity)


def _finding(doubt: Doubt, subject: Subject, names: list[str]) -> Finding:
    where = f"On the {subject.side}"
    if subject.side == "pages":
        where = "In this file" if doubt.page is None else f"On {names[0]}"
    likewise = f" Likewise {some_of(names[1:])}." if names[1:] else ""
    place = doubt.source if doubt.source and doubt.source.file else None
    if subject.template and not place:
        place = Place(str(subject.template), _line_of(doubt.near, subject.template))
    message = f"{where}, {doubt.message}{likewise}"
    return Finding(doubt.severity, doubt.code, message, place, doubt.fix, subject.name)


def _line_of(printed: str, booklet: Path) -> int | None:
    """The line of a booklet's source that has most of the printed passage's words, if one stands out."""
    words = {word for word in printed.lower().split() if word.isalpha()}
    if not words or booklet.suffix != ".md":
        return None
    lines = read_text(booklet).lower().splitlines()
    scores = [sum(word in line for word in words) for line in lines]
    best = max(scores, default=0)
    return scores.index(best) + 1 if scores.count(best) == 1 and 2 * best > len(words) else None
