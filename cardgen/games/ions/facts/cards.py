"""The facts of the cards, the mat and the tracks. The booklet and the slides picture some of them."""

from collections.abc import Iterator

from cardgen.games.chemistry_facts import element_card, element_name
from cardgen.games.ions.components import MOST_HUNDREDS
from cardgen.games.ions.content import PURPLE
from cardgen.games.ions.facts.observed import Observed
from cardgen.games.ions.facts.values import colour, colours, holds, ions, verdict, who
from cardgen.games.ions.key import NO, OPEN, YES
from cardgen.model.facts import (
    Counts,
    Fact,
    Figure,
    Name,
    Numbering,
    Says,
    Shows,
    ShowsEach,
    may_say,
    says,
    says_if,
)


def fronts(seen: Observed) -> dict[str, list[Fact]]:
    return {
        **{symbol: list(_element(seen, card)) for card, symbol in seen.lookups.symbol.items()},
        "turn": list(turn(seen)),
        "outcomes": list(outcomes(seen)),
        "powers": list(powers(seen)),
        "reference": list(reference(seen)),
        "mat-piles": list(pile_labels(seen)),
        "mat-pairs": list(pair_labels(seen)),
        "track": [_track(seen)],
    }


def backs(seen: Observed) -> dict[str, list[Fact]]:
    piles = {seen.lookups.symbol[card]: pile for card, pile in seen.lookups.pile.items()}
    return {
        symbol: [Shows("pile", colour(pile)), Shows("holds", holds(pile))] for symbol, pile in piles.items()
    }


def _element(seen: Observed, card: int) -> Iterator[Fact]:
    atom = seen.lookups.cards[card].element
    power = seen.lookups.cards[card].power
    yield from element_card(atom.symbol)
    yield Shows("name", element_name(atom.symbol))
    marker = seen.lookups.cards[card].marker
    needed = seen.formula_game and atom.charges and not marker  # A large marked card has them in its table.
    yield Shows("ions", ions(atom), optional=not needed)
    yield Counts("camera marker", 1 if marker else 0, optional=True)
    # On a small card, a power's heading leaves room for only one of its marker, its ions and its shells.
    yield Figure("shells", (atom.symbol, atom.shells), optional=bool(power and (marker or atom.charges)))
    if power:
        yield from _power(seen, card)
    else:
        yield Shows("text", atom.fact, optional=True)


def _power(seen: Observed, card: int) -> Iterator[Fact]:
    bonus, steal = seen.bonus.get(card), seen.steals.get(card)
    yield says_if(bonus is not None, "card draw", n=bonus or 0)
    yield says_if(bonus is not None, "card extra cards", n=bonus or 0)
    yield may_say("cycle", colours=colours(seen.cycle))
    take, turns = seen.takes.get(card, 0), seen.turns.get(card, 0)
    yield says_if(turns == 1, "card again")
    yield says_if(turns > 1, "card turns", n=turns)
    yield says_if(turns > 1, "card more turns", n=turns)
    yield says_if(take, "card takes", n=take)
    yield says_if(steal, "card steal", n=steal or 0)
    yield says_if(take or (steal and seen.plain_steals), "card take", n=steal or take)
    adds_up = steal and not seen.plain_steals
    yield says_if(adds_up, "card threshold", n=steal or 0, reach=steal or 0)
    yield says_if(adds_up and seen.sample, "card sample", n=seen.sample)
    yield says_if(adds_up and seen.lost, "card lose some", n=seen.lost)
    yield says_if(adds_up and not seen.lost, "card lose all")


def draws(seen: Observed) -> Iterator[Fact]:
    """So many of each colour, wherever a set is listed."""
    return (says("so many", n=n, colour=colour(pile)) for pile, n in enumerate(seen.draws) if n)


def first_draw(seen: Observed, phrase: str) -> Says:
    """A list of a set's cards starts here."""
    pile, n = next(each for each in enumerate(seen.draws) if each[1])
    return says(phrase, n=n, colour=colour(pile))


def turn(seen: Observed) -> Iterator[Fact]:
    yield Numbering("aid step")
    yield from draws(seen)
    yield first_draw(seen, "aid draw")
    yield says("aid lay", n=seen.laid)
    yield says_if(not seen.formula_game, "aid stake", n=seen.right_yes.staked)
    yield says_if(seen.formula_game, "aid match", n=seen.right_yes.staked)


