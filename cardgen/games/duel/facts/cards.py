"""The facts of the atom cards and the molecule cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from cardgen.chemistry import elements
from cardgen.games.chemistry_facts import element_figures, element_heading, molecule_figure
from cardgen.games.duel.content import Deck, Molecule
from cardgen.games.duel.facts import terms
from cardgen.games.duel.facts.observed import Observed
from cardgen.games.duel.facts.terms import may_say_if
from cardgen.games.duel.salts import pure_name
from cardgen.model.facts import Atoms, Chem, Fact, Listed, Name, Quotes, Says, Shows, says, says_if


def atom_card(
    seen: Observed, deck: Deck, symbol: str, buildable: Sequence[Molecule], *, kit: bool, small: bool
) -> Iterator[Fact]:
    uses = [each for each in buildable if symbol in each.atoms]
    stocked = any(symbol in effect.from_field for effect in seen.effects.values())
    yield from (*element_heading(symbol), *element_figures(symbol))
    yield Shows("deck", terms.deck_name(seen.content, deck))
    yield from _about(symbol, 0 if stocked else len(uses), kit, small)
    yield says_if(not uses, "nothing uses it")
    yield may_say_if(all(each.chemistry.predicted for each in uses), "predicted")
    yield may_say_if(any(each.house_rank for each in uses), "house rank")
    if uses:
        yield Shows("place", terms.place("field" if stocked else "hand"))
        yield says_if(stocked, "stock it")
        yield from _needed(symbol, uses) if stocked else _builds(seen, symbol, uses)


def _about(symbol: str, recipes: int, kit: bool, small: bool) -> Iterator[Fact]:
    """What a card tells of its element. It has room for that beside only a few recipes."""
    atom = elements.element(symbol)
    mass, shells = float(atom.mass_text.strip("[]")), Listed(atom.shells, ordered=True)
    about = says("atom facts", mass=mass, shells=shells, family=Name(atom.family, _families()))
    yield about._replace(optional=not 1 <= recipes <= (1 if kit else 3 if small else 4))
    if recipes <= 2:
        yield Quotes(atom.fact, optional=kit or recipes != 1)


def _needed(symbol: str, uses: Sequence[Molecule]) -> Iterator[Fact]:
    for count in {each.atoms[symbol] for each in uses}:
        those = terms.formulas(each for each in uses if each.atoms[symbol] == count)
        yield says("needed for", n=count, symbol=Chem(symbol), formulas=those)


def _builds(seen: Observed, symbol: str, uses: Sequence[Molecule]) -> Iterator[Fact]:
    for each in uses:
        effect, formula = seen.effects[each], terms.formula(each)
        more = Atoms(effect.from_hand + effect.from_field - Counter([symbol]))
        kind, name = terms.kind(each), terms.name(seen.content, each)
        yield says("builds", formula=formula, name=name, more=more, kind=kind, rank=effect.rank)
        yield may_say_if(each.house_rank, "house badge", kind=kind, rank=effect.rank)


def deck_back(seen: Observed, deck: Deck) -> list[Fact]:
    return [
        Shows("back", terms.deck_name(seen.content, deck)),
        Quotes(deck.row.cells["motto"], optional=True),
    ]


def molecule_card(seen: Observed, molecule: Molecule, *, small: bool) -> Iterator[Fact]:
    effect, known = seen.effects[molecule], molecule.chemistry
    yield Shows("formula", terms.formula(molecule))
    yield Shows("name", terms.name(seen.content, molecule))
    yield Shows("rank", effect.rank)
    yield Shows("kind", terms.kind(molecule))
    yield Shows("strength", terms.strength(seen.content.words, molecule))
    yield Shows("mass", float(elements.shown_mass(molecule.atoms)), optional=small or known.predicted)
    yield may_say_if(not known.predicted, "molar mass")
    yield from drawn(molecule)
    if pure := pure_name(molecule):
        yield Shows("drawn", terms.substance(pure), optional=True, otherwise="warning")
    yield says("taken from", place=terms.place("hand"), atoms=Atoms(effect.from_hand))
    yield says("taken from", place=terms.place("field"), atoms=Atoms(effect.from_field))
    yield says("attack damage", n=effect.rank)
    yield says_if(effect.linger, "then each turn", n=effect.linger)
    yield says("cancels", kind=terms.opposite(molecule), n=effect.cancels)
    yield may_say_if(effect.cancels == 1, "cancels only")
    yield says_if(effect.recoil or effect.own_linger, "superacid effect")
    yield says_if(effect.recoil, "card recoil", n=effect.recoil)
    yield says_if(effect.own_linger, "card own linger", n=effect.own_linger)
    yield says_if(effect.pierces, "oxidiser effect", n=effect.pierces)
    yield says_if(known.predicted, "predicted")
    yield says_if(molecule.unlisted or effect.rank != known.rank, "house rank")


def drawn(molecule: Molecule) -> list[Fact]:
    """Its figure, and the caption that says which substance that is."""
    pure = pure_name(molecule)
    names = {"pure": terms.substance(pure), "name": terms.substance(molecule.chemistry.name)}
    return [molecule_figure(molecule.formula), Says("drawn pure", names, bool(pure), optional=True)]


@cache
def _families() -> tuple[str, ...]:
    return tuple(dict.fromkeys(atom.family for atom in elements.all_elements()))
