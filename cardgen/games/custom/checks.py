"""Checks of a custom game's content."""

from cardgen.games.custom.columns import with_chosen_columns
from cardgen.games.custom.composition import check_rule, read_rules
from cardgen.games.custom.content import Group, copies, read_parts
from cardgen.games.custom.formulas import check_formulas
from cardgen.games.custom.look import is_quiz, own_columns
from cardgen.games.custom.odds import check_odds
from cardgen.games.custom.settings import PICTURES
from cardgen.model.colours import hue
from cardgen.model.findings import Report
from cardgen.model.game import Game
from cardgen.model.question import question_of
from cardgen.model.words import shorten


def check(game: Game, report: Report) -> None:
    parts = read_parts(game, report)
    for group in parts.groups:
        total = copies(group.rows)
        report.count("squares" if group.kind == "board" else f"{group.kind}s", total)
        if not total:
            fix = "Check its table, its counts and its `where`."
            report.warn("empty-deck", f"Nothing is printed for {group.name}.", group.place, fix)
        check_formulas(with_chosen_columns(game, group), report)
        if is_quiz(group):
            _check_answers(group, report)
        if group.kind != "card" and not group.template:
            _check_unused(group, parts.groups, report)
        if group.kind == "card" and not group.template:
            _check_headings(group, report)
            _check_backs(group, report)
            if "element" in group.table.labels:
                _check_elements(group, report)
            if {"name", "formula"} <= group.table.labels.keys():
                _check_names(group, report)
    _check_all_used(game, parts.groups, report)
    for rule in read_rules(game, parts, report):
        check_rule(rule, report)
    check_odds(game, report)


def _check_answers(group: Group, report: Report) -> None:
    from cardgen.chemistry.claims.wordings import check_answer

    for row in group.rows:
        question = question_of(row)
        if question.answer_image and question.kind != "open":
            message = (
                "Only a flash card has a place for a picture with its answer, so this one is not printed."
            )
            report.warn("picture-left-out", message, row.place, "Move it to the question, or delete it.")
        check_answer(row, report)


def _check_headings(group: Group, report: Report) -> None:
    """Headings that were probably meant otherwise."""
    labels, own, place = group.table.labels, own_columns(group), group.table.place
    if "answer" in own and "back" not in labels:
        message = "The answers print on the fronts."
        report.warn(
            "answer-in-front", message, place.at(own["answer"]), "To print them behind, head it back."
        )
    if "image" not in labels:
        for name, label in own.items():
            if group.rows and group.rows[0].cells[name].lower().endswith(PICTURES):
                message = "This column prints as the names of files."
                report.warn("not-an-image", message, place.at(label), "To print the pictures, head it image.")
    if labels.keys() == {"symbol"} and all(_symbol(row.cells["symbol"]) for row in group.rows):
        fix = "For full element cards, head the column element."
        report.warn("symbols-only", "These cards show a symbol and nothing else.", place, fix)


def _check_backs(group: Group, report: Report) -> None:
    """Backs with the same words are meant to look alike, but each takes its card's colour."""
    if group.one_back or group.back_template or "colour" not in group.table.labels:
        return
    if not group.back and "back" not in group.table.labels:
        return
    first: dict[str, str] = {}
    for row in group.rows:
        back, colour = row.cells["back"] or group.back, row.cells["colour"] or group.colour
        if back and row.cells["count"] and _hue(first.setdefault(back, colour)) != _hue(colour):
            message = (
                f"The backs that say '{shorten(back, 30)}' differ in colour, which gives the cards away."
            )
            fix = "For one back add --one-back, or in game.yaml one_back: true"
            report.warn("backs-differ", message, row.place.at(group.table.labels["colour"]), fix)
            return


def _hue(colour: str) -> str:
    try:
        return hue(colour) if colour else ""
    except ValueError:
        return colour


def _check_unused(group: Group, groups: tuple[Group, ...], report: Report) -> None:
    """Columns that only a card has a place for, in a table from which no card is made."""
    if any(other.table is group.table and (other.kind == "card" or other.template) for other in groups):
        return
    two_sided = any(other.two_sided for other in groups if other.table is group.table)
    for name in ("element", "formula") if two_sided else ("back", "element", "formula"):
        if name in group.table.labels and any(row.cells[name] for row in group.rows):
            message = f"Only cards print this column, so it does nothing for {group.name}."
            place = group.table.place.at(group.table.labels[name])
            fix = "Delete it, or give it another heading to print it."
            if name == "back" and group.kind == "token":
                fix = "To print it behind each token, give the set sides: 2."
            report.warn("unused-column", message, place, fix)


def _check_elements(group: Group, report: Report) -> None:
    from cardgen.chemistry import audit, elements

    symbols = set()
    for row in group.rows:
        if not row.cells["element"]:
            continue
        atom = elements.element(row.cells["element"])
        symbols.add(atom.symbol)
        if row.cells["formula"]:
            message = "The row has an element and a formula, so it prints as the element's card."
            report.warn("element-and-formula", message, row.place, "Put the formula on a row of its own.")
        wrong = [name for name in ("name", "symbol") if _symbol(row.cells[name]) not in ("", atom.symbol)]
        if row.cells.get("atomic_number", "") not in ("", str(atom.number)):
            wrong.append("atomic_number")
        for name in wrong:
            message = f"'{row.cells[name]}' does not match {atom.name} ({atom.symbol}, {atom.number})."
            place = row.place.at(group.table.labels[name])
            report.warn("element-mismatch", message, place, "Correct this cell or the element.")
    audit.check_elements(sorted(symbols), report)


def _check_names(group: Group, report: Report) -> None:
    """A name that chemistry can read must be that of the formula beside it. Any other is the user's own."""
    from cardgen.topics.marking import mark_pair, name_and_formula

    for row in group.rows:
        name, formula = row.cells["name"], row.cells["formula"]
        if (mark := mark_pair(name_and_formula, name, formula)) and not mark.right:
            place = row.place.at(group.table.labels["formula"])
            report.warn(
                "doubtful-answer", mark.mismatch(name, formula), place, "Correct the formula or the name."
            )


def _symbol(text: str) -> str:
    """The symbol of the element that `text` names, or nothing."""
    from cardgen.chemistry import elements

    try:
        return elements.element(text).symbol if text else ""
    except elements.UnknownElement:
        return ""


def _check_all_used(game: Game, groups: tuple[Group, ...], report: Report) -> None:
    for table in game.tables.values():
        if any(group.rows is table.rows for group in groups):
            continue
        used = {row.id for group in groups if group.table is table for row in group.rows}
        if unused := [row for row in table if row.id not in used]:
            message = f"No deck takes this row, so it is not printed ({len(unused):,} such in {table.name})."
            report.warn("unused-row", message, unused[0].place, "Add a deck for it, or widen a `where`.")
