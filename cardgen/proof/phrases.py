"""Finding a phrase in text.

In a phrase, `{name}` is a slot, `[s]` is optional, `[a|an]` is a choice, `…` is a few words with no
number in them, and `|` is the start or end of a passage. Case and line breaks do not count.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.catalogue import Wording
from cardgen.model.findings import InputError, suggest
from cardgen.proof.reading import PLAIN

_TOKEN = re.compile(
    r"\{(\w[\w. -]*)\}|\[([^\]{}]*)\]|( ?\| ?)|( ?… ?)|\\(.)|([^{\[|…\\]+?(?= ?(?:[{\[|…\\]|$))|.)"
)
_GAP = r"[^\n0-9]{0,160}?"
_LONGEST, _MOST_GAPS = 1000, 4  # Each gap multiplies the time that a search may take.

Span = tuple[int, int]


class Found(NamedTuple):
    """`slots` holds each slot's name, text and offset, in order."""

    text: str
    start: int
    slots: list[tuple[str, str, int]]


def likely_spans(wording: Wording, text: str, lowered: str) -> list[Span]:
    """The runs of passages that have all the phrase's plain words. `lowered` is `text` in small letters.

    Compiling a pattern, and trying it at each letter of a booklet, cost far more than this look.
    """
    words = _plain_words(wording.text)
    if not all(word in lowered for word in words):
        return []
    if not words or len(lowered) != len(text):  # A small İ is two characters.
        return [(0, len(text))]
    spans: list[Span] = []
    at = lowered.find(words[0])
    while at >= 0:
        start = end = at
        for _ in range(wording.text.count("|") + 1):
            start, end = max(text.rfind("\n", 0, start), 0), text.find("\n", end) + 1 or len(text)
        if spans and start < spans[-1][1]:
            start = spans.pop()[0]
        spans.append((start, end))
        at = lowered.find(words[0], text.find("\n", at) + 1 or len(text))
    return [span for span in spans if all(lowered.find(word, *span) >= 0 for word in words)]


def find(wording: Wording, patterns: Mapping[str, str], text: str, spans: Iterable[Span]) -> Iterator[Found]:
    """`patterns` says what each slot may hold. None of them may match the end of a passage."""
    names, pattern = _compiled(wording, tuple(patterns.items()))
    for span in spans:
        for match in pattern.finditer(text, *span):
            slots = [(name, match[index], match.start(index)) for index, name in enumerate(names, 1)]
            yield Found(match[0], match.start(), slots)


@lru_cache(4096)
def _plain_words(text: str) -> list[str]:
    """The longest first, as it is likely to be the rarest."""
    literals = " ".join(token[6] or " " for token in _TOKEN.finditer(text.lower()))
    return sorted(re.findall(r"[^\W\d]{3,}", literals), key=len, reverse=True)


@lru_cache(4096)
def _compiled(wording: Wording, slots: tuple[tuple[str, str], ...]) -> tuple[list[str], re.Pattern[str]]:
    text, patterns = " ".join(wording.text.translate(PLAIN).replace("...", "…").split()), dict(slots)
    if len(text) > _LONGEST or text.count("…") > _MOST_GAPS or text.count("[") > 4 * _MOST_GAPS:
        raise InputError.of(
            "limit", "This phrase is too long, or has too many gaps.", wording.place, "Split it."
        )
    names, parts = [], list[str]()
    for token in _TOKEN.finditer(text):
        name, choices, edge, gap, escaped, literal = token.groups()
        if name and name not in patterns:
            message = f"This phrase has no slot {{{name}}}."
            raise InputError.of("bad-words", message, wording.place, suggest(name, patterns))
        if name:
            names.append(name)
            pattern = patterns[name]
            if parts and parts[-1].endswith(r"(?!\w))") and pattern.startswith(r"(?<!\w)"):
                # Two names that touch are one compound word: Natriumchlorid, Eisen(III)-oxid.
                parts[-1] = parts[-1].removesuffix(r"(?!\w))") + ")(?:- ?)?"
                pattern = pattern.removeprefix(r"(?<!\w)")
            parts.append(f"({pattern})")
        elif choices is not None:
            optional = "" if "|" in choices else "?"
            parts.append(f"(?:{'|'.join(map(_literal, choices.split('|')))}){optional}")
        elif edge:
            parts.append(
                r"(?<=\n)" if not token.start() else r"(?=\n)" if token.end() == len(text) else r"\n"
            )
        else:
            parts.append(_GAP if gap else _literal(escaped or literal))
    before, after = (r"(?<!\w)" if text[:1].isalnum() else ""), (r"(?!\w)" if text[-1:].isalnum() else "")
    return names, re.compile(before + "".join(parts) + after, re.IGNORECASE)


def _literal(text: str) -> str:
    """A line may break after a hyphen or a slash, which reads as a space."""
    return re.sub(r"(\\-|/)", r"\1 ?", re.escape(text))
