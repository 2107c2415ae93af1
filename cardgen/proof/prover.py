"""The proof of one game: each distinct face and document is read once, and held against its facts."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from cardgen.model.catalogue import Catalogue, Wording
from cardgen.model.drawing import Drawing
from cardgen.model.facts import (
    Counts,
    Fact,
    Facts,
    Figure,
    Numbering,
    Pictured,
    Pictures,
    Placed,
    Quotes,
    Says,
    Shows,
    ShowsEach,
)
from cardgen.model.findings import Report
from cardgen.model.piece import Artwork
from cardgen.proof import fields, pictures, sayings
from cardgen.proof.doubts import Doubts, Subject
from cardgen.proof.figures import READERS
from cardgen.proof.ledger import Ledger
from cardgen.proof.overprints import overprints
from cardgen.proof.reading import Characters, Reader, Reading
from cardgen.proof.values import Values


class Prover:
    """Unless it is `counting`, it skips a face whose facts cannot fail, which is most of a plain table."""

    def __init__(self, facts: Facts, catalogue: Catalogue, *, counting: bool = True) -> None:
        self._facts, self._catalogue, self._values = facts, catalogue, Values(catalogue)
        self._counting = counting or facts.complete
        self._anywhere = [fact._replace(optional=True) for fact in facts.anywhere]
        self._reader, self._doubts = Reader(), Doubts()
        self._done: set[tuple[str, str]] = set()
        self._bare: set[Drawing] = set()  # faces with no facts of their own, as a deck's shared back
        # A phrase that a game lists itself need not be on every card, but must be on some.
        self._unfound: dict[Wording, tuple[Says, Subject] | None] = {}
        self._figures: dict[Drawing, object] = {}
        self._counts = Counter({"numbers proved": 0, "numbers unproved": 0})

    def piece(self, art: Artwork) -> None:
        self.face(Subject(art.piece.id, "front"), art.front)
        if art.back:
            self.face(Subject(art.piece.id, "back"), art.back)

    def face(self, subject: Subject, drawing: Drawing) -> None:
        if subject[:2] in self._done:
            return
        self._done.add(subject[:2])
        facts = self._stated(subject)
        if not facts and drawing in self._bare:
            return
        if not facts:
            self._bare.add(drawing)
        if self._counting or not all(_cannot_fail(fact, drawing) for fact in facts):
            self._hold(subject, reading := self._reader.read([drawing]), facts)
            for doubt in overprints(reading, figures=self._facts.complete) if self._counting else ():
                self._doubts.add(doubt, subject)

    def face_again(self, subject: Subject, drawing: Drawing, characters: Characters) -> None:
        """For one printed copy, which may differ from the others."""
        self._hold(subject, self._reader.read([drawing], characters), self._stated(subject))

    def document(
        self, name: str, pages: Sequence[Drawing], template: Path | None, characters: Characters | None = None
    ) -> None:
        facts = self._facts.documents.get(name, ())
        if self._counting or facts:
            self._hold(Subject(f"{name}.pdf", "pages", template), self._reader.read(pages, characters), facts)

    def tell(self, report: Report) -> None:
        for fact, subject in filter(None, self._unfound.values()):
            self._doubts.add(sayings.not_found(fact, self._catalogue, self._values), subject)
        report.findings += self._doubts.findings()
        if self._counting:
            report.checked.update(self._counts)

    def _stated(self, subject: Subject) -> Sequence[Fact]:
        stated = self._facts.backs if subject.side == "back" else self._facts.fronts
        return stated.get(subject.name.partition("/")[2], ())

    def _hold(self, subject: Subject, reading: Reading, facts: Sequence[Fact]) -> None:
        ledger = Ledger(reading, self._values)
        phrased: dict[object, list[Says]] = {}
        pictured: dict[object, list[Pictures]] = {}
        figures: list[Figure] = []
        for fact in (*self._anywhere, *facts):
            match fact:
                case Quotes():
                    fields.hold_quotes(fact, ledger)
                case Shows():
                    fields.hold_shows(fact, ledger)
                case Says():
                    phrased.setdefault((fact.phrase, fact.field), []).append(fact)
                case ShowsEach():
                    fields.hold_shows_each(fact, ledger)
                case Placed():
                    fields.hold_placed(fact, ledger)
                case Numbering():
                    sayings.hold_numbering(fact, self._catalogue, ledger)
                case Counts():
                    pictures.hold_counts(fact, ledger)
                case Pictures():
                    pictured.setdefault((fact.tag, fact.otherwise), []).append(fact)
                case Pictured():
                    pictures.hold_pictured(fact, self._look, ledger)
                case Figure():
                    figures.append(fact)
        for same_phrase in phrased.values():
            found, first = sayings.hold_says(same_phrase, self._catalogue, ledger), same_phrase[0]
            if isinstance(first.phrase, Wording) and first.optional:
                self._unfound[first.phrase] = (
                    None if found else self._unfound.get(first.phrase, (first, subject))
                )
        for same_tag in pictured.values():
            pictures.hold_pictures(same_tag, self._look, ledger)
        pictures.hold_figures(figures, self._read_figure, ledger, complete=self._facts.complete)
        self._enter(subject, ledger)
        for (kind, name, _), drawing, *_ in reading.things:
            if kind == "front" or kind == "back":  # A pictured piece answers to its own facts.
                self.face(Subject(name, kind), drawing)

    def _enter(self, subject: Subject, ledger: Ledger) -> None:
        tally = ledger.close(complete=self._facts.complete)
        for doubt in ledger.doubts:
            self._doubts.add(doubt, subject)
        self._counts["facts proved"] += ledger.facts_proved
        self._counts["numbers proved"] += tally.proved
        self._counts["numbers unproved"] += tally.unproved
        self._counts["page and step numbers"] += tally.furniture

    def _look(self, face: str) -> str:
        """Backs of which the same is stated, as those of one pile, are one picture."""
        stated = self._facts.backs.get(face.removesuffix(":back")) if face.endswith(":back") else None
        return repr(stated) if stated else face

    def _read_figure(self, kind: str, drawing: Drawing) -> object:
        if drawing not in self._figures:
            self._figures[drawing] = READERS[kind](drawing)
        return self._figures[drawing]


def _cannot_fail(fact: Fact, drawing: Drawing) -> bool:
    if isinstance(fact, Shows) and fact.optional:
        return drawing.fields.get(fact.field) in (None, str(fact.value))
    return isinstance(fact, Quotes) and fact.optional
