"""What a reader must find in the print. A template says what to draw; the two are kept apart.

A value comes from what the simulator plays with, or from the chemistry, and never from the values that
a template is handed. docs/proof.md says how each kind is looked for.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from cardgen.model.catalogue import Wording
from cardgen.model.findings import Place


@dataclass(frozen=True)
class Chem:
    """A symbol, a formula or an ion, plain or typeset: `Fe`, `H2SO4`, `SO₄²⁻`. It has no state symbol."""

    text: str


@dataclass(frozen=True)
class Charge:
    """However it is written: +2, 2+ or ²⁺."""

    value: int


@dataclass(frozen=True)
class Percent:
    """A share of 1 with any rounding, printed as a percentage: 85.3% or 85 per cent."""

    share: float


@dataclass(frozen=True)
class Word:
    """One of a few words, each a key of the catalogue's phrases: a verdict, or a kind of thing."""

    key: str
    among: tuple[str, ...]


@dataclass(frozen=True)
class Name:
    """One of some names that the data gives, such as the elements'. Any other of them contradicts it."""

    text: str
    among: tuple[str, ...]


NO_ATOMS = "–"  # how `Atoms` is printed when there are none


@dataclass(frozen=True)
class Atoms:
    """Symbols and how many of each, in any order: `H + 3×O`, `2 H + 1 O` or `Na, 2×H and O`."""

    counts: Mapping[str, int]


@dataclass(frozen=True)
class Listed:
    """One or more values of one kind, parted by commas, dots, signs or joining words."""

    items: Sequence["Value"]
    ordered: bool = False


# A float may be printed with any rounding. A str is quoted text: other words leave it unproved, not wrong.
Value = int | Decimal | float | str | Chem | Charge | Percent | Word | Name | Atoms | Listed


def verdict(true: bool) -> Word:
    return Word("true" if true else "false", ("true", "false"))


class Passage(NamedTuple):
    """The text of one layer, cell or paragraph. `x` and `y` are the middle of its first run's baseline."""

    text: str
    field: str
    page: int
    x: float
    y: float
    source: Place


class Shows(NamedTuple):
    """Every passage of this field shows the value. `otherwise` is what another value there leads to."""

    field: str
    value: Value
    optional: bool = False
    otherwise: Literal["error", "warning", "nothing"] = "error"


class ShowsEach(NamedTuple):
    """The field has one passage for each value, in this order."""

    field: str
    values: Sequence[Value]
    optional: bool = False


class Says(NamedTuple):
    """A phrase, by its key in the catalogue, with the values of its slots.

    Wherever the phrase is found it must agree with some fact that has this phrase and `holds`, and
    each of those must be found unless it is `optional`. `field` limits the search to that field.
    """

    phrase: str | Wording
    values: Mapping[str, Value]
    holds: bool = True
    optional: bool = False
    field: str = ""


def says(phrase: str, /, **values: Value) -> Says:
    return Says(phrase, values)


def may_say(phrase: str, /, **values: Value) -> Says:
    """For what some sizes of piece leave out."""
    return Says(phrase, values, optional=True)


def says_if(holds: object, phrase: str, /, **values: Value) -> Says:
    """Where it does not hold, the phrase must not be there. The values then only give each slot's kind."""
    return Says(phrase, values, bool(holds))


class Quotes(NamedTuple):
    """Text from the game's data, printed whole wherever it stands. That proves the numbers in it.

    `field` limits the search to that field.
    """

    text: str
    optional: bool = False
    field: str = ""


class Numbering(NamedTuple):
    """The phrase's slot `n` counts steps or pages, rising by one from `start`. These are furniture."""

    phrase: str
    field: str = ""
    start: int = 1


class Counts(NamedTuple):
    """So many things with this `tag:` are drawn."""

    tag: str
    number: int
    optional: bool = False


class Pictures(NamedTuple):
    """A thing with this tag shows these pieces in any order, or so many. Like phrases, several may share one.

    Ids are without the game's name, and a back is `ID:back`. A booklet's figure has its template's name
    as its tag. `otherwise` is what other pieces lead to: a warning, where these are only an example.
    """

    tag: str
    pieces: Sequence[str] | int
    optional: bool = False
    otherwise: Literal["error", "warning"] = "error"


def for_example(tag: str, pieces: Sequence[str], *, optional: bool = False) -> Pictures:
    """For pieces that others could stand in for."""
    return Pictures(tag, pieces, optional, "warning")


class Pictured(NamedTuple):
    """Each of these pieces is pictured somewhere, whatever else is."""

    pieces: Sequence[str]


class Figure(NamedTuple):
    """What a drawn figure of this kind may show, as `proof/figures.py` reads it from the artwork."""

    kind: str
    shows: object
    optional: bool = True


class Placed(NamedTuple):
    """For values that their position gives a meaning, as in a chart or on a board.

    `find` is given every passage, and pairs those that it knows with the value that each must show.
    """

    what: str
    find: Callable[[Sequence[Passage]], Iterable[tuple[Passage, Value]]]


Fact = Shows | ShowsEach | Says | Quotes | Numbering | Counts | Pictures | Pictured | Figure | Placed


@dataclass(frozen=True)
class Facts:
    """By the id of a piece without the game's name, or by the name of a document.

    `anywhere` is tried on all of them, and need be found on none. If they are `complete`, a number
    that no fact accounts for is a warning; otherwise it is only counted.
    """

    fronts: Mapping[str, Sequence[Fact]] = field(default_factory=dict)
    backs: Mapping[str, Sequence[Fact]] = field(default_factory=dict)
    documents: Mapping[str, Sequence[Fact]] = field(default_factory=dict)
    anywhere: Sequence[Says | Quotes] = ()
    complete: bool = True
