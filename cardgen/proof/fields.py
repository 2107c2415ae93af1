"""Facts that name their place by a field or a position, and quoted text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cardgen.model.facts import Placed, Quotes, Shows, ShowsEach, Value, Word
from cardgen.model.words import counted, shorten
from cardgen.proof.ledger import Ledger
from cardgen.proof.reading import NUMBER
from cardgen.proof.values import Values, squashed
from cardgen.sources.catalogue import phrases_file

_NAME_IT = "To have it proved, give the text layer that shows it `field: {}`."
_CHECK_IT = "Check it yourself, or print the value as it is given."


def hold_shows(fact: Shows, ledger: Ledger) -> None:
    indices = ledger.reading.by_field.get(fact.field, ())
    for index in indices:
        _hold(ledger, index, fact.value, fact.field, otherwise=fact.otherwise)
    if not indices and not fact.optional:
        message = (
            f"no field '{fact.field}' shows {shorten(ledger.values.shown(fact.value))}, so it is not proved."
        )
        ledger.unproved(fact.field, message, _NAME_IT.format(fact.field))


def hold_shows_each(fact: ShowsEach, ledger: Ledger) -> None:
    indices = ledger.reading.by_field.get(fact.field, [])
    if len(indices) == len(fact.values):
        for index, value in zip(indices, fact.values, strict=True):
            _hold(ledger, index, value, fact.field)
    elif indices:
        message = (
            f"'{fact.field}' is shown {counted(len(indices), 'time')}, but the game has {len(fact.values)}."
        )
        ledger.wrong(fact.field, message, ledger.reading.passages[indices[0]])
        for index in indices:
            ledger.dispute(ledger.reading.starts[index], len(ledger.reading.passages[index].text))
    elif not fact.optional:
        message = f"there is no field '{fact.field}', so its values are not proved."
        ledger.unproved(fact.field, message, _NAME_IT.format(fact.field))


def hold_placed(fact: Placed, ledger: Ledger) -> None:
    passages = ledger.reading.passages
    indices = {id(passage): index for index, passage in enumerate(passages)}
    pairs = list(fact.find(passages))
    for passage, value in pairs:
        _hold(ledger, indices[id(passage)], value, fact.what)
    if not pairs:
        fix = "Keep the `field:` names that the bundled template gives its layers."
        ledger.unproved(fact.what, f"the {fact.what} is not found, so it is not proved.", fix)


def hold_quotes(fact: Quotes, ledger: Ledger) -> None:
    if fact.optional and not NUMBER.search(fact.text):
        return
    reading = ledger.reading
    found = _quoted(fact.text, reading.text, ledger.values)
    spans = [span for span in found if not fact.field or reading.passage_at(span[0]).field == fact.field]
    for start, length in spans:
        ledger.prove(start, length)
    if spans:
        ledger.facts_proved += 1
    elif fact.text.strip() and not fact.optional:
        ledger.unproved("quotes", f'"{shorten(fact.text)}" is not found, so it is not proved.', _CHECK_IT)


def _hold(ledger: Ledger, index: int, value: Value, what: str, otherwise: str = "error") -> None:
    """The passage may hold other words and values besides, which a user is free to add."""
    passage, start, values = ledger.reading.passages[index], ledger.reading.starts[index], ledger.values
    others: list[re.Match[str]] = []
    if isinstance(value, str):
        spans = list(_quoted(value, passage.text, values))
    else:
        others = list(re.finditer(values.pattern(value), passage.text, re.IGNORECASE))
        spans = [(found.start(), len(found[0])) for found in others if values.agrees(value, found[0])]
    for offset, length in spans:
        ledger.prove(start + offset, length)
    if spans:
        ledger.facts_proved += 1
        return
    ledger.dispute(start, len(passage.text))
    right = shorten(values.shown(value))
    if others and otherwise == "error":
        repeated = index and len(ledger.reading.by_field[passage.field]) > 1
        which = f' after "{shorten(ledger.reading.passages[index - 1].text, 30)}"' if repeated else ""
        ledger.wrong(what, f"the {what}{which} is printed as {others[0][0]}, but it is {right}.", passage)
    elif otherwise != "nothing":
        message = f'the {what} is printed as "{shorten(passage.text)}", but is given as {right}.'
        fix = _CHECK_IT
        if isinstance(value, Word):
            entry = f'"{value.key}": "{shorten(passage.text)}"'
            fix = f"If that is your word for it, put this in {phrases_file(values.language)}: {entry}"
        ledger.unproved(what, message, fix, passage)


def _quoted(quote: str, text: str, values: Values) -> Iterator[tuple[int, int]]:
    """The start and length of each place where `text` has the quote, and not as part of a longer number."""
    if quote == text:
        yield 0, len(text)
        return
    spans = list(_occurrences(quote, text.replace("\n", " ")))
    if not spans:  # Layout may have changed its spaces, case or chemistry.
        whole = squashed(text)
        loose = [span for spelling in values.spellings(quote) for span in _occurrences(spelling, whole)]
        offsets = [at for at, character in enumerate(text) for _ in range(_kept(character))] if loose else []
        spans = [
            (offsets[at], offsets[min(at + size, len(offsets)) - 1] + 1 - offsets[at]) for at, size in loose
        ]
    for start, length in spans:
        edges = text[start - 1 : start + 1], text[start + length - 1 : start + length + 1]
        if not any(len(edge) == 2 and edge.isdecimal() for edge in edges):
            yield start, length


@lru_cache(4096)
def _kept(character: str) -> int:
    """How many characters it is once squashed."""
    return len(squashed(character))


def _occurrences(part: str, text: str) -> Iterator[tuple[int, int]]:
    start = text.find(part) if part else -1
    while start >= 0:
        yield start, len(part)
        start = text.find(part, start + len(part))
