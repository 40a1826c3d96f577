"""The lists that belong to no one language: names, letters and units."""

from dataclasses import dataclass
from fractions import Fraction

from decks.judging.languages.lists import PhraseSet, Rules, Spellings, WordSet, read_lists


@dataclass(frozen=True)
class Names:
    surnames: WordSet  # two in one answer are two answers, and none misspells another
    known_by_first: WordSet  # first/second, of those who go by either name
    namesakes: WordSet  # first/last, where only a middle name tells two famous people apart
    forms: WordSet  # one given name's pet forms and its English, Polish and Italian dress
    english_forms: WordSet  # those of `forms` that are one name in an English quiz
    aliases: str  # synonyms in every language: transliterations, and the names of places abroad
    given: WordSet
    saints: WordSet  # no title in the name of a place: San Marino
    particles: WordSet  # parts of a surname that people leave out
    teams: WordSet
    kinds: WordSet  # closed classes: no member misspells another, and naming two is a hedge


@dataclass(frozen=True)
class Letters:
    token: str  # a verbose pattern for one word, number or sign
    separators: list[str]  # of an answer's parts; the later ones also stand inside names
    neighbours: WordSet  # keys that touch on a QWERTY keyboard, a phone's or a laptop's
    consonants: list[tuple[str, list[str]]]  # how letters may sound
    rewrites: Rules  # signs that stand for letters and words
    edits: dict[str, tuple[int, int, int]]  # the lengths at which `spelling` forgives each kind
    characters: dict[str, str]  # what `tidy` writes for each of some characters


@dataclass(frozen=True)
class Units:
    sizes: dict[str, dict[str, str]]  # by what is measured
    imperial: WordSet
    interchangeable: PhraseSet  # one word can name either unit of each pair
    symbols: Spellings
    currencies: dict[str, str]  # the signs that stand before a number

    def ratio(self, unit: str, other: str) -> Fraction | None:
        """How many of the other make one unit, if they measure the same thing."""
        if {(unit, other), (other, unit)} & self.interchangeable or unit == other:
            return Fraction(1)
        alike = (sizes for sizes in self.sizes.values() if unit in sizes and other in sizes)
        return next((Fraction(sizes[unit]) / Fraction(sizes[other]) for sizes in alike), None)


LETTERS, UNITS = read_lists("letters", Letters), read_lists("units", Units)
NAMES = read_lists("names", Names)
_FORMS = [frozenset(group.split("/")) for group in NAMES.forms]

SURNAMES, SAINTS, TEAMS = NAMES.surnames, NAMES.saints, NAMES.teams
KNOWN_BY_FIRST = frozenset(tuple(pair.split("/")) for pair in NAMES.known_by_first)
GIVEN_NAMES = NAMES.given.union(*_FORMS)
OTHER_FORMS: dict[str, frozenset[str]] = {}
for _group in _FORMS:
    OTHER_FORMS |= {name: _group | OTHER_FORMS.get(name, _group) for name in _group}
