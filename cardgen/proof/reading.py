"""A face or a document as a reader meets it: passages of text, figures, and pictures of pieces."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from cardgen.model.drawing import (
    FOOTER,
    FURNITURE,
    IDENTITY,
    NO_TEMPLATE,
    Drawing,
    Group,
    Matrix,
    Tag,
    Text,
    multiply,
    transform,
)
from cardgen.model.facts import Passage

NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[₀-₉]+|[⁰¹²³⁴-⁹]+")
_UNSEEN = "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
PLAIN = str.maketrans("\u00a0\u202f\u2009\t’‘“”", "    ''\"\"", _UNSEEN)
_TOUCHING = 0.05  # mm between two runs of one word

# The characters of a run, given its matrix and the index of its page. The PDF may hold other ones.
Characters = Callable[[Text, Matrix, int], str]


class Thing(NamedTuple):
    """A tagged group, and the pieces that it shows."""

    tag: Tag
    drawing: Drawing
    page: int
    pieces: list[Tag]
    matrix: Matrix


@dataclass
class Reading:
    """`text` holds every passage between line ends. `things` leaves out what is inside a pictured piece.

    `runs` has each run of text with its matrix and the index of its passage.
    """

    passages: list[Passage] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    runs: list[tuple[Text, Matrix, int]] = field(default_factory=list)
    furniture: int = 0

    @cached_property
    def text(self) -> str:
        return "\n".join(["", *(passage.text for passage in self.passages), ""])

    @cached_property
    def lowered(self) -> str:
        return self.text.lower()

    @cached_property
    def starts(self) -> list[int]:
        """Where each passage starts in `text`."""
        return list(accumulate((len(passage.text) + 1 for passage in self.passages), initial=1))

    @cached_property
    def by_field(self) -> dict[str, list[int]]:
        indices: dict[str, list[int]] = {}
        for index, passage in enumerate(self.passages):
            indices.setdefault(passage.field, []).append(index)
        return indices

    def passage_at(self, offset: int) -> Passage:
        return self.passages[min(max(bisect_right(self.starts, offset) - 1, 0), len(self.passages) - 1)]


class Reader:
    """It remembers which drawings hold nothing to read, as most of a card is shared ornament."""

    def __init__(self) -> None:
        self._ornament: set[Drawing] = set()

    def read(self, pages: Sequence[Drawing], characters: Characters | None = None) -> Reading:
        reading = Reading()
        passages: list[tuple[Passage, list[str]]] = []
        words: list[str] = []  # of the passage that a run with no source carries on
        parted = ""  # whether the last line ended inside a word
        for number, page in enumerate(pages):
            left = right = 0.0
            line = IDENTITY, 0.0  # A booklet draws every line at one height, and the matrix moves it.
            for run, matrix in self._runs(page, IDENTITY, number, reading.things, ()):
                text = characters(run, matrix, number) if characters else run.text
                if run.field == FURNITURE:
                    reading.furniture += len(NUMBER.findall(text))
                    continue
                if run.source or not passages:
                    x, y = transform(matrix, run.x + run.width / 2, run.y)
                    passages.append((Passage("", run.field, number, x, y, run.source or NO_TEMPLATE), []))
                reading.runs.append((run, matrix, len(passages) - 1))
                if run.field == FOOTER:
                    passages[-1][1].append(text)
                    continue
                words = passages[-1][1] if run.source or not words else words
                gap = min(abs(run.x - right), abs(run.x + run.width - left))  # Text may run either way.
                joined = parted or ((matrix, run.y) == line and gap < _TOUCHING)
                parted = run.lettering.parted if run.lettering else ""
                text = text.removesuffix("-") if parted == "hyphen" else text
                words.append(text if joined else f" {text}")
                left, right, line = run.x, run.x + run.width, (matrix, run.y)
        for passage, parts in passages:
            reading.passages.append(Passage(" ".join("".join(parts).translate(PLAIN).split()), *passage[1:]))
        return reading

    def _runs(
        self, drawing: Drawing, matrix: Matrix, page: int, things: list[Thing], within: tuple[Thing, ...]
    ) -> Iterator[tuple[Text, Matrix]]:
        """The text that is the page's own. Tagged groups are added to `things` on the way."""
        empty = True
        for item in drawing.items:
            if type(item) is Text:
                empty = False
                yield item, matrix
            elif type(item) is Group and (item.tag or item.drawing not in self._ornament):
                inside = within
                inner = matrix if item.matrix is IDENTITY else multiply(item.matrix, matrix)
                if item.tag and item.drawing.items:
                    things.append(Thing(item.tag, item.drawing, page, [], inner))
                    inside = (*within, things[-1])
                if item.tag and item.tag.kind in ("front", "back"):
                    for thing in within:
                        thing.pieces.append(item.tag)
                if not item.tag or item.tag.kind == "thing":
                    yield from self._runs(item.drawing, inner, page, things, inside)
                empty = empty and not item.tag and item.drawing in self._ornament
        if empty:
            self._ornament.add(drawing)
