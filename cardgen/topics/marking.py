"""Checking a user's own answers. It is silent wherever it cannot be sure."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.chemistry import naming
from cardgen.chemistry.elements import by_symbol, find_element
from cardgen.chemistry.equations import Equation, Term, parse_equation, rebalance
from cardgen.chemistry.errors import ChemistryError
from cardgen.chemistry.formula import Formula, parse, spellings_of, try_parse
from cardgen.chemistry.naming import Covalent, Ion, Name, Organic, Salt
from cardgen.chemistry.naming.reading import everyday_formula, key
from cardgen.chemistry.notation import PLAIN
from cardgen.model.findings import Finding
from cardgen.model.words import shorten
from cardgen.topics import school
from cardgen.topics.item import Item
from cardgen.topics.masses import formula_mass, number
from cardgen.topics.meaning import meaning, quantity

_LONGEST = 200  # characters
_FEWEST_RIGHT = 2
_ROUNDING = 0.51  # how far a mass may be from one that some data sheet gives
_MASS_UNITS = ("", "g", "g/mol", "u", "amu")
_CALCIUM = 20  # beyond it, books simplify the shells in different ways


class Mark(NamedTuple):
    """Whether an answer is right, and what is so."""

    right: bool
    fact: str

    def mismatch(self, prompt: str, answer: str) -> str:
        return f"'{shorten(prompt)}' does not go with '{shorten(answer)}': {self.fact}."


class Marking(NamedTuple):
    """The wrong answers, and how many answers could be decided."""

    findings: list[Finding]
    decided: int


Relation = Callable[[str, str], Mark | None]


def mark_answers(items: Sequence[Item]) -> Marking:
    """Na beside 23 or 11 may each be right, so a relation counts only where most rows that it fits obey it.

    A row is wrong if it breaks such a relation and obeys no other. An equation needs no such vote.
    """
    marks = [[_mark(relation, item) for item in items] for relation in _RELATIONS]
    held = [
        each for relation, each in zip(_RELATIONS, marks, strict=True) if relation is _balance or _holds(each)
    ]
    findings, decided = [], 0
    for row, item in enumerate(items):
        if not (own := [mark for each in held if (mark := each[row])]):
            continue
        decided += 1
        if not any(mark.right for each in marks if (mark := each[row])):
            message = own[0].mismatch(item.prompt, item.answer)
            findings.append(
                Finding("error", "wrong-answer", message, item.question.place, "Correct the row.")
            )
    return Marking(findings, decided)


def _holds(marks: Sequence[Mark | None]) -> bool:
    verdicts = [mark.right for mark in marks if mark]
    return sum(verdicts) >= _FEWEST_RIGHT and 3 * sum(verdicts) >= 2 * len(verdicts)


def _mark(relation: Relation, item: Item) -> Mark | None:
    """Whichever way round the columns are, and by the English for any name in another language."""
    item = item.english or item
    texts = item.prompt.strip(), item.answer.strip()
    return mark_pair(relation, *texts) or mark_pair(relation, *texts[::-1])


def mark_pair(relation: Relation, first: str, second: str) -> Mark | None:
    """None for texts that chemistry cannot read."""
    if all(0 < len(text) <= _LONGEST for text in (first, second)):
        with suppress(ChemistryError):
            return relation(first, second)
    return None


def _formula(text: str) -> Formula | None:
    return try_parse(spellings_of(text)[0])


def name_and_formula(name: str, text: str) -> Mark | None:
    formulas = [
        each
        for spelling in spellings_of(re.sub("(?<=[A-Z0-9₂₃])[=≡](?=C)", "", text))
        if (each := try_parse(spelling))
    ]
    if _formula(name) or everyday_formula(name):
        return None
    if found := find_element(name):
        fact = f"the symbol of {found.name.lower()} is {found.symbol}"
        if formulas:
            return Mark(formulas[0].atoms.keys() == {found.symbol}, fact)
        return Mark(False, fact) if re.fullmatch("[A-Za-z]{1,2}", text) else None
    if not formulas or not (meant := naming.read_name(name)):
        return None
    fact = f"{name} is {school.printed(meant)}"
    return Mark(any(_may_be(meant, name, formula) for formula in formulas), fact)


def _may_be(meant: Name, name: str, formula: Formula) -> bool:
    """A list may leave out an ion's charge, a hydrate's water or a metal's numeral."""
    own, its_name = parse(naming.formula_of(meant)), naming.usual_name(formula)
    if isinstance(meant, Organic) and isinstance(its_name, Organic) and not naming.has_isomers(formula):
        return its_name == meant
    if own.atoms == formula.atoms:
        return formula.charge in (own.charge, 0)
    if isinstance(meant, Covalent) and own.atoms.keys() == formula.atoms.keys() == {"P", "O"}:
        return own.atoms["P"] * formula.atoms["O"] == own.atoms["O"] * formula.atoms["P"]
    if isinstance(meant, Salt) and isinstance(its_name, Salt):
        dry = naming.spell(Salt(its_name.cation, its_name.anion))
        return key(name) in (key(dry), key(re.sub(r"\([IV]+\)", "", dry)))
    return False


