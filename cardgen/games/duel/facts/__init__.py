"""What a reader must find in the duel's print. `observed.py` takes the numbers from the simulator."""

from collections.abc import Iterable, Sequence

from cardgen.games.duel.content import KINDS, RECIPES_A_CARD, read_content
from cardgen.games.duel.example import samples
from cardgen.games.duel.facts import cards, documents, reference, worked
from cardgen.games.duel.facts.observed import Observed
from cardgen.model.facts import Fact, Facts, Quotes
from cardgen.model.game import Game
from cardgen.model.piece import Piece
from cardgen.model.sizes import is_small


def facts(game: Game, kit: bool, pieces: Sequence[Piece]) -> Facts:
    content = read_content(game).for_kit() if kit else read_content(game)
    seen, shown = Observed(content), samples(content)
    fronts, backs = _reference(seen), {}
    small = any(is_small(piece.size) for piece in pieces if piece.kind == "element" and piece.size)
    for deck in content.decks:
        buildable = content.buildable(deck)
        for name, symbol in zip(worked.cards_of(deck, list(deck.counts)), deck.counts, strict=True):
            fronts[name] = cards.atom_card(seen, deck, symbol, buildable, kit=kit, small=small)
            backs[name] = cards.deck_back(seen, deck)
    fronts |= {each.formula: cards.molecule_card(seen, each, small=small) for each in content.molecules}
    pages = {"teacher": list(documents.teacher(seen, shown, pieces))}
    opening, salts = worked.opening(seen)
    if kit and content.settings.slim_kit:
        pages["rules"] = list(documents.sheet(seen, shown, pieces))
    else:
        pages["rules"] = [*documents.booklet(seen, shown, pieces), *opening]
    pages["slides"] = [*documents.slides(seen, shown), *opening, *salts]
    deck_names = [Quotes(deck.name) for deck in content.decks if not deck.name.isdecimal()]  # as in Team 2
    return Facts({name: list(stated) for name, stated in fronts.items()}, backs, pages, deck_names)


def _reference(seen: Observed) -> dict[str, Iterable[Fact]]:
    """The pieces that belong to no deck and no molecule."""
    molecules = seen.content.molecules
    fronts: dict[str, Iterable[Fact]] = {
        "turn": reference.turn_card(seen),
        "attack": reference.attack_card(seen),
        "mat": reference.mat(seen),
        "superacid": reference.superacid_token(seen),
        "recipe-sheet": [*reference.recipes(seen, molecules), *reference.attack_card(seen)],
    }
    for kind in KINDS:
        listed = [each for each in molecules if each.chemistry.kind == kind]
        listed.sort(key=lambda each: -each.chemistry.rank)
        for number, start in enumerate(range(0, len(listed), RECIPES_A_CARD), start=1):
            name = f"recipes-{kind}s" if number == 1 else f"recipes-{kind}s-{number}"
            fronts[name] = reference.recipes(seen, listed[start : start + RECIPES_A_CARD])
    return fronts
