"""The facts of the rules, the teacher's page and the slides."""

from collections.abc import Iterator, Mapping

from cardgen.chemistry.elements import element
from cardgen.chemistry.formula import parse
from cardgen.chemistry.pairs import pair
from cardgen.engine.protocol import Step
from cardgen.games.ions.content import ORANGE, PURPLE
from cardgen.games.ions.example import Example
from cardgen.games.ions.facts import cards, examples, pictures
from cardgen.games.ions.facts.observed import Observed
from cardgen.games.ions.facts.values import (
    colour,
    colours,
    holds,
    ion,
    ions,
    optional,
    power_named,
    symbols,
    verdict,
    who,
)
from cardgen.games.ions.key import NO, OPEN, YES
from cardgen.games.ions.rules import IonsRules
from cardgen.model.facts import Chem, Fact, Listed, Name, Quotes, ShowsEach, may_say, says, says_if
from cardgen.model.game import Game

Counts = Mapping[str, int]  # of each piece, by its id without the game's name


def rules(
    game: Game, seen: Observed, played: Example, steal: list[Step], counts: Counts, *, kit: bool
) -> Iterator[Fact]:
    """A kit's sheet leaves out much of the booklet, though a user's own may have all of it."""
    yield from _setting_up(seen)
    yield from _turn(seen)
    yield from _powers(seen, steal)
    yield from examples.worked_formula(seen, played, "worked")
    yield _uneven_charges(seen)
    if kit:
        yield from examples.worked_cards(seen, played)
        yield cards.first_draw(seen, "aid draw")  # It has no word for a set, so its turn lists the cards.
    in_booklet = [*_booklet(seen, counts), *examples.opening(seen, played, required=not kit)]
    yield from optional(in_booklet) if kit else in_booklet
    yield from pictures.booklet(seen, kit=kit)
    for text in (*game.title.split(":"), game.name, seen.lookups.settings.camera_url):
        yield Quotes(text.strip(), optional=True)


def _setting_up(seen: Observed) -> Iterator[Fact]:
    yield says("deck", n=_deck_size(seen))
    yield from _deal(seen)
    for pile in cards.piles(seen):
        yield may_say("back holds", colour=colour(pile), holds=holds(pile))


def _deal(seen: Observed) -> Iterator[Fact]:
    yield says("opening hand", n=sum(seen.draws))
    yield from cards.draws(seen)
    yield cards.first_draw(seen, "opening list")
    yield says_if(seen.extras, "extra cards", n=len(seen.extras), colours=colours(seen.extras))
    yield says_if(not seen.first_turn_draw, "no first draw")


def _turn(seen: Observed) -> Iterator[Fact]:
    formulas = seen.formula_game
    yield says("lay", n=seen.laid)
    yield says("too few to lay", n=seen.laid)
    yield says_if(not formulas, "stake", n=seen.right_yes.staked)
    yield says_if(formulas, "formula stake", n=seen.right_yes.staked)
    yield says_if(not formulas, "two metals", verdict=verdict(cards.two_metals(seen)))
    if formulas:
        yield from _formula_table(seen)
    else:
        yield from _settling_table(seen)


def _settling_table(seen: Observed) -> Iterator[Fact]:
    right_yes = seen.right_yes
    yield says("table cards", n=right_yes.captured)
    for key in (NO, YES):
        settled = seen.settled[NO, key, False]
        winner = who(settled.winner)
        yield says(
            "row no", called=verdict(NO), key=verdict(key), who=winner, picker=winner, n=settled.picked
        )
        lost = seen.settled[YES, key, False]
        yield says_if(
            lost.stake_lost, "row lost", called=verdict(YES), key=verdict(key), who=who(lost.winner)
        )
    yield says(
        "row named", called=verdict(YES), key=verdict(YES), who=who(right_yes.winner), n=right_yes.picked
    )
    void = seen.settled[YES, OPEN, False]
    yield says_if(not void.stake_lost, "row open", key=verdict(OPEN), who=who(void.winner), n=void.captured)


def _formula_table(seen: Observed) -> Iterator[Fact]:
    right, wrong, void = seen.right_yes, seen.settled[YES, YES, False], seen.settled[YES, OPEN, False]
    any_open = any(OPEN in row.values() for row in seen.lookups.verdict.values())
    yield says("row right formula", called=verdict(YES), who=who(right.winner), n=right.picked)
    yield says_if(wrong.stake_lost, "row wrong formula", called=verdict(YES), who=who(wrong.winner))
    yield says_if(any_open, "row open formula", called=verdict(YES), who=who(void.winner))
    for phrase, key in (("row denied rightly", NO), ("row denied wrongly", YES)):
        settled = seen.settled[NO, key, False]
        yield says(phrase, called=verdict(NO), who=who(settled.winner), n=settled.captured)
    others = [pile for pile in cards.piles(seen) if pile not in (ORANGE, PURPLE)]
    yield says_if(others, "pair colours", metal=colour(PURPLE), others=colours(others))


def _uneven_charges(seen: Observed) -> Fact:
    """Aluminium oxide, which needs more than one of each ion."""
    formula = _formula("Al", "O")
    atoms = parse(formula.text).atoms
    values = {"metal": ions(element("Al")), "other": ions(element("O"))}
    return says_if(
        seen.formula_game, "uneven charges", **values, metals=atoms["Al"], others=atoms["O"], formula=formula
    )


