"""Text that is printed over other text, or over a figure. Each may be true, and yet neither can be read."""

import re
from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from cardgen.model.colours import QUIET_TONES
from cardgen.model.drawing import PT, Box
from cardgen.model.extents import Bounds, bounds
from cardgen.model.facts import Passage
from cardgen.model.words import shorten
from cardgen.proof.doubts import Doubt
from cardgen.proof.figures import READERS
from cardgen.proof.reading import Reading

_CAPITALS, _SUBSCRIPTS = 0.7, 0.15  # ems above and below the baseline. The tails of letters may graze.
_LOWERED = re.compile("[₀-₉]")
_GRAZE = 0.5  # mm that two texts may share, as kerned letters do
_HEART = 0.9  # of the oval that fills a figure's box; its corners are free
_MOST_ABREAST = 100  # runs that each is compared with, so that no template can hang the check
_FIX = "Move one of them, or leave it out with `if`."


class _Line(NamedTuple):
    core: Bounds
    text: str
    passage: int


def overprints(reading: Reading, *, figures: bool) -> Iterator[Doubt]:
    """Of one face. The same words twice are a shadow or an outline, and a watermark is meant to be under."""
    lines = sorted(_lines(reading), key=lambda line: line.core[1])
    for index, ((left, _, right, bottom), text, passage) in enumerate(lines):
        for core, other, other_passage in lines[index + 1 : index + _MOST_ABREAST]:
            if core[1] >= bottom:
                break
            shared = min(right, core[2]) - max(left, core[0])
            if shared > _GRAZE and text != other and passage != other_passage:
                under, over = (reading.passages[each] for each in sorted((passage, other_passage)))
                yield _doubt(over, f'"{shorten(under.text, 30)}"')
                break
    for thing in reading.things if figures else ():
        if thing.tag.kind == "figure" and thing.tag.name in READERS:
            area = bounds(Box(0, 0, thing.drawing.width, thing.drawing.height), thing.matrix)
            for line in lines:
                if _reaches_into(line.core, area):
                    yield _doubt(reading.passages[line.passage], f"the {thing.tag.name} figure")


def _lines(reading: Reading) -> Iterator[_Line]:
    """Slanted text is left out, as the upright box round it is mostly empty."""
    for run, matrix, passage in reading.runs:
        slanted = matrix[0] and matrix[1]
        if not slanted and run.paint.tone not in QUIET_TONES and run.paint.alpha == 1 and run.text.strip():
            em, depth = run.size * PT, _SUBSCRIPTS if _LOWERED.search(run.text) else 0
            core = bounds(Box(run.x, run.y - _CAPITALS * em, run.width, (_CAPITALS + depth) * em), matrix)
            yield _Line(core, run.text, passage)


def _reaches_into(core: Bounds, area: Bounds) -> bool:
    left, top, right, bottom = area
    x, y = (left + right) / 2, (top + bottom) / 2
    across, down = max(core[0] - x, x - core[2], 0), max(core[1] - y, y - core[3], 0)
    return right > left and bottom > top and hypot(across / (right - x), down / (bottom - y)) < _HEART


def _doubt(passage: Passage, under: str) -> Doubt:
    message = f'"{shorten(passage.text, 30)}" is printed over {under}.'
    return Doubt("warning", "overprinted", passage.field, message, _FIX, passage.source)
