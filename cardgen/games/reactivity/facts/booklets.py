"""The facts of the rules and the teacher's page."""

from collections.abc import Iterator

from cardgen.games.reactivity import money
from cardgen.games.reactivity.facts.pieces import PRICE, TOLL
from cardgen.games.reactivity.facts.printed import Printed
from cardgen.games.reactivity.rules import ReactivityRules
from cardgen.games.reactivity.settings import FEWEST_PLAYERS, MOST_PLAYERS, SARCOPHAGUS
from cardgen.model.facts import Fact, Pictures, Quotes, Says, for_example, says, says_if

_ORDINARY_DIE = 6
_AGE = "14"  # Advice and not a rule, so it is quoted text: another age is only a warning.
_ORIGINAL_GAME = "Chemical Reactivity Game CR322"
_MOST_TOPICS = 20  # that the teacher's page lists


def rules(printed: Printed) -> Iterator[Fact]:
    seen, kit = printed.seen, printed.kit
    yield from _cover(printed)
    yield from _box(printed)
    yield from die(printed)
    if seen.die_sides == _ORDINARY_DIE and not kit:
        yield from (says("die needed"), says("die rolled"))
    yield from printed.square_rules()
    yield from _rounds(printed)
    yield says("squares table", first=printed.game.words.say("square question"))
    yield from answering(printed)
    yield says_if(printed.deck_kind == "true-false", "aim true-false")
    yield says("everyone begins", amount=seen.starting_money)
    yield says_if(kit, "teams", n=printed.seats)
    yield says_if(kit, "team starts", amount=seen.starting_money)
    yield says_if(not kit, "player takes", amount=seen.starting_money)
    yield says_if(seen.missed.get(SARCOPHAGUS), "sarcophagus costs")
    yield says_if(seen.missed.get(SARCOPHAGUS) == 0, "sarcophagus is free")
    yield says_if(seen.prices, "artifact headings", first=PRICE, second=TOLL)
    for (name, _, _), price, tolls in zip(printed.content.artifacts, seen.prices, seen.tolls, strict=True):
        yield from (
            says("artifact row", name=printed.artifact(name), price=price, toll=toll) for toll in tolls
        )
    yield Quotes(_ORIGINAL_GAME, optional=True)
    yield from _pictures(printed)


def teacher(printed: Printed) -> Iterator[Fact]:
    kit, ids = printed.kit, printed.ids
    yield from lesson(printed)
    yield from die(printed)
    yield says("everyone begins", amount=printed.seen.starting_money)
    yield says("pack pieces", n=len(ids("pawns")))
    yield says(
        "pack cards",
        questions=len(ids("questions")),
        artifacts=len(ids("artifacts")),
        tokens=len(ids("tokens")),
    )
    yield says_if(kit, "pack ledgers", ledgers=len(ids("ledgers")), pencils=printed.seats)
    yield says_if(not kit, "pack notes", notes=sum(printed.copies("money")), screens=len(ids("screens")))


def answering(printed: Printed) -> Iterator[Fact]:
    """How to answer is told for each kind of question in the deck, and for no other."""
    for kind in ("true-false", "choice", "open"):
        yield says_if(kind in printed.question_kinds, f"answer {kind}")


def lesson(printed: Printed) -> Iterator[Fact]:
    """How long a game takes, and what it asks about."""
    players, seconds = printed.content.settings.players, ReactivityRules.seconds_per_turn
    yield says("length", players=players, minutes=printed.rounds * players * seconds / 60, seconds=seconds)
    yield says_if(printed.deck_kind == "true-false", "lesson true-false")
    topics = {card.question.topic for card in printed.content.deck} - {""}
    if len(topics) <= _MOST_TOPICS:
        yield from (Quotes(topic, optional=True) for topic in sorted(topics))


def die(printed: Printed) -> Iterator[Fact]:
    sides = printed.seen.die_sides
    yield says_if(sides == _ORDINARY_DIE, "ordinary die")
    yield Says("die sides", {"n": sides}, optional=sides == _ORDINARY_DIE)


def _cover(printed: Printed) -> Iterator[Fact]:
    most, kit = printed.seats, printed.kit
    yield says("age", age=_AGE)
    yield says_if(kit, "cover teams", most=most)
    yield says_if(not kit and most == FEWEST_PLAYERS, "cover players", most=most)
    yield says_if(not kit and most > FEWEST_PLAYERS, "cover range", fewest=FEWEST_PLAYERS, most=most)


def _box(printed: Printed) -> Iterator[Fact]:
    ids, kit = printed.ids, printed.kit
    yield says("box board", boards=len(ids("board")), pieces=len(ids("pawns")))
    yield says("box questions", n=len(ids("questions")))
    yield says("box artifacts", n=len(ids("artifacts")))
    yield says_if(not kit, "box screens", n=len(ids("screens")))
    notes = money.read_notes(printed.game)
    opening = money.opening_notes(printed.game, notes, printed.seats) or {}
    (value, count), (first_value, first_count) = min(notes.items()), max(opening.items())
    yield says_if(not kit, "box notes", n=sum(printed.copies("money")), count=count, value=value)
    pays = sum(value * count for value, count in opening.items()) == printed.seen.starting_money
    yield says_if(not kit and pays, "opening notes", count=first_count, value=first_value)
    for value, count in (*notes.items(), *opening.items()):
        yield says_if(not kit, "notes", count=count, value=value)


def _pictures(printed: Printed) -> Iterator[Fact]:
    """The first release's booklet has a tag only on the table that is ready to play."""
    ids = printed.ids
    first, artifacts, tokens = ids("questions")[0], ids("artifacts"), ids("tokens")
    yield Pictures("cards in the box", [first, f"{first}:back", *artifacts[-1:], *tokens[-1:]], optional=True)
    yield Pictures("a question", 1, optional=True)
    yield for_example("a question", ids("questions")[-1:], optional=True)
    yield Pictures("all pieces", ids("pawns"), optional=True)
    yield Pictures("all tokens", tokens, optional=True)
    yield Pictures("all artifacts", artifacts[:10], optional=True)
    wallets = ids("ledgers")[:1] if printed.kit else [ids("screens")[0], "round-track", *ids("money")[:6]]
    laid_out = ["board", f"{first}:back", "key-window", *artifacts[:9], *tokens[:9], *wallets]
    yield Pictures("reactivity/table", laid_out)


def _rounds(printed: Printed) -> Iterator[Fact]:
    """The table has a column for each number of players, and each width of table has its own phrase."""
    counts = [printed.seats] if printed.kit else range(FEWEST_PLAYERS, printed.seats + 1)
    yield says_if(printed.kit, "rounds", n=printed.rounds)
    for width in range(1, MOST_PLAYERS - FEWEST_PLAYERS + 2):
        slots: dict[str, int] = {}
        for column in range(width):
            players = counts[column % len(counts)]
            slots |= {f"p{column + 1}": players, f"r{column + 1}": printed.seen.rounds[players]}
        yield says_if(width == len(counts), f"rounds table {width}", **slots)
