"""The `{{ … }}` in a template's values, compiled once.

Plain names and their parts, which are nearly all of them, are looked up directly; Jinja is started only
for the rest.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from cardgen.layout.budget import budget
from cardgen.layout.values import Expression, Scope, as_text, unknown_name

_WORD = r"(?!(?:[Tt]rue|[Ff]alse|[Nn]one)\b)([A-Za-z_]\w*)"
_NAME = re.compile(rf"\{{\{{\s*{_WORD}\s*\}}\}}")
_STEP = r"\.([A-Za-z]\w*)|\[([0-9])\]"
_PART = re.compile(rf"\s*\{{\{{\s*{_WORD}((?:{_STEP})+)\s*\}}\}}\s*", re.ASCII)
_WHOLE = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*", re.DOTALL)


def compile_value(value: Any) -> Expression | None:
    """The Expression for a YAML value, or None if it holds none."""
    if isinstance(value, str):
        return _compile_text(value) if "{{" in value or "{%" in value else None
    keys = list(value) if isinstance(value, dict) else range(len(value))
    parts = {key: part for key in keys if (part := compile_value(value[key]))}
    if not parts:
        return None

    def evaluate(scope: Scope) -> Any:
        filled = value.copy()
        for key, part in parts.items():
            filled[key] = part.evaluate(scope)
        return budget().weighed(filled)

    return Expression(evaluate, frozenset().union(*(part.names for part in parts.values())))


@cache
def _compile_text(source: str) -> Expression:
    if match := _NAME.fullmatch(source.strip()):
        return Expression(_getter(match[1]), frozenset([match[1]]))
    pieces = _NAME.split(source)
    if not any("{" in literal for literal in pieces[::2]):
        pairs = list(zip(map(_getter, pieces[1::2]), pieces[2::2], strict=True))

        def fill(scope: Scope) -> str:
            parts = [pieces[0]]
            for get, after in pairs:
                parts += as_text(get(scope)), after
            budget().write(sum(map(len, parts)))
            return "".join(parts)

        return Expression(fill, frozenset(pieces[1::2]))
    if match := _PART.fullmatch(source):
        steps = [key or int(index) for key, index in re.findall(_STEP, match[2])]
        return Expression(_part_getter(match[1], steps, source), frozenset([match[1]]))
    return _by_jinja(source)


@cache
def _by_jinja(source: str) -> Expression:
    from cardgen.layout.template import sandbox

    whole = _WHOLE.fullmatch(source)
    return sandbox.compile_expression(whole[1]) if whole else sandbox.compile_text(source, as_text)


def _getter(name: str) -> Callable[[Scope], Any]:
    def get(scope: Scope) -> Any:
        try:
            return scope[name]
        except KeyError:
            raise unknown_name(name, scope) from None

    return get


def _part_getter(name: str, steps: list[str | int], source: str) -> Callable[[Scope], Any]:
    """For `atom.shells[0]`. Jinja has the last word on all but the entries of plain data."""

    def get(scope: Scope) -> Any:
        value: Any = scope.get(name)
        for step in steps:
            listed = isinstance(value, list | tuple) and isinstance(step, int) and step < len(value)
            if listed or (type(value) is dict and step in value):
                value = value[step]
            elif isinstance(value, tuple) and step in getattr(value, "_fields", ()):
                value = getattr(value, str(step))
            else:
                return _by_jinja(source).evaluate(scope)
        return value

    return get
