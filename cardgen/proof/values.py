"""How each kind of value is recognised in print, and whether what is printed agrees with it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable
from decimal import Decimal
from typing import NamedTuple

from cardgen.model.catalogue import LANGUAGE, Catalogue
from cardgen.model.facts import NO_ATOMS, Atoms, Charge, Chem, Listed, Name, Percent, Value, Word
from cardgen.proof.reading import PLAIN

_SYMBOL = "[A-Z][a-z]?"
_PART = rf"{_SYMBOL}[0-9₀-₉]*"
_FORMULA = (
    rf"(?<![^\W\d])(?:{_PART}|[(\[](?:{_PART})+[)\]][0-9₀-₉]*|(?<=\w)·[0-9]*(?=[A-Z]))+[⁰¹²³⁴-⁹⁺⁻]*(?!\w)"
)
_CHARGE = r"(?:[-+−][0-9]|[0-9]?[-+−]|[¹²³⁴-⁹]?[⁺⁻])"
_COUNTED_ATOM = rf"(?:([0-9]+) ?×? ?)?\b({_SYMBOL})\b"
_UNMARKED = dict.fromkeys(map(ord, " \n\r\u200b\u00ad*\\^"))


class _Choice(NamedTuple):
    """`keys` has the choice that each spelling stands for."""

    spellings: list[str]
    pattern: str
    keys: dict[str, str]


class Values:
    """Reads values in one language."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._phrases, self.language = catalogue, catalogue.phrases, catalogue.language
        self._numbers = {
            word.lower(): Decimal(number)
            for wording in reversed(self._phrases["number words"])
            for number, forms in enumerate(wording.text.split())
            for word in filter(str.isalpha, forms.split("/"))
        }
        joiners = (word for wording in self._phrases["list joiners"] for word in wording.text.split())
        self._between = rf"(?: ?[,;·+/] ?|,? (?:{'|'.join(map(re.escape, joiners))}) | )"
        self._point, self._group = (
            catalogue.say(f"{mark} mark").translate(PLAIN) for mark in ("decimal", "thousands")
        )
        point, group = re.escape(self._point), re.escape(self._group)
        self._digits = rf"(?<!\d)(?<!\d{point})(?:\B[-−])?\d++(?:{group}\d{{3}}(?!\d))*+(?:{point}\d+)?+"
        self._choices: dict[tuple[type, tuple[str, ...]], _Choice] = {}

    def pattern(self, value: Value, within: str | None = None, *, spelt: bool = True) -> str:
        """A regular expression with no groups, for any value of this one's kind.

        Given the text to search, in small letters, it leaves out the words that are not `within` it, and is
        then quicker to compile.
        """
        match value:
            case str():
                return r"[^\n]+?"
            case Chem():
                return f"(?-i:{_FORMULA})"
            case Charge():
                return _CHARGE
            case Percent():
                return rf"{self.pattern(value.share, spelt=False)}(?: ?%)?"
            case Word() | Name():
                choice = self._choice(value)
                return choice.pattern if within is None else _any_of(_among(choice.spellings, within))
            case Atoms():
                one = "(?-i:{})".format(re.sub(r"\((?!\?)", "(?:", _COUNTED_ATOM))
                return f"(?:{one}(?:{self._between}{one})*|{NO_ATOMS})"
            case Listed():
                one = self.pattern(value.items[0], within, spelt=False) if value.items else self._digits
                return f"(?:{one})(?:{self._between}(?:{one}))*"
        words = "|".join(self._numbers if within is None else _among(self._numbers, within)) if spelt else ""
        return rf"(?:{self._digits}|\b(?:{words})\b)" if words else self._digits

    def read(self, like: Value, text: str) -> Hashable:
        """What `text`, which fits the pattern of `like`, means."""
        match like:
            case str():
                return squashed(text)
            case Chem():
                return _plain_formula(text)
            case Charge():
                plain = unicodedata.normalize("NFKC", text)
                return int(plain.strip("+-−") or 1) * (1 if "+" in plain else -1)
            case Word() | Name():
                return self._choice(like).keys.get(_unbroken(text))
            case Atoms():
                atoms = Counter[str]()
                for count, symbol in re.findall(_COUNTED_ATOM, text):
                    atoms[symbol] += int(count or 1)
                return frozenset(atoms.items())
            case Listed():
                first = like.items[0] if like.items else 0
                parts = re.findall(self.pattern(first, spelt=False), text, re.IGNORECASE)
                return _collected(like, [self.read(first, part) for part in parts])
        return (
            self._numbers[text.lower()]
            if text.isalpha()
            else Decimal(text.replace(self._group, "").replace(self._point, ".").replace("−", "-"))
        )

    def agrees(self, value: Value, text: str) -> bool:
        if isinstance(value, Percent):
            return self.agrees(100.0 * value.share, text.removesuffix("%").strip())
        if isinstance(value, str):
            return squashed(text) in self.spellings(value)
        found = self.read(value, text)
        if isinstance(value, float) and isinstance(found, Decimal):
            half_a_unit = Decimal(5).scaleb(int(found.as_tuple().exponent) - 1)
            return abs(float(found) - value) <= float(half_a_unit) + 1e-9
        return found == meaning(value)

    def shown(self, value: Value) -> str:
        """For a message."""
        match value:
            case str():
                return f'"{value}"'
            case Chem() | Name():
                return value.text
            case Charge():
                return f"{value.value:+}"
            case Percent():
                return f"{100 * value.share:.4g}%"
            case Word():
                return self._spellings(value.key)[0]
            case Atoms():
                return " + ".join(f"{count} {symbol}" for symbol, count in value.counts.items()) or "no atoms"
            case Listed():
                return ", ".join(map(self.shown, value.items)) or "none"
        return f"{value:g}" if isinstance(value, float) else str(value)

    def spellings(self, quote: str) -> list[str]:
        """Quoted text, squashed: as it was typed, with its chemistry set, and as the language has it."""
        from cardgen.chemistry.typeset import typeset

        return list(dict.fromkeys(map(squashed, (*self._names(quote), typeset(quote)))))

    def _names(self, english: str) -> list[str]:
        """Facts give the chemistry's own names, and the reader knows them in the language too."""
        if self.language == LANGUAGE:
            return [english]
        from cardgen.chemistry.local_names import anion, molecule, translate

        words = self._catalogue
        return [
            english,
            *(name(english, words) for name in (translate, molecule, anion)),
            words.cell("elements.fact", english),
        ]

    def _spellings(self, key: str) -> list[str]:
        return [wording.text for wording in self._phrases[key]]

    def _choice(self, value: Word | Name) -> _Choice:
        if (kind := (type(value), value.among)) not in self._choices:
            spelt = {
                text.translate(PLAIN).lower(): key if isinstance(value, Word) else key.casefold()
                for key in value.among
                for text in (self._spellings(key) if isinstance(value, Word) else self._names(key))
            }
            longest_first = sorted(spelt, key=len, reverse=True)
            keys = {_unbroken(text): key for text, key in spelt.items()}
            self._choices[kind] = _Choice(longest_first, _any_of(longest_first), keys)
        return self._choices[kind]


