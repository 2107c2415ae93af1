"""Faults that print nothing false, but lose a value or picture the wrong card. Each is a warning."""

import pytest

KIT = ("--preset", "classroom", "--pupils", 4)


@pytest.mark.parametrize(
    ("file", "old", "wrong", "options", "told"),
    [
        ("ions/setup.yaml", "'front' if index", "'front' if who", (), "'ions/setup' pictures"),
        ("ions/backs.yaml", "pile.symbols[0]", "piles[0].symbols[0]", (), "'ions/backs' pictures"),
        ("ions/cover.yaml", "purple: Na", "purple: K", (), "'ions/cover' pictures"),
        ("ions/rules.md", "[marked[-1]]", "[symbols[-1]]", (), "'marked' pictures"),
        ("ions/rules.md", "cards(every_power |", "cards([] |", (), "no picture of"),
        ("ions/rules.md", "&nbsp;{{ pile.draw }} {{", "&nbsp;{{ pile.holds }} {{", KIT, "Draw {n} {colour}"),
        ("ions/rules.md", "“iron(III) oxide”", "more", (), "you must give"),
        ("ions/power.yaml", "not marker and not atom.ions", "marker", KIT, "no shells figure is found"),
        ("ions/key-chart.yaml", "not row.inert", "false", (), "the pair chart"),
        ("ions/key-names.yaml", "{{ block.name }}", "{{ block.symbol }}", (), "the list of compounds"),
        ("reactivity/question.yaml", "/{{ id }}", "/{{ number }}", (), "the id is printed as"),
        ("duel/element.yaml", "3 if small else 4", "3", (), "Mass {mass}"),
        ("duel/molecule.yaml", "{{ not predicted }}", "{{ not rank }}", (), "no field 'mass'"),
        ("duel/molecule.yaml", "pure=pure_name", "pure=formula", (), "the drawn is printed as"),
        ("duel/rules.md", "cards(showcase,", "cards([],", (), "no picture of"),
        ("duel/places.yaml", "'field place'", "'linger place'", KIT, "field never holds"),
        ("duel/sheet.md", "# {{ title }}", "# {{ hand_size > 0 }}", KIT, "accounts for the True"),
        (
            "reactivity/rules.md",
            "cards(ids.question[-1:]",
            "cards(ids.token[-1:]",
            (),
            "'a question' pictures",
        ),
    ],
)
def test_it_is_told(new, file, old, wrong, options, told):
    game = new(file.partition("/")[0])
    game.edit(f"templates/{file}", old, wrong)
    warnings = game.build(*options).stderr.splitlines()
    assert [line for line in warnings if line.startswith("warning [unproved]") and told in line]


def test_another_card_of_the_pile_has_the_same_back(new):
    game = new("ions")
    game.edit("templates/ions/backs.yaml", "pile.symbols[0]", "pile.symbols[1]")
    assert game.check()["findings"] == []


@pytest.mark.parametrize(
    ("old", "wrong", "told"),
    [("artifact.card", "turn.card", "no picture of"), ("turn.explanation", "turn.player", "is not found")],
)
def test_a_slide_is_held_to_its_card_and_its_reason(new, cli, old, wrong, told):
    game = new("reactivity")
    game.edit("templates/reactivity/slides.md", old, wrong)
    assert told in cli("export", game.path, "--to", "slides", "--out", game.out).stderr
