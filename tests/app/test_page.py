"""The real page in Chromium, on loopback."""

import gc
import json
import re
import time
from io import BytesIO
from threading import Thread

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from cardgen.app.server import Server
from cardgen.model import progress
from tests.app.pages import SALTS, barriers, download, drop, paste, settled, text_of, visiting
from tests.browser import browser  # noqa: F401

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def server():
    gc.collect()  # or the PDFs of earlier tests might be closed while the server is in PDFium
    with Server(0) as running:
        Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def visit(browser, server):  # noqa: F811
    with visiting(browser, server.url) as visit:
        yield visit


@pytest.fixture
def alone(server):
    """Calls a function while the server is not drawing, as PDFium and layout allow one thread at a time."""

    def alone(function, *arguments):
        with server.lock:
            return function(*arguments)

    return alone


def page_count(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def tab_to(tab, name):
    """Presses Tab until the thing with these words has the focus."""
    for _ in range(60):
        tab.keyboard.press("Tab")
        if name in tab.evaluate("(document.activeElement.labels?.[0] ?? document.activeElement).textContent"):
            return
    pytest.fail(f"Tab never reaches {name}.")


def test_a_topic_to_a_proved_pdf_by_keyboard_and_a_link_to_the_same(visit, alone, cli, tmp_path):
    tab = visit()
    assert barriers(tab) == []
    tab_to(tab, "Relative formula mass")
    tab.keyboard.press("Enter")
    expect(tab.locator("h1:focus")).to_have_text("Relative formula mass")
    for name, keys in (("Dominoes", ["ArrowRight"] * 2), ("Class size", ["6"]), ("Colour", ["ArrowLeft"])):
        tab_to(tab, name)
        for key in keys:
            tab.keyboard.press(key)
    tab_to(tab, "Download PDF")
    with tab.expect_download() as waiting:
        tab.keyboard.press("Enter")
    alone(cli, "build", "formula-mass", "--as", "loop", "--pupils", 6, "--ink", "grey", "--out", tmp_path)
    wanted = (tmp_path / "formula-mass-loop/print-me.pdf").read_bytes()
    assert (waiting.value.suggested_filename, waiting.value.path().read_bytes()) == ("print-me.pdf", wanted)
    expect(tab.locator(".proved")).to_contain_text(f"its {alone(page_count, wanted)} pages show")
    expect(tab.locator(".tiles img[src]").first).to_be_visible()
    assert barriers(tab) == []

    tab.get_by_role("button", name="Copy link").click()
    link = tab.get_by_label("Link to these choices").input_value()
    colleague = visit(link[link.index("#") :], viewport=PHONE, color_scheme="dark")
    assert download(colleague)[1] == wanted
    settled(colleague)
    assert barriers(colleague) == []
    tab.get_by_label("Class size").fill("7")
    expect(tab.locator(".proved")).to_have_count(0)


def test_a_download_that_is_refused_goes_to_the_cell_at_fault(visit):
    tab = visit(viewport=PHONE)
    paste(tab, SALTS)
    tab.get_by_label("Dominoes").check()
    cell = tab.get_by_label("Row 3, column B")
    expect(cell).to_have_attribute("aria-invalid", "true")
    tab.mouse.wheel(0, 5000)
    tab.get_by_role("button", name="Download PDF").click()
    expect(cell).to_be_focused()
    expect(cell).to_be_in_viewport()
    expect(tab.locator(".notice.bad")).to_contain_text("The chemistry disagrees")
    cell.fill("CaCl2")
    expect(tab.locator(".notice.bad")).to_have_count(0)


def test_a_pasted_list_has_its_fault_at_its_cell_and_is_there_tomorrow(visit, alone, cli, tmp_path):
    tab = visit()
    paste(tab, SALTS)
    tab.get_by_label("Matching").check()
    cell = tab.get_by_label("Row 3, column B")
    expect(cell).to_have_accessible_description(re.compile("The chemistry disagrees.*CaCl₂"))
    assert not re.search(r"--[a-z]|wrong-answer|\.csv", tab.inner_text("body"))
    assert barriers(tab) == []
    tab.get_by_role("button", name="Row 3", exact=True).click()
    tab.keyboard.press("End")
    tab.keyboard.type("2\n\n\n<i>ice</i>")
    tab.keyboard.press("Tab")
    tab.keyboard.type("cold")
    expect(tab.locator(".tiles").get_by_role("button", name="<i>ice</i>")).to_be_visible()
    expect(tab.locator("[aria-invalid], main i:not(.swatch)")).to_have_count(0)

    tab.goto(tab.url.partition("#")[0])
    expect(cell).to_have_value("CaCl2")
    expect(tab.get_by_label("Matching")).to_be_checked()
    name, saved = download(tab, "Save my work")
    (tmp_path / name).write_bytes(saved)
    alone(cli, "build", tmp_path / name, "--out", tmp_path)
    assert next(tmp_path.glob("*/print-me.pdf")).read_bytes() == download(tab)[1]
    elsewhere = visit(viewport=PHONE)
    drop(elsewhere, {name: saved})
    expect(elsewhere.get_by_label("Row 6, column A")).to_have_value("<i>ice</i>")
    settled(elsewhere)
    assert barriers(elsewhere) == []


def test_a_dropped_file_with_its_picture_outlives_a_reload_and_can_be_undone(visit, server):
    Image.new("RGB", (400, 400), "blue").save(photo := BytesIO(), "PNG")
    tab = visit()
    paste(tab, 'name\ttext\nOwl\t"Sees\n""at night"""\n')
    expect(tab.get_by_label("Row 2, column B")).to_have_value('Sees\n"at night"')
    drop(tab, {"zoo.csv": b"name,image\nFox,fox.png\n", "fox.png": photo.getvalue()})
    expect(tab.get_by_label("Row 2, column A")).to_have_value("Fox")
    tab.locator(".notice").get_by_role("button", name="Undo").click()
    expect(tab.get_by_label("Row 2, column A")).to_have_value("Owl")

    drop(tab, {"zoo.csv": b"name,image\nFox,fox.png\n"})
    expect(tab.get_by_label("Row 2, column B")).to_have_accessible_description(re.compile("is missing"))
    drop(tab, {"fox.png": photo.getvalue()})
    tab.get_by_text("1 picture is added").wait_for()
    tab.get_by_label("Row 2, column A").fill("Vixen")
    server.app.desk._files.clear()  # as a new Python would be
    tab.reload()
    image = tab.locator(".tiles").get_by_role("button", name="Vixen").locator("img[src]")
    image.evaluate("image => image.decode()")
    shot = Image.open(BytesIO(image.screenshot())).convert("RGB")
    assert shot.getpixel((shot.width // 2, shot.height // 2)) == (0, 0, 255)


def test_a_changed_number_is_played_by_bots_and_reprinted(visit, alone, monkeypatch):
    monkeypatch.setattr("cardgen.app.numbers._GAMES", 40)
    tab = visit("#game=ions")
    tab.get_by_text("Change the numbers").click()
    xenon = tab.get_by_label("Extra cards with xenon")
    xenon.fill("99")
    expect(xenon).to_have_accessible_description(re.compile("0 to 10"))
    assert "xenon_bonus" not in tab.inner_text("body")
    xenon.fill("5")
    expect(tab).to_have_url(re.compile("#game=ions&set=xenon_bonus=5$"))
    tab.get_by_role("button", name="Let bots play it").click()
    expect(tab.get_by_role("row", name="The first player wins")).to_contain_text(re.compile(r"\d+%\d+%"))
    name, pdf = download(tab, "Download only what changed")
    assert name == "changes.pdf" and "Draw +5" in alone(text_of, pdf)
    expect(tab.locator(".changes")).to_contain_text(re.compile(r"put in: ([2-9])\. To take out: \1\."))
    assert barriers(tab) == []


def test_long_work_can_be_cancelled_and_a_failure_loses_nothing(visit, server, monkeypatch):
    def endless(*_):
        while True:
            progress.tell("pieces", 1, 2)
            time.sleep(0.02)

    tab = visit("#game=own")
    monkeypatch.setattr(server.app, "_call_view", endless)
    tab.get_by_label("Row 2, column A").fill("Ion")
    expect(tab.get_by_role("progressbar")).to_have_attribute("value", "0.5")
    tab.get_by_role("button", name="Cancel").click()
    monkeypatch.setattr(server.app, "_call_view", lambda *_: 1 / 0)
    tab.get_by_role("button", name="Try again").click()
    tab.get_by_text("Something went wrong").wait_for()
    assert json.loads(download(tab, "Save my work")[1])["own"]["rows"][1] == ["Ion"]
    monkeypatch.undo()
    tab.get_by_role("button", name="Try again").click()
    tab.locator(".tiles").get_by_role("button", name="Ion").click()
    expect(tab.locator("dialog img[src]")).to_be_visible()
    assert barriers(tab) == []


def test_the_look_up_and_the_calibration_sheet(visit):
    tab = visit("#tools", viewport=PHONE)
    query = tab.get_by_label("An element, a formula")
    query.fill("Mg + HCl")
    query.press("Enter")
    expect(tab.locator(".answer")).to_contain_text("MgCl₂")
    assert barriers(tab) == []
    query.fill("Xx9")
    query.press("Enter")
    expect(query).to_have_accessible_description(re.compile("not understood"))
    assert download(tab, "Calibration sheet")[0] == "calibration.pdf"
    tab.get_by_label("Move backs right").fill("1.5")
    tab.get_by_role("link", name="cardgen").click()
    assert "offset=1.5,0" in tab.get_by_role("link", name="Moles").get_attribute("href")


def test_the_page_speaks_the_browsers_language_and_the_print_has_its_own(visit, alone):
    tab = visit(locale="de-AT", viewport=PHONE)
    expect(tab.locator("html")).to_have_attribute("lang", "de")
    tab.get_by_role("link", name="Liste tippen").click()
    tab.get_by_label("Zeile 2, Spalte A").fill("Ion")
    expect(tab.get_by_label("Zeile 2, Spalte B")).to_have_accessible_description(re.compile("Antwort fehlt"))
    assert "lang=de" in tab.url and barriers(tab) == []
    tab.get_by_label("Sprache dieser Seite").select_option("en-US")
    expect(tab.get_by_label("Gray")).to_be_attached()
    expect(tab.get_by_label("Row 2, column A")).to_have_value("Ion")
    colleague = visit("#game=symbols&as=match&items=3&lang=de")
    assert "Originalgröße" in alone(text_of, download(colleague)[1])
