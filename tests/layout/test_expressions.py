"""The short cuts past Jinja give what Jinja does."""

from random import Random
from typing import NamedTuple

from cardgen.layout.problem import LayoutError
from cardgen.layout.template import sandbox
from cardgen.layout.template.expressions import compile_value


class Pair(NamedTuple):
    first: object
    items: object


SCOPE = {
    "row": {"first": [Pair(1, "ab"), 2.5], "items": {"first": None}, 0: "zero"},
    "pair": Pair((4, 5), {"first": True}),
    "word": "tin",
}
STEPS = [".first", ".items", ".count", ".missing", ".real", "[0]", "[1]", "[7]"]


def outcome(expression):
    try:
        value = expression.evaluate(SCOPE)
    except LayoutError as error:
        return "error", str(error)
    return "method" if callable(value) else value


def test_the_part_of_a_value():
    rng, values = Random(1), 0
    for _ in range(400):
        source = rng.choice([*SCOPE, "unknown"]) + "".join(rng.choices(STEPS, k=rng.randint(1, 3)))
        ours = outcome(compile_value(f"{{{{ {source} }}}}"))
        assert ours == outcome(sandbox.compile_expression(source)), source
        values += not (isinstance(ours, tuple) and ours[0] == "error")
    assert values > 30
