"""The account of one face or document: which of its numbers are proved, and what is in doubt."""

import re
from typing import NamedTuple

from cardgen.model.facts import Passage
from cardgen.model.findings import Place
from cardgen.model.words import shorten
from cardgen.proof.doubts import Doubt
from cardgen.proof.reading import NUMBER, Reading
from cardgen.proof.values import Values

_PROVED, _FURNITURE, _WRONG = 1, 2, 3
_CONTEXT, _FAR = 5, 80  # words shown on each side of a number, and the most characters
_BARE_VERDICT = re.compile(r"(?<=\n)(?:True|False)(?=\n)")  # as a condition prints, in any language
MEND = "Correct the template, or the words that it prints."


class NumberCounts(NamedTuple):
    proved: int
    furniture: int
    unproved: int


class Ledger:
    def __init__(self, reading: Reading, values: Values) -> None:
        self.reading, self.values = reading, values
        self.doubts: list[Doubt] = []
        self.facts_proved = 0
        self.figures_proved = 0
        self.figures_unproved = 0
        self._marks = bytearray(len(reading.text))

    def prove(self, start: int, length: int) -> None:
        self._marks[start : start + length] = bytes([_PROVED]) * length

    def set_aside(self, start: int, length: int) -> None:
        """As furniture."""
        self._marks[start : start + length] = bytes([_FURNITURE]) * length

    def dispute(self, start: int, length: int) -> None:
        """Numbers that a doubt already tells of."""
        self._marks[start : start + length] = bytes([_WRONG]) * length

    def wrong(self, cause: str, message: str, passage: Passage) -> None:
        doubt = Doubt(
            "error", "wrong-value", cause, message, MEND, passage.source, passage.page, passage.text
        )
        self.doubts.append(doubt)

    def wrongly_drawn(self, cause: str, message: str, source: Place | None, page: int) -> None:
        self.doubts.append(Doubt("error", "wrong-value", cause, message, MEND, source, page))

    def unproved(self, cause: str, message: str, fix: str, passage: Passage | None = None) -> None:
        where = (passage.source, passage.page, passage.text) if passage else (None, None, "")
        self.doubts.append(Doubt("warning", "unproved", cause, message, fix, *where))

    def close(self, *, complete: bool) -> NumberCounts:
        """Count the numbers. If the facts are `complete`, a number or verdict left over is a doubt."""
        counts = [0, 0, 0, 0]
        for number in NUMBER.finditer(self.reading.text):
            mark = self._marks[number.start()]
            counts[mark] += 1
            if complete and not mark:
                self._tell_of(number[0], number.start())
        for found in _BARE_VERDICT.finditer(self.reading.text) if complete else ():
            if not self._marks[found.start()]:
                self._tell_of(found[0], found.start())
        return NumberCounts(
            counts[_PROVED] + self.figures_proved,
            counts[_FURNITURE] + self.reading.furniture,
            counts[0] + counts[_WRONG] + self.figures_unproved,
        )

    def _tell_of(self, number: str, start: int) -> None:
        passage, text = self.reading.passage_at(start), self.reading.text
        before = " ".join(text[max(start - _FAR, 0) : start].rpartition("\n")[2].split(" ")[-_CONTEXT:])
        after = " ".join(text[start : start + _FAR].partition("\n")[0].split(" ")[:_CONTEXT])
        message = f'no fact of the game accounts for the {shorten(number)} in "{before}{after}".'
        fix = "Check it yourself. If it stands in a phrase that you reworded, give the new wording."
        self.unproved("" if passage.source.line else passage.text, message, fix, passage)
