"""Jinja's sandbox, narrowed and bounded.

The sandbox alone stops code from running but not `"a" * 10**9`. So only the syntax, filters and methods
listed here exist, every loop step is counted, and every value that can grow is weighed.
"""

import math
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, wraps
from itertools import repeat
from traceback import walk_tb
from typing import Any

from jinja2 import (
    StrictUndefined,
    Template,
    TemplateError,
    TemplateSyntaxError,
    Undefined,
    nodes,
    pass_context,
)
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardgen.layout.budget import budget, over, too_much_text
from cardgen.layout.problem import LayoutError
from cardgen.layout.template.filters import FILTERS, FUNCTIONS, JINJA_FILTERS, WORD_FILTERS
from cardgen.layout.values import WORDS, Expression, Scope, as_text, unknown_name
from cardgen.model import limits
from cardgen.model.findings import Place

_METHODS = (
    "items", "keys", "values", "get", "split", "startswith", "endswith", "upper", "lower",
    "capitalize", "index", "count",
)  # fmt: skip
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_GROWING = (nodes.Concat, nodes.List, nodes.Tuple, nodes.Dict)  # Filters and calls weigh their own results.
_SEQUENCES = (str, list, tuple)
_MOST_OPERANDS = 50  # They are joined before the result can be weighed.
_MOST_REMEMBERED = 256


def _contains(value: Any, items: Any) -> bool:
    budget().check_time()  # `select` may call this a million times between two steps.
    return value in items


def _defined(value: Any) -> Any:
    """`value`, unless an unknown name hides in it, to fail later where no one can say why."""
    if isinstance(value, Undefined):
        str(value)
    elif isinstance(value, (list, tuple, dict)):
        for part in value.values() if isinstance(value, dict) else value:
            if not isinstance(part, str):
                _defined(part)
    return value


