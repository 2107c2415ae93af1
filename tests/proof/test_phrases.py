"""Phrases, values and the catalogue, on booklets written for the purpose."""

from decimal import Decimal
from random import Random

import pytest

from cardgen import Place, Report, load
from cardgen.layout.renderer import Renderer
from cardgen.layout.shapes import moved
from cardgen.model.catalogue import Wording
from cardgen.model.drawing import Drawing, Group, Paint, Text
from cardgen.model.facts import (
    Atoms,
    Charge,
    Chem,
    Counts,
    Facts,
    Listed,
    Name,
    Numbering,
    Pictures,
    Quotes,
    Says,
    verdict,
)
from cardgen.model.piece import Document, Piece
from cardgen.model.sizes import CARDS
from cardgen.proof import phrases
from cardgen.proof.prover import Prover
from cardgen.proof.reading import Reader


@pytest.fixture
def prove(spells):
    def prove(markdown, *facts):
        """The findings' codes, and how many numbers are proved and unproved."""
        spells.write("templates/book.md", markdown)
        game = load(spells.path)
        pieces = [Piece(f"game/{name}", "card", "press/blank", {}) for name in "ab"]
        pages = Renderer(game, pieces, CARDS["poker"]).pages(Document("rules", "Rules", "book", {}))
        prover = Prover(Facts(documents={"rules": facts}), game.words)
        prover.document("rules", pages, None)
        prover.tell(report := Report())
        return (
            [found.code for found in report.findings],
            report.checked["numbers proved"],
            report.checked["numbers unproved"],
        )

    return prove


def phrase(text, **values):
    return Says(Wording(text, Place("test")), values)


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (1450, "1,450", "1,451"),
        (2, "two", "twelve"),
        (Decimal("-0.5"), "−0.50", "0.5"),
        (35.453, "35.5", "35.4"),
        (Chem("Mg(OH)2"), "Mg(OH)₂", "MgOH₂"),
        (Chem("SO4^2-"), "SO₄²⁻", "SO₄⁻"),
        (Chem("Co"), "Co", "CO"),
        (Charge(-2), "2−", "+2"),
        (verdict(True), "TRUE", "False"),
        (Name("tin", ("tin", "tin oxide")), "Tin", "tin oxide"),
        (Atoms({"H": 2, "O": 1}), "O and 2×H", "H + O"),
        (Listed([2, 8, 1], ordered=True), "2·8·1", "1·8·2"),
        (Listed([Chem("HF"), Chem("HCl")]), "HCl or HF", "HCl, HF and HI"),
    ],
)
def test_each_kind_of_value(prove, value, right, wrong):
    fact = phrase("it is {v} here", v=value)
    assert prove(f"So it is **{right}** here.", fact)[::2] == ([], 0)
    assert prove(f"So it is **{wrong}** here.", fact)[0] == ["wrong-value"]


@pytest.mark.parametrize("seed", range(6))
def test_a_phrase_is_found_wherever_lines_and_pages_break(prove, seed):
    rng = Random(seed)
    numbers = rng.sample(range(1, 5000), 120)
    filler = ["a", "non-metal", "H", "*and*", "overwhelmingly"]
    text = " ".join(
        f"{' '.join(rng.choices(filler, k=rng.randint(0, 14)))} then draw {n:,} well-worn cards."
        for n in numbers
    )
    facts = [phrase("then draw {n} well-worn card[s]", n=n) for n in numbers]
    assert prove(text, *facts) == ([], 120, 0)
    assert prove(text.replace(f" {numbers[-1]:,} ", " 5,001 "), *facts)[0] == ["wrong-value"]


@pytest.mark.parametrize("x", [0, 20], ids=["ends where the last began", "begins where the last ended"])
@pytest.mark.parametrize(("down", "read"), [(0, "drawcards"), (5, "draw cards")])
def test_runs_make_one_word_only_on_one_line(x, down, read):
    first = Text(10, 4, 10, "draw", "", 10, Paint("accent"), source=Place("test"))
    second = first._replace(x=x, text="cards", source=None)
    lines = Group(Drawing(30, 5, (first,)), moved(0, 0)), Group(Drawing(30, 5, (second,)), moved(0, down))
    (passage,) = Reader().read([Drawing(30, 10, lines)]).passages
    assert passage.text == read


def test_only_what_stands_in_a_slot_is_proved(prove):
    assert prove("1. Pay 5 for 3 cards.", phrase("pay 5 for {n} cards", n=3)) == (["unproved"], 1, 1)


