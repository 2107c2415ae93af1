"""The proof knows the chemistry's names as each language prints them."""

from dataclasses import replace

import pytest

from cardgen.model.catalogue import Wording
from cardgen.model.facts import Name
from cardgen.model.findings import Place
from cardgen.proof import phrases
from cardgen.proof.values import Values
from cardgen.sources.catalogue import read_catalogue

CATIONS, ANIONS = ("sodium", "silver", "iron(III)"), ("chloride", "oxide")
SALTS = ("iron(III) oxide", "iron(II) oxide", "white phosphorus")


def read(code, phrase, printed, **among):
    values = Values(replace(read_catalogue("duel"), language=code))
    like = {slot: Name(names[0], names) for slot, names in among.items()}
    patterns = {slot: values.pattern(name) for slot, name in like.items()}
    text = f"\n{printed}\n"
    found = phrases.find(Wording(phrase, Place("test")), patterns, text, [(0, len(text))])
    return [values.read(like[slot], words) for each in found for slot, words, _ in each.slots]


@pytest.mark.parametrize(
    ("code", "phrase", "printed", "meant"),
    [
        ("es", "da {anion} de {cation}.", "da óxido de plata.", ["oxide", "silver"]),
        ("fr", "donne {anion} [de |d']{cation}.", "donne chlorure d'argent.", ["chloride", "silver"]),
        ("de", "gibt {cation}{anion}.", "gibt Natriumchlorid.", ["sodium", "chloride"]),
        ("de", "gibt {cation}{anion}.", "gibt Eisen(III)- oxid.", ["iron(iii)", "oxide"]),
        ("de", "gibt {cation}{anion}.", "gibt Natriumchlorit.", []),
    ],
)
def test_the_halves_of_a_salt(code, phrase, printed, meant):
    assert read(code, phrase, printed, cation=CATIONS, anion=ANIONS) == meant


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ("Eisen(II)- oxid", "iron(ii) oxide"),
        ("Eisen(III)-oxid", "iron(iii) oxide"),
        ("weißer Phosphor", SALTS[2]),
    ],
)
def test_a_whole_name_even_across_a_line_break(printed, meant):
    assert read("de", "Es ist {name}.", f"Es ist {printed}.", name=SALTS) == [meant]