def outcomes(seen: Observed) -> Iterator[Fact]:
    formulas, right_no, wrong_no = (
        seen.formula_game,
        seen.settled[NO, NO, False],
        seen.settled[NO, YES, False],
    )
    yield says_if(not formulas, "aid right", n=right_no.picked)
    yield says_if(not formulas, "aid wrong no", who=who(wrong_no.winner), n=wrong_no.picked)
    yield says_if(not formulas, "aid wrong yes", who=who(seen.settled[YES, NO, False].winner))
    yield says_if(not formulas, "aid open", n=seen.settled[NO, OPEN, False].captured)
    yield says_if(not formulas, "aid two metals", verdict=verdict(two_metals(seen)))
    yield says_if(formulas, "aid right formula", n=seen.right_yes.picked)
    yield says_if(formulas, "aid wrong formula", who=who(seen.settled[YES, YES, False].winner))
    yield says_if(formulas, "aid denied rightly", who=who(right_no.winner), n=right_no.captured)
    yield says_if(formulas, "aid denied wrongly", who=who(wrong_no.winner), n=wrong_no.captured)
    yield says_if(formulas, "aid only ions")


def two_metals(seen: Observed) -> str:
    """The engine's verdict on the deck's first metal with its last."""
    metals = seen.lookups.piles[PURPLE]
    return seen.lookups.verdict[metals[0]][metals[-1]] if metals else NO


def powers(seen: Observed) -> Iterator[Fact]:
    several = {card: turns for card, turns in seen.turns.items() if turns > 1}
    counted = seen.takes | several
    atoms = {card: seen.lookups.cards[card].element for card in (*seen.bonus, *seen.steals, *counted)}
    labels = tuple(label for atom in atoms.values() for label in (atom.symbol, atom.name))
    for phrase, amounts in (
        ("aid bonus", seen.bonus),
        ("aid threshold", seen.steals),
        ("aid count", counted),
    ):
        stated = phrase != "aid threshold" or not seen.plain_steals
        for card, amount in amounts.items():  # A small card has symbols for names.
            for label in (atoms[card].symbol, atoms[card].name):
                yield Says(phrase, {"name": Name(label, labels), "n": amount}, stated, optional=True)
    adds_up = seen.steals and not seen.plain_steals
    yield says_if(seen.bonus, "aid draws", n=_last_amount(seen, seen.bonus))
    yield says_if(seen.takes, "aid takes", n=_last_amount(seen, seen.takes))
    yield says_if(several, "aid turns", n=_last_amount(seen, several))
    yield says_if(adds_up, "aid steals", n=_last_amount(seen, seen.steals))
    yield says_if(adds_up and seen.sample, "aid sample", n=seen.sample)
    yield says_if(adds_up and not seen.sample, "aid all metals")
    yield says_if(adds_up and seen.lost, "aid lose some", n=seen.lost)
    yield says_if(adds_up and not seen.lost, "aid lose all")
    yield says_if(seen.steals and seen.plain_steals, "aid take", n=max(seen.steals.values(), default=0))


def _last_amount(seen: Observed, amounts: dict[int, int]) -> int:
    """That of the power which ends a list in the deck's order."""
    return next((amounts[card] for card in reversed(seen.lookups.cards) if card in amounts), 0)


def reference(seen: Observed) -> Iterator[Fact]:
    yield from turn(seen)
    yield from outcomes(seen)
    yield from powers(seen)


def pile_labels(seen: Observed) -> Iterator[Fact]:
    return (says("pile label", colour=colour(pile), holds=holds(pile)) for pile in piles(seen))


def pair_labels(seen: Observed) -> Iterator[Fact]:
    yield says_if(not seen.formula_game, "pair labels", first=1, last=seen.laid)


def piles(seen: Observed) -> list[int]:
    """Those that have cards."""
    return [pile for pile, cards in enumerate(seen.lookups.piles) if cards]


def _track(seen: Observed) -> Fact:
    """Hundreds as far as all the metals together go, then tens and ones."""
    hundreds = min(sum(seen.lookups.piles[PURPLE]) // 100, MOST_HUNDREDS)
    marks = [digit * unit for unit, last in ((100, hundreds), (10, 9), (1, 9)) for digit in range(last + 1)]
    return ShowsEach("item", marks)
