"""Text that is true, but lies under or over something else."""

import pytest

from cardgen import build, check

COST = "{text: 'Costs {{ cost }} coins', field: price, left: 5, top: 20, height: 9, size: 12}"


def draw(spells, *layers):
    spells.write("templates/spell.yaml", "layers:\n" + "".join(f"  - {layer}\n" for layer in layers))


@pytest.mark.parametrize(
    ("layer", "told"),
    [
        ("{text: '{{ name }}', left: 9, top: 21, height: 9}", '"Spark" is printed over "Costs 1 coins"'),
        ("{box: star, left: 15, top: 18, width: 7, height: 7}", 'a shape is printed over "Costs 1 coins"'),
        (
            "{left: 15, top: 18, width: 7, height: 7, group: [{group: [{box: circle}]}]}",
            'a shape is printed over "Costs 1 coins"',
        ),
    ],
)
def test_it_is_a_warning_that_names_the_line_and_the_other_cards(spells, layer, told):
    draw(spells, COST, layer)
    finding = spells.finding()
    assert (finding["severity"], finding["code"]) == ("warning", "overprinted")
    assert finding["file"].endswith("spell.yaml") and finding["line"] in (2, 3)
    assert told in finding["message"] and "game/Quake" in finding["message"]


def test_reading_back_tells_of_it_too(spells):
    draw(spells, COST, "{box: star, left: 22, top: 19, width: 5, height: 5}")  # Sight alone passes this.
    spells.build()
    assert spells.finding("--printed", spells.out)["code"] == "overprinted"


@pytest.mark.parametrize(
    "layers",
    [
        (COST, "{text: '{{ name }}', left: 5, top: 25, height: 9, size: 12}"),
        (COST, COST.replace("left: 5", "left: 5.3").replace("price", "shadow")),
        ("{text: MAGIC, left: 5, top: 18, height: 12, size: 30, colour: accent.tint}", COST),
        ("{box: star, left: 15, top: 18, width: 7, height: 7, fill: accent.tint}", COST),
        (COST, "{box: rect, left: 4, top: 18, width: 50, height: 9, fill: none, stroke: ink}"),
        (COST, "{box: rect, left: 4, top: 18, width: 50, height: 9, opacity: 0.2}"),
        (COST, "{top: 40, height: 9, clip: true, group: [{box: rect, top: -30, height: 39}]}"),
    ],
    ids=["next line", "shadow", "watermark", "shape beneath", "frame", "highlight", "clipped away"],
)
def test_what_is_meant_passes(spells, layers):
    draw(spells, *layers)
    assert spells.check()["findings"] == []


def test_text_over_a_games_figure(new):
    game = new("ions")
    game.edit("templates/ions/element.yaml", 'if: "{{ beside }}"', 'if: "{{ charged and not marker }}"')
    findings = game.check()["findings"]
    assert {each["code"] for each in findings} == {"overprinted"}
    assert "over the shells figure" in findings[0]["message"]


@pytest.mark.parametrize(
    ("game", "options"),
    [("duel", {"lang": "de", "card": "mini"}), ("duel", {"lang": "fr", "card": "mini"}),
     ("reactivity", {"lang": "pt", "card": "bridge"})],
)  # fmt: skip
def test_long_words_keep_apart_on_narrow_cards(game, options, tmp_path):
    assert build(game, out=tmp_path, **options).warnings == ()


def test_four_recipes_keep_apart_on_a_kits_card(tmp_path, request):
    frozen = request.config.rootpath / "tests/formats/1/duel"
    assert build(frozen, out=tmp_path, preset="classroom", pupils=4).warnings == ()
    assert check(frozen, preset="classroom", printed=tmp_path).findings == []
