"""Named papers and cards, and sizes as people type them."""

import re
from collections.abc import Mapping

from cardgen.model.findings import InputError, Place, suggest
from cardgen.model.piece import Size
from cardgen.model.units import AMOUNT, UNIT, amount, unit_size

PAPERS: Mapping[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
CARDS: Mapping[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "euro": (59, 92),
    "square": (88.9, 88.9),
    "jumbo": (88.9, 139.7),
}
SLIDE: Size = (320, 180)

_SMALL = 54  # mm
_SMALLEST, _LARGEST = 5, 5000  # mm; a PDF page ends at 5,080
_SIDE = rf"({AMOUNT}) ?({UNIT})??"
_SIZE = re.compile(rf"{_SIDE}(?: ?(?:[x×*]|by) ?{_SIDE})?")


def is_small(size: Size) -> bool:
    """Whether a piece of this size is drawn with its layers' `small` keys."""
    return min(size) < _SMALL


def parse_size(text: str, names: Mapping[str, Size], place: Place | None = None) -> Size:
    """A size from one of `names`, or WxH in mm (the default) or another unit. One length is a square's."""
    key = "".join(text.split()).lower()
    if key in names:
        return names[key]
    match = _SIZE.fullmatch(" ".join(text.lower().replace(",", ".").split()))
    if not match or not (match[2] or match[3]):
        fix = f"{suggest(key, names)} Or give width and height, like 63x88mm."
        raise InputError.of("bad-size", f"'{text}' is not a known size.", place, fix)
    try:
        width = round(amount(match[1]) * unit_size(match[2] or match[4] or "mm"), 3)
        height = round(amount(match[3] or match[1]) * unit_size(match[4] or match[2] or "mm"), 3)
    except ValueError as error:
        fix = f"{error} Write a size like 63x88mm, 2.5x3.5in or 750x1050px."
        raise InputError.of("bad-size", f"'{text}' is not a known size.", place, fix) from None
    if min(width, height) >= _SMALLEST and max(width, height) <= _LARGEST:
        return width, height
    fix = f"Give sides from {_SMALLEST} to {_LARGEST} mm, or add the unit, like 2.5x3.5in."
    raise InputError.of("bad-size", f"'{text}' is {show_size((width, height))}.", place, fix)


def show_size(size: Size) -> str:
    return f"{round(size[0], 2):g} × {round(size[1], 2):g} mm"
