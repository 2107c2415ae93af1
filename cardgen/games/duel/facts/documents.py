"""The facts of the booklet, the one sheet of rules, the teacher's page and the slides."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.games.duel.content import PUPILS_A_TABLE, TURNS_IN_A_LESSON, YOUNGEST, Deck
from cardgen.games.duel.example import Samples
from cardgen.games.duel.facts import chemistry, reference, terms, worked
from cardgen.games.duel.facts.observed import Observed
from cardgen.games.duel.facts.terms import may_say_if
from cardgen.games.duel.salts import can_list_salts
from cardgen.model.facts import (
    Atoms,
    Counts,
    Fact,
    Pictured,
    Pictures,
    Says,
    Value,
    for_example,
    says,
    says_if,
)
from cardgen.model.piece import Piece


def booklet(seen: Observed, shown: Samples, pieces: Sequence[Piece]) -> Iterator[Fact]:
    """All but its example of play."""
    yield says("cover", n=seen.players, age=YOUNGEST)
    yield Pictures("cover cards", worked.sample_cards(shown)[:5], optional=True)
    yield says("decks of atoms", n=len(seen.content.decks))
    yield from _contents(seen, pieces)
    yield from _showcase(seen, shown, pieces)
    yield from _any_rules(seen)
    yield says("marker on", n=seen.first_points)
    yield from _table_at_the_start(seen)
    yield from (*reference.turn_card(seen), *reference.attack_order(seen))
    yield says("summary hand", n=seen.hand)
    yield says("turn limit", n=seen.max_turns)
    yield from _specials(seen)
    yield from (*worked.sample_pictures(seen, shown), *worked.sample_cancelling(seen, shown))
    yield chemistry.neutralisation("equation")
    yield from chemistry.rank_scale(any(each.chemistry.superacid for each in seen.content.molecules))


def _any_rules(seen: Observed) -> Iterator[Fact]:
    """What the booklet and the one sheet both say."""
    yield from _set_up(seen)
    yield from (fact._replace(phrase=f"{fact.phrase} in full") for fact in reference.turn_limits(seen))
    yield says("neutralise in full")
    yield says_if(seen.opening_field, "opening count", n=len(seen.opening_field))
    yield says("field holds", n=seen.field)
    yield says_if(seen.shields, "shield slots", n=seen.slots)
    yield from reference.recipes(seen, seen.content.molecules)
    fierce, recoil, own_linger = reference.superacids(seen)
    yield says_if(fierce, "superacid summary", formulas=terms.formulas(fierce))
    yield says_if(recoil, "attacker takes", n=recoil)
    yield says_if(own_linger, "while it lingers", n=own_linger)
    yield reference.oxidisers(seen, "oxidiser summary")
    yield may_say_if(seen.shields, "shield rules")
    yield may_say_if(seen.slots > 1, "two shields")


def _set_up(seen: Observed) -> Iterator[Fact]:
    yield says("out at", n=seen.out_at)
    yield from reference.starting_points(seen)
    yield says_if(seen.opening_field, "opening field", cards=Atoms(Counter(seen.opening_field)))
    yield says("first hand", n=seen.hand)


def _contents(seen: Observed, pieces: Sequence[Piece]) -> Iterator[Fact]:
    for deck in seen.content.decks:
        yield says("deck size", name=terms.deck_name(seen.content, deck), n=seen.deck_size(deck))
    counts: Counter[str] = Counter()
    for piece in pieces:
        counts[piece.kind if piece.sheet == "cards" else piece.id.partition("/")[2]] += piece.count
    for name in ("molecule", "reference", "recipe-sheet", "mat", "marker", "superacid"):
        yield says(f"{name} count", n=counts[name])._replace(optional=not counts[name])


def _showcase(seen: Observed, shown: Samples, pieces: Sequence[Piece]) -> Iterator[Fact]:
    """The backs of three decks, an atom of the sample attack, and its molecule card if the box has one."""
    attack = shown.attack
    backs = [_back(deck) for deck in seen.content.decks[:3]]
    molecule = [attack.formula] if any(piece.kind == "molecule" for piece in pieces) else []
    atom = worked.cards_of(shown.decks[attack], attack.cards[-1:])
    yield for_example("showcase", [*backs, *atom, *molecule], optional=True)
    yield Pictured([*backs, *atom, *molecule])


def _back(deck: Deck) -> str:
    return f"{deck.id}-{next(iter(deck.counts))}:back"


def _table_at_the_start(seen: Observed) -> Iterator[Fact]:
    """The second player's mat, deck, hand and field."""
    deck = seen.content.kit_decks()[1]
    backs = [_back(deck)] * (1 + seen.hand)
    yield Pictures("duel/setup", ["mat", *backs, *worked.cards_of(deck, seen.opening_field)])
    yield says_if(seen.slots, "shield place")
    yield Counts("shield slot", seen.slots, optional=True)


