"""Whether the text can be seen: there must be contrast in every text box, and at every number.

The page is rendered from the PDF and judged alone, so that a fault of the writer cannot vouch for itself.
"""

import re
from collections.abc import Iterator, Sequence

from cardgen.layout.text.fonts import placed_clusters
from cardgen.layout.text.shaping import EM
from cardgen.model.colours import QUIET_TONES
from cardgen.model.drawing import PT, Box, Text
from cardgen.model.extents import bounds
from cardgen.verify.glyphs import Run, inside
from cardgen.verify.reader import Greys

_CONTRAST = 26  # levels out of 255; the palest bundled text reaches about twice this at 72 dpi
_HEIGHT = 0.6  # ems above the baseline, in which every letter and digit has ink
_NUMBER = re.compile("[0-9]+")
_READABLE = re.compile(r"[^\W_⁰¹²³⁴-⁹₀-₉]")


def unseen_text(greys: Greys, runs: Sequence[Run]) -> Iterator[Run]:
    """Those with no contrast, as a whole or at one of their numbers. Pictured pieces may overlap."""
    for run in runs:
        text = run.text
        if run.pictured or not _READABLE.search(text.text):
            continue
        parts = [(0.0, text.width)] if text.paint.tone not in QUIET_TONES else []
        for number in _NUMBER.finditer(text.text):
            if len(number[0]) < len(text.text) or not parts:
                parts.append(_extent(text, number.start(), number.end()))
        height = _HEIGHT * text.size * PT
        for start, length in parts:
            box = bounds(Box(text.x + start, text.y - height, length, height), run.matrix)
            if inside(box, run.clip) and not greys.has_contrast(box, _CONTRAST):
                yield run
                break


def _extent(run: Text, start: int, end: int) -> tuple[float, float]:
    """Where these characters start along the run, and how long they are, in mm. Digits run left to right."""
    placed = placed_clusters(run.text, run.font, run.lettering)
    spans = [(x, x + cluster.width / EM) for cluster, x in placed for _ in cluster.text][start:end]
    left, right = (spans[0][0], spans[-1][1]) if spans else (0, 0)
    return left * run.size * PT, (right - left) * run.size * PT
