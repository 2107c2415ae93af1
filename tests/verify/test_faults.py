"""Each fault of a print is found, and told once with its piece and page."""

import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from benchmarks import spoil
from cardgen.model.drawing import PT

MM = 1 / PT


def replace(pdf, index, old, new):
    """`old` is found whatever kerning stands between its letters."""
    kerned = re.compile(rb"(?:\)-?[\d.]+\()?".join(re.escape(bytes([letter])) for letter in old))
    holding = [each for each in spoil.streams(pdf.pages[index].obj) if kerned.search(each.read_bytes())]
    holding[0].write(kerned.sub(new, holding[0].read_bytes()))


def test_a_changed_value_is_told_with_both_values(deck):
    with deck.pdf() as pdf:
        replace(pdf, 0, b"Deal 3", b"Deal 8")
    error = deck.error("wrong-text")
    assert error["piece"] == "deck/Ember"
    assert 'page 1, the front says "Deal 8 damage." but should say "Deal 3 damage."' in error["message"]


def test_a_stale_print_fails_in_cards_and_booklet_and_passes_with_its_settings(build):
    stale = build("ions", "--set", "xenon_bonus=5", "--only", "Xe,Ar,rules")
    with stale.manifest() as tree:
        assert tree["settings"]["xenon_bonus"] == 5  # which must not be believed
    errors = stale.errors()
    assert {error["piece"] for error in errors} == {"ions/Xe", None}
    assert any(error["file"].endswith("rules.pdf") for error in errors)
    assert "only part of the game" in stale.report("--set", "xenon_bonus=5", status=0)["scope"][-1]


def test_a_stale_board_fails_whole_and_in_tiles(build):
    errors = build("reactivity", "--only", "board").errors("--set", "squares.3.amount=700")
    assert {error["piece"] for error in errors} == {"reactivity/board"}
    assert {error["file"].rpartition("board")[2] for error in errors} == {".pdf", "-full.pdf"}
    assert "700" in errors[0]["message"]


def test_a_changed_answer_fails_the_key(build):
    key = build("reactivity", "--only", "answers")
    with key.pdf("answers.pdf") as pdf:
        replace(pdf, 0, b"(False)", b"(True)")
    text, value = key.errors()
    assert (text["code"], value["code"]) == ("wrong-text", "wrong-value")
    assert text["file"].endswith("answers.pdf") and value["file"].endswith("answers.pdf")
    assert "True" in value["message"] and "false" in value["message"]


def test_a_missing_sheet_is_one_finding(bundled):
    ions = bundled("ions")
    with ions.pdf() as pdf:
        del pdf.pages[4:6]
    error = ions.error("missing-page")
    assert "pages 5-6" in error["message"]
    assert ions.entry(error["piece"].partition("/")[2])["front"]["page"] <= 5


def test_an_extra_page(deck):
    with deck.pdf() as pdf:
        pdf.pages.append(pdf.pages[0])
    assert "page 5" in deck.error("extra-page")["message"]


def test_swapped_backs(deck):
    with deck.pdf() as pdf:
        spoil.swap(pdf, 1, 3)
    error = deck.error("page-order")
    assert "page 2 holds what belongs on page 4" in error["message"]
    assert error["piece"]


@pytest.mark.parametrize(
    ("matrix", "code", "words"),
    [
        (f"1 0 0 1 {MM} 0", "adrift", "1.0 mm right"),
        (f"1 0 0 1 0 {-MM / 2}", "adrift", "0.5 mm down"),
        ("0.97 0 0 0.97 0 0", "wrong-size", "97.0%"),
        ("-1 0 0 -1 595.276 841.89", "upside-down", "upside down"),
    ],
)
def test_backs_out_of_place(deck, matrix, code, words):
    with deck.pdf() as pdf:
        spoil.redraw(pdf, 1, f"{matrix} cm")
    error = deck.error(code)
    assert words in error["message"]
    assert "page 2" in error["message"]
    assert "deck/Moss" in error["message"]


def test_only_cairo_may_narrow_a_page(bundled):
    ions = bundled("ions")
    with ions.pdf("answers.pdf") as pdf:
        spoil.redraw(pdf, 0, "0.9972 0 0 1 0 0 cm")  # 0.55 mm at the right margin
    assert {each["code"] for each in ions.errors()} - {"wrong-artwork"}


@pytest.mark.parametrize(
    ("key", "value", "code"),
    [
        ("/MediaBox", [0, 0, 612, 792], "wrong-size"),
        ("/CropBox", [0, 0, 500, 800], "wrong-size"),
        ("/UserUnit", 2, "wrong-size"),
        ("/Rotate", 180, "turned-page"),
    ],
)
def test_a_page_that_asks_to_be_printed_otherwise(deck, key, value, code):
    with deck.pdf() as pdf:
        pdf.pages[1].obj[key] = value
    assert "page 2" in deck.error(code)["message"]


