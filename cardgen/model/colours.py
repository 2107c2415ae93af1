"""Colour names, and the tones in which a hue can be used."""

import re
from functools import cache

from cardgen.model import gradients
from cardgen.model.css_colours import NAMES, css_colour
from cardgen.model.drawing import Paint
from cardgen.model.findings import nearest, suggest

TONES = {
    "full": "the hue itself, for text, lines and small shapes",
    "solid": "a large area; the ink-saving palettes leave it almost white",
    "on": "text and marks on a solid area of the same hue",
    "pattern": "a quiet motif on a solid area of the same hue",
    "dark": "a darker hue, for small text on a tint",
    "soft": "half strength, for secondary lines and shapes",
    "tint": "a pale panel",
}
# Those of a watermark, which may be faint, cut or covered on purpose.
QUIET_TONES = ("pattern", "soft", "tint")

HUES = {
    "ink": "#1b1f2a",
    "muted": "#5b6270",
    "line": "#c9cdd6",
    "paper": "#ffffff",
    "black": "#000000",
    "white": "#ffffff",
    "grey": "#6b7280",
    "gray": "#6b7280",
    "slate": "#3d4a5f",
    "red": "#b3261e",
    "orange": "#cc4e00",
    "yellow": "#f2c414",
    "gold": "#c8962a",
    "sand": "#e9d8a6",
    "brown": "#7a4a21",
    "green": "#136a38",
    "teal": "#0f5e63",
    "blue": "#1a76d2",
    "navy": "#1d3461",
    "purple": "#4b2a8f",
    "violet": "#4b2a8f",
    "pink": "#c8418f",
}

# Everyday names that CSS lacks.
_MORE_HUES = {
    "amber": "#e8a013", "bronze": "#a86a2c", "burgundy": "#7b1e32", "charcoal": "#36404a",
    "copper": "#b5652e", "cream": "#f6eed2", "emerald": "#128a5a", "lemon": "#f5e642", "lilac": "#bfa0d6",
    "mauve": "#a870a8", "mint": "#9be0b8", "mustard": "#d4a916", "ochre": "#c4802a", "peach": "#f8c4a0",
    "rose": "#e0607e", "ruby": "#a8153f", "rust": "#a8451c", "scarlet": "#e0261a", "sky": "#7cc0ea",
}  # fmt: skip
_SHADES = {"light": (255, 0.5), "pale": (255, 0.7), "dark": (0, 0.4), "deep": (0, 0.25), "bright": (0, 0.0)}


@cache
def hue(name: str) -> str:
    """`#rrggbb` for a name or any solid CSS colour. Raises ValueError, with the fix, for anything else."""
    if gradients.GRADIENT.fullmatch(name):
        raise ValueError(
            "This takes one colour, not a gradient. Gradients are for a layer's fill and stroke."
        )
    found, opacity = _hue_and_alpha(name)
    if opacity < 1:
        fix = f"Use a solid one, like {found}, and give the layer an opacity."
        raise ValueError(f"'{name}' is see-through, which this colour cannot be. {fix}")
    return found


def _hue_and_alpha(name: str) -> tuple[str, float]:
    key = re.sub(r"\s|(?<=[a-zA-Z])[_-]", "", name).lower()
    if found := _plain_hue(key):
        return found, 1
    if css := css_colour(name):
        return css
    for word, (towards, share) in _SHADES.items():
        if key.startswith(word) and (base := _plain_hue(key.removeprefix(word))):
            shade = bytes(round(own + (towards - own) * share) for own in bytes.fromhex(base[1:]))
            return f"#{shade.hex()}", 1
    raise ValueError(f"'{name}' is not a colour name or a hex colour like #1c74c9. {_advice(name, key)}")


def _advice(name: str, key: str) -> str:
    if "@" in key or "gradient" in key or re.match("#?[0-9a-f]{6}#", key):  # as Squib and nanDECK have them
        return f"Is it a gradient? {gradients.EXAMPLE}"
    if key.startswith(("rgb", "hsl")):
        return "Write it like 'rgba(28, 116, 201, 0.5)' or 'hsl(210, 75%, 45%)', in quotes."
    if "(" in key:
        return "Of the colour functions, rgb() and hsl() are read."
    if key.startswith("#"):
        return "It needs 3 or 6 digits from 0 to f, or 4 or 8 with an opacity."
    if not nearest(name, HUES) and (near := nearest(name, NAMES)):
        return f"Did you mean {near}?"
    return suggest(name, reversed(HUES))  # The bright hues first, and the page's own colours last.


def _plain_hue(key: str) -> str | None:
    if found := HUES.get(key) or _MORE_HUES.get(key) or NAMES.get(key):
        return found
    if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", key):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    return None


def alpha(text: str) -> float:
    """An opacity from 0 to 1, which may be typed as a percentage."""
    try:
        share = float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise ValueError(f"'{text}' is not an opacity. Give 0 to 1, or a percentage like 40%.")
    return round(share, 3)


@cache
def plain_paint(text: str) -> Paint | None:
    """Read `hue`, `hue.tone`, either with `/opacity`, or `none`. The hue may also be `accent`."""
    if text.strip() in ("", "none"):
        return None
    if gradients.GRADIENT.fullmatch(text):
        raise ValueError(
            "This takes one colour, not a gradient. Gradients are for a layer's fill and stroke."
        )
    function, bracket, rest = text.strip().rpartition(")")
    rest, _, share = rest.partition("/")
    name, _, tone = (rest.strip(), "", "") if "(" in rest or "@" in rest else rest.strip().partition(".")
    name = function + bracket + name
    found, opacity = ("accent", 1) if name.lower() in ("accent", "currentcolor") else _hue_and_alpha(name)
    if tone and tone not in TONES:
        numeric = f"For an opacity, write {name}/50%." if tone[0].isdigit() else ""
        raise ValueError(f"'{tone}' is not a tone. {numeric or suggest(tone, TONES)}")
    return Paint(found, tone or "full", round(opacity * alpha(share.strip() or "1"), 3))


@cache
def paint(text: str) -> Paint | None:
    """A plain colour or a gradient, which has yet to be put over its box."""
    if not (match := gradients.GRADIENT.fullmatch(text)):
        return found if (found := plain_paint(text)) and found.alpha else None
    gradient = gradients.gradient(match[1], match[2], plain_paint)
    return gradient.stops[0][1]._replace(alpha=1, gradient=gradient)
