"""Filling pages with strips."""

from collections.abc import Sequence

from cardgen.layout import shapes
from cardgen.layout.documents.blocks import Block, Figure, FullPage, Gap, Heading, Setup, Table
from cardgen.layout.documents.strips import MUTED, Strip, captioned, strips
from cardgen.layout.text.fitting import Style, set_text
from cardgen.model.drawing import FOOTER, FURNITURE, Box, Drawing, Group, Item, Paint
from cardgen.model.piece import Size

_FULL_WIDTH = 210  # mm; the margins below are for a page this wide
_SIDE, _TOP, _BOTTOM = 18, 14, 18
_COVER_MARGIN = 10
_GUTTER = 6


class Flow:
    """A page's `heading` field lists the sections that it shows, the one carried over included."""

    def __init__(self, setup: Setup, page: Size, points: float) -> None:
        self.setup, self.page = setup, page
        self.scale = min(1, page[0] / _FULL_WIDTH)
        self.points = round(points * max(self.scale, 0.62), 2)
        self.left = _SIDE * self.scale
        self.width = page[0] - 2 * self.left
        self.top, self.bottom = max(_TOP * self.scale, 6), page[1] - max(_BOTTOM * self.scale, 10)
        self.pages: list[Drawing] = []
        self.items: list[Item] = []
        self.headings: list[str] = []
        self.section = ""
        self.y, self.owed = self.top, 0.0
        self.waiting: list[Strip] = []  # strips tied to one that has not come yet
        self.beside = (0.0, 0.0)  # the foot and the width of a figure that text runs beside

    def run(self, blocks: Sequence[Block]) -> list[Drawing]:
        for block in blocks:
            if isinstance(block, Heading | Figure | Table):
                self.y = max(self.y, self.beside[0])
            if isinstance(block, FullPage):
                self._full_page(block)
            elif isinstance(block, Gap) and block.height is None:
                self._finish()
            elif isinstance(block, Figure) and block.beside:
                self._float(block)
            else:
                narrower = self.beside[1] if self.y + self.owed < self.beside[0] else 0
                for strip in strips(block, self.width - narrower, self.points, self.setup.family):
                    self.waiting.append(strip)
                    if not strip.keep:
                        self._settle()
        self._finish()
        return self.pages or [Drawing(*self.page, ())]

    def _settle(self, more: float = 0) -> None:
        """Place the waiting strips: on a new page, if they and `more` do not fit this one."""
        waiting, self.waiting = self.waiting, []
        needed = sum(max(strip.before, strip.after) + strip.drawing.height for strip in waiting[:-1])
        if waiting:
            needed += waiting[-1].before + waiting[-1].drawing.height
        if self.y + self.owed + needed + more > self.bottom and any(strip.drawing.items for strip in waiting):
            self._turn()
        for strip in waiting:
            self._put(strip)

    def _put(self, strip: Strip) -> None:
        drawing = strip.drawing
        gap = max(self.owed, strip.before)
        if self.y + gap + drawing.height > self.bottom and drawing.items:
            self._turn()
        if not self.items:
            if not drawing.items:
                return
            gap = 0
            if strip.repeat:
                self._put(Strip(strip.repeat))
        # Only a figure or a table's row can be taller than a page, and it is shrunk rather than cut.
        scale = min(1, (self.bottom - self.y - gap) / drawing.height) if drawing.items else 1
        left = self.left + drawing.width * (1 - scale) / 2
        self.items.append(Group(drawing, shapes.moved(left, self.y + gap, scale)))
        self.y, self.owed = self.y + gap + drawing.height * scale, strip.after
        self.section = drawing.fields.get("heading", self.section)
        if self.section and self.section not in self.headings:
            self.headings.append(self.section)

    def _float(self, figure: Figure) -> None:
        drawing = captioned(figure, self.width, self.points, self.setup.family)
        if drawing.width > self.width * 0.7 or drawing.height > (self.bottom - self.top) * 0.8:
            self.waiting += strips(figure, self.width, self.points, self.setup.family)
            self._settle()
            return
        self._settle(drawing.height + 2)
        if self.y + self.owed + drawing.height > self.bottom:
            self._turn()
        top = self.y + self.owed + 1 if self.items else self.y
        self.items.append(Group(drawing, shapes.moved(self.left + self.width - drawing.width, top)))
        self.beside = (top + drawing.height + 1, drawing.width + _GUTTER * self.scale)

    def _full_page(self, block: FullPage) -> None:
        self._finish()
        margin = _COVER_MARGIN * self.scale
        width, height = (round((side - 2 * margin) / self.scale, 3) for side in self.page)
        drawing = block.draw(width, height)
        clip = Box(-1, -1, width + 2, height + 2)
        cover = Group(drawing, shapes.moved(margin, margin, self.scale), clip=clip, tag=block.tag)
        self.pages.append(Drawing(*self.page, (cover,), {"heading": drawing.fields.get("heading", "")}))

    def _finish(self) -> None:
        self._settle()
        self._turn()

    def _turn(self) -> None:
        if self.items:
            body = Group(Drawing(*self.page, (*self.items, *self._footer())), colour=self.setup.hue)
            self.pages.append(Drawing(*self.page, (body,), {"heading": "\n".join(self.headings)}))
        self.items, self.headings = [], []
        self.y, self.owed, self.beside = self.top, 0.0, (0.0, 0.0)

    def _footer(self) -> list[Item]:
        style = Style(round(8 * max(self.scale, 0.7), 2), 3, MUTED, valign="middle", family=self.setup.family)
        box = Box(self.left, self.bottom + 4 * self.scale, self.width - 12, 4)
        items = set_text(self.setup.footer[:150], box, style, FOOTER) if self.setup.footer else []
        if self.setup.pages != 1:
            number = style._replace(paint=Paint("accent", "dark"), weight="bold", align="right")
            items += set_text(str(len(self.pages) + 1), box._replace(width=self.width), number, FURNITURE)
        return items
