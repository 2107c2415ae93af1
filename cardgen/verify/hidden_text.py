"""Text that a template's own opacity or clip takes away. The PDF still holds it, so reading cannot tell."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from cardgen.model.colours import QUIET_TONES
from cardgen.model.drawing import (
    IDENTITY,
    PT,
    Box,
    Drawing,
    Group,
    Matrix,
    Picture,
    Shape,
    Text,
    multiply,
    placed,
    transform,
)
from cardgen.model.extents import contours, corners
from cardgen.model.findings import Place, Report
from cardgen.model.piece import Artwork
from cardgen.model.polygons import Point, Polygon, edges
from cardgen.model.words import shorten, some_of

_FAINTEST = 0.1  # opacity
_MIDDLE = 0.3  # ems above the baseline
_FIX = "Move it, or change the layer's clip or opacity. To leave a layer out, use `if`."


class Area(NamedTuple):
    contours: list[Polygon]
    even_odd: bool = False

    def holds(self, point: Point) -> bool:
        x, y = point
        turns = sum(
            1 if b < d else -1
            for (a, b), (c, d) in chain.from_iterable(map(edges, self.contours))
            if (b <= y) != (d <= y) and a + (y - b) * (c - a) / (d - b) > x
        )
        return bool(turns % 2 if self.even_odd else turns)


Clip = list[Area]  # What lies in any of them shows.


class HiddenText:
    """It remembers which drawings hold text, and which hide any, as most of a card is shared."""

    def __init__(self) -> None:
        self._lettered: dict[Drawing, bool] = {}
        self._hiding: dict[Drawing, bool] = {}

    def of(self, face: Drawing) -> list[Text]:
        """Words that show in one place may be cut in another, as in a pattern."""
        if not self._may_hide(face):
            return []
        runs = [*self._runs(face, IDENTITY, 1, ())]
        seen = {run.text for run, shows in runs if shows}
        return [run for run, shows in runs if not shows and run.text not in seen]

    def _inner(self, drawing: Drawing) -> Iterator[Group]:
        """Its groups that hold text, but for pictures of other pieces."""
        for item in drawing.items:
            if type(item) is Group and not (item.tag and item.tag.kind in ("front", "back")):
                if item.drawing not in self._lettered:
                    own = any(type(each) is Text for each in item.drawing.items)
                    self._lettered[item.drawing] = own or any(True for _ in self._inner(item.drawing))
                if self._lettered[item.drawing]:
                    yield item

    def _may_hide(self, drawing: Drawing) -> bool:
        if drawing not in self._hiding:
            self._hiding[drawing] = self._fades_or_clips(drawing)
        return self._hiding[drawing]

    def _fades_or_clips(self, drawing: Drawing) -> bool:
        for item in drawing.items:
            if type(item) is Text and item.paint.alpha < 1:
                return True
        for group in self._inner(drawing):
            if group.clip or group.mask or group.veiled or self._may_hide(group.drawing):
                return True
        return False

    def _runs(
        self, drawing: Drawing, matrix: Matrix, opacity: float, clips: tuple[Clip, ...]
    ) -> Iterator[tuple[Text, bool]]:
        for item in drawing.items:
            if type(item) is Text:
                yield item, _shows(item, matrix, opacity, clips)
        for group in self._inner(drawing):
            inner = multiply(group.matrix, matrix)
            yield from self._runs(
                group.drawing, inner, opacity * group.opacity, (*clips, *clips_of(group, inner))
            )


def clips_of(group: Group, matrix: Matrix) -> Iterator[Clip]:
    if group.clip:
        yield [_box_area(group.clip, matrix)]
    if group.mask:
        yield [Area([placed(group.mask, matrix)])]
    if group.stencil:
        yield [shape_area(group.stencil, matrix)]
    if group.matte:  # Where a photograph is clear is left to the look of the page.
        yield [
            shape_area(item, inner) if isinstance(item, Shape) else _box_area(item.box, inner)
            for item, inner, _ in group.matte.flatten(matrix)
            if isinstance(item, Shape | Picture)
        ]


def _box_area(box: Box, matrix: Matrix) -> Area:
    return Area([placed(corners(box), matrix)])


def shape_area(shape: Shape, matrix: Matrix) -> Area:
    return Area([placed(part, matrix) for part in contours(shape.segments)], shape.even_odd)


def letter_middles(run: Text, matrix: Matrix) -> list[Point]:
    """Of its letters and digits, which are taken to be equally wide. Of a watermark, only the digits."""
    step, y = run.width / max(1, len(run.text)), run.y - _MIDDLE * run.size * PT
    wanted = str.isdigit if run.paint.tone in QUIET_TONES else str.isalnum
    return [transform(matrix, run.x + (n + 0.5) * step, y) for n, each in enumerate(run.text) if wanted(each)]


def _shows(run: Text, matrix: Matrix, opacity: float, clips: tuple[Clip, ...]) -> bool:
    points = letter_middles(run, matrix)
    if points and opacity * run.paint.alpha < _FAINTEST:
        return False
    return all(survives(clips, point) for point in points)


def survives(clips: Iterable[Clip], point: Point) -> bool:
    return all(any(area.holds(point) for area in clip) for clip in clips)


def check_hidden_text(artwork: Iterable[Artwork], report: Report, *, printed: bool) -> None:
    """A warning of a design, and an error in a print, which cannot then be said to show its text."""
    tell = report.error if printed else report.warn
    for message, place, piece in first_faults(artwork, HiddenText().of, "a clip or an opacity hides"):
        tell("invisible", message, place, _FIX, piece)


def first_faults(
    artwork: Iterable[Artwork], faulty: Callable[[Drawing], Iterable[Text]], cause: str
) -> Iterator[tuple[str, Place | None, str]]:
    """A message, its place and its piece, for each field that is the first `faulty` text of some face."""
    found: dict[object, list[tuple[Artwork, str, Text]]] = {}
    for art in artwork:
        for side, face in (("front", art.front), ("back", art.back)):
            if face and (run := next(iter(faulty(face)), None)):
                found.setdefault((side, run.field), []).append((art, side, run))
    for (art, side, run), *others in found.values():
        likewise = f" Likewise {some_of([other.piece.id for other, _, _ in others])}." if others else ""
        message = f'On the {side}, {cause} "{shorten(run.text.strip())}".{likewise}'
        yield message, run.source or art.piece.place, art.piece.id
