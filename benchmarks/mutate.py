"""Plant one fault at a time in the bundled templates and words, and see whether the proof notices.

    python -m benchmarks.mutate [GAME…] [--file PART-OF-A-PATH] [--line N] [--sample N] [--seed N]

Whether a fault alters a printed value is judged from the drawings alone, with no help from the facts.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.mutants import Mutant, mutants
from cardgen import Game, InputError, Report, games, load
from cardgen.layout.renderer import PAGE, Renderer
from cardgen.model.drawing import FOOTER, Drawing
from cardgen.model.piece import Document, Piece
from cardgen.model.resources import CONTENT, TEMPLATES
from cardgen.model.sizes import SLIDE
from cardgen.pipeline.guide import FILE as GUIDE
from cardgen.pipeline.guide import guide
from cardgen.pipeline.plan import plan
from cardgen.pipeline.prove import plan_facts
from cardgen.press.options import PrintOptions
from cardgen.proof.doubts import Subject
from cardgen.proof.figures import READERS
from cardgen.proof.prover import Prover
from cardgen.proof.reading import Reader, Thing
from cardgen.sources.catalogue import FOLDER, PHRASES, read_catalogue

REFUSED, WARNED, SURVIVED = "refused", "warned", "survived"
_VALUE = re.compile(
    r"[^\s,;:.]*(?:[0-9]\.(?=[0-9])|[0-9₀-₉⁰¹²³⁴-⁹⁺⁻])+[^\s,;:.]*"  # a word with a number or a charge in it
    r"|\b(?:[A-Z][a-z]?){2,}\b(?<![A-Z]{4})"  # a formula with none
    r"|^(?:[A-Z][a-z]?|(?i:true|false|yes|no|open|acid|base))$",  # a symbol or a verdict by itself
    re.MULTILINE,
)


class Result(NamedTuple):
    file: Path
    line: int
    kind: str
    change: str
    outcome: str
    difference: str


class Edition:
    """One game under one preset, as a box or as a kit, with what it prints when nothing is wrong."""

    def __init__(self, name: str, preset: str | None, options: PrintOptions, folder: Path) -> None:
        """Faulty copies of files are put in `folder`, as a user's own would be."""
        self.game, self.options = replace(load(name, preset=preset), folder=folder), options
        self.plan = plan(self.game, options)
        self.facts = plan_facts(self.plan)
        self.parts = self._parts(self.game)
        digests = {art.piece.id: art.back.digest for art in self.plan.content.artwork if art.back}
        firsts: dict[str, str] = {}
        self.backs = {piece: firsts.setdefault(digest, piece) for piece, digest in digests.items()}
        self.values: dict[str, list[object]] = {}
        self.readers: dict[Path, list[str]] = {}
        alike: dict[object, list[str]] = {}
        for name, part in self.parts.items():
            alike.setdefault((part.front, part.back) if isinstance(part, Piece) else name, []).append(name)
        for names in alike.values():  # A renderer of their own shows which files they read.
            renderer = self._renderer(self.game, self.parts)
            for name in names:
                drawn = self._draw(name, self.parts, renderer)
                self.values[name] = printed_values(drawn, self.backs)
                if self._proved(name, isinstance(self.parts[name], Piece), drawn) != SURVIVED:
                    raise SystemExit(f"The proof doubts {name} as it is, so every fault would seem caught.")
            for path in renderer.library.files.sought:
                self.readers.setdefault(path, []).extend(names)

    def _parts(self, game: Game) -> dict[str, Piece | Document | None]:
        box = games.components(game, economy=self.plan.content.kit)
        slides = games.engine(game.engine).slides
        documents = [*box.documents, *([slides(game)] if slides and not self.plan.content.kit else [])]
        return {**{p.id: p for p in box.pieces}, **{d.name: d for d in documents}, GUIDE: None}

    def _renderer(self, game: Game, parts: dict[str, Piece | Document | None]) -> Renderer:
        return Renderer(
            game, [part for part in parts.values() if isinstance(part, Piece)], self.options.card_size
        )

    def _draw(
        self, name: str, parts: dict[str, Piece | Document | None], renderer: Renderer
    ) -> list[Drawing]:
        part = parts[name]
        if isinstance(part, Piece):
            return [face for face in renderer.artwork([part])[0][1:] if isinstance(face, Drawing)]
        if part:
            return renderer.pages(part, SLIDE if name == "slides" else PAGE)
        others = [pdf for pdf in self.plan.pdfs if pdf.file != GUIDE]
        return guide(
            renderer.game, self.options, replace(self.plan.content, renderer=renderer), others, partial=False
        ).pages

    def trial(self, path: Path) -> tuple[str, str] | None:
        """How the proof takes the faulty copy of `path`; None if it prints no other value."""
        game, parts, names = self.game, self.parts, self.readers.get(path, [])
        try:
            if path.is_relative_to(CONTENT):
                game = replace(game, words=read_catalogue(game.engine, game.folder))
                parts, names = self._parts(game), list(parts)
            # A booklet is read afresh each time, so its figures need not be drawn again.
            renderer = self.plan.content.renderer if path.suffix == ".md" else self._renderer(game, parts)
            result = None
            for name in names:
                drawn = self._draw(name, parts, renderer)
                if (values := printed_values(drawn, self.backs)) != self.values[name]:
                    outcome = self._proved(name, isinstance(parts[name], Piece), drawn)
                    if result is None or outcome != SURVIVED:
                        result = outcome, f"{name}: {_difference(self.values[name], values)}"
                    if outcome == REFUSED or (outcome == WARNED and not isinstance(parts[name], Piece)):
                        break
        except InputError:
            return None
        return result

    def _proved(self, name: str, is_piece: bool, drawn: list[Drawing]) -> str:
        prover, report = Prover(self.facts, self.game.words), Report()
        if is_piece:
            for subject, face in zip((Subject(name, "front"), Subject(name, "back")), drawn, strict=False):
                prover.face(subject, face)
        else:
            prover.document(name.removesuffix(".pdf"), drawn, None)
        prover.tell(report)
        return SURVIVED if not report.findings else WARNED if report.ok else REFUSED