def _counted(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        budget().step()
        yield item


def _is_slice(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)


class _Guards(NodeTransformer):
    """Bounds a tree, and on the same walk collects the `names` that it reads."""

    def __init__(self, environment: "_Environment") -> None:
        self._environment, self.names = environment, set[str]()

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node.environment = self._environment
        if isinstance(node, nodes.Name) and node.ctx == "load":
            self.names.add(node.name)
        elif isinstance(node, nodes.Filter) and node.name in WORD_FILTERS:
            self.names.add(WORDS)
        if (isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS)) or getattr(
            node, "recursive", False
        ):
            raise TemplateSyntaxError("only if, for and set can be used", node.lineno)
        if (
            isinstance(node, nodes.Concat | nodes.Filter)
            and len(list(node.iter_child_nodes())) > _MOST_OPERANDS
        ):
            raise TemplateSyntaxError(f"it joins more than {_MOST_OPERANDS} values at once", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = self._filtered(node.iter, "_counted", node.lineno)
        elif (isinstance(node, _GROWING) and getattr(node, "ctx", "load") == "load") or _is_slice(node):
            return self._filtered(node, "_weighed", node.lineno)
        return node

    def _filtered(self, node: nodes.Node, name: str, line: int) -> nodes.Filter:
        return nodes.Filter(node, name, [], [], None, None, lineno=line, environment=self._environment)


class _Environment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["+", "*", "**", "%"])

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Mapping) and attribute in obj:  # A column may be called `values`.
            return obj[attribute]
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return super().is_safe_attribute(obj, attr, value) and (attr in _METHODS or not callable(value))

    def wrap_str_format(self, value: Any) -> None:
        return None  # Leaves `format` to be refused as an unlisted method.

    def call(self, context: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        return budget().weighed(super().call(context, function, *_defined(args), **_defined(kwargs)))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            return FILTERS["format"](left, *(right if isinstance(right, tuple) else [right]))
        if operator == "**" and abs(right) * math.log10(abs(left) or 1) > 30:
            raise over("30 digits in a number")
        if operator == "*":
            for sequence, times in ((left, right), (right, left)):
                if isinstance(sequence, _SEQUENCES) and len(sequence) * times > limits.RENDER_CHARACTERS:
                    raise too_much_text()
        return budget().weighed(self.binop_table[operator](left, right))


def _given_words(use: Callable[..., Any]) -> Callable[..., Any]:
    @pass_context
    def with_words(context: Any, /, *args: Any, **kwargs: Any) -> Any:
        return use(context[WORDS], *_defined(args), **_defined(kwargs))

    return with_words


def _weighing(use: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(use)
    def weighing(*args: Any, **kwargs: Any) -> Any:
        return budget().weighed(use(*args, **kwargs))

    return weighing


@cache
def _environment(show: Callable[[Any], str]) -> _Environment:
    environment = _Environment(
        undefined=StrictUndefined,
        finalize=lambda value: str(value) if isinstance(value, Undefined) else show(value),
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
    )
    environment.filters = {name: environment.filters[name] for name in JINJA_FILTERS} | FILTERS
    environment.filters |= {name: _given_words(use) for name, use in WORD_FILTERS.items()}
    environment.filters = {name: _weighing(use) for name, use in environment.filters.items()}
    environment.filters |= {"_weighed": lambda value: budget().weighed(value), "_counted": _counted}
    environment.tests.pop("divisibleby")  # These three would format a string with %, unbounded.
    environment.tests |= {"even": lambda value: int(value) % 2 == 0, "odd": lambda value: int(value) % 2 == 1}
    environment.tests["in"] = _contains
    return environment


def compile_expression(source: str) -> Expression:
    """One expression, whose value keeps its type."""
    environment = _environment(as_text)

    def parse() -> nodes.Template:
        parser = Parser(environment, source, state="variable")
        tree = nodes.Assign(nodes.Name("_result", "store"), parser.parse_expression(), lineno=1)
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected '{parser.stream.current.value}'", 1)
        return nodes.Template([tree], lineno=1)

    def run(template: Template, context: Any) -> Any:
        deque(template.root_render_func(context), maxlen=0)
        return _defined(context.vars["_result"])

    return _remembering(_compile(environment, parse, run, None))


def _remembering(expression: Expression) -> Expression:
    """Most expressions read a few values that many cards share, and a look-up is quicker than Jinja."""
    names, known = tuple(expression.names), dict[Any, Any]()

    def evaluate(scope: Scope) -> Any:
        values = [*map(scope.get, names, repeat(Undefined))]
        key = (*values, *map(type, values))  # 1, 1.0 and true are equal, but print differently.
        try:
            value = known.get(key, Undefined)
        except TypeError:  # Lists and mappings have no hash.
            return expression.evaluate(scope)
        if value is Undefined:
            value = expression.evaluate(scope)
            if len(known) < _MOST_REMEMBERED and _is_small(value):
                known[key] = value
        return value

    return Expression(evaluate, expression.names)


def _is_small(value: Any) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and len(value) < 200)


def compile_text(source: str, show: Callable[[Any], str], file: str | None = None) -> Expression:
    """Text with expressions and statements in it. `show` turns each value into text."""
    environment = _environment(show)

    def run(template: Template, context: Any) -> str:
        chunks = []
        for chunk in template.root_render_func(context):
            budget().write(len(chunk))
            chunks.append(chunk)
        return "".join(chunks)

    return _compile(environment, lambda: environment.parse(source), run, file)


def _compile(
    environment: _Environment,
    parse: Callable[[], nodes.Template],
    run: Callable[[Template, Any], Any],
    file: str | None,
) -> Expression:
    budget().check_time()
    try:
        tree = parse()
        guards = _Guards(environment)
        template = environment.from_string(guards.visit(tree))
        template.globals = {}  # None are in scope, but each call would list them.
    except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError, MemoryError) as error:
        cause = str(getattr(error, "message", "it is too long or too deeply nested")).rstrip(".")
        place = Place(file, getattr(error, "lineno", None)) if file else None
        raise LayoutError(
            "bad-template", f"This is not valid Jinja: {cause}.", "Correct it.", place
        ) from None
    names = frozenset(guards.names)
    functions = {name: FUNCTIONS[name] for name in names if name in FUNCTIONS}

    def evaluate(scope: Scope) -> Any:
        values = functions | {name: scope[name] for name in names if name in scope}
        try:
            return run(template, template.new_context(values, shared=True))
        except LayoutError as error:
            raise error.at(_place_of(error, template, file)) from None
        except (TemplateError, ArithmeticError, TypeError, ValueError, LookupError, AttributeError) as error:
            place = _place_of(error, template, file)
            if match := re.fullmatch(r"'(\w+)' is undefined", str(error)):
                raise unknown_name(match[1], scope).at(place) from None
            message = f"An expression failed: {str(error)[:200].rstrip('.')}."
            fix = "Cells are text: write `cell | int` or `cell | float` to calculate with one."
            raise LayoutError(
                "bad-value", message, fix if isinstance(error, TypeError) else "", place
            ) from None

    return Expression(evaluate, names)


def _place_of(error: Exception, template: Template, file: str | None) -> Place | None:
    """The line of `file` that was being worked out."""
    if not file:
        return None
    code = template.root_render_func.__globals__
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_globals is code]
    return Place(file, template.get_corresponding_lineno(lines[-1]) if lines else None)
