"""Names that belong to no one language: every quiz asks about foreigners."""

from dataclasses import dataclass

from decks.judging.languages.lists import Rules, WordSet, read_lists


@dataclass(frozen=True)
class Names:
    surnames: WordSet  # two in one answer are two answers, and none misspells another
    known_by_first: WordSet  # first/second, of those who go by either name
    namesakes: WordSet  # first/last, where only a middle name tells two famous people apart
    forms: WordSet  # one given name's pet forms and its English, Polish and Italian dress
    given: WordSet
    saints: WordSet  # no title in the name of a place: San Marino
    particles: WordSet  # parts of a surname that people leave out
    teams: WordSet
    kinds: WordSet  # closed classes: no member misspells another, and naming two is a hedge
    consonants: list[tuple[str, list[str]]]  # how letters may sound, whatever the language
    edits: dict[str, tuple[int, int, int]]  # the lengths at which `spelling` forgives each kind
    rewrites: Rules  # signs that stand for letters and words


NAMES = read_lists("names", Names)
_FORMS = [frozenset(group.split("/")) for group in NAMES.forms]

SURNAMES, SAINTS, PARTICLES, TEAMS = NAMES.surnames, NAMES.saints, NAMES.particles, NAMES.teams
KNOWN_BY_FIRST = frozenset(tuple(pair.split("/")) for pair in NAMES.known_by_first)
NAMESAKES = frozenset(tuple(pair.split("/")) for pair in NAMES.namesakes)
GIVEN_NAMES = NAMES.given.union(*_FORMS)
OTHER_FORMS: dict[str, frozenset[str]] = {}
for _group in _FORMS:
    OTHER_FORMS |= {name: _group | OTHER_FORMS.get(name, _group) for name in _group}
