"""Facts about what is drawn: how many things, which pieces, and what each figure shows."""

from collections.abc import Callable, Sequence

from cardgen.model.drawing import Drawing, Tag
from cardgen.model.facts import Counts, Figure, Pictured, Pictures
from cardgen.model.words import counted, some_of
from cardgen.proof.doubts import Doubt
from cardgen.proof.figures import READERS
from cardgen.proof.ledger import Ledger
from cardgen.proof.reading import Thing

_TAG_IT = "To have it proved, give the layer that draws it `tag: {}`."
_DOES_IT_FIT = "Check that the words still fit the pictures."


def hold_counts(fact: Counts, ledger: Ledger) -> None:
    things = _tagged(fact.tag, ledger)
    if things and len(things) != fact.number:
        message = f"it draws {len(things)} of '{fact.tag}', but the game has {fact.number}."
        ledger.wrongly_drawn(fact.tag, message, things[0].tag.source, things[0].page)
    elif things:
        ledger.facts_proved += 1
        ledger.figures_proved += 1
    elif fact.number and not fact.optional:
        _tell_missing(fact.tag, ledger)


def hold_pictures(facts: Sequence[Pictures], look: Callable[[str], str], ledger: Ledger) -> None:
    """Facts that share a tag. Faces with the same `look` may stand for each other."""
    tag, unseen = facts[0].tag, [fact for fact in facts if fact.pieces and not fact.optional]
    for thing in _tagged(tag, ledger):
        shown = sorted(map(_piece_name, thing.pieces))
        agreeing = [fact for fact in facts if _same(fact.pieces, shown, look)]
        if not agreeing:
            meant = (unseen or facts)[0].pieces
            printed = len(shown) if isinstance(meant, int) else shown
            message = f"'{tag}' pictures {_pieces(printed)}, but the game has {_pieces(meant)}."
            if facts[0].otherwise == "error":
                ledger.wrongly_drawn(tag, message, thing.tag.source, thing.page)
            else:
                ledger.doubts.append(
                    Doubt("warning", "unproved", tag, message, _DOES_IT_FIT, thing.tag.source, thing.page)
                )
            return
        unseen = [fact for fact in unseen if fact not in agreeing]
        ledger.facts_proved += 1
        ledger.figures_proved += 1
    if unseen:
        _tell_missing(tag, ledger)


def hold_pictured(fact: Pictured, look: Callable[[str], str], ledger: Ledger) -> None:
    faces = (thing.tag for thing in ledger.reading.things if thing.tag.kind in ("front", "back"))
    shown = {look(_piece_name(face)) for face in faces}
    if absent := [name for name in fact.pieces if look(name) not in shown]:
        ledger.unproved("pictured", f"no picture of {some_of(absent)} is found.", _DOES_IT_FIT)
    else:
        ledger.facts_proved += 1


def hold_figures(
    facts: Sequence[Figure], read: Callable[[str, Drawing], object], ledger: Ledger, *, complete: bool
) -> None:
    """Every figure that is drawn must be one that the facts allow."""
    drawn = {thing.tag.name for thing in ledger.reading.things if thing.tag.kind == "figure"}
    for kind in sorted({fact.kind for fact in facts if not fact.optional} - drawn):
        ledger.unproved(kind, f"no {kind} figure is found, so it is not proved.", "Check it yourself.")
    for (kind, name, source), drawing, page, *_ in ledger.reading.things:
        if kind != "figure" or name not in READERS:
            continue
        allowed = [fact.shows for fact in facts if fact.kind == name]
        if not allowed:
            ledger.figures_unproved += 1
            if complete:
                ledger.unproved(
                    name, f"no fact of the game accounts for the {name} figure.", "Check it yourself."
                )
        elif (shown := read(name, drawing)) in allowed:
            ledger.facts_proved += 1
            ledger.figures_proved += 1
        else:
            message = f"the {name} figure shows {_plain(shown)}, but should show {_plain(allowed[0])}."
            ledger.wrongly_drawn(name, message, source, page)


def _tagged(tag: str, ledger: Ledger) -> list[Thing]:
    return [thing for thing in ledger.reading.things if thing.tag[:2] == ("thing", tag)]


def _tell_missing(tag: str, ledger: Ledger) -> None:
    ledger.unproved(tag, f"no picture of '{tag}' is found, so it is not proved.", _TAG_IT.format(tag))


def _piece_name(tag: Tag) -> str:
    name = tag.name.partition("/")[2]
    return f"{name}:back" if tag.kind == "back" else name


def _same(pieces: Sequence[str] | int, shown: list[str], look: Callable[[str], str]) -> bool:
    if isinstance(pieces, int):
        return len(shown) == pieces
    return sorted(map(look, shown)) == sorted(map(look, pieces))


def _pieces(pieces: Sequence[str] | int) -> str:
    return counted(pieces, "piece") if isinstance(pieces, int) else some_of(sorted(pieces)) or "no piece"


def _plain(shown: object) -> str:
    if isinstance(shown, dict):
        return " + ".join(f"{count} {symbol}" for symbol, count in shown.items())
    return ", ".join(map(_plain, shown)) if isinstance(shown, tuple) else str(shown)
