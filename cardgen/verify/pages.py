"""One printed page against the page that today's content makes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardgen.model.drawing import PT, Drawing, transform
from cardgen.model.extents import EVERYWHERE, Bounds
from cardgen.model.polygons import Polygon, contains, grown
from cardgen.model.sizes import show_size
from cardgen.model.words import shorten
from cardgen.press.planned_pdf import Spot
from cardgen.verify import glyphs
from cardgen.verify.differences import Fault, change, displacement
from cardgen.verify.glyphs import STEPS, Glyph, Run
from cardgen.verify.ink import Ink
from cardgen.verify.reader import Page
from cardgen.verify.visibility import unseen_text

if TYPE_CHECKING:
    from cardgen.verify.appearance import Blemishes

_SIZE_TOLERANCE = 0.4  # mm; some programs round a page to whole points
_RIM = 4  # mm round a piece in which a blemish is taken for that piece's
_LOOKS = "wrong-artwork", "does not look as it should: a colour, shape or picture differs, or is out of place"


class Region(NamedTuple):
    """Where one side of a piece belongs. The `bounds` of pieces with an `outline` may overlap."""

    piece: str
    side: str
    bounds: Bounds
    outline: Polygon = ()

    def holds(self, glyph: Glyph) -> bool:
        (left, top, right, bottom), x, y = self.bounds, glyph[1] / STEPS, glyph[2] / STEPS
        return (
            left <= x < right and top <= y < bottom and (not self.outline or contains(self.outline, (x, y)))
        )


class Flaw(NamedTuple):
    """A fault of one region, or with None of the page."""

    region: Region | None
    fault: Fault


def spot_bounds(spot: Spot, page: Drawing) -> Bounds:
    left, bottom, right, top = (side * PT for side in spot.box)
    return left, page.height - top, right, page.height - bottom


def spot_outline(spot: Spot, page: Drawing) -> Polygon:
    return tuple((x * PT, page.height - y * PT) for x, y in spot.outline)


def compare(
    printed: Page, page: Drawing, regions: Sequence[Region], reference: Page | None, ink: Ink
) -> list[Flaw]:
    """The text is compared with `page` itself, and the look with a `reference` made from it, if any."""
    size = page.width, page.height
    if any(abs(found - side) > _SIZE_TOLERANCE for found, side in zip(printed.size, size, strict=True)):
        return [Flaw(None, ("wrong-size", f"measures {show_size(printed.size)}, not {show_size(size)}"))]
    runs = glyphs.runs(page, (0, 0, page.width, page.height))
    flaws = _differences(printed, page, runs, regions, reference)
    return flaws or list(_unseen(printed, page, runs, regions, ink))


def _unseen(
    printed: Page, page: Drawing, runs: list[Run], regions: Sequence[Region], ink: Ink
) -> Iterator[Flaw]:
    """One flaw for each region, or for the rest of the page."""
    greys = printed.greys()
    faults = [
        (
            transform(run.matrix, run.text.x, run.text.y),
            ("invisible", f'has "{shorten(run.text.text.strip())}" where it cannot be seen'),
        )
        for run in unseen_text(greys, runs)
    ]
    faults += [
        (point, ("invisible", "has no ink where a shape should be")) for point in ink.missing(greys, page)
    ]
    first: dict[Region | None, Fault] = {}
    for (x, y), fault in faults:
        point: Glyph = ("", round(x * STEPS), round(y * STEPS))
        first.setdefault(next((region for region in regions if region.holds(point)), None), fault)
    return (Flaw(region, fault) for region, fault in first.items())


def _differences(
    printed: Page, page: Drawing, runs: list[Run], regions: Sequence[Region], reference: Page | None
) -> list[Flaw]:
    if not reference and printed.holds_just(runs):
        return []
    wanted = glyphs.wanted_of(runs)
    if reference:
        printed.name_glyphs(reference)
    printed.glyphs = glyphs.unmirrored(wanted, printed.glyphs)
    wrong = glyphs.wrong_ones(wanted, printed.glyphs, printed.producer)
    if wrong and (moved := displacement(wanted.glyphs, printed.glyphs)):
        return [Flaw(None, moved)]
    flaws = list(_text_flaws(wanted.glyphs, printed.glyphs, wrong, regions))
    if reference and (regions or not flaws):
        from cardgen.verify.appearance import Blemishes

        told = [_with_rim(flaw.region) for flaw in flaws if flaw.region]  # Wrong text looks wrong too.
        looks = _blemished(Blemishes(printed, reference, page, told), regions)
        flaws += [flaw for flaw in looks if flaw.region or all(other.region for other in flaws)]
    return flaws


def _text_flaws(
    wanted: list[Glyph], found: list[Glyph], wrong: list[Glyph], regions: Sequence[Region]
) -> Iterator[Flaw]:
    if not wrong:
        return
    right, printed, faulty = (_by_region(each, regions) for each in (wanted, found, wrong))
    if any(region.side == "tile" for region in regions):
        # The rest of the board lies outside the tile, clipped away. What shows is judged by its look.
        faulty.pop(None, None)
    for region in (*regions, None):
        if region in faulty:
            sides = right.get(region, []), printed.get(region, [])
            yield Flaw(region, displacement(*sides) or change(*sides, faulty[region]))


def _by_region(text: Iterable[Glyph], regions: Sequence[Region]) -> dict[Region | None, list[Glyph]]:
    sorted_out: dict[Region | None, list[Glyph]] = {}
    region = None
    for glyph in text:
        if not (region and (glyph[0].isspace() or region.holds(glyph))):
            region = next((each for each in regions if each.holds(glyph)), None)
        sorted_out.setdefault(region, []).append(glyph)
    return sorted_out


def _with_rim(region: Region) -> tuple[Bounds, Polygon]:
    left, top, right, bottom = region.bounds
    return (left - _RIM, top - _RIM, right + _RIM, bottom + _RIM), grown(region.outline, _RIM)


def _blemished(blemishes: "Blemishes", regions: Sequence[Region]) -> Iterator[Flaw]:
    if not blemishes.mask.getbbox():
        return
    faulty = [region for region in regions if blemishes.take(region.bounds, region.outline)]
    for region in faulty:
        blemishes.take(*_with_rim(region))
    # A plain back that has slipped shows it only beyond its edge.
    faulty += [region for region in regions if blemishes.take(*_with_rim(region))]
    yield from (Flaw(region, _LOOKS) for region in faulty)
    if middle := blemishes.take(EVERYWHERE):
        where = f" (about {middle[0]:.0f} mm from the left and {middle[1]:.0f} mm from the top)"
        yield Flaw(None, (_LOOKS[0], _LOOKS[1] + where))
