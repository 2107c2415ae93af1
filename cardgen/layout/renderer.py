"""Laying out one game's pieces and documents."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from cardgen.layout import shapes
from cardgen.layout.budget import Budget
from cardgen.layout.files import Files
from cardgen.layout.problem import LayoutError
from cardgen.layout.template.library import Library
from cardgen.layout.values import WORDS
from cardgen.model import progress
from cardgen.model.colours import HUES
from cardgen.model.drawing import Box, Drawing, Group, Paint, Shape, Tag
from cardgen.model.findings import Finding, InputError, Place, suggest
from cardgen.model.game import Game, Row, Table
from cardgen.model.piece import Artwork, Document, Piece, Size
from cardgen.model.piece_shapes import cut_to_shape
from cardgen.model.polygons import Polygon, mirrored
from cardgen.model.sizes import is_small

DEFAULT_BACK = "cards/back"
PAGE: Size = (210, 279.4)  # what A4 and Letter have in common, so that pages break alike on both
_MOST_FAULTS = 500
_SECONDS, _SECONDS_A_PIECE = 20, 0.05  # of CPU for a whole game, so that many slow pieces cannot hang it


class Renderer:
    """Templates see the game's settings, its `title` and name (`game`), and a piece's `id` and values."""

    def __init__(self, game: Game, pieces: Iterable[Piece], card: Size) -> None:
        self.game, self.pieces, self.card = game, tuple(pieces), card
        files = Files(game.folder, game.template, game.tables.values())
        self.library = Library(files, game.words, self.show_piece)
        self.budget = Budget()
        self.scope = {
            WORDS: game.words,
            "title": game.title,
            "game": game.name,
            "translation_note": game.words.note,
            **game.settings,
        }
        self.warnings: list[Finding] = self.library.warnings  # about what has been laid out so far
        self._outlined: dict[tuple[Drawing, Polygon], Drawing] = {}
        self._shown: dict[tuple[str, str], Drawing] = {}

    def artwork(self, pieces: Iterable[Piece] | None = None) -> list[Artwork]:
        """These pieces, or every one, laid out. Raises InputError with the faults of all of them."""
        done = []
        seen: dict[object, Finding] = {}  # A template's fault is told once, not for each piece.
        started = self.budget.clock()
        for count, piece in enumerate(progress.steps("pieces", self.pieces if pieces is None else [*pieces])):
            try:
                if self.budget.clock() - started > _SECONDS + count * _SECONDS_A_PIECE:
                    message = f"The templates pass the limit of {_SECONDS_A_PIECE:g} seconds a piece."
                    raise LayoutError("limit", message, "Simplify them.")
                done.append(self.lay_out(piece))
            except LayoutError as error:
                for finding in error.in_piece(piece, self.headed(piece)):
                    seen.setdefault((finding.message, finding.place), finding)
                if error.code == "limit" or len(seen) >= _MOST_FAULTS:
                    break
        if seen:
            raise InputError(seen.values())
        return done

    def headed(self, piece: Piece) -> dict[str, str]:
        """The text in the piece's row, by the headings that the user typed."""
        table, row = self._rows.get(piece.place, (None, None))
        if not table or not row:
            return {}
        return {
            label: cell
            for name, label in table.labels.items()
            if isinstance(cell := row.cells.get(name), str)
        }

    @cached_property
    def _rows(self) -> dict[Place | None, tuple[Table, Row]]:
        return {row.place: (table, row) for table in self.game.tables.values() for row in table}

    def lay_out(self, piece: Piece) -> Artwork:
        piece = cut_to_shape(piece, self.card)
        with self.budget:
            front = self._face(piece, "front")
            return Artwork(piece, front, self._face(piece, "back") if piece.back else None)

    def _face(self, piece: Piece, side: str) -> Drawing:
        width, height = piece.size or self.card
        small = is_small((width, height))
        template = self.library.template(piece.front if side == "front" else piece.back or "", small)
        layer_list = template.front
        if side == "back":
            if not template.back and piece.back == piece.front and piece.kind != "token":
                template = self.library.template(DEFAULT_BACK, small)
            layer_list = template.back or template.front
        face = template.draw(
            layer_list, {**self.scope, "id": piece.id, "small": small, **piece.values}, width, height
        )
        if not piece.outline:
            return face
        outline = mirrored(piece.outline, width) if side == "back" else piece.outline
        return self._outlined.setdefault(
            (face, outline), Drawing(width, height, face.items, face.fields, outline)
        )

    def draw(self, name: str, values: Mapping[str, Any], width: float, height: float) -> Drawing:
        """A template that is no piece: a figure, a cover, a box."""
        with self.budget, self.library.deeper():
            template = self.library.template(name, small=False)
            return template.draw(template.front, {**self.scope, "small": False, **values}, width, height)

    def pages(self, document: Document, size: Size = PAGE) -> list[Drawing]:
        from cardgen.layout.documents import lay_out_document

        try:
            with self.budget:
                return lay_out_document(document, self, size)
        except LayoutError as error:
            raise InputError(error.in_document(f"{document.name}.pdf")) from None

    def show_piece(self, name: str, side: str = "front") -> Drawing:
        """A piece as it looks once cut out, by its id with or without the game's name."""
        if (name, side) not in self._shown:
            piece = self._by_id.get(name) or self._by_id.get(f"{self.game.name}/{name}")
            if not piece or (side == "back" and not piece.back):
                raise LayoutError(
                    "bad-template", f"No piece '{name}' has a {side}.", suggest(name, self._by_id)
                )
            with self.budget, self.library.deeper():
                self._shown[name, side] = cut_out(
                    self._face(cut_to_shape(piece, self.card), side),
                    Tag("back" if side == "back" else "front", piece.id),
                )
        return self._shown[name, side]

    def exhibit(self, name: str, face: Drawing) -> None:
        """Let documents show `face` as if it were the front of a piece with this id."""
        self._shown[name, "front"] = cut_out(face)

    @cached_property
    def _by_id(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.pieces}


def cut_out(face: Drawing, tag: Tag | None = None) -> Drawing:
    """`face` trimmed, on white, with a thin edge."""
    trim = Box(0, 0, face.width, face.height)
    outline = shapes.polygon(face.outline) if face.outline else shapes.rectangle(trim)
    edge = Shape(outline, None, Paint(HUES["muted"], "soft"), 0.4)
    return Drawing(
        face.width,
        face.height,
        (Shape(outline, Paint(HUES["paper"])), Group(face, clip=trim, tag=tag, mask=face.outline), edge),
    )
