"""A booklet's source to blocks: Jinja first, then Markdown. Values stay text throughout."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cardgen.layout.documents.blocks import Block, Callout, Gap, Heading, Illustrator, Paragraph, Setup, Table
from cardgen.layout.documents.functions import PLACEHOLDER, Functions, Placed
from cardgen.layout.problem import LayoutError
from cardgen.layout.template.sandbox import compile_text
from cardgen.layout.text import markup
from cardgen.layout.text.fitting import Content
from cardgen.layout.text.markup import Span
from cardgen.layout.values import Expression, as_text
from cardgen.model import limits
from cardgen.model.catalogue import BOOKLET, Catalogue
from cardgen.model.findings import Place
from cardgen.model.piece import Document
from cardgen.sources.paths import check_size
from cardgen.sources.text import read_text

# While the Markdown is parsed, a value's punctuation hides in private-use characters.
_PUNCTUATION = "\\`*_[]<>|#&!~=+-.():\n"
_HIDE = {ord(character): 0xF0000 + ord(character) for character in _PUNCTUATION} | {ord(PLACEHOLDER): 0xF0000}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}


def read_document(path: Path, document: Document, renderer: Illustrator) -> tuple[list[Block], Setup]:
    functions = Functions(document, renderer)
    scope = {**renderer.scope, **functions.by_name(), **document.values}
    check_size(path, limits.YAML_BYTES)
    source, words = read_text(path), renderer.library.words
    translated = _translated(source, words)
    try:
        text = _compiled(translated, path).evaluate(scope)
    except LayoutError as error:
        if translated != source:
            error.fix = f"{error.fix} The fault may be in its translation, {words.language}.po.".lstrip()
        raise
    icons = partial(renderer.library.shape_icon, place=Place(str(path)))
    return list(_blocks(iter(_parser().parse(text)), functions, icons)), functions.chosen


def _translated(source: str, words: Catalogue) -> str:
    """A passage that the catalogue does not know is the user's own."""
    if not words.texts:
        return source
    from cardgen.sources.translation.passages import rewritten

    return rewritten(source, lambda passage: words.texts.get((BOOKLET, passage), passage))


@lru_cache(8)  # Every game has the same guide.
def _compiled(source: str, path: Path) -> Expression:
    return compile_text(source, _hide, str(path))


def _hide(value: Any) -> str:
    return value if isinstance(value, Placed) else as_text(value).translate(_HIDE)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def _blocks(tokens: Iterator[Token], functions: Functions, icons: markup.Icons) -> Iterator[Block]:
    """The blocks up to the end of the enclosing quotation, or of the document."""
    counters: list[int | None] = []  # one for each open list; None for bullets
    marker = ""
    for token in tokens:
        match token.type:
            case "heading_open":
                yield Heading(_inline(next(tokens), icons), int(token.tag[1]))
            case "inline":
                if placed := functions.placed(token):
                    yield placed
                else:
                    yield Paragraph(_inline(token, icons), len(counters), marker)
                marker = ""
            case "bullet_list_open":
                counters.append(None)
            case "ordered_list_open":
                counters.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                counters.pop()
                yield Gap(0 if counters else 1.2)
            case "list_item_open":
                number = counters[-1]
                marker, counters[-1] = ("•", None) if number is None else (str(number), number + 1)
            case "fence" | "code_block":
                yield Callout([Paragraph(token.content.rstrip("\n").translate(_SHOW), code=True)])
            case "blockquote_open":
                yield Callout(list(_blocks(tokens, functions, icons)))
            case "blockquote_close":
                return
            case "table_open":
                yield _table(tokens, icons)
            case "hr":
                yield Gap(5)


def _table(tokens: Iterator[Token], icons: markup.Icons) -> Table:
    rows: list[list[Content]] = []
    aligns = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "th_open":
            aligns.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
        elif token.type == "inline":
            rows[-1].append(_inline(token, icons))
    header = any(rows[0])
    return Table(rows if header else rows[1:], {"aligns": tuple(aligns), "header": header})


def _inline(token: Token, icons: markup.Icons) -> Content:
    spans = list(_spans(token.children or (), icons))
    if any(span.bold or span.italic or span.icon for span in spans):
        return spans
    return markup.plain(spans)


def _spans(tokens: Sequence[Token], icons: markup.Icons) -> Iterator[Span]:
    bold = italic = 0
    address = ""
    for index, token in enumerate(tokens):
        text = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
        if token.tag == "strong":
            bold += token.nesting
        elif token.tag == "em":
            italic += token.nesting
        elif token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close" and address != tokens[index - 1].content:
            text = f" ({address})"  # Paper cannot be clicked.
        elif token.type == "image":
            raise LayoutError(
                "bad-template", "A picture stands inside a paragraph.", "Give it a line of its own."
            )
        for span in markup.with_icons(text, icons, bool(bold) or token.tag == "code", bool(italic)):
            yield span._replace(text=span.text.translate(_SHOW))
