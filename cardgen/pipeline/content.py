"""A game's content: checked, chosen and laid out, but not yet on paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from cardgen import games
from cardgen.layout.problem import LayoutError
from cardgen.layout.renderer import Renderer
from cardgen.model import limits
from cardgen.model.drawing import Drawing
from cardgen.model.findings import InputError, Report
from cardgen.model.folding import folded
from cardgen.model.game import Game
from cardgen.model.piece import Artwork, Document, Size
from cardgen.pipeline.blanks import blanks, with_deck_back
from cardgen.pipeline.game_length import GameLength, game_length
from cardgen.pipeline.only import chosen
from cardgen.pipeline.sections import page_records
from cardgen.pipeline.unused_columns import check_unused_columns
from cardgen.press.manifest import Entry
from cardgen.press.options import PrintOptions
from cardgen.press.planned_pdf import Copy


@dataclass(frozen=True)
class Content:
    """`seats` pupils share each of the `sets`."""

    renderer: Renderer
    artwork: list[Artwork]
    copies: list[Copy]
    documents: list[tuple[Document, list[Drawing]]]
    sets: int
    seats: int
    kit: bool

    @cached_property
    def length(self) -> GameLength | None:
        return game_length(self.renderer.game)

    def page_records(self) -> dict[str, list[Entry]]:
        """Each document's pages as a manifest lists them."""
        return {document.name: page_records(pages) for document, pages in self.documents}


def content_report(game: Game) -> Report:
    """The composition and chemistry checks, after whatever loading warned of."""
    report = Report(list(game.warnings))
    games.check(game, report)
    games.engine(game.engine).try_own_rules(game, report)
    check_unused_columns(game, report)
    report.findings = folded(report.findings)
    return report


def checked(game: Game) -> Report:
    """Like `content_report`, but raises InputError if there is an error."""
    report = content_report(game)
    report.raise_errors()
    return report


def with_room(game: Game, card: Size) -> Game:
    """The game itself if all of it fits these cards, or else what its engine makes room for."""
    make_room = games.engine(game.engine).make_room
    lighter = make_room(game) if make_room else None
    if lighter is None:
        return game
    renderer = Renderer(game, games.components(game).pieces, card)
    try:
        for piece in renderer.pieces:
            renderer.lay_out(piece)
    except LayoutError:
        return lighter
    return game


def lay_out(game: Game, options: PrintOptions) -> Content:
    """Everything that these options print of a game that passed its checks."""
    fitted = with_room(game, options.card_size)
    box = games.components(fitted, economy=bool(options.pupils))
    sets = ceil(options.pupils / box.seats) if options.pupils else options.sets
    pieces = [*box.pieces, *blanks(game, box.pieces, options.blanks)]
    renderer = Renderer(fitted, pieces, options.card_size)
    renderer.warnings += fitted.warnings[len(game.warnings) :]
    documents = box.documents
    if options.only:
        pieces, documents = chosen(game, pieces, documents, options.only)
    within_limit(sum(piece.count * sets for piece in pieces))
    artwork = [with_deck_back(art, renderer) for art in renderer.artwork(pieces)]
    pages = [(document, renderer.pages(document)) for document in documents]
    return Content(renderer, artwork, _copies(artwork, sets), pages, sets, box.seats, bool(options.pupils))


def within_limit(total: int) -> None:
    if total > limits.PRINTED_PIECES:
        message = f"This is {total:,} pieces or more; the limit is {limits.PRINTED_PIECES:,} in one build."
        raise InputError.of("limit", message, fix="Lower the counts or the sets, or print parts with --only.")


def _copies(artwork: Sequence[Artwork], sets: int) -> list[Copy]:
    """Set by set. The board is in its file once, and the guide says how many times to print that."""
    return [
        Copy(
            art,
            index * art.piece.count + number + 1,
            index + 1 if sets > 1 and art.piece.sheet == "cards" else 0,
        )
        for index in range(sets)
        for art in artwork
        if art.piece.sheet != "board" or not index
        for number in range(art.piece.count)
    ]
