"""Text under a shape that is painted after it. An icon has contrast of its own, so sight cannot tell."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.model.drawing import IDENTITY, Drawing, Group, Matrix, Shape, Text, multiply
from cardgen.model.extents import Bounds, bounds, item_reach, reach
from cardgen.model.findings import Report
from cardgen.model.memo import Cache
from cardgen.model.piece import Artwork
from cardgen.verify.hidden_text import Clip, clips_of, first_faults, letter_middles, shape_area, survives

_MOST_UNDER = 300  # runs that each shape is compared with, so that no template can hang the check
_FIX = "Move one of them, or list the text after the shape."


class _Written(NamedTuple):
    run: Text
    matrix: Matrix
    bounds: Bounds


class CoveredText:
    """Pictures are left out, as they may be clear where the text is."""

    def __init__(self) -> None:
        self._lettered = Cache[Drawing, bool](self._has_text)
        self._reaches = Cache(item_reach)

    def of(self, face: Drawing) -> Iterator[Text]:
        return self._covered(face, IDENTITY, (), [])

    def _has_text(self, drawing: Drawing) -> bool:
        return any(
            type(item) is Text or (type(item) is Group and self._is_read(item)) for item in drawing.items
        )

    def _is_read(self, group: Group) -> bool:
        """A pictured piece is judged on its own sheet, and a figure may lay its own atoms over each other."""
        return (not group.tag or group.tag.kind == "thing") and self._lettered[group.drawing]

    def _covered(
        self, drawing: Drawing, matrix: Matrix, clips: tuple[Clip, ...], written: list[_Written]
    ) -> Iterator[Text]:
        for item in drawing.items:
            if type(item) is Text and (box := item_reach(item)):
                written.append(_Written(item, matrix, bounds(box, matrix)))
            elif type(item) is Group and not item.veiled:
                inner = multiply(item.matrix, matrix)
                if self._is_read(item):
                    yield from self._covered(item.drawing, inner, (*clips, *clips_of(item, inner)), written)
                elif (
                    written and (box := reach(item.drawing)) and (near := _near(written, bounds(box, inner)))
                ):
                    yield from self._covered(item.drawing, inner, (*clips, *clips_of(item, inner)), near)
            elif type(item) is Shape and written and _is_opaque(item) and (box := self._reaches[item]):
                for run, placing, _ in _near(written, bounds(box, matrix)):
                    ink = (*clips, [shape_area(item, matrix)])
                    if any(survives(ink, point) for point in letter_middles(run, placing)):
                        yield run


def _is_opaque(shape: Shape) -> bool:
    return bool(shape.fill and shape.fill.alpha == 1 and not shape.fill.gradient)


def _near(written: list[_Written], area: Bounds) -> list[_Written]:
    left, top, right, bottom = area
    return [
        each
        for each in written[-_MOST_UNDER:]
        if each.bounds[0] < right
        and left < each.bounds[2]
        and each.bounds[1] < bottom
        and top < each.bounds[3]
    ]


def check_covered_text(artwork: Iterable[Artwork], report: Report) -> None:
    for message, place, piece in first_faults(artwork, CoveredText().of, "a shape is printed over"):
        report.warn("overprinted", message, place, _FIX, piece)
