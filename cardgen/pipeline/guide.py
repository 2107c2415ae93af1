"""guide.pdf: what to print, on what, how to cut it, and how long that and a game will take."""

from collections.abc import Sequence
from math import ceil

from cardgen import games
from cardgen.layout import shapes
from cardgen.model.drawing import Drawing, Group
from cardgen.model.game import Game
from cardgen.model.piece import Document
from cardgen.pipeline.content import Content
from cardgen.press import booklets, marks, print_me
from cardgen.press.board import TILED
from cardgen.press.cards import FILE as CARDS_FILE
from cardgen.press.cuts import SHEETS_A_CUT
from cardgen.press.options import PrintOptions
from cardgen.press.pieces import FILE as PIECES_FILE
from cardgen.press.planned_pdf import PlannedPdf, paper_name

FILE = "guide.pdf"
TEMPLATE = "press/guide"
# Assumed, and printed as such: nobody has been timed.
SECONDS = {"sheet": 5, "cut": 6, "piece": 1, "tile": 60}
_RULER_INSET = 10  # mm


def guide(
    game: Game, options: PrintOptions, content: Content, pdfs: Sequence[PlannedPdf], *, partial: bool
) -> PlannedPdf:
    labels = marks.Labels(marks.printable(game.title, game.words), game.words)
    by_file = {pdf.file: pdf for pdf in pdfs}
    cards, board = by_file.get(CARDS_FILE), by_file.get(TILED)
    tokens = by_file[PIECES_FILE].placed if PIECES_FILE in by_file else []
    tiles = len(board.pages) if board else 0
    work = {
        "sheet": sum(pdf.sheets * pdf.copies for pdf in pdfs if not pdf.optional),
        "cut": sum(pdf.cuts for pdf in pdfs),
        "piece": sum(copy.art.piece.sheet != "board" for copy in content.copies),
        "tile": max(tiles - 1, 0) * content.sets,
    }
    length = content.length if not partial and not options.only else None
    values = {
        "title": labels.title,
        "options": options,
        "paper": paper_name(options.paper_size),
        "partial": partial,
        "volumes": list(pdfs),
        "files": list(by_file),
        "print_me": by_file.get(print_me.FILE),
        "sheets": work["sheet"],
        "cuts": work["cut"],
        "tiles": tiles,
        "deck": cards,
        "landscape": bool(cards and cards.pages[0].width > cards.pages[0].height),
        "shaped": any(placed.front.outline for placed in cards.placed) if cards else False,
        "cut_to_shape": any(placed.copy.art.piece.shape for placed in cards.placed) if cards else False,
        "token_backs": any(placed.back for placed in tokens),
        "token_shapes": any(placed.copy.art.piece.shape for placed in tokens),
        "stack": SHEETS_A_CUT,
        "stacks": marks.printable(sheet_runs(cards, game), game.words),
        "sets": content.sets,
        "each": ceil(options.pupils / content.sets),
        "seconds": SECONDS,
        "minutes": ceil(sum(work[task] * SECONDS[task] for task in work) / 60),
        "handout": games.engine(game.engine).handout,
        "length": length,
        "play_minutes": ceil(length.turns * length.seconds_a_turn / 60) if length else 0,
    }
    document = Document("guide", labels.file_title("guide file"), TEMPLATE, values)
    pages = booklets.on_paper(content.renderer.pages(document), options.paper_size)
    pages[0] = _with_ruler(pages[0], labels)
    return PlannedPdf(FILE, document.title, pages, labels.say("guide purpose"), optional=True)


def sheet_runs(cards: PlannedPdf | None, game: Game) -> str:
    """Like "orange (sheets 1–2), pink (sheet 3)"."""
    return game.words.say("comma").join(
        game.words.say("sheet run", n=run.last - run.first + 1, **run._asdict())
        for run in (cards.stacks if cards else ())
    )


def _with_ruler(page: Drawing, labels: marks.Labels) -> Drawing:
    """At true size on any paper, for when the cards leave no margin for one."""
    ruler = marks.label("", page.width - 2 * _RULER_INSET, labels.words)
    items = (*page.items, Group(ruler, shapes.moved(_RULER_INSET, _RULER_INSET)))
    return Drawing(page.width, page.height, items)
