"""Facts that name their place by a phrase."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence

from cardgen.model.catalogue import CURRENCY, Catalogue, Wording
from cardgen.model.facts import Numbering, Percent, Says, Value
from cardgen.model.words import listed, shorten
from cardgen.proof import phrases
from cardgen.proof.doubts import Doubt
from cardgen.proof.ledger import Ledger
from cardgen.proof.phrases import Found
from cardgen.proof.values import Values, meaning
from cardgen.sources.catalogue import phrases_file

_LONGEST_CARD = 1000  # characters


def hold_says(facts: Sequence[Says], catalogue: Catalogue, ledger: Ledger) -> bool:
    """Facts that share a phrase, a field and the kinds of their slots. Returns whether it was found."""
    first, values = facts[0], ledger.values
    true = _Candidates([fact for fact in facts if fact.holds], values)
    unseen = {id(fact): fact for fact in true.facts}
    seen = doubted = False
    for found in _search(first.phrase, first.values, first.field, catalogue, ledger):
        seen, fitting = True, true.fitting(found)
        agreeing = [fact for fact in fitting if _quotes_agree(fact, found, values)]
        for fact in agreeing:
            ledger.facts_proved += unseen.pop(id(fact), None) is not None
        for _, text, start in found.slots:
            (ledger.prove if agreeing else ledger.dispute)(start, len(text))
        if not agreeing:
            _tell(found, fitting[0] if fitting else true.nearest(found), first, ledger, quoted=bool(fitting))
            doubted = True
    missing = [fact for fact in unseen.values() if not fact.optional]
    if missing and not doubted:
        ledger.doubts.append(not_found(missing[0], catalogue, values))
    return seen


def hold_numbering(fact: Numbering, catalogue: Catalogue, ledger: Ledger) -> None:
    due = fact.start
    places = {
        found.slots[0]: found for found in _search(fact.phrase, {"n": 0}, fact.field, catalogue, ledger)
    }
    for _, text, start in sorted(places, key=lambda slot: slot[2]):
        afresh = due > fact.start + 1 and ledger.values.agrees(fact.start, text)
        due = fact.start if afresh else due
        if not ledger.values.agrees(due, text):
            message = f"the numbering has {text} where {due} is due."
            ledger.wrong(fact.phrase, message, ledger.reading.passage_at(start))
        ledger.set_aside(start, len(text))
        due += 1


class _Candidates:
    """The facts that hold, filed by their exact values so that a long key is proved in one pass."""

    def __init__(self, facts: list[Says], values: Values) -> None:
        self.facts, self._values = facts, values
        self._inexact = {
            name for fact in facts for name, v in fact.values.items() if type(v) in (str, float, Percent)
        }
        self._filed: dict[tuple[str, ...], dict[tuple[Hashable, ...], list[Says]]] = {}

    def fitting(self, found: Found) -> list[Says]:
        """Those that agree with everything found but its quoted text."""
        if not self.facts:
            return []
        exact = [(name, text) for name, text, _ in found.slots if name not in self._inexact]
        names = tuple(name for name, _ in exact)
        if names not in self._filed:
            filed = self._filed[names] = {}
            for fact in self.facts:
                filed.setdefault(tuple(meaning(fact.values[name]) for name in names), []).append(fact)
        read = tuple(self._values.read(self.facts[0].values[name], text) for name, text in exact)
        rounded = [(name, text) for name, text, _ in found.slots if name in self._inexact]
        return [
            fact
            for fact in self._filed[names].get(read, ())
            if all(
                isinstance(fact.values[n], str) or self._values.agrees(fact.values[n], t) for n, t in rounded
            )
        ]

    def nearest(self, found: Found) -> Says | None:
        """The one that the print was most likely meant to state. The first slots say what it is about."""
        return max(
            self.facts[:2000],
            key=lambda fact: _likeness([self._values.agrees(fact.values[n], t) for n, t, _ in found.slots]),
            default=None,
        )


def _likeness(agreements: list[bool]) -> tuple[object, ...]:
    return sum(agreements) + sum(agreements[:1]), agreements


def _quotes_agree(fact: Says, found: Found, values: Values) -> bool:
    quoted = ((fact.values[name], text) for name, text, _ in found.slots)
    return all(values.agrees(value, text) for value, text in quoted if isinstance(value, str))


def _wordings(phrase: str | Wording, catalogue: Catalogue) -> Sequence[Wording]:
    wordings = catalogue.phrases[phrase] if isinstance(phrase, str) else [phrase]
    sign = re.sub(r"[\\{[|…]", r"\\\g<0>", catalogue.with_currency(CURRENCY))
    return [
        each._replace(text=each.text.replace(CURRENCY, sign)) if CURRENCY in each.text else each
        for each in wordings
    ]


def _key(phrase: str | Wording) -> str:
    return phrase if isinstance(phrase, str) else phrase.text


def _search(
    phrase: str | Wording, like: Mapping[str, Value], field: str, catalogue: Catalogue, ledger: Ledger
) -> Iterator[Found]:
    """Where two wordings find the very same text, the first reads it: a translation's, before the English."""
    reading, places = ledger.reading, set[tuple[int, str]]()
    once = len(reading.text) > _LONGEST_CARD  # Cards share one pattern, and a booklet gets a shorter one.
    for wording in _wordings(phrase, catalogue):
        if not (spans := phrases.likely_spans(wording, reading.text, reading.lowered)):
            continue
        near = "".join(reading.text[start:end] for start, end in spans).lower() if once else None
        patterns = {name: ledger.values.pattern(value, near) for name, value in like.items()}
        for found in phrases.find(wording, patterns, reading.text, spans):
            place = found.start, found.text
            if place not in places and (not field or reading.passage_at(found.start).field == field):
                places.add(place)
                yield found


def _tell(found: Found, meant: Says | None, first: Says, ledger: Ledger, *, quoted: bool) -> None:
    values, cause, printed = ledger.values, _key(first.phrase), shorten(found.text.replace("\n", " "), 90)
    if meant is None:
        message = f'it says "{printed}", which does not hold in this game.'
        ledger.wrong(cause, message, ledger.reading.passage_at(found.start))
        return
    slots = [slot for slot in found.slots if not values.agrees(meant.values[slot[0]], slot[1])]
    name, text, start = min(slots, key=lambda slot: isinstance(meant.values[slot[0]], str))
    message = (
        f'"{printed}" has {shorten(text)} where the game has {shorten(values.shown(meant.values[name]))}.'
    )
    if quoted:
        ledger.unproved(cause, message, "Check it yourself.", ledger.reading.passage_at(start))
    else:
        ledger.wrong(cause, message, ledger.reading.passage_at(start))


def not_found(fact: Says, catalogue: Catalogue, values: Values) -> Doubt:
    wording = _wordings(fact.phrase, catalogue)[0]
    given = listed(f"{name} = {shorten(values.shown(value), 30)}" for name, value in fact.values.items())
    message = f'"{wording.text}"{f" with {given}" if given else ""} is not found, so it is not proved.'
    if isinstance(fact.phrase, str):
        entry = f'{fact.phrase}: "{wording.text}"'
        file = phrases_file(catalogue.language)
        fix = f"If you reworded it, put the new phrase in your game's {file}, like: {entry}"
    else:
        fix = "If you reworded it, put the new phrase after `says:`."
    source = None if isinstance(fact.phrase, str) else wording.place
    return Doubt("warning", "unproved", _key(fact.phrase), message, fix, source)