@pytest.fixture(params=["as saved", "redrawn"])
def producer(request):
    """A file that another program has drawn again is allowed its rounding, and must still fail."""

    def mark(pdf):
        if request.param == "redrawn":
            pdf.docinfo["/Producer"] = "Another program"

    return mark


def test_a_back_without_text_adrift_or_in_another_colour(build, table, producer):
    template = table.with_name("card.yaml")
    template.write_text(
        "layers: [{text: '{{ name }}', left: 5, right: 5, top: 5, height: 9}]\n"
        "back: [{box: rect, fill: '#336699', left: 5, right: 5, top: 5, bottom: 5}]\n",
        encoding="utf-8",
    )
    deck = build(table, "--template", template)
    with deck.pdf() as pdf:
        producer(pdf)
        spoil.redraw(pdf, 1, f"1 0 0 1 {MM} 0 cm")
        replace(pdf, 3, b"0.2 0.4 0.6 rg", b"0.2 0.45 0.6 rg")
    errors = deck.errors("--template", template)
    assert {error["code"] for error in errors} == {"wrong-artwork"}
    assert any("page 2" in error["message"] for error in errors)
    assert any((error["piece"], "page 4" in error["message"]) == ("deck/Sun", True) for error in errors)


def test_a_white_box_over_one_digit(deck, producer):

    with pypdfium2.PdfDocument(deck.folder / "cards.pdf") as pdf:
        text = pdf[0].get_textpage()
        left, bottom, right, top = text.get_charbox(text.search("Draw 2").get_next()[0] + 5)
    with deck.pdf() as pdf:
        producer(pdf)
        spoil.redraw(pdf, 0, after=f"1 g {left} {bottom} {right - left} {top - bottom} re f")
    assert deck.error("wrong-artwork")["piece"] == "deck/Tide"


def test_a_changed_picture(deck, producer):
    with deck.pdf() as pdf:
        producer(pdf)
    with Image.open(deck.game.with_name("sun.png")) as picture:
        changed = picture.copy()
    changed.paste("yellow", (120, 120, 140, 140))
    changed.save(deck.game.with_name("sun.png"))
    assert deck.error("wrong-artwork")["piece"] == "deck/Sun"


def test_a_figure_that_lost_an_electron(build, tmp_path, producer):
    (tmp_path / "atoms.csv").write_text("element\nLi\n", encoding="utf-8")
    atoms = build(tmp_path / "atoms.csv")
    with atoms.pdf() as pdf:
        producer(pdf)
        content = pdf.pages[0].Contents
        lines = content.read_bytes().splitlines()
        electron = max(n for n, line in enumerate(lines) if line.endswith(b" c h f") and lines[n + 1] == b"Q")
        content.write(b"\n".join(lines[:electron] + lines[electron + 1 :]))
    assert atoms.error("wrong-artwork")["piece"] == "atoms/Li"


@pytest.mark.parametrize("keep", [0, 0.5])
def test_a_damaged_file(deck, keep):
    data = (deck.folder / "cards.pdf").read_bytes()
    (deck.folder / "cards.pdf").write_bytes(data[: int(len(data) * keep)])
    assert deck.error("damaged-file")["piece"] == "deck/Ember"


def test_a_file_locked_with_a_password(deck):
    with pikepdf.open(deck.folder / "cards.pdf", allow_overwriting_input=True) as pdf:
        pdf.save(encryption=pikepdf.Encryption(user="a", owner="b"))
    deck.error("damaged-file")


def test_a_print_that_is_wrong_throughout_does_not_flood(build, tmp_path):
    table = tmp_path / "many.csv"
    rows = "name,text\n" + "".join(f"Card {number},Gain {number} gold\n" for number in range(96))
    table.write_text(rows, encoding="utf-8")
    many = build(table, "--layout", "fronts", "--paper", "a5")
    table.write_text(rows.replace("gold", "iron"), encoding="utf-8")
    findings = many.report(status=1)["findings"]
    assert sum(finding["file"].endswith("cards.pdf") for finding in findings) == 21
    assert [finding["code"] for finding in findings if finding["severity"] == "warning"] == ["not-read"]


def test_random_spoiling_is_caught(table):
    results = list(spoil.trials([str(table)], len(spoil.SPOILERS), seed=4))
    assert [name for name, caught in results if not caught] == []
    assert len(dict(results)) == len(spoil.SPOILERS)