def printed_values(drawn: Sequence[Drawing], backs: Mapping[str, str]) -> list[object]:
    """Numbers, formulas, symbols and verdicts in reading order, then what the figures and pictures show.

    `backs` gives each piece the first that has the very same back.
    """
    reading = Reader().read(drawn)
    text = "\n".join(passage.text for passage in reading.passages if passage.field != FOOTER)
    things = (_shown(thing, backs) for thing in reading.things)
    return [*(found.strip("()[]*†") for found in _VALUE.findall(text)), *sorted(things, key=str)]


def _shown(thing: Thing, backs: Mapping[str, str]) -> object:
    kind, name, _ = thing.tag
    if kind == "figure" and name in READERS:
        return READERS[name](thing.drawing)
    return kind, backs.get(name) if kind == "back" else name


def _difference(right: list[object], wrong: list[object]) -> str:
    alike = next(
        (n for n, (a, b) in enumerate(zip(right, wrong, strict=False)) if a != b), min(len(right), len(wrong))
    )
    return f"{right[alike : alike + 3]} became {wrong[alike : alike + 3]}"[:200]


def trials(
    name: str, folder: Path, only: str = "", line: int = 0, sample: int = 0, seed: int = 0
) -> Iterator[Result]:
    """Each fault that alters a printed value of the whole box, or else of the classroom kit."""
    editions = [
        Edition(name, None, PrintOptions(), folder),
        Edition(name, "classroom", PrintOptions(pupils=30), folder),
    ]
    read = {path for edition in editions for path in edition.readers if path.is_relative_to(TEMPLATES)}
    if name != games.bundled()[0]:  # What the games share is tried with the first.
        read = {path for path in read if not path.is_relative_to(TEMPLATES / "press")}
    words = {path for path in (CONTENT / name / FOLDER).glob("*.yaml") if path.name != PHRASES}
    settings = [key for key, value in editions[0].game.settings.items() if isinstance(value, int)]
    planned = [
        (path, text, mutant)
        for path in sorted(read | words)
        if path.is_file()
        and only in path.relative_to(TEMPLATES.parent).as_posix()
        and (text := path.read_text(encoding="utf-8"))
        for mutant in mutants(path, text, settings, seed)
        if line in (0, _line(text, mutant))
    ]
    for path, text, mutant in Random(1).sample(planned, min(sample, len(planned))) if sample else planned:
        if result := _first_that_alters(path, text, mutant, editions, folder):
            yield result


def _line(text: str, mutant: Mutant) -> int:
    return text.count("\n", 0, mutant.span[0]) + 1


def _first_that_alters(
    path: Path, text: str, mutant: Mutant, editions: Sequence[Edition], folder: Path
) -> Result | None:
    start, end = mutant.span
    relative = (
        Path(FOLDER, path.name) if path.is_relative_to(CONTENT) else "templates" / path.relative_to(TEMPLATES)
    )
    copy = folder / relative
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        for replacement in mutant.replacements:
            copy.write_text(text[:start] + replacement + text[end:], encoding="utf-8")
            if found := _in_any(editions, path):
                change = f"{text[start:end]!r} to {replacement!r}"
                return Result(relative, _line(text, mutant), mutant.kind, change, *found)
    finally:
        copy.unlink(missing_ok=True)
    return None


def _in_any(editions: Sequence[Edition], path: Path) -> tuple[str, str] | None:
    """A fault survives only if no edition's proof notices it."""
    survivor = None
    for edition in editions:
        if found := edition.trial(path):
            if found[0] != SURVIVED:
                return found
            survivor = survivor or found
    return survivor


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", default=games.bundled())
    parser.add_argument("--file", default="", help="only files whose path has this in it")
    parser.add_argument("--line", type=int, default=0, help="only this line of them")
    parser.add_argument("--sample", type=int, default=0, help="so many faults a game, chosen at random")
    parser.add_argument("--seed", type=int, default=0, help="chooses the names that replace each binding")
    parser.add_argument("--warned", action="store_true", help="also list those that give only a warning")
    options = parser.parse_args()
    for name in options.games:
        outcomes = Counter[str]()
        with TemporaryDirectory() as folder:
            chosen = options.file, options.line, options.sample, options.seed
            for result in trials(name, Path(folder).resolve(), *chosen):
                outcomes[result.outcome] += 1
                if result.outcome == SURVIVED or (options.warned and result.outcome == WARNED):
                    print(
                        f"{result.outcome}: {result.file}:{result.line} {result.change}; {result.difference}",
                        flush=True,
                    )
        counts = ", ".join(f"{outcomes[each]} {each}" for each in (REFUSED, WARNED, SURVIVED))
        print(f"{name}: of {outcomes.total()} faults that alter a printed value, {counts}", flush=True)


if __name__ == "__main__":
    main()
