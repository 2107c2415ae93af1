"""Text as single characters at their places, so that it compares alike however a PDF groups it."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from math import dist
from typing import NamedTuple

from cardgen.layout.text.fonts import placed_clusters
from cardgen.model.drawing import (
    IDENTITY,
    PT,
    Drawing,
    Group,
    Lettering,
    Matrix,
    Text,
    multiply,
    transform,
)
from cardgen.model.extents import EVERYWHERE, Bounds, clipped

STEPS = 10  # to the millimetre
REACH = 4  # steps that a glyph may stray: pdftocairo shrinks a page by about a point, which is 3.5

Glyph = tuple[str, int, int]  # a character and its origin, in steps from the page's top left corner

_BESIDE = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)
_BAND = 2 * REACH + 1
_MIRRORED = dict(zip("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤", strict=True))
_SHRUNK = 1.002  # undoes what pdftocairo does to the width of A4
_SHADOW = 0.5  # ems. PDFium may not report a character that is overprinted this closely.


class Run(NamedTuple):
    """A text run on its page, and its clip. It is `pictured` in a piece's picture."""

    text: Text
    matrix: Matrix
    clip: Bounds
    pictured: bool


class Wanted(NamedTuple):
    """A page's text. Programs that save a PDF again may drop what is clipped away, which is `optional`."""

    glyphs: list[Glyph]
    optional: set[Glyph]
    runs: list[Run]


def inside(box: Bounds, clip: Bounds) -> bool:
    return clip[0] <= box[0] and clip[1] <= box[1] and box[2] <= clip[2] and box[3] <= clip[3]


def runs(drawing: Drawing, clip: Bounds = EVERYWHERE) -> list[Run]:
    found: list[Run] = []
    _collect(drawing, IDENTITY, clip, False, found)
    return found


def _collect(drawing: Drawing, matrix: Matrix, clip: Bounds, pictured: bool, found: list[Run]) -> None:
    for item in _with_text(drawing):
        if isinstance(item, Text):
            found.append(Run(item, matrix, clip, pictured))
        else:
            inner = matrix if item.matrix is IDENTITY else multiply(item.matrix, matrix)
            shows_piece = pictured or (item.tag is not None and item.tag.kind in ("front", "back"))
            _collect(item.drawing, inner, clipped(clip, item.clip, inner), shows_piece, found)


@lru_cache(4096)
def _with_text(drawing: Drawing) -> list[Text | Group]:
    return [i for i in drawing.items if type(i) is Text or (type(i) is Group and _with_text(i.drawing))]


def wanted_of(page_runs: list[Run]) -> Wanted:
    wanted = Wanted([], set(), page_runs)
    end = 0.0
    for run in wanted.runs:
        glyphs = _glyphs(run)
        if abs(run.text.x - end) > 1 / STEPS:  # so that a message can part the words
            wanted.glyphs.append((" ", 0, 0))
        wanted.glyphs.extend(glyphs)
        end = run.text.x + run.text.width
        left, top, right, bottom = (side * STEPS for side in run.clip)
        if not all(left < x < right and top < y < bottom for _, x, y in glyphs[:1] + glyphs[-1:]):
            wanted.optional.update(g for g in glyphs if not (left < g[1] < right and top < g[2] < bottom))
    return wanted


def _glyphs(run: Run) -> list[Glyph]:
    text, matrix, _, _ = run
    x, y = transform(matrix, text.x, text.y)
    x, y = x * STEPS, y * STEPS
    across, down = (part * text.size * PT * STEPS for part in matrix[:2])
    placed = _advances(text.text, text.font, text.lettering)
    return [(c, round(x + across * em), round(y + down * em)) for c, em in placed]


@lru_cache(8192)
def _advances(text: str, font: str, lettering: Lettering | None) -> list[tuple[str, float]]:
    """In the order of reading. All the characters of a ligature or a syllable are at its origin."""
    placed = placed_clusters(text, font, lettering)
    ordered = placed[::-1] if lettering and lettering.rtl else placed
    return [(character, em) for cluster, em in ordered for character in cluster.text]


