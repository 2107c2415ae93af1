"""The facts of the cards, the board and the loose pieces."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from cardgen.games.question_facts import as_typed, choice_cells, in_order
from cardgen.games.reactivity import board, money
from cardgen.games.reactivity.facts.effects import on_square
from cardgen.games.reactivity.facts.printed import Printed
from cardgen.games.reactivity.questions import QuestionCard
from cardgen.games.reactivity.settings import FIXED_KINDS, LEDGER_ROUNDS, QUESTION
from cardgen.model.facts import (
    Fact,
    Numbering,
    Passage,
    Placed,
    Shows,
    ShowsEach,
    Value,
    Word,
    may_say,
    says,
    says_if,
)

PRICE, TOLL = (Word(word, ("price", "toll")) for word in ("price", "toll"))
_ASKS = ("asks true-false", "asks choice", "asks open")
_SQUARE_NAMES = tuple(f"square {kind}" for kind in FIXED_KINDS if kind != QUESTION)


def fronts(printed: Printed) -> Iterator[tuple[str, Sequence[Fact]]]:
    content, seen = printed.content, printed.seen
    yield from ((card.name, list(_question(card))) for card in content.deck)
    yield "board", list(_board(printed))
    yield "key-window", [Numbering("step", "steps")]
    yield "round-track", list(_track(printed))
    for index, name in enumerate(printed.ids("artifacts")):
        yield name, list(_artifact(printed, index))
    for name, tolls in zip(printed.ids("tokens"), seen.tolls, strict=False):
        yield name, [Shows("toll", toll) for toll in tolls]
    values = [row.cells["value"] for row in printed.game.tables["money"] if row.cells["count"]]
    for name, value in zip(printed.ids("money"), values, strict=False):
        yield name, [Shows("value", value)]
    for name, player in zip(printed.ids("pawns"), content.names, strict=False):
        yield name, [Shows("name", printed.player(player))]
    for name, player in zip(printed.ids("screens"), content.names, strict=False):
        yield name, [Shows("name", printed.player(player)), *_summary(printed)]
    yield from _ledgers(printed)


def backs(printed: Printed) -> Iterator[tuple[str, Sequence[Fact]]]:
    facts = printed.by_kind("back")
    return ((card.name, facts) for card in printed.content.deck)


def _question(card: QuestionCard) -> Iterator[Fact]:
    question = card.question
    yield Shows("number", card.number)
    yield Shows("id", card.number, optional=True)
    yield Shows("id", card.name, optional=True)
    yield in_order("statement", [question.prompt])
    if not card.is_plain:
        yield Shows("ask", Word(f"asks {question.kind}", _ASKS))
        yield in_order("choices", choice_cells(question))
    if question.hint:
        yield Shows("hint", question.hint)
    if question.topic:
        yield Shows("topic", question.topic)
    if question.level:
        yield Shows("level", as_typed(question.level), optional=not card.is_plain)


def _artifact(printed: Printed, index: int) -> Iterator[Fact]:
    row = printed.game.tables["artifacts"].rows[index]
    yield Shows("name", printed.artifact(printed.content.artifacts[index].name))
    yield Shows("price", printed.seen.prices[index])
    yield from (Shows("toll", toll) for toll in printed.seen.tolls[index])
    yield may_say("artifact labels", first=PRICE, second=TOLL)
    yield Shows("id", row.id, optional=True)
    if row.cells["text"]:
        yield Shows("text", row.cells["text"])


def _summary(printed: Printed) -> Iterator[Fact]:
    yield Numbering("step", "turn")
    yield from printed.square_rules(brief=True)


def _board(printed: Printed) -> Iterator[Fact]:
    squares, seen = printed.content.squares, printed.seen
    yield from _summary(printed)
    yield from printed.by_kind("ask")
    if printed.pencil:
        yield printed.reshuffle()
    yield ShowsEach("square", range(1, len(squares)))
    yield ShowsEach("amount", [max(stakes) for stakes in seen.stakes.values()])
    if seen.deeds:
        yield ShowsEach("does", [on_square(deed)[0] for deed in seen.deeds.values()])
    yield Placed("square's value", partial(_on_squares, printed))
    for kind, turns in seen.missed.items():
        name = Word(f"square {kind}", _SQUARE_NAMES)
        yield says_if(turns, "sign miss", square=name, turns=turns)
        yield says_if(not turns, "sign no miss", square=name)


def _on_squares(printed: Printed, passages: Sequence[Passage]) -> Iterator[tuple[Passage, Value]]:
    """Each number, amount and name, by the square that it stands on."""
    squares, frame = printed.content.squares, board.ONE_SHEET if printed.pencil else board.FULL
    for square, box in zip(squares, board.geometry(len(squares), frame).squares, strict=True):
        due: dict[str, Sequence[Value]] = {"square": [square.number]}
        due["amount"] = sorted(printed.seen.stakes.get(square.number, [0]))
        if deed := printed.seen.deeds.get(square.number):
            due["does"] = on_square(deed)
        elif square.kind != QUESTION:
            due["kind"] = [Word(f"square {square.kind}", _SQUARE_NAMES)]
        for passage in passages:
            if 0 < passage.x - box.x < box.width and 0 < passage.y - box.y < box.height:
                yield from ((passage, value) for value in due.get(passage.field, ()))


def _track(printed: Printed) -> Iterator[Fact]:
    rounds = printed.seen.rounds
    tables = range(min(rounds), money.most_players(printed.game) + 1)
    ends = {last: list(counts) for last, counts in groupby(reversed(tables), rounds.__getitem__)}
    yield ShowsEach("round", range(1, max(ends) + 1))
    yield ShowsEach("ends", [min(counts) for counts in ends.values()])
    for last, counts in ends.items():
        yield says_if(len(counts) == 1, "track end", round=last, players=counts[0])
        yield says_if(len(counts) > 1, "track ends", round=last, fewest=min(counts), most=max(counts))


def _ledgers(printed: Printed) -> Iterator[tuple[str, Sequence[Fact]]]:
    rounds = range(1, printed.rounds + 1)
    starts = range(0, len(rounds), LEDGER_ROUNDS)
    pages = [(player, start) for player in printed.content.names for start in starts]
    for name, (player, start) in zip(printed.ids("ledgers"), pages, strict=False):
        yield (
            name,
            [
                says("ledger", player=printed.player(player)),
                says_if(start == 0, "ledger opening", amount=printed.seen.starting_money),
                ShowsEach("round", rounds[start : start + LEDGER_ROUNDS]),
            ],
        )
