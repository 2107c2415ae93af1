"""What a reader must find in the guide and on the boxes, counted again from the pages and the pieces."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from math import ceil

from cardgen.model.facts import Fact, Name, Quotes, Word, says, says_if
from cardgen.model.sizes import PAPERS
from cardgen.pipeline import guide
from cardgen.pipeline.plan import Plan
from cardgen.press import marks
from cardgen.press.cuts import SHEETS_A_CUT
from cardgen.press.options import FLIPS
from cardgen.press.planned_pdf import PlannedPdf, paper_name

_CARD_WEIGHT = 160
_WEIGHT_UNIT = "g/m²"
_TRUE_SIZE = 100  # per cent


def guide_facts(plan: Plan) -> Iterator[Fact]:
    options, content = plan.options, plan.content
    pdfs = [pdf for pdf in plan.pdfs if pdf.file not in (guide.FILE, "changes.pdf")]
    files = tuple(pdf.file for pdf in pdfs)
    sheets = {pdf.file: _sheets(pdf, plan) for pdf in pdfs}
    paper = Name(
        paper_name(options.paper_size), (*map(paper_name, PAPERS.values()), paper_name(options.paper_size))
    )
    total = sum(sheets[pdf.file] * pdf.copies for pdf in pdfs if not pdf.optional)
    yield says("guide sheets", n=total, paper=paper)
    yield says("guide ruler", paper=paper, percent=_TRUE_SIZE, mm=marks.RULER)
    yield says_if(
        options.pupils,
        "guide pupils",
        n=options.pupils,
        tables=content.sets,
        each=ceil(options.pupils / content.sets),
    )
    yield says_if(content.sets > 1 and not options.pupils, "guide sets", n=content.sets)
    yield says_if("print-me.pdf" in files, "guide print-me", n=total)
    for pdf in pdfs:
        yield says(
            "guide file",
            file=Name(pdf.file, files),
            what=pdf.purpose,
            sheets=sheets[pdf.file],
            copies=pdf.copies,
        )
    for cards in (pdf for pdf in pdfs if pdf.file == "cards.pdf"):
        yield from _cards(plan, cards, sheets.get("print-me.pdf", sheets[cards.file]))
    yield from _minutes(plan, pdfs, total)


def _sheets(pdf: PlannedPdf, plan: Plan) -> int:
    if pdf.wanted:
        return pdf.sheets
    two_sided = pdf.flip or pdf.backed or (pdf.file == "print-me.pdf" and plan.options.two_sided)
    return ceil(len(pdf.pages) / 2) if two_sided else len(pdf.pages)


def _cards(plan: Plan, cards: PlannedPdf, sheets: int) -> Iterator[Fact]:
    """`sheets` are those of the file that is printed: print-me.pdf, or else the cards."""
    options, by_hand = plan.options, plan.options.layout.startswith("manual")
    right, up = (Decimal(str(part)) for part in options.offset)
    runs = Name(named := marks.printable(guide.sheet_runs(cards, plan.game), plan.game.words), (named,))
    yield says("guide card count", n=len(cards.placed))
    yield says("guide card weight", grams=_CARD_WEIGHT)
    yield Quotes(_WEIGHT_UNIT)
    yield says_if(
        options.layout == "duplex", "guide first sheet", flip=Word(options.flip, FLIPS), first=1, last=2
    )
    yield says_if(by_hand, "guide fronts", first=1, last=sheets)
    yield says_if(by_hand, "guide backs", first=sheets + 1, last=2 * sheets)
    yield says_if(options.two_sided and any(options.offset), "guide offset", right=right, up=up)
    yield says("guide card cuts", stack=SHEETS_A_CUT, n=cards.cuts)
    in_grids = not any(placed.copy.art.piece.shape for placed in cards.placed)
    yield says_if(cards.stacks[1:] and plan.content.sets > 1 and in_grids, "guide stacks", runs=runs)
    yield says_if(cards.stacks[1:] and options.layout == "fronts", "guide coloured card", runs=runs)


def _minutes(plan: Plan, pdfs: list[PlannedPdf], sheets: int) -> Iterator[Fact]:
    placed = list(plan.placed())
    cuts = sum(pdf.cuts for pdf in pdfs)
    glued = sum(len(each.tiles[1:]) for each in placed) * plan.content.sets
    work = {"sheet": sheets, "cut": cuts, "piece": sum(not each.tiles for each in placed), "tile": glued}
    yield says_if(cuts, "guide cuts", n=cuts, stack=SHEETS_A_CUT)
    yield says("guide preparing", n=ceil(sum(guide.SECONDS[task] * n for task, n in work.items()) / 60))
    yield says("guide assumed", **{task: guide.SECONDS[task] for task in ("sheet", "cut", "piece")})
    yield says_if(glued, "guide assumed gluing", n=guide.SECONDS["tile"])
    yield says_if(glued, "guide first tile", n=1)
    if plan.whole and (length := plan.content.length):
        turns, seconds = length
        yield says("guide playing", n=ceil(turns * seconds / 60), turns=turns, seconds=seconds)


def box_facts(plan: Plan, boxes: PlannedPdf) -> Iterator[Fact]:
    """A box holds whole decks, or an equal share of them."""
    sizes = Counter[tuple[str, float, float]]()
    for piece, front, _ in plan.content.artwork:
        if piece.sheet == "cards":
            sizes[piece.deck, front.width, front.height] += piece.count
    for box in boxes.boxes:
        total = sum(sizes[deck, *box.card] for deck in box.decks)
        share = box.part * total // box.parts - (box.part - 1) * total // box.parts
        yield Quotes(box.name, optional=True)
        if box.parts == 1:
            yield says("box amount", n=share)
        else:
            yield says("box part", n=share, part=box.part, parts=box.parts)
