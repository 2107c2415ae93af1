"""Outlines, as segments rounded to a micrometre so that digests agree on every machine."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, pi, radians, sin

from cardgen.layout.problem import LayoutError
from cardgen.model import polygons
from cardgen.model.advice import advise, glossary
from cardgen.model.drawing import Box, Matrix, Segment
from cardgen.model.memo import Cache
from cardgen.model.piece_shapes import WIDTH_TO_HEIGHT
from cardgen.model.polygons import Point, Polygon

Outline = tuple[Segment, ...]

_KAPPA = 0.5523  # how far a Bézier's handles reach to draw a quarter circle
_ROUNDED = Cache[float, float](lambda number: round(number, 3) + 0.0)  # The sum turns -0.0 into 0.0.
_ARM = 0.33
_ROUND = 120  # corners; a circle of 60 mm is then true to 0.01 mm
_POLYGONS: dict[str, Sequence[Point]] = {  # corners in a unit square
    "triangle": [(0.5, 0.04), (1, 0.92), (0, 0.92)],
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "hexagon": polygons.HEXAGON,
    "pointed-hexagon": [(y, x) for x, y in reversed(polygons.HEXAGON)],
    "pentagon": [(0.5 + sin(pi * n / 2.5) * 0.525, 0.55 - cos(pi * n / 2.5) * 0.525) for n in range(5)],
    "star": [
        (0.5 + sin(pi * n / 5) * reach, 0.55 - cos(pi * n / 5) * reach)
        for n, reach in enumerate([0.525, 0.23] * 5)
    ],
    "cross": [
        (_ARM, 0), (1 - _ARM, 0), (1 - _ARM, _ARM), (1, _ARM), (1, 1 - _ARM), (1 - _ARM, 1 - _ARM),
        (1 - _ARM, 1), (_ARM, 1), (_ARM, 1 - _ARM), (0, 1 - _ARM), (0, _ARM), (_ARM, _ARM),
    ],
    "arrow": [(0, 0.33), (0.52, 0.33), (0.52, 0), (1, 0.5), (0.52, 1), (0.52, 0.67), (0, 0.67)],
}  # fmt: skip
NAMES = ("square", "circle", *_POLYGONS)
OTHER_NAMES = glossary(
    {
        "rectangle box": "rect",
        "roundrect rounded round_rect": "rect: Round its corners with radius.",
        "oval round disc disk dot": "circle",
        "hex": "hexagon",
        "rhombus": "diamond",
        "plus": "cross",
    }
)


def segment(operator: str, *numbers: float) -> Segment:
    return operator, tuple(map(_ROUNDED.__getitem__, numbers))


def line(*points: Point) -> Outline:
    return tuple(segment("L" if index else "M", *point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Outline:
    return (*line(*points), ("Z", ()))


def rectangle(box: Box, radius: float = 0) -> Outline:
    x, y, width, height = box
    if radius <= 0:
        return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    radius = min(radius, width / 2, height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Box) -> Outline:
    return tuple(part for part in _rounded(box, box.width / 2, box.height / 2) if part[0] != "L")


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(Box(x - radius, y - radius, 2 * radius, 2 * radius))


def _rounded(box: Box, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        segment("M", left + rx, top),
        segment("L", right - rx, top),
        segment("C", right - hx, top, right, top + hy, right, top + ry),
        segment("L", right, bottom - ry),
        segment("C", right, bottom - hy, right - hx, bottom, right - rx, bottom),
        segment("L", left + rx, bottom),
        segment("C", left + hx, bottom, left, bottom - hy, left, bottom - ry),
        segment("L", left, top + ry),
        segment("C", left, top + hy, left + hx, top, left + rx, top),
        ("Z", ()),
    )


def regular(name: str, box: Box) -> Box:
    """The largest box, in the middle of this one, over which the shape is not stretched."""
    ratio = WIDTH_TO_HEIGHT.get(name, 1)
    width, height = min(box.width, box.height * ratio), min(box.height, box.width / ratio)
    return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)


def named(name: str, box: Box, radius: float = 0) -> Outline:
    """The shape called `name`, stretched over `box`."""
    if name in ("square", "rect", ""):
        return rectangle(box, radius)
    if name in ("circle", "ellipse"):
        return ellipse(box)
    if name not in _POLYGONS:
        raise LayoutError(
            "bad-value", f"'{name}' is not a shape.", advise(name, ("rect", *NAMES), OTHER_NAMES)
        )
    return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in _POLYGONS[name])


@lru_cache(maxsize=256)
def mask(name: str, width: float, height: float) -> Polygon:
    """The corners of a named shape of this size, to clip with. A square needs none."""
    corners = _POLYGONS.get(name, ())
    if name in ("circle", "ellipse"):
        turns = [2 * pi * n / _ROUND for n in range(_ROUND)]
        corners = [(0.5 + cos(turn) / 2, 0.5 + sin(turn) / 2) for turn in turns]
    return polygons.polygon((x * width, y * height) for x, y in corners)


@lru_cache(maxsize=4096)
def svg_path(data: str, x: float = 0, y: float = 0) -> Outline:
    """SVG path data, moved by (x, y)."""
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path.parser import parse_path

    outline: list[Segment] = []

    def add(operator: str, *points: Point) -> None:
        outline.append(segment(operator, *(n for px, py in points for n in (px + x, py + y))))

    pen = BasePen()  # It turns quadratic curves into cubic ones.
    pen._moveTo = lambda point: add("M", point)
    pen._lineTo = lambda point: add("L", point)
    pen._curveToOne = lambda *points: add("C", *points)
    pen._closePath = lambda: add("Z")
    try:
        parse_path(data, pen)
        if not outline or outline[0][0] != "M" or any(not abs(n) < 1e6 for _, ns in outline for n in ns):
            raise ValueError
    except (ValueError, IndexError, TypeError, AssertionError, ArithmeticError, AttributeError):
        fix = "Write it like 'M0 0 L10 0 L5 8 Z'."
        raise LayoutError("bad-template", f"'{data[:40]}' is not SVG path data.", fix) from None
    return tuple(outline)


def moved(x: float, y: float, scale: float = 1) -> Matrix:
    scale = round(scale, 5) + 0.0
    return (scale, 0, 0, scale, _ROUNDED[x], _ROUNDED[y])


def turned(degrees: float, x: float, y: float) -> Matrix:
    """A clockwise turn about (x, y)."""
    c, s = round(cos(radians(degrees)), 6) + 0.0, round(sin(radians(degrees)), 6) + 0.0
    return (c, s, 0.0 - s, c, round(x - c * x + s * y, 3) + 0.0, round(y - s * x - c * y, 3) + 0.0)


def fitted(width: float, height: float, box: Box, *, crop: bool = False) -> Matrix:
    """Scale something of this size to lie centred within `box`, or with `crop` to cover it."""
    scale = (max if crop else min)(box.width / width, box.height / height)
    return moved(box.x + (box.width - width * scale) / 2, box.y + (box.height - height * scale) / 2, scale)
