"""A shape's path and pen as PDF operators."""

from functools import lru_cache

from cardgen.model.drawing import Segment, Shape
from cardgen.model.memo import Cache

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_SHORT = Cache[float, str](lambda number: f"{number + 0.0:.3f}".rstrip("0").rstrip("."))


def outline_of(shape: Shape) -> str:
    return _path(shape.segments)


@lru_cache(4096)  # A card is drawn again in the booklets, and a booklet again when it is folded.
def _path(segments: tuple[Segment, ...]) -> str:
    parts: list[str] = []
    for operator, numbers in segments:
        parts += map(_SHORT.__getitem__, numbers)
        parts.append(_OPERATORS[operator])
    return " ".join(parts)


def trace(shape: Shape) -> str:
    """Paints it in the colours that are set. Its own pen, if it has one, stays set afterwards."""
    rule = "*" if shape.even_odd else ""
    if not shape.stroke:
        return f"{outline_of(shape)} f{rule}"
    dashes = " ".join(f"{length:.3f}" for length in shape.dash)
    setting = f"0 d {int(not shape.dash)} J"
    if pen := shape.pen:
        setting = f"{pen.dash_offset:.3f} d {_CAPS[pen.cap]} J {_JOINS[pen.join]} j {pen.miter:.2f} M"
    painting = f"B{rule}" if shape.fill else "S"
    return f"{abs(shape.line):.3f} w [{dashes}] {setting} {outline_of(shape)} {painting}"
