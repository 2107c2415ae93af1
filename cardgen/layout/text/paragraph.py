"""One paragraph, of any styles, faces and directions, and its breaking into lines."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from cardgen.layout.budget import budget
from cardgen.layout.text import breaks, direction, scripts
from cardgen.layout.text.fallback import by_face
from cardgen.layout.text.fonts import Family, face
from cardgen.layout.text.markup import Span
from cardgen.layout.text.shaping import Shaper
from cardgen.model.drawing import Drawing, LineEnd, Paint

# Text, its face's key (or an icon in place of both), width, any colour of its own, and its bidi level.
Run = tuple[str, str | Drawing, float, Paint | None, int]
Line = tuple[Sequence[Run], float, LineEnd, bool]  # runs as they are read, width, end, and if right to left

ICON_HEIGHT = 0.95
# How readily words are parted: never; if wider than a line, at their own hyphens; or by adding one;
# and wherever that fills a line.
WHOLE, COMPOUNDS, SYLLABLES, FILL = range(4)

_ICON = "\ufffc"


class _Stretch(NamedTuple):
    end: int
    font: str | Drawing
    paint: Paint | None
    level: int


class _Word(NamedTuple):
    """What lies between two places where a line may end. `tail` is the space or the hyphen after it."""

    start: int
    end: int
    width: float
    tail: LineEnd
    tail_width: float


class Paragraph:
    def __init__(self, spans: list[Span], family: Family, weight: str, italic: bool, spacing: float) -> None:
        self._style, self._spacing = (family, weight, italic), spacing
        self._text, self._rtl = "", False
        self._stretches: list[_Stretch] = []
        self._read(spans)
        self._ends = [stretch.end for stretch in self._stretches]
        self._shapers = [
            self._shaper(font, level) if isinstance(font, str) else None
            for _, font, _, level in self._stretches
        ]
        self._unseen = not self._text.isascii() and bool(scripts.UNSEEN.search(self._text))
        self._text = self._text.rstrip(" ")
        places = [0, *breaks.usual(self._text), len(self._text)] if self._text else []
        self._words = [self._word(start, end) for start, end in pairwise(places)]
        self._parts: dict[tuple[int, bool], list[_Word]] = {}
        self.words = len(self._words)
        self.widest = max((word.width for word in self._words), default=0.0)

    def _read(self, spans: list[Span]) -> None:
        family, weight, italic = self._style
        for span in spans:
            if span.icon:
                self._text += _ICON
                self._stretches.append(_Stretch(len(self._text), span.icon, None, 0))
            text = re.sub("  +", " ", span.text)
            if self._text[-1:] in " ":
                text = text.lstrip(" ")
            style = family, "bold" if span.bold else weight, italic or span.italic
            if text:
                for part, used in by_face(text, *style):
                    self._text += part
                    if self._stretches and self._stretches[-1][1:3] == (used.key, span.paint):
                        self._stretches.pop()
                    self._stretches.append(_Stretch(len(self._text), used.key, span.paint, 0))
        if not scripts.is_simple(self._text) and re.search(scripts.RIGHT_TO_LEFT, self._text):
            levels, self._rtl = direction.levels(self._text)
            whole, self._stretches, end = self._stretches, [], 0
            for stretch in whole:
                for level, same in groupby(levels[end : stretch.end]):
                    end += len(list(same))
                    self._stretches.append(stretch._replace(end=end, level=level))

    def _runs(self, start: int, end: int, hyphen: bool = False) -> list[Run]:
        runs: list[Run] = []
        index = bisect_right(self._ends, start)
        while start < end:
            stop, font, paint, level = self._stretches[index]
            text = self._text[start : min(stop, end)]
            start, index = stop, index + 1
            if not isinstance(font, str):
                runs.append(("", font, ICON_HEIGHT * font.width / font.height, None, level))
            elif text := scripts.UNSEEN.sub("", text) if self._unseen else text:
                runs.append(self._run(text, font, paint, level))
        if hyphen and runs:
            text, font, _, paint, level = runs[-1]
            if isinstance(font, str) and face(font).draws("-"):
                runs[-1] = self._run(text + "-", font, paint, level)
            else:
                runs.append(self._run("-", by_face("-", *self._style)[0][1].key, paint, level))
        return runs

    def _run(self, text: str, font: str, paint: Paint | None, level: int) -> Run:
        return text, font, self._shaper(font, level).width(text), paint, level

    def _shaper(self, font: str, level: int) -> Shaper:
        return face(font).shaper(level % 2 == 1, self._spacing)

    def _width(self, start: int, end: int, hyphen: bool = False) -> float:
        if start < end and not hyphen and not self._unseen:  # Most words lie within one stretch.
            index = bisect_right(self._ends, start)
            if end <= self._ends[index] and (shaper := self._shapers[index]):
                return shaper.width(self._text[start:end])
        return sum([run[2] for run in self._runs(start, end, hyphen)])

    def _word(self, start: int, stop: int, hyphen: bool = False) -> _Word:
        end = start + len(self._text[start:stop].rstrip(" "))
        width = self._width(start, end)
        if end < stop:
            return _Word(start, end, width, "space", self._width(end, stop))
        if hyphen or (self._text[end - 1] == "\u00ad" and end < len(self._text)):
            return _Word(start, end, width, "hyphen", self._width(start, end, hyphen=True) - width)
        return _Word(start, end, width, "word", 0)

    def _parted(self, word: _Word, syllables: bool) -> list[_Word]:
        if (word.start, syllables) not in self._parts:
            text = self._text[word.start : word.end]
            hyphens = set(breaks.syllables(text, self._style[0].language) if syllables else ())
            edges = [0, *sorted({*breaks.in_compound(text), *hyphens}), len(text)]
            edges[1:] = [
                start + place
                for start, end in pairwise(edges)
                for place in (*breaks.anywhere(text[start:end], syllables), end - start)
            ]
            parts = [self._word(word.start + a, word.start + b, b in hyphens) for a, b in pairwise(edges)]
            parts[-1] = parts[-1]._replace(tail=word.tail, tail_width=word.tail_width)
            self._parts[word.start, syllables] = parts
        return self._parts[word.start, syllables]

    def wrap(self, limit: float, parting: int, widening: float) -> list[Line]:
        budget().check_time()
        waiting = self._ready(limit, parting)[::-1]
        lines: list[Line] = []
        while waiting:
            taken, used = list[_Word](), 0.0
            while waiting:
                word = waiting[-1]
                needed = word.width + (word.tail_width if word.tail == "hyphen" else 0)
                if used + needed > limit and parting == FILL and self._part_last(waiting):
                    continue
                if used + needed > limit and taken:
                    break
                taken.append(waiting.pop())
                used += word.width + (word.tail_width if word.tail == "space" else 0)
            line = self._line(taken, last=not waiting)
            while line[1] > limit and taken[1:]:  # Parts of a word may be wider together than apart.
                waiting.append(taken.pop())
                line = self._line(taken, last=False)
            lines.append(line)
            limit += widening
        return lines or [([], 0, "", False)]

    def _ready(self, limit: float, parting: int) -> list[_Word]:
        """The words, with those that are wider than a line in parts."""
        if self.widest <= limit:
            return self._words
        ready = []
        for word in self._words:
            parts = [word]
            if word.width > limit and (parting or breaks.anywhere(self._text[word.start : word.end], False)):
                parts = self._parted(word, syllables=False)
            if parting >= SYLLABLES and any(part.width > limit for part in parts):
                parts = self._parted(word, syllables=True)
            ready += parts
        return ready

    def _part_last(self, waiting: list[_Word]) -> bool:
        """Put the next word's parts in its place, if it is a whole word that has any."""
        word = waiting[-1]
        whole = self._words[bisect_right(self._words, word.start, key=lambda each: each.start) - 1]
        if word != whole or len(parts := self._parted(word, syllables=True)) == 1:
            return False
        waiting[-1:] = parts[::-1]
        return True

    def _line(self, words: list[_Word], last: bool) -> Line:
        runs = self._runs(words[0].start, words[-1].end, hyphen=words[-1].tail == "hyphen")
        return runs, sum([run[2] for run in runs]), "" if last else words[-1].tail, self._rtl
