"""The facts of the pair key. Each cell is read by the labels of its row and its column, as a pupil would."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise

from cardgen.chemistry.elements import by_symbol
from cardgen.chemistry.formula import parse, try_parse
from cardgen.chemistry.local_names import translate
from cardgen.chemistry.pairs import defies_charges, pair
from cardgen.games.chemistry_facts import element_name
from cardgen.games.ions.content import ORANGE, PURPLE
from cardgen.games.ions.facts.values import compounds, ions, verdict
from cardgen.games.ions.key import NO, OPEN, YES
from cardgen.games.ions.lookups import Lookups
from cardgen.model.facts import Chem, Counts, Fact, Name, Numbering, Passage, Placed, Says, Value, says_if

Found = Iterator[tuple[Passage, Value]]
Heads = list[tuple[float, int]]  # where each column stands, and its card
_SAME_LINE = 2  # mm between the baselines of two cells of one row
_BELOW_THE_MIDDLE = 4  # mm: where a metal's name stands in its row of the formula game's key


def pair_key(lookups: Lookups) -> Iterator[Fact]:
    cards = list(lookups.cards)
    if lookups.settings.formula_game:
        metals = [card for card in cards if lookups.pile[card] == PURPLE]
        answers = sum(len(compounds(lookups, metal, other)) for metal in metals for other in cards)
        if any(lookups.pile[card] != ORANGE for card in cards):
            yield Placed("pair key", partial(_grids, lookups))
        yield Counts("compound", answers)
        return
    yield Placed("pair chart", partial(_chart, lookups))
    yield from _cell_counts(lookups)
    firsts = {
        next(iter(found.items()))
        for a in cards
        for b in cards
        if a < b and (found := compounds(lookups, a, b))
    }
    surprises = {formula: name for formula, name in sorted(firsts) if defies_charges(formula)}
    for formula, name in surprises.items():
        values: dict[str, Value] = {"formula": Chem(formula), "name": Name(name, tuple(surprises.values()))}
        yield Says("surprise", values, optional=True, field="chart")
    yield says_if(firsts, "chart page", n=1)
    yield says_if(firsts, "key footer")
    yield Numbering("key page", start=2)
    if firsts:
        yield Placed("list of compounds", partial(_names, lookups))


def _columns(lookups: Lookups) -> list[int]:
    """The elements that cannot be left to the last column, which is no for any two metals or noble gases."""
    inert = [
        number for number, card in lookups.cards.items() if card.pile in (ORANGE, PURPLE) and card.in_key
    ]
    return [a for a in lookups.cards if a not in inert or any(lookups.verdict[a][b] != NO for b in inert)]


def _cell_counts(lookups: Lookups) -> Iterator[Fact]:
    """A cell that is left blank has no text to be wrong, so the cells are counted too."""
    columns = _columns(lookups)
    verdicts = [lookups.verdict[row][column] for row in lookups.cards for column in columns]
    for word in (YES, NO, OPEN):
        yield Counts(f"{word} cell", verdicts.count(word), optional=True)


def _card(lookups: Lookups, passage: Passage) -> int | None:
    """The card whose symbol this is, if any."""
    atom = by_symbol().get(passage.text)
    return atom.number if atom and atom.number in lookups.cards else None


def _chart(lookups: Lookups, passages: Sequence[Passage]) -> Found:
    page = [passage for passage in passages if passage.page == 0]
    labels = [(passage, card) for passage in page if (card := _card(lookups, passage))]
    if not labels:
        return
    left = min(passage.x for passage, _ in labels)
    rows = [(passage, card) for passage, card in labels if passage.x - left < 1]
    top, bottom = min(label.y for label, _ in rows), max(label.y for label, _ in rows)
    heads = sorted((passage.x, card) for passage, card in labels if passage.y < top - _SAME_LINE)
    for passage, _ in labels:
        if heads and passage.y > bottom + _SAME_LINE:  # The heads are repeated below.
            yield passage, Chem(lookups.symbol[min(heads, key=lambda head: abs(head[0] - passage.x))[1]])
    footnote = " ".join(each.text for each in page if each.field == "chart")
    for label, card in rows:
        line = [each for each in page if abs(each.y - label.y) < _SAME_LINE and each.x > label.x]
        yield from _row(lookups, label, card, sorted(line, key=lambda each: each.x), heads, footnote)


def _row(
    lookups: Lookups, label: Passage, card: int, line: list[Passage], heads: Heads, footnote: str
) -> Found:
    """The name, a cell under each head, and one more. A starred formula is named in the footnote."""
    columns = {column for _, column in heads}
    blank, ended = set(columns), False
    for place, cell in enumerate(line):
        column = next((other for x, other in heads if abs(x - cell.x) < 1), None)
        if column:
            blank.discard(column)
            yield cell, _cell(lookups, card, column, cell.text)
            name = next(iter(compounds(lookups, card, column).values()), "") if "*" in cell.text else ""
            if _as_read(name) not in footnote:
                yield cell, name
        elif not place:
            yield cell, element_name(label.text)
        else:
            ended = True
            yield cell, _last_cell(lookups, card, columns, cell.text)
    if not ended:
        yield label, f"{label.text} … {label.text if card in columns else NO}"
    for column in sorted(blank):
        yield label, f"{label.text} + {lookups.symbol[column]}: {lookups.verdict[card][column]}"


def _cell(lookups: Lookups, a: int, b: int, printed: str) -> Value:
    formula = next(iter(compounds(lookups, a, b)), None)
    if formula is None:
        return _not_a_compound(lookups.verdict[a][b], printed)
    return _instead_of(printed, parse(formula).pretty)


def _last_cell(lookups: Lookups, card: int, columns: set[int], printed: str) -> Value:
    """It repeats the symbol of an element that has a column, and is else the verdict on all without one."""
    if card in columns:
        return _instead_of(printed, lookups.symbol[card])
    verdicts = {lookups.verdict[card][other] for other in lookups.cards if other not in columns}
    return _not_a_compound(next(iter(verdicts - {NO}), NO), printed)


def _not_a_compound(word: str, printed: str) -> Value:
    """A formula contradicts the verdict. Other words only leave it unproved."""
    if printed[:1].isupper() and printed != "No" and try_parse(printed.rstrip("*")):
        return _instead_of(printed, word)
    return verdict(word)


def _instead_of(printed: str, right: str) -> Value:
    """Text that the chemistry gives, which other text in its place contradicts unless it is among it."""
    if printed == right or re.search(rf"(?<![\w(]){re.escape(_as_read(right))}(?![\w(])", printed):
        return right
    return Name(right, (printed,))


def _as_read(name: str) -> str:
    """A passage's apostrophes are plain: oxyde d'argent."""
    return name.replace("’", "'")


def _names(lookups: Lookups, passages: Sequence[Passage]) -> Found:
    """Under each element's heading, a line for each compound. The first of a pair's has the other element."""
    for _, on_page in groupby((each for each in passages if each.page), key=lambda each: each.page):
        page = list(on_page)
        blocks = [n for n, each in enumerate(page) if each.field != "compounds" and _card(lookups, each)]
        for span in (each for each in page if each.field == "sheet" and blocks):
            yield from ((span, Chem(page[n].text)) for n in (blocks[0], blocks[-1]))
        for start, end in pairwise([*blocks, len(page)]):
            heading, *rest = page[start:end]
            name = next((each for each in rest[:1] if each.field != "compounds"), heading)
            yield name, element_name(heading.text)
            cells = [each for each in rest if each.field == "compounds"]
            yield from _block(lookups, heading.text, cells)


def _block(lookups: Lookups, symbol: str, cells: list[Passage]) -> Found:
    due: list[list[str]] = []
    for _, on_line in groupby(cells, key=lambda cell: round(cell.y, 1)):
        line = list(on_line)
        if len(line) == 3:
            other = _card(lookups, line.pop(0))
            due = _lines(lookups, by_symbol()[symbol].number, other) if other else []
        texts = due.pop(0) if due else [NO, NO]
        for cell, text in zip(reversed(line), reversed(texts), strict=False):
            yield cell, _instead_of(cell.text, text)


def _lines(lookups: Lookups, a: int, b: int) -> list[list[str]]:
    """Each formula and its name, with any traditional way to write them on a line below."""
    found, lines = pair(lookups.symbol[a], lookups.symbol[b]), []
    for formula, name in compounds(lookups, a, b).items():
        lines.append([parse(formula).pretty, name])
        if found:
            for alias in found.aliases:
                if alias.of == formula:
                    other_name = translate(alias.name, lookups.cards[a].words)
                    lines.append([f"= {parse(alias.formula).pretty}", f"= {other_name}"])
    return lines


def _grids(lookups: Lookups, passages: Sequence[Passage]) -> Found:
    """The formula game's key: a label has an element's name, with its ions just before it."""
    named = {card.element.name: number for number, card in lookups.cards.items()}
    for _, on_page in groupby(passages, key=lambda each: each.page):
        page = list(on_page)
        labels: dict[str, list[tuple[Passage, int]]] = {"row name": [], "column name": []}
        for before, label in pairwise(page):
            if label.field in labels and label.text in named:
                labels[label.field].append((label, named[label.text]))
                yield before, ions(lookups.cards[named[label.text]].element)
        rows, columns = labels.values()
        cells: dict[tuple[int, int], list[Passage]] = {}
        for each in page:
            if rows and columns and each.field in ("formula", "compound", "verdict"):
                _, metal = min(rows, key=lambda row: abs(row[0].y - _BELOW_THE_MIDDLE - each.y))
                _, other = min(columns, key=lambda column: abs(column[0].x - each.x))
                cells.setdefault((metal, other), []).append(each)
        for (metal, other), cell in cells.items():
            texts = [text for each in compounds(lookups, metal, other).items() for text in _spelt(*each)]
            for place, each in enumerate(cell):
                if texts:
                    yield each, _instead_of(each.text, texts[place % len(texts)])
                else:
                    yield each, _not_a_compound(lookups.verdict[metal][other], each.text)


def _spelt(formula: str, name: str) -> tuple[str, str]:
    return parse(formula).pretty, name