def test_a_quotation_does_not_prove_part_of_a_longer_number(prove):
    assert prove("Room 12 and Room 1.", Quotes("Room 1")) == (["unproved"], 1, 1)


def test_a_phrase_that_must_not_be_there(prove):
    absent = phrase("start on {n}", n=0)._replace(holds=False)
    assert prove("Begin.", absent)[0] == []
    assert prove("Start on 0.", absent)[0] == ["wrong-value"]


def test_steps_are_furniture_only_while_they_count_up(prove):
    steps = Numbering(Wording("| Step {n} |", Place("test")))
    assert prove("## Step 1\n\n## Step 2\n\n## Step 1", steps) == ([], 0, 0)
    assert prove("## Step 1\n\n## Step 3", steps)[0] == ["wrong-value"]


def test_things_drawn_are_counted(prove, spells):
    spells.write("templates/slots.yaml", "layers: [{repeat: 3, rows: 1, tag: slot, layers: [{box: rect}]}]")
    book = "{{ figure('slots') }}\n\n{{ cards(['a', 'b', 'a'], tag='hand') }}"
    assert prove(book, Counts("slot", 3), Pictures("hand", ["a", "a", "b"]), Pictures("slots", 0))[0] == []
    for fact in (Counts("slot", 4), Pictures("hand", ["a", "b", "b"]), Pictures("hand", 2)):
        assert prove(book, fact)[0] == ["wrong-value"]
    assert prove(book, Counts("shield", 3))[0] == ["unproved"]


def test_a_game_may_replace_and_add_words(spells):
    spells.write(
        "words/en-GB/words.yaml",
        'money: "{n:,} €"\nhits: {one: a hit, other: "{n} hits"}\ndeal: "Deal {damage:hits}"\n',
    )
    spells.edit(
        "templates/spell.yaml",
        "'Deal {{ damage }} damage.'",
        "\"{{ 'deal' | say(damage=cost) }} for {{ 1200 | money }}\"",
    )
    spells.build()
    manifest = (spells.out / "game/manifest.json").read_text(encoding="utf-8")
    assert "Deal a hit for 1,200 €" in manifest
    assert "Deal 6 hits for 1,200 €" in manifest


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("dael: Deal", "Did you mean dael?"),
        ('deal: "{amount}"', "no slot {amount}"),
        ('deal: "{n:deal}"', "or itself"),
        ("deal: {one: Deal}", "neither words nor plural forms"),
        ("- deal", "not a list of keys"),
    ],
)
def test_words_that_cannot_be_used(spells, words, message):
    spells.write("words/en-GB/words.yaml", words)
    spells.edit("templates/spell.yaml", "'Deal {{ damage }} damage.'", "\"{{ 'deal' | say(n=cost) }}\"")
    assert message in spells.build(status=2).stderr


def test_one_and_true_are_not_mistaken_for_each_other(spells):
    spells.write(
        "templates/spell.yaml",
        "layers: [{with: {v: \"{{ 1 if name == 'Spark' else true }}\"},"
        " group: [{text: '{{ v }}', inset: 5}]}]",
    )
    spells.build()
    assert (spells.out / "game/manifest.json").read_text(encoding="utf-8").count('"v": "True"') == 2


def test_a_wrong_card_is_not_exported_either(spells, cli):
    spells.add('facts: [{in: spells, says: "Deal {cost} damage"}]')
    assert "wrong-value" in cli("export", spells.path, "--to", "png", "--out", spells.out, status=2).stderr
    assert not spells.out.exists()


@pytest.mark.parametrize("seed", range(5))
def test_looking_only_near_its_words_finds_what_looking_everywhere_does(seed):
    rng, found = Random(seed), 0
    words = ["Draw", "draw", "cards", "redraw", "3", "12", "\n", "\n", "İ" if seed == 4 else "or"]
    for _ in range(200):
        text = "\n" + " ".join(rng.choices(words, k=40)).replace(" \n", "\n").replace("\n ", "\n") + "\n"
        for words_of in (
            "draw {n}",
            "| {n} | cards",
            "draw … {n} cards",
            "{n} | {n} | draw |",
            "cards | {n}",
        ):
            wording, slots = Wording(words_of, Place("test")), {"n": r"\d+"}
            everywhere = list(phrases.find(wording, slots, text, [(0, len(text))]))
            near = phrases.likely_spans(wording, text, text.lower())
            assert list(phrases.find(wording, slots, text, near)) == everywhere
            found += len(everywhere)
    assert found > 200