def _relative_mass(substance: str, text: str) -> Mark | None:
    amount, formulas = quantity(text), list(_meant_by(substance))
    if not amount or amount[1] not in _MASS_UNITS or not formulas:
        return None
    masses = [mass for each in formulas for mass in _usual_masses(each)]
    right = any(abs(amount[0] - mass) <= _ROUNDING for mass in masses)
    return Mark(
        right, f"the relative mass of {formulas[0].pretty} is {number(formula_mass(formulas[0].atoms))}"
    )


def _meant_by(text: str) -> Iterator[Formula]:
    """An element's name may stand for its atom or its molecule."""
    if formula := _formula(text):
        yield formula
    elif found := find_element(text):
        yield from (parse(found.symbol), parse(f"{found.symbol}2"))
    elif name := naming.read_name(text):
        yield parse(naming.formula_of(name))


def _usual_masses(formula: Formula) -> tuple[float, ...]:
    """Exact, as exams round, and with each atom to a whole number or to one decimal."""
    rounded = (
        sum(round(by_symbol()[s].mass, places) * n for s, n in formula.atoms.items()) for places in (0, 1)
    )
    return formula.molar_mass, float(formula_mass(formula.atoms)), *rounded


def _atomic_number(name: str, text: str) -> Mark | None:
    if not (found := find_element(name)) or not (text.isascii() and text.isdecimal()):
        return None
    return Mark(int(text) == found.number, f"the atomic number of {found.name.lower()} is {found.number}")


def _shells(name: str, text: str) -> Mark | None:
    found = find_element(name)
    if not found or found.number > _CALCIUM or not re.fullmatch("[0-9]{1,2}(?:[,. ] ?[0-9]{1,2})+", text):
        return None
    shells = ",".join(map(str, found.shells))
    return Mark(",".join(re.findall("[0-9]+", text)) == shells, f"a {found.name.lower()} atom is {shells}")


def _charge(name: str, text: str) -> Mark | None:
    plain = text.translate(PLAIN)
    if not re.fullmatch("[1-7]?[-+]|[-+][1-7]", plain):
        return None
    charge = int(plain.strip("+-") or 1) * (1 if "+" in plain else -1)
    if found := find_element(name):
        # Transition metals and non-metals have more oxidation numbers than we list.
        sure = len(found.charges) == 1 and (found.group in (1, 2) or found.symbol in ("Al", "Zn", "F"))
        if charge in found.charges or sure:
            return Mark(charge in found.charges, f"{found.name.lower()} forms {found.ions}")
        return None
    ion = naming.read_name(name)
    return Mark(charge == ion.charge, f"{name} is {school.printed(ion)}") if isinstance(ion, Ion) else None


def _balance(prompt: str, answer: str) -> Mark | None:
    """The answer is the same equation with other numbers, or the numbers alone."""
    asked = parse_equation(prompt)
    terms = [term for side in asked.sides for term in side]
    if re.fullmatch("[1-9][0-9]?(?:(?: ?[,:;] ?| )[1-9][0-9]?)+", answer):
        numbers = list(map(int, re.findall("[0-9]+", answer)))
        if len(numbers) != len(terms):
            return None
        numbered = tuple(Term(n, term.formula) for n, term in zip(numbers, terms, strict=True))
        given = Equation(numbered[: len(asked.reactants)], numbered[len(asked.reactants) :])
    else:
        given = parse_equation(answer)
        if meaning(str(given.bare.skeleton)) != meaning(str(asked.bare.skeleton)):
            return None
    is_equation = not re.match("[0-9, :;]+$", answer)
    right = not given.mismatches() or (is_equation and not asked.mismatches() and given == given.skeleton)
    return Mark(right, f"it balances as {rebalance(asked.skeleton).pretty}")


_RELATIONS: tuple[Relation, ...] = (
    name_and_formula,
    _relative_mass,
    _atomic_number,
    _shells,
    _charge,
    _balance,
)