def meaning(value: Value) -> Hashable:
    """Equal to what `Values.read` gives for the value in print, unless it is a float or quoted text."""
    match value:
        case Chem():
            return _plain_formula(value.text)
        case Charge():
            return value.value
        case Word():
            return value.key
        case Name():
            return value.text.casefold()
        case Atoms():
            return frozenset((symbol, count) for symbol, count in value.counts.items() if count)
        case Listed():
            return _collected(value, list(map(meaning, value.items)))
    return value


def squashed(text: str) -> str:
    """Without the spaces, case and marks that layout may change."""
    return unicodedata.normalize("NFC", text).translate(PLAIN).translate(_UNMARKED).casefold()


def _any_of(spellings: list[str]) -> str:
    breakable = "|".join(map(re.escape, spellings)).replace(r"\-", r"\- ?") or "(?!)"
    return rf"(?<!\w)(?:{breakable})(?!\w)"


def _among(spellings: Iterable[str], text: str) -> list[str]:
    """A line may break after a hyphen, so only what stands before one is looked for."""
    return [each for each in spellings if each.partition("-")[0] in text]


def _unbroken(name: str) -> str:
    """A line may break after a hyphen, which reads as a space."""
    return name.casefold().replace("- ", "-")


def _plain_formula(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("^", "").replace(" ", "")


def _collected(like: Listed, items: list[Hashable]) -> Hashable:
    return tuple(items) if like.ordered else frozenset(Counter(items).items())
