"""A compiled template, and the library that compiles each one once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.layout import shapes
from cardgen.layout.budget import budget
from cardgen.layout.files import Files
from cardgen.layout.pictures import PictureFiles
from cardgen.layout.problem import LayoutError, gather
from cardgen.layout.template import keys
from cardgen.layout.template.expressions import compile_value
from cardgen.layout.template.inherit import bad, read_template
from cardgen.layout.template.layer import Layer
from cardgen.layout.template.layer_list import LayerList
from cardgen.layout.text import fonts
from cardgen.layout.text.font_files import family_for, load_face, split_face
from cardgen.layout.values import WORDS, Expression, Scope
from cardgen.model import limits
from cardgen.model.catalogue import Catalogue
from cardgen.model.colours import HUES
from cardgen.model.drawing import Box, Drawing, Group, Paint, Shape
from cardgen.model.findings import Finding, Place, nearest, suggest
from cardgen.model.units import DPI
from cardgen.model.words import shorten
from cardgen.sources.iconify import ICON_NAME
from cardgen.sources.yaml_file import Node

_ICON = 10  # mm; the size at which a template is drawn to serve as an icon
_STYLES = ("regular", "semibold", "bold", "italic", "bold_italic")


class Library:
    """One game's templates and pictures. `show_piece` draws a piece by id and side."""

    def __init__(self, files: Files, words: Catalogue, show_piece: Callable[[str, str], Drawing]) -> None:
        self.files, self.words, self.show_piece = files, words, show_piece
        self.family = family_for(words)
        self._picture_files = PictureFiles(files)
        self._fonts: dict[str, str] = {}
        self._nodes: dict[str, Node] = {}
        self._templates: dict[tuple[str, bool], Template | LayoutError] = {}
        self._pictures: dict[str, Drawing | LayoutError] = {}
        self.warnings: list[Finding] = []
        self._depth = 0

    def template(self, name: str, small: bool) -> "Template":
        if (name, small) not in self._templates:
            with self.deeper():
                try:
                    if name not in self._nodes:
                        self._nodes[name] = read_template(self.files.template(name, ".yaml"), self.files)
                    self._templates[name, small] = Template(self._nodes[name], self, small)
                except LayoutError as error:
                    self._templates[name, small] = error
        found = self._templates[name, small]
        if isinstance(found, LayoutError):
            raise found.with_traceback(None)
        return found

    def picture(self, name: str) -> Drawing:
        if name not in self._pictures:
            try:
                with budget().paused():
                    self._pictures[name], warnings = self._picture_files.load(name)
                self.warnings += [each for each in warnings if each not in self.warnings]
            except LayoutError as error:
                self._pictures[name] = error
        if isinstance(found := self._pictures[name], LayoutError):
            raise LayoutError(found.code, found.message, found.fix, culprit=name)
        return found

    def warn(self, code: str, message: str, place: Place, fix: str) -> None:
        """Once, however many pieces meet the cause."""
        if (finding := Finding("warning", code, message, place, fix)) not in self.warnings:
            self.warnings.append(finding)

    def shape_icon(self, name: str, place: Place, others: Iterable[str] = ()) -> Drawing | None:
        """The shape that `[name]` stands for. Any other word prints as typed, as the H of [H] should."""
        if name in shapes.NAMES:
            return _shape_icon(name)
        if (icon := ICON_NAME.fullmatch(name)) and self._picture_files.has_set(icon[1]):
            return self.picture(name)
        if len(name) > 2 and (near := nearest(name, [*others, *shapes.NAMES])):
            fix = f"Did you mean [{near}]? For a real bracket, write \\[."
            self.warn("unknown-icon", f"[{shorten(name)}] is no icon, so it prints as typed.", place, fix)
        return None

    def font(self, name: str) -> str:
        """The key of the face in this file."""
        if name not in self._fonts:
            file, index = split_face(name)
            try:
                path = self.files.asset(file, "bad-font")
            except LayoutError:
                if "." in file or "/" in file:
                    raise
                fix = "Copy the family's .ttf or .otf file into the game's folder, and name that."
                raise LayoutError("bad-font", f"'{shorten(file)}' is not a font file.", fix) from None
            self._fonts[name] = load_face(path, index)
        return self._fonts[name]

    @contextmanager
    def deeper(self) -> Iterator[None]:
        """Count one more template inside another, which stops those that contain themselves."""
        if self._depth >= limits.TEMPLATE_DEPTH:
            message = f"Templates inside templates pass the limit of {limits.TEMPLATE_DEPTH} levels."
            raise LayoutError("limit", message, "Check for one that contains itself.")
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1


