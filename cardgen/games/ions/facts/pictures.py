"""Which cards the booklet and the slides picture, outside their examples of play."""

from collections.abc import Iterator
from itertools import cycle, islice

from cardgen.games.ions.facts.cards import piles
from cardgen.games.ions.facts.observed import Observed
from cardgen.games.ions.rules import IonsRules
from cardgen.model.facts import Fact, Pictured, Pictures, for_example

_BEST_KNOWN = ("Xe", "O", "Na", "N", "Cl")  # one of each pile, for the cover
_POWERS_A_SLIDE = 3


def booklet(seen: Observed, *, kit: bool) -> Iterator[Fact]:
    """A kit's sheet has none of these, and an older copy of the booklet lacks some of the tags."""
    symbols = [card.element.symbol for card in seen.lookups.cards.values()]
    marked = [card.element.symbol for card in seen.lookups.cards.values() if card.marker]
    members, powers = _members(seen), _power_cards(seen)
    hand = [symbol for pile, among in members.items() for symbol in islice(cycle(among), seen.draws[pile])]
    tops = _backs([among[0] for among in members.values()])
    fan = [next((each for each in among if each in _BEST_KNOWN), among[0]) for among in members.values()]
    yield for_example("ions/cover", fan, optional=kit)
    yield for_example("a card", ["Na" if "Na" in symbols else symbols[-1]], optional=True)
    yield for_example("marked", marked[-1:], optional=True)
    yield Pictures("ions/backs", len(tops), optional=kit)
    yield for_example("ions/backs", tops, optional=kit)
    yield Pictures("ions/setup", len(tops) + IonsRules.players * sum(seen.draws), optional=kit)
    yield for_example("ions/setup", [*tops, *_backs(hand), *hand], optional=kit)
    yield Pictures("hand", sum(seen.draws), optional=True)
    yield Pictures("powers", powers, optional=True)
    if not kit:
        yield Pictured(powers)


def slides(seen: Observed) -> Iterator[Fact]:
    firsts, powers = [among[0] for among in _members(seen).values()], _power_cards(seen)
    yield for_example("ions/slide-title", firsts)
    yield Pictures("ions/backs", len(firsts))
    yield for_example("ions/backs", _backs(firsts))
    for start in range(0, len(powers), _POWERS_A_SLIDE):
        yield Pictures("powers", powers[start : start + _POWERS_A_SLIDE])


def _members(seen: Observed) -> dict[int, list[str]]:
    """The symbols of each pile that has cards, in the deck's order."""
    lookups = seen.lookups
    return {
        pile: [symbol for card, symbol in lookups.symbol.items() if lookups.pile[card] == pile]
        for pile in piles(seen)
    }


def _backs(symbols: list[str]) -> list[str]:
    return [f"{symbol}:back" for symbol in symbols]


def _power_cards(seen: Observed) -> list[str]:
    """Kind by kind, in the deck's order."""
    once = [card for card, turns in seen.turns.items() if turns == 1]
    kinds = seen.bonus, seen.steals, seen.takes, once, seen.turns.keys() - once
    return [symbol for kind in kinds for card, symbol in seen.lookups.symbol.items() if card in kind]