def _powers(seen: Observed, steal: list[Step]) -> Iterator[Fact]:
    adds_up = seen.steals and not seen.plain_steals
    for card, n in seen.bonus.items():
        yield says("bonus", n=n, name=power_named(seen.lookups, card))
    for card, n in seen.takes.items():
        yield says("takes", n=n, name=power_named(seen.lookups, card))
    for card, n in seen.turns.items():
        yield says_if(n > 1, "gives turns", n=n, name=power_named(seen.lookups, card))
    yield says_if(seen.bonus and not seen.first_turn_draw, "no first bonus")
    yield may_say("cycle", colours=colours(seen.cycle))
    for card, n in seen.steals.items():
        yield says_if(adds_up, "threshold", n=n, name=power_named(seen.lookups, card))
    yield says_if(seen.steals and seen.plain_steals, "take", n=max(seen.steals.values(), default=0))
    yield says_if(adds_up and seen.sample, "sample", n=seen.sample)
    yield says_if(adds_up and not seen.sample, "all metals")
    yield says_if(adds_up and seen.lost, "lose some", n=seen.lost)
    yield says_if(adds_up and not seen.lost, "lose all")
    yield from examples.steal(seen, steal)


def _booklet(seen: Observed, counts: Counts) -> Iterator[Fact]:
    lookups, players = seen.lookups, IonsRules.players
    yield says("cover", players=players, n=_deck_size(seen))
    for pile in cards.piles(seen):
        members = symbols(lookups.symbol[card] for card, _ in lookups.members[pile])
        yield says(
            "pile row", colour=colour(pile), holds=holds(pile), n=len(lookups.piles[pile]), symbols=members
        )
    if "track" in counts:
        yield says("tracks", n=counts["track"], each=counts["track-marker"] // counts["track"])
    yield may_say("strips", n=_strips(counts))
    yield may_say("reference cards", n=_reference_cards(counts) // players)
    yield from cards.pile_labels(seen)
    yield from cards.pair_labels(seen)
    yield says_if(not seen.formula_game, "pair places", first=1, last=seen.laid)
    yield says("draw a set")
    yield cards.first_draw(seen, "summary list")
    yield says_if(seen.extras, "summary extras", colours=colours(seen.extras))
    yield says_if(not seen.first_turn_draw, "summary first draw")
    yield from cards.reference(seen)
    yield says_if(any(card.marker for card in lookups.cards.values()), "camera cards")
    sodium, magnesium, chlorine = element("Na"), element("Mg"), element("Cl")
    chloride = ion(chlorine, min(chlorine.charges))
    yield says_if(seen.formula_game, "salt", metal=ions(sodium), other=chloride, formula=_formula("Na", "Cl"))
    yield says("charges balance", metal=ions(magnesium), other=chloride, formula=_formula("Mg", "Cl"))
    oxides = found.names if (found := pair("Fe", "O")) else ("",)
    yield says_if(not seen.formula_game, "full name", name=Name(oxides[0], oxides))
    yield says("sharing", formulas=Listed([_formula("H", "O"), _formula("C", "O")]))


def teacher(game: Game, seen: Observed, played: Example, counts: Counts) -> Iterator[Fact]:
    formulas, right = seen.formula_game, seen.right_yes
    for pile in cards.piles(seen):
        yield says("back holds", colour=colour(pile), holds=holds(pile))
        yield says("packed pile", n=len(seen.lookups.piles[pile]), colour=colour(pile))
    yield says("shown stake", n=right.staked)
    yield says_if(not formulas, "shown call", table=right.captured, n=right.picked)
    yield says_if(formulas, "shown formula", n=right.picked)
    yield from examples.worked_compound(seen, played)
    yield says("shown hand", n=sum(seen.draws))
    chlorides = [_formula(metal, "Cl") for metal in ("Na", "Mg", "Al")]
    yield says("why chlorides", first=chlorides[0], others=Listed(chlorides[1:], ordered=True))
    lost = {metal: element(metal).charges[0] for metal in ("Na", "Mg", "Al")}
    yield says("electrons lost", **lost)
    yield says("iron ions", ions=ions(element("Fe")))
    yield says_if(not formulas, "iron chloride", formula=_formula("Fe", "Cl"))
    yield says("bonds differ", shared=_formula("C", "O"), moved=_formula("Mg", "O"))
    yield says("packed cards", n=_deck_size(seen))
    yield says_if("turn" in counts, "packed aids", cards=_reference_cards(counts), strips=_strips(counts))
    tracks = {"n": counts.get("track", 0), "counters": counts.get("track-marker", 0)}
    yield says_if("track" in counts, "packed tracks", **tracks)
    yield says_if("reference" in counts, "packed sheet", n=counts.get("reference", 0))
    yield says("packed documents", n=1)  # The plan prints a table's documents once for each table.
    yield Quotes(game.name, optional=True)


def slides(seen: Observed, played: Example) -> Iterator[Fact]:
    yield from pictures.slides(seen)
    yield ShowsEach("holds", [holds(pile) for pile in cards.piles(seen)])
    yield from _deal(seen)
    yield from cards.turn(seen)
    yield from cards.outcomes(seen)
    yield from examples.slides(seen, played)
    yield from examples.worked_formula(seen, played, "slide")
    yield says("too few to lay", n=seen.laid)


def _deck_size(seen: Observed) -> int:
    return sum(map(len, seen.lookups.piles))


def _strips(counts: Counts) -> int:
    return sum(count for name, count in counts.items() if name.startswith("mat-"))


def _reference_cards(counts: Counts) -> int:
    return sum(counts.get(name, 0) for name in ("turn", "outcomes", "powers"))


def _formula(a: str, b: str) -> Chem:
    """The school compound of two elements."""
    found = pair(a, b)
    return Chem(found.formulas[0] if found else "")
