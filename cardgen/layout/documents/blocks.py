"""The things that a document is made of, before they have a place on a page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from cardgen.layout.template.library import Library
from cardgen.layout.text.fitting import Content
from cardgen.layout.text.fonts import Family
from cardgen.model.drawing import Drawing, Tag
from cardgen.model.piece import Piece


class Illustrator(Protocol):
    """What a document needs of the renderer that lays it out."""

    library: Library
    scope: dict[str, Any]
    pieces: tuple[Piece, ...]

    def draw(self, name: str, values: Mapping[str, Any], width: float, height: float) -> Drawing: ...

    def show_piece(self, name: str, side: str = "front") -> Drawing: ...


@dataclass
class Setup:
    """`pages`, if not 0, is the length that the text shrinks to reach."""

    footer: str
    hue: str
    family: Family
    size: float = 11.5
    pages: int = 0


@dataclass
class Heading:
    content: Content
    level: int


@dataclass
class Paragraph:
    content: Content
    depth: int = 0  # how many lists it is inside
    marker: str = ""  # "•" or a number, on an item's first paragraph
    code: bool = False


@dataclass
class Callout:
    blocks: list["Block"]


@dataclass
class Table:
    """`look` holds keywords of TableStyle. `scale` multiplies the size of the text."""

    rows: Sequence[Sequence[Content]]
    look: dict[str, Any] = field(default_factory=dict)
    scale: float = 0.88


@dataclass
class Figure:
    """`draw` takes the width of the text column, and may use less. `beside` lets text run on its left."""

    draw: Callable[[float], Drawing]
    caption: str = ""
    beside: bool = False


@dataclass
class FullPage:
    draw: Callable[[float, float], Drawing]
    tag: Tag


@dataclass
class Gap:
    """Millimetres of space, or with None a new page."""

    height: float | None


Block = Heading | Paragraph | Callout | Table | Figure | FullPage | Gap