class _Nearby:
    """Glyphs filed by character and band of the page, to look for one about a point."""

    def __init__(self, glyphs: Iterable[Glyph]) -> None:
        self._bands: dict[tuple[str, int], list[tuple[int, int]]] = {}
        for character, x, y in glyphs:
            for part in _plain(character):
                self._bands.setdefault((part, y // _BAND), []).append((x, y))

    def __contains__(self, glyph: Glyph) -> bool:
        character, x, y = glyph
        return all(self._has(part, x, y) for part in _plain(character))

    def _has(self, character: str, x: int, y: int) -> bool:
        for band in ((y - REACH) // _BAND, (y + REACH) // _BAND):
            for u, v in self._bands.get((character, band), ()):
                if -REACH <= x - u <= REACH and -REACH <= y - v <= REACH:
                    return True
        return False


def unmatched(glyphs: Iterable[Glyph], others: Iterable[Glyph]) -> list[Glyph]:
    """Those of `glyphs`, spaces apart, that have no like among `others`."""
    exact = set(others)
    left = [glyph for glyph in glyphs if glyph not in exact and not glyph[0].isspace()]
    # Most of these only fell on the other side of a rounding.
    left = [(c, x, y) for c, x, y in left if not any((c, x + u, y + v) in exact for u, v in _BESIDE)]
    nearby = _Nearby(exact if left else ())
    return [glyph for glyph in left if glyph not in nearby]


@cache
def _plain(character: str) -> str:
    """Readers spell out ligatures, confuse characters that share a glyph, and lose those without width."""
    raised = unicodedata.decomposition(character).startswith(("<sub>", "<super>"))
    parts = character if raised else unicodedata.normalize("NFKC", character)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Me", "Cf", "Zs"))


def unmirrored(wanted: Wanted, found: list[Glyph]) -> list[Glyph]:
    """PDFium may turn a bracket round that stands beside text that runs right to left."""
    if not any(run.text.lettering and run.text.lettering.rtl for run in wanted.runs):
        return found
    nearby = _Nearby(glyph for glyph in wanted.glyphs if glyph[0] in _MIRRORED)
    return [
        (_MIRRORED[c] if c in _MIRRORED and (_MIRRORED[c], x, y) in nearby else c, x, y) for c, x, y in found
    ]


def missing(wanted: Wanted, found: Sequence[Glyph]) -> list[Glyph]:
    absent = [glyph for glyph in unmatched(wanted.glyphs, found) if glyph not in wanted.optional]
    if not absent:
        return absent
    shadowed = {glyph for run in _overprinted(wanted.runs) for glyph in _glyphs(run)}
    return [glyph for glyph in absent if glyph not in shadowed]


def wrong_ones(wanted: Wanted, found: Sequence[Glyph], producer: str) -> list[Glyph]:
    """Those that only one side has; none if the page was only shrunk a hair, as Cairo saved it again."""

    def differing(printed: Sequence[Glyph]) -> list[Glyph]:
        return missing(wanted, printed) + unmatched(printed, wanted.glyphs)

    wrong = differing(found)
    if wrong and "cairo" in producer and not differing([(c, round(x * _SHRUNK), y) for c, x, y in found]):
        return []
    return wrong


def _overprinted(page: Sequence[Run]) -> Iterator[Run]:
    """Runs that are repeated almost in the same place, as a shadow or an outline."""
    starts: dict[str, list[tuple[float, float]]] = {}
    for text, matrix, _, _ in page:
        starts.setdefault(text.text, []).append(transform(matrix, text.x, text.y))
    for run in page:
        start = transform(run.matrix, run.text.x, run.text.y)
        reach = _SHADOW * run.text.size * PT
        if sum(dist(start, other) <= reach for other in starts[run.text.text]) > 1:
            yield run