def _specials(seen: Observed) -> Iterator[Fact]:
    molecules = seen.content.molecules
    superacids = [each for each in molecules if each.chemistry.superacid]
    predicted = [each for each in molecules if each.chemistry.predicted]
    house = [each for each in molecules if seen.effects[each].rank != each.chemistry.rank]
    unlisted = [each for each in molecules if each.unlisted]
    _, recoil, own_linger = reference.superacids(seen)
    yield says_if(superacids, "is a superacid", formulas=terms.formulas(superacids))
    yield says_if(recoil, "attacker loses", n=recoil)
    yield says_if(own_linger, "superacid token rule")
    yield says_if(recoil or own_linger, "hurts both sides")
    alone = any(seen.cancels(acid, base) for acid in superacids for base in molecules)
    yield may_say_if(superacids and not alone, "takes a pair")
    yield says_if(seen.linger, "keeps hurting")
    yield reference.oxidisers(seen, "oxidiser rule")
    yield says_if(any(effect.pierces for effect in seen.effects.values()), "bleach")
    yield says_if(predicted, "are predicted", formulas=terms.formulas(predicted))
    yield says_if(house, "house ranks", formulas=terms.formulas(house))
    yield may_say_if(unlisted, "are unlisted", formulas=terms.formulas(unlisted))


def sheet(seen: Observed, shown: Samples, pieces: Sequence[Piece]) -> Iterator[Fact]:
    yield from (*_any_rules(seen), *_contents(seen, pieces), *chemistry.salt_words(seen.content))
    yield says("linger place")
    yield Says("field holds", {"n": seen.field}, field="places")
    yield says("field limit", n=seen.field)
    yield says_if(seen.shields, "shields at a time", n=seen.slots)
    yield says("loses on", n=seen.out_at)
    yield says("turn limit", n=seen.max_turns)._replace(optional=seen.max_turns >= TURNS_IN_A_LESSON)
    if not can_list_salts(seen.content.molecules):
        return
    yield from chemistry.salt_grid(seen.content.molecules)
    if shown.answer:
        yield from (*_demonstration(seen, shown), *worked.sample_pair(seen, shown))
        yield from chemistry.sample_salt(seen.content, shown.attack, shown.answer)
        yield Pictures("sample card", worked.cards_of(shown.decks[shown.attack], shown.attack.cards[-1:]))


def teacher(seen: Observed, shown: Samples, pieces: Sequence[Piece]) -> Iterator[Fact]:
    yield from (*_contents(seen, pieces), *_demonstration(seen, shown))
    yield chemistry.neutralisation("teacher salt")
    yield from chemistry.hydroxides()
    yield says("seating", pupils=PUPILS_A_TABLE, teams=seen.players)
    yield says("stock at most", n=seen.stock)
    yield says_if(seen.linger, "costs each turn", n=seen.linger)
    yield says_if(not seen.attacks, "unlimited attacks")
    yield says_if(seen.shields, "built in advance")


def _demonstration(seen: Observed, shown: Samples) -> Iterator[Fact]:
    """One attack and its counter, as the teacher's page and the one sheet walk through them."""
    attack, answer, _, _ = shown
    effect, formula = seen.effects[attack], terms.formula(attack)
    cards = {"field": Atoms(effect.from_field), "hand": Atoms(effect.from_hand)}
    yield says("demonstration recipe", formula=formula, name=terms.name(seen.content, attack), **cards)
    after = max(seen.first_points - worked.hit(seen, attack), 0)
    yield says("demonstration hit", formula=formula, before=seen.first_points, after=after, rank=effect.rank)
    if answer:
        slots: dict[str, Value] = {"formula": terms.formula(answer), "name": terms.name(seen.content, answer)}
        yield says_if(seen.cancels(attack, answer), "demonstration answer", **slots)


def slides(seen: Observed, shown: Samples) -> Iterator[Fact]:
    """All but their example of play."""
    yield from (*_set_up(seen), *reference.turn_card(seen), *reference.attack_order(seen))
    yield from reference.numbered(
        ["toss", "score", "head start", "deal"], {"head start": not seen.opening_field}
    )
    if seen.content.settings.slim_kit:
        yield from reference.numbered(["wrong name", "knock-out", "time up"], {})
        yield says("loses on", n=seen.out_at)
    yield Pictures("duel/slide-cards", worked.sample_cards(shown))
    yield from worked.sample_pictures(seen, shown)
    if shown.answer:
        yield from chemistry.sample_salt(seen.content, shown.attack, shown.answer)
