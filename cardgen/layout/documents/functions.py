"""What a booklet can call to place figures, cards, tables and pages."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token

from cardgen.layout import shapes
from cardgen.layout.budget import budget
from cardgen.layout.documents.blocks import Block, Figure, FullPage, Gap, Illustrator, Setup, Table
from cardgen.layout.template import keys
from cardgen.layout.text.fitting import Style, set_text
from cardgen.layout.text.fonts import SANS, Family
from cardgen.layout.values import as_text
from cardgen.model.colours import HUES
from cardgen.model.drawing import Box, Drawing, Group, Item, Tag
from cardgen.model.piece import Document

PLACEHOLDER = "\ue000"
COLUMN = 174  # mm; sizes in a booklet are for a column this wide, and scale with a narrower one
_GAP = 2.5
_LABEL = 9
_TALLEST_PICTURE = 90


class Placed(str):
    """Stands in the text for a block that a function made."""

    __slots__ = ()


class Functions:
    def __init__(self, document: Document, renderer: Illustrator) -> None:
        self._document, self._renderer = document, renderer
        self._blocks: dict[str, Block] = {}
        self.chosen = Setup(document.title, HUES["slate"], renderer.library.family)

    def by_name(self) -> dict[str, Callable[..., str]]:
        functions = (self.setup, self.page, self.space, self.figure, self.cover, self.cards, self.table)
        return {function.__name__: function for function in functions}

    def placed(self, paragraph: Token) -> Block | None:
        """The block that this paragraph stands for: a function's, or a Markdown picture."""
        children = paragraph.children or []
        if len(children) != 1 or children[0].type != "image":
            return self._blocks.get(paragraph.content)
        picture = self._renderer.library.picture(unquote(str(children[0].attrs["src"])))

        def draw(column: float) -> Drawing:
            height = min(_TALLEST_PICTURE * column / COLUMN, column * picture.height / picture.width)
            matrix = shapes.fitted(picture.width, picture.height, Box(0, 0, column, height))
            return Drawing(column, height, (Group(picture, matrix),))

        return Figure(draw, children[0].content)

    def _place(self, block: Block) -> Placed:
        budget().step(20)
        key = f"{PLACEHOLDER}{len(self._blocks)}"
        self._blocks[key] = block
        return Placed(f"\n\n{key}\n\n")

    def setup(self, colour: str = "", size: float = 0, pages: int = 0, footer: str | None = None) -> str:
        self.chosen.hue = keys.accent(colour) or self.chosen.hue
        self.chosen.size = min(keys.TYPE["size"].read(size), 24) if size else self.chosen.size
        self.chosen.pages = int(pages)
        self.chosen.footer = self.chosen.footer if footer is None else as_text(footer)
        return ""

    def page(self) -> str:
        return self._place(Gap(None))

    def space(self, height: float = 5) -> str:
        return self._place(Gap(keys.positive(height)))

    def _draw(self, template: str, values: dict[str, Any], width: float, height: float) -> Drawing:
        values = {"colour": self.chosen.hue, **self._document.values, **values}
        return self._renderer.draw(as_text(template), values, width, height)

    def figure(
        self,
        template: str,
        /,
        height: float = 60,
        width: float = COLUMN,
        caption: str = "",
        beside: bool = False,
        **values: Any,
    ) -> str:
        drawing = self._draw(template, values, keys.positive(width), keys.positive(height))
        return self._place(
            Figure(lambda column: _scaled(drawing, column, as_text(template)), as_text(caption), beside)
        )

    def cover(self, template: str, /, **values: Any) -> str:
        return self._place(FullPage(partial(self._draw, template, values), Tag("thing", as_text(template))))

    def cards(
        self,
        ids: Sequence[str],
        height: float = 50,
        caption: str = "",
        beside: bool = False,
        labels: Sequence[str] = (),
        columns: int = 0,
        tag: str = "",
    ) -> str:
        names = [as_text(name) for name in ([ids] if isinstance(ids, str) else ids)]
        show = self._renderer.show_piece
        faces = [show(name[:-5], "back") if name.endswith(":back") else show(name) for name in names]
        if not faces:
            return ""
        drawing = spread(
            faces,
            keys.positive(height),
            [as_text(label) for label in labels],
            int(columns),
            self.chosen.family,
        )
        return self._place(
            Figure(lambda column: _scaled(drawing, column, as_text(tag)), as_text(caption), beside)
        )

    def table(
        self, rows: Sequence[Sequence[Any]], header: bool = True, scale: float = 0.88, spacing: float = 0.3,
        **columns: Sequence[Any],
    ) -> str:  # fmt: skip
        known = keys.KINDS["table"]
        look = {key: known[key].read(columns.pop(key, ())) for key in ("widths", "aligns", "weights")}
        if columns:
            raise TypeError(f"table() has no argument {', '.join(columns)}")
        look |= {"header": header, "padding": known["spacing"].read(spacing)}
        return self._place(Table(known["table"].read(rows), look, keys.positive(scale)))


def spread(
    faces: Sequence[Drawing],
    height: float,
    labels: Sequence[str] = (),
    columns: int = 0,
    family: Family = SANS,
) -> Drawing:
    """Pieces side by side, each this high, shrunk together if a row is wider than the column."""
    columns = columns if columns > 0 else len(faces)
    rows = [range(start, min(start + columns, len(faces))) for start in range(0, len(faces), columns)]
    ratios = [face.width / face.height for face in faces]
    height = min(height, *((COLUMN - _GAP * (len(row) - 1)) / sum(ratios[n] for n in row) for row in rows))
    height = max(height, 1)
    pitch = height + (_LABEL if labels else 0) + _GAP
    items: list[Item] = []
    widest = 0.0
    for number, row in enumerate(rows):
        x, y = 0.0, number * pitch
        for index in row:
            width = height * ratios[index]
            items.append(Group(faces[index], shapes.moved(x, y, height / faces[index].height)))
            if index < len(labels) and labels[index]:
                style = Style(9, 4, align="centre", leading=1.15, family=family)
                items += set_text(labels[index], Box(x - 1, y + height + 1.8, width + 2, _LABEL - 1.8), style)
            x += width + _GAP
        widest = max(widest, x - _GAP)
    return Drawing(widest, ceil((len(rows) * pitch - _GAP) * 100) / 100, tuple(items))


def _scaled(drawing: Drawing, column: float, tag: str) -> Drawing:
    scale = min(1, column / max(COLUMN, drawing.width))
    group = Group(drawing, shapes.moved(0, 0, scale), tag=Tag("thing", tag) if tag else None)
    return Drawing(drawing.width * scale, drawing.height * scale, (group,))
