"""Holding a game's facts against its artwork, before anything is printed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardgen import games
from cardgen.layout.renderer import Renderer
from cardgen.model import progress
from cardgen.model.drawing import Drawing
from cardgen.model.facts import Facts, Quotes
from cardgen.model.findings import Report
from cardgen.model.game import Game
from cardgen.model.piece import Artwork, Document
from cardgen.pipeline import guide
from cardgen.pipeline.content import Content
from cardgen.pipeline.plan import Plan
from cardgen.pipeline.press_facts import box_facts, guide_facts
from cardgen.proof.prover import Prover
from cardgen.verify.hidden_text import check_hidden_text

Pages = tuple[Document, Sequence[Drawing]]


def prove(game: Game, content: Content, report: Report, *, counting: bool = True) -> None:
    """Add each contradicted fact to `report` as an error, and each that is not found as a warning."""
    prover = Prover(facts_of(content.renderer, content.kit), game.words, counting=counting)
    hold(prover, content.renderer, progress.steps("proof", content.artwork), content.documents)
    prover.tell(report)


def prove_plan(plan: Plan, report: Report, *, counting: bool = True, printed: bool = False) -> None:
    """Like `prove`, with the guide and the boxes."""
    prover = Prover(plan_facts(plan), plan.game.words, counting=counting)
    hold(prover, plan.content.renderer, progress.steps("proof", plan.content.artwork), plan_documents(plan))
    prover.tell(report)
    check_hidden_text(plan.content.artwork, report, printed=printed)
    if counting:
        from cardgen.verify.covered_text import check_covered_text

        check_covered_text(plan.content.artwork, report)


def facts_of(renderer: Renderer, kit: bool) -> Facts:
    """The engine sees which pieces there are, how many and how large, but not what fills them."""
    game = renderer.game
    pieces = [piece._replace(values={}, size=piece.size or renderer.card) for piece in renderer.pieces]
    facts = games.engine(game.engine).facts(game, kit, pieces)
    return replace(facts, anywhere=[*facts.anywhere, Quotes(game.title)])


def plan_facts(plan: Plan) -> Facts:
    facts = facts_of(plan.content.renderer, plan.content.kit)
    boxes = [fact for pdf in plan.pdfs for fact in box_facts(plan, pdf)]
    return replace(facts, documents={**facts.documents, "guide": list(guide_facts(plan)), "boxes": boxes})


def plan_documents(plan: Plan) -> list[Pages]:
    """Each on its paper, as its PDF has it."""
    pages = {pdf.file: pdf.pages for pdf in plan.pdfs}
    documents = [document for document, _ in plan.content.documents]
    documents += [Document("guide", "", guide.TEMPLATE, {}), Document("boxes", "", "", {})]
    return [(each, pages[f"{each.name}.pdf"]) for each in documents if f"{each.name}.pdf" in pages]


def hold(prover: Prover, renderer: Renderer, artwork: Iterable[Artwork], documents: Iterable[Pages]) -> None:
    for art in artwork:
        prover.piece(art)
    for document, pages in documents:
        source = renderer.library.files.template(document.template, ".md") if document.template else None
        prover.document(document.name, pages, source)