class Template:
    def __init__(self, node: Node, library: Library, small: bool) -> None:
        self.node, self.library, self.small = node, library, small
        self.defaults: dict[str, Any] = node.get("defaults", {})
        self.dpi: float = self._read("dpi", keys.resolution, node.get("dpi", DPI))
        self.view, self._scale_from = (
            self._read(key, keys.read_view, keys.at_dpi(node[key], self.dpi)) if key in node else None
            for key in ("view", "scale_from")
        )
        given = node.get("with", Node())
        self._values = [(name, _always(value, given.place(name))) for name, value in given.items()]
        self._colour = _always(node["colour"], node.place("colour")) if "colour" in node else None
        self._icons: dict[str, Drawing | None] = {}
        self._framed: dict[tuple[Drawing, str | None, float, float], Drawing] = {}
        self.front = self.layer_list(node.get("layers", []))
        self.back = self.layer_list(node["back"]) if "back" in node else None
        read = [self._colour, *(expression for _, expression in self._values)]
        self.names = self.front.names.union(*(expression.names for expression in read if expression))

    def layer_list(self, nodes: list[Node]) -> LayerList:
        layers, fault = [], None
        for node in nodes:
            try:
                layers.append(Layer(node, self))
            except LayoutError as error:
                fault = gather(fault, error.at(node.place()))
        if fault:
            raise fault
        return LayerList([layer for layer in layers if not layer.never])

    def included(self, name: str, place: Place) -> "Template":
        try:
            return self.library.template(name, self.small)
        except LayoutError as error:
            error.at(place)
            raise

    def draw(self, layer_list: LayerList, scope: Scope, width: float, height: float) -> Drawing:
        """A whole face, whose accent is the template's `colour`, or else the value of that name."""
        scope = self._filled(scope, width, height)
        given = self._evaluate("colour", self._colour, scope) if self._colour else scope.get("colour", "")
        return self._frame(
            layer_list, scope, self._read("colour", keys.accent, given) or HUES["slate"], width, height
        )

    def nested(self, scope: Scope, width: float, height: float) -> Drawing:
        """The front as part of another drawing, whose accent it keeps unless it sets its own."""
        with self.library.deeper():
            scope = self._filled(scope or {WORDS: self.library.words}, width, height)
            given = self._evaluate("colour", self._colour, scope) if self._colour else ""
            return self._frame(self.front, scope, self._read("colour", keys.accent, given), width, height)

    def _canvas_size(self, width: float, height: float) -> tuple[float, float]:
        """The size that the layers see, when the template fills a box of this size."""
        if self.view:
            return self.view[0], self.view[1]
        if self._scale_from and (scale := min(width / self._scale_from[0], height / self._scale_from[1])) > 1:
            return round(width / scale, 3), round(height / scale, 3)
        return width, height

    def _frame(
        self, layer_list: LayerList, scope: Scope, hue: str | None, width: float, height: float
    ) -> Drawing:
        inner = layer_list.draw(scope, *self._canvas_size(width, height))
        key = (inner, hue, width, height)
        if key not in self._framed:
            group = Group(inner, colour=hue)
            if (inner.width, inner.height) != (width, height):
                group = Group(inner, shapes.fitted(inner.width, inner.height, Box(0, 0, width, height)), hue)
            self._framed[key] = Drawing(width, height, (group,), inner.fields)
        return self._framed[key]

    def _filled(self, scope: Scope, width: float, height: float) -> Scope:
        if not self.defaults and not self._values:
            return scope
        if (size := len(self.defaults) + len(self._values)) > 20:
            budget().step(size // 10)
        filled = dict(scope)
        filled["W"], filled["H"] = self._canvas_size(width, height)
        for name, value in self.defaults.items():
            if filled.get(name) in (None, ""):
                filled[name] = value
        for name, expression in self._values:
            filled[name] = self._evaluate("with", expression, filled)
        return filled

    def _evaluate(self, key: str, expression: Expression, scope: Scope) -> Any:
        try:
            return expression.evaluate(scope)
        except LayoutError as error:
            error.at(self.node.place(key))
            raise

    def _read(self, key: str, read: Callable[[Any], Any], value: Any) -> Any:
        try:
            return read(value)
        except LayoutError as error:
            raise error.at(self.node.place(key)) from None
        except ValueError as error:
            raise LayoutError.from_value(error, "bad-value", self.node.place(key)) from None

    def icon(self, name: str) -> Drawing | None:
        """The picture that `[name]` stands for in rich text, if any."""
        if name not in self._icons:
            source = self.node.get("icons", {}).get(name)
            if source is None:
                own = self.node.get("icons", {})
                self._icons[name] = self.library.shape_icon(name, self.node.place("icons"), map(str, own))
            elif Path(str(source)).suffix in ("", ".yaml", ".yml") and not ICON_NAME.fullmatch(str(source)):
                self._icons[name] = self.included(str(source), self.node.place("icons")).nested(
                    {}, _ICON, _ICON
                )
            else:
                self._icons[name] = self.library.picture(str(source))
        return self._icons[name]

    def family(self, name: str) -> fonts.Family:
        name = name or str(self.node.get("font", "sans"))
        if name not in self._families:
            fix = f"{suggest(name, self._families)} Name your own font files under `fonts:`."
            raise LayoutError("bad-font", f"There is no font '{name}'.", fix)
        return self._families[name]

    @cached_property
    def _families(self) -> dict[str, fonts.Family]:
        """Every font that the template names also backs up the others."""
        declared = self.node.get("fonts", Node())
        own = {name: self._load_family(files, declared.place(name)) for name, files in declared.items()}
        usual = self.library.family
        fallbacks = (*own.values(), *usual.fallbacks)
        return {
            name: family._replace(fallbacks=fallbacks, language=usual.language)
            for name, family in (fonts.BUNDLED | own).items()
        }

    def _load_family(self, files: Any, place: Place) -> fonts.Family:
        files = files if isinstance(files, Node) else {"regular": files}
        if "regular" not in files or not files.keys() <= set(_STYLES):
            raise bad(
                "A font needs a regular file.", f"Give one file, or any of {', '.join(_STYLES)}.", place
            )
        try:
            faces = {style: self.library.font(str(file)) for style, file in files.items()}
        except LayoutError as error:
            error.place = place
            raise
        return fonts.family_of(faces)


def _shape_icon(name: str) -> Drawing:
    margin = 1.5 if name == "square" else 0.75
    box = Box(margin, margin, _ICON - 2 * margin, _ICON - 2 * margin)
    return Drawing(_ICON, _ICON, (Shape(shapes.named(name, shapes.regular(name, box)), Paint("accent")),))


def _always(value: Any, place: Place) -> Expression:
    """An Expression even for a constant."""
    try:
        return compile_value(value) or Expression(lambda scope: value, frozenset())
    except LayoutError as error:
        error.place = place
        raise
