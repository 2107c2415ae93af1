"""Small faults to plant in a template, a booklet or a catalogue: one binding, literal or condition each."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

Span = tuple[int, int]

# Keys that say what is shown. The others only place or paint it.
_CONTENT_KEYS = {"text", "table", "repeat", "if", "with", "element", "formula", "number", "piece", "side"}
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_STRING = re.compile(r"'[^']*'|\"[^\"{}]*\"(?=\s*[,)\]:]|\s+(?:if|else|in|\||\}\}))")
_NAME = re.compile(r"(?<![\w\\])(\.?)([A-Za-z_]\w*)\b(?!\s*\(|=(?!=))")
_NO_BINDING = {
    "if",
    "elif",
    "else",
    "endif",
    "for",
    "endfor",
    "in",
    "set",
    "and",
    "or",
    "not",
    "is",
    "true",
    "false",
    "none",
    "W",
    "H",
    "loop",
}
_SIZE = re.compile(
    r"\b(?:height|width|size|scale|spacing|columns|pages|widths)=(?:\[[^\]]*\]|[\d.]+)|\\u[0-9a-f]{4}"
)
_OPPOSITES = [("true", "false"), ("yes", "no"), ("acid", "base")]
_COMPARISONS = {"==": "!=", "!=": "==", ">": "<", "<": ">", ">=": "<", "<=": ">"}
_TRIES = 3  # other names for one binding


class Mutant(NamedTuple):
    """One place in a file. The first of its `replacements` that alters a printed value is the fault."""

    kind: str
    span: Span
    replacements: tuple[str, ...]


def mutants(path: Path, text: str, settings: Sequence[str], seed: int = 0) -> list[Mutant]:
    if "words" in path.parts:
        return [mutant for span in _values(yaml.compose(text), None) for mutant in _in_words(text, span)]
    spans = [(0, len(text))] if path.suffix == ".md" else list(_values(yaml.compose(text), False))
    code = [(found.start(), found.end()) for span in spans for found in _JINJA.finditer(text, *span)]
    found = [*_bindings(text, code, settings, Random(seed)), *_conditions(text, code)]
    found += [mutant for span in spans for mutant in _literals(text, span)]
    for whole in re.finditer(r'\bif: "\{\{(.*?)\}\}"', text):
        found.append(Mutant("condition", whole.span(1), (f" not ({whole[1]}) ",)))
    return sorted(found, key=lambda mutant: mutant.span)


def _values(node: yaml.Node | None, shown: bool | None) -> Iterator[Span]:
    """Where the values that say what is shown stand. With None, every value does."""
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _values(value, None if shown is None else shown or key.value in _CONTENT_KEYS)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _values(item, shown)
    elif node and shown is not False:
        yield node.start_mark.index, node.end_mark.index


def _names(text: str, code: Sequence[Span]) -> Iterator[re.Match[str]]:
    bare = _STRING.sub(lambda string: " " * len(string[0]), text)
    for span in code:
        for name in _NAME.finditer(bare, *span):
            declared = re.search(
                r"(\||\bis(?: not)?|\bset|\bfor(?: \w+,)*)\s*$", bare[span[0] : name.start()]
            )
            if name[2] not in _NO_BINDING and not declared:
                yield name


def _bindings(text: str, code: Sequence[Span], settings: Sequence[str], rng: Random) -> Iterator[Mutant]:
    """A setting for a setting, an attribute for an attribute, or another name that the file reads."""
    names = list(_names(text, code))
    for name in names:
        dot, word = name.groups()
        pool = settings if word in settings and not dot else [each[2] for each in names if each[1] == dot]
        others = sorted(set(pool) - {word})
        rng.shuffle(others)
        yield Mutant("binding", name.span(2), (*others[:_TRIES], f"{word} + 1"))


def _conditions(text: str, code: Sequence[Span]) -> Iterator[Mutant]:
    for span in code:
        for found in re.compile(r"\b(?:el)?if (not )?|(?<= )(?:[=!<>]=|[<>])(?= )").finditer(text, *span):
            test = found[0]
            flipped = _COMPARISONS.get(test) or (test.removesuffix("not ") if found[1] else f"{test}not ")
            yield Mutant("condition", found.span(), (flipped,))


def _literals(text: str, span: Span) -> Iterator[Mutant]:
    bare = _SIZE.sub(lambda size: " " * len(size[0]), text)
    for number in re.compile(r"[0-9]+|[₂-₈]").finditer(bare, *span):
        bigger = str(int(number[0]) + 1) if number[0].isascii() else chr(ord(number[0]) + 1)
        yield Mutant("literal", number.span(), (bigger,))
    for pair in _OPPOSITES:
        for word in re.compile(rf"(?<=['\"])(?:{'|'.join(pair)})(?=['\"])", re.IGNORECASE).finditer(
            text, *span
        ):
            other = pair[1 - pair.index(word[0].lower())]
            yield Mutant("literal", word.span(), (other.title() if word[0].istitle() else other,))


def _in_words(text: str, span: Span) -> Iterator[Mutant]:
    slots = list(re.compile(r"\{(\w+)(:[^}]*)?\}").finditer(text, *span))
    for slot in slots:
        others = [each[0] for each in slots if each[1] != slot[1]]
        yield Mutant("binding", slot.span(), (*dict.fromkeys(others[:1]), "7"))
    yield from _literals(text, span)
    word = text[span[0] : span[1]].strip("'\"")
    for pair in _OPPOSITES:
        if word.lower() in pair and text[span[0]] not in "'\"":
            yield Mutant("literal", span, (pair[1 - pair.index(word.lower())].title(),))
