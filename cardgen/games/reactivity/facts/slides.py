"""The facts of the slides."""

from collections.abc import Iterator
from itertools import cycle

from cardgen.games.question_facts import answer_value, in_order
from cardgen.games.question_slides import slide_facts
from cardgen.games.reactivity.example import worked_square
from cardgen.games.reactivity.facts.printed import Printed
from cardgen.model.facts import Fact, Pictured, Quotes, says, says_if


def slides(printed: Printed) -> Iterator[Fact]:
    content, seen = printed.content, printed.seen
    yield says("everyone begins", amount=seen.starting_money)
    yield says("slide aim", teams=content.settings.players, rounds=printed.rounds)
    yield says("slide class", amount=seen.starting_money)
    yield from printed.square_rules()
    yield from _turn(printed)
    yield Pictured(["board", content.deck[-1].name, *printed.ids("artifacts")[-1:]])
    if content.artifacts:
        yield says(
            "slide price", artifact=printed.artifact(content.artifacts[-1].name), price=seen.prices[-1]
        )
        yield from (says("slide toll", toll=toll) for toll in seen.tolls[-1])
    stakes = zip(content.deck, cycle(seen.stakes.values()))
    yield in_order("slide_note", [max(stake) for _, stake in stakes for _ in range(2)])
    yield from slide_facts([card[:2] for card in content.deck])


def _turn(printed: Printed) -> Iterator[Fact]:
    content, seen = printed.content, printed.seen
    square, player = worked_square(content).number, printed.player(content.names[0])
    wallet = seen.starting_money
    stake = max(seen.stakes[square])
    question = content.deck[-1].question
    yield says_if(square <= seen.die_sides, "slide roll", player=player, roll=square)
    yield says("slide square", player=player, square=square, stake=stake)
    yield says("slide key", answer=answer_value(question, seen.key[-1]))._replace(
        optional=question.answer == ""
    )
    yield Quotes(question.explanation, field="point")
    yield says("slide right", before=wallet, stake=stake, after=wallet + stake)
    yield says("slide wrong", before=wallet, stake=stake, after=max(wallet - stake, 0))
