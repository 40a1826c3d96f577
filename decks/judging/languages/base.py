"""What the judge needs to know of a language.

Its word lists are a TOML file, in lower-case ASCII as `tokens` folds it. They list one form of each
word, and the language's `inflect` function finds the others.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from decks.judging.languages import cldr
from decks.judging.languages.common import NAMES, TEAMS, UNITS
from decks.judging.languages.lists import (
    Numbered,
    Pairs,
    PhraseSet,
    Rules,
    Spellings,
    Words,
    WordSet,
)

Role = Literal[
    "title",  # may stand before a name: doctor, queen
    "consort",  # a title that may be a wife's: Mrs, lady
    "calling",  # a kind of person: painter, goddess
    "relative",  # makes another person of a name: brother, wife
    "generic",  # says what kind of thing a name is: river, battle
    "qualifier",  # turns one name into another: north, new
    "epithet",  # a qualifier that is no surname, and may only describe: great, old
    "quarter",  # a qualifier that, when added, only says which part: northern
    "filler",  # says little in a description: get, very
    "bound",  # turns a number into a limit: over, under
    "work",  # a thing with a title: novel, film
    "place",  # a kind of place: city, country
    "species",  # a kind of thing whose names are often two plain words: animal, dish
    "ruler",  # one who goes by given names alone
]

KINDS = NAMES.kinds
LABELS = frozenset(("generic", "title", "calling", "work"))  # roles that say what a name is
_NO_WORDS, _NO_PHRASES, _NO_PAIRS, _NO_RULES = WordSet(), PhraseSet(), Pairs(), Rules()


class Numeral(NamedTuple):
    """A number word. `scale` marks one that multiplies what precedes it, such as "thousand"."""

    value: int
    ordinal: bool = False
    scale: bool = False


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A language's TOML file. Every field has a default that knows nothing."""

    # Grammar
    small_words: WordSet = _NO_WORDS  # articles, prepositions, "is", "about"
    and_words: WordSet = _NO_WORDS
    or_words: WordSet = _NO_WORDS
    sure_or_words: WordSet = _NO_WORDS  # those that no title uses
    of_words: WordSet = _NO_WORDS
    plural_articles: WordSet = _NO_WORDS  # make a family or a party of a surname
    prepositions: Spellings = field(default_factory=Spellings)  # by the senses in `order`
    possessives: WordSet = _NO_WORDS  # the of-words that never say where
    telling_words: WordSet = _NO_WORDS  # small words that cannot stand in for one another
    limiting_words: WordSet = _NO_WORDS  # small words that are idle only before a number
    case_endings: WordSet = _NO_WORDS  # for a language with its own `inflect`
    genitive_endings: tuple[str, ...] = ()
    negations: WordSet = _NO_WORDS
    irregular: dict[str, str] = field(default_factory=dict)  # from a form to its word
    endings: Pairs = _NO_PAIRS  # of a form, and of its word
    derivations: Pairs = _NO_PAIRS  # of a word and of its root: skating, stalowy
    elides: bool = False  # an apostrophe parts two words
    fixed_word_order: bool = False  # a houseboat is no boathouse
    declines_names: bool = False
    oblique_endings: tuple[str, ...] = ()  # that no word has in its plain form
    oblique_words: WordSet = _NO_WORDS  # ask for an answer that is declined: "kogo"
    other_surnames: str = ".*"  # matches "key typed" where a form of a surname is somebody else
    false_forms: Pairs = _NO_PAIRS  # two words that look like forms of one
    accents_tell_words: bool = False

    # Talk
    lead_ins: PhraseSet = _NO_PHRASES  # "I think", at either end of an answer
    reports: WordSet = _NO_WORDS  # Dave "says"
    corrections: PhraseSet = _NO_PHRASES  # take back what stands before them
    doubts: WordSet = _NO_WORDS  # make a denial a mere doubt: no "idea"
    contrasts: WordSet = _NO_WORDS  # not this "but" that
    displacing: WordSet = _NO_WORDS  # make another answer of what follows: "near"
    dismissals: WordSet = _NO_WORDS  # and of what they follow: is "wrong"
    question_tags: WordSet = _NO_WORDS  # Paris, "right"?
    second_thoughts: WordSet = _NO_WORDS  # "maybe", which between two answers means "or"
    passes: PhraseSet = _NO_PHRASES  # "no idea"
    symbols: dict[str, str] = field(default_factory=dict)  # from a name to its signs
    shorthand: Spellings = field(default_factory=Spellings)  # read only where the key has the word
    rewrites: Rules = _NO_RULES  # applied to a text with signs or digits before it is cut up
    number_rewrites: Rules = _NO_RULES  # applied to any text, and first

    # Keys
    key_rewrites: Rules = _NO_RULES  # put an instruction in the form that `instructions` reads
    alias_words: WordSet = _NO_WORDS  # opens a bracket that holds another right answer
    instructions: dict[str, str] = field(default_factory=dict)  # patterns for `instructions`

    # Spelling
    sounds: Rules = _NO_RULES  # applied to the accented word
    spelling_variants: Rules = _NO_RULES  # from colour to color
    negating_starts: WordSet = _NO_WORDS  # un-, anti-
    opposite_starts: tuple[WordSet, ...] = ()  # hyper- and hypo-
    opposite_ends: tuple[WordSet, ...] = ()
    compound_endings: tuple[str, ...] = ()  # of chemical compounds: -ide, -ate
    term_endings: WordSet = _NO_WORDS  # that make a term of any root: -phobia, -meter
    look_alikes: WordSet = _NO_WORDS  # terms a letter or two from another, however rare
    abbreviations: Spellings = field(default_factory=Spellings)  # "?" marks an optional word

    # Numbers, dates and times
    cardinals: Numbered = field(default_factory=Numbered)
    ordinals: Numbered = field(default_factory=Numbered)  # without their endings
    ordinal_endings: tuple[str, ...] = ("",)
    scales: Numbered = field(default_factory=Numbered)
    number_prefixes: Numbered = field(default_factory=Numbered)  # as in "pięciokąt"
    fractions: dict[str, Fraction] = field(default_factory=dict)
    decades: Numbered = field(default_factory=Numbered)  # "sixties"
    months: Numbered = field(default_factory=Numbered)
    decimal_mark: str = "."
    month_first_dates: bool = False  # 7/4 may be either way round
    ordinal_suffixes: WordSet = _NO_WORDS
    indefinite_articles: WordSet = _NO_WORDS  # "a" in "a million"
    point_words: WordSet = _NO_WORDS
    date_words: WordSet = _NO_WORDS  # follow a date and add nothing: "1410 r."
    decade_words: WordSet = _NO_WORDS  # before the number, as in "anni 60"
    years_in_pairs: bool = False  # "nineteen sixty-six"
    centuries_by_hundreds: bool = False  # "il Quattrocento" is the 15th century
    eras: Spellings = field(default_factory=Spellings)  # of "bc" and "ad"
    units: Spellings = field(default_factory=Spellings)  # of the keys of units.toml
    clock: Spellings = field(default_factory=Spellings)  # of the marks that `times` reads

    # Meaning
    roles: dict[Role, str] = field(default_factory=dict)
    kinds: dict[str, str] = field(default_factory=dict)  # of KINDS, beside those that CLDR names
    kind_names: Spellings = field(default_factory=Spellings)  # "river" for the kind of the Nile
    compounds: PhraseSet = _NO_PHRASES  # two words, of which neither names the thing: hot dog
    pet_endings: tuple[str, ...] = ()  # of an animal: doggy
    adjective_endings: tuple[str, ...] = ()  # where an adjective may follow its noun
    calling_endings: tuple[str, ...] = ()  # of callings that `roles` does not list: -ist
    synonyms: dict[str, str] = field(default_factory=dict)  # by subject
    which_words: WordSet = _NO_WORDS  # the words after one say what is asked for
    cues: Spellings = field(default_factory=Spellings)  # of the sorts of answer in `questions`


@dataclass(frozen=True, eq=False)
class Language(Vocabulary):
    """The word lists, and the grammar that takes code."""

    code: str = ""  # as CLDR and wordfreq know it

    def inflect(self, word: str) -> Iterable[str]:
        """The stems that a word may have."""
        if word in self.irregular:
            return (self.irregular[word],)
        return self.endings.swapped(word) if len(word) > 3 and not word.endswith("ss") else ()

    def kind_of(self, words: Iterable[str]) -> set[str]:
        """What some labels call a thing: "mount" and "peak" call it the same."""
        return {self.kind_names.get((word,), word) for word in words}

    @cached_property
    def numerals(self) -> dict[str, Numeral]:
        ordinals = {stem + e: n for stem, n in self.ordinals.items() for e in self.ordinal_endings}
        values = (ordinals | self.cardinals | self.scales).items()
        ranks = ordinals.keys() - self.cardinals.keys()
        return {word: Numeral(n, word in ranks, word in self.scales) for word, n in values}

    @cached_property
    def marks(self) -> dict[str, str]:
        """From a word that steers talk to its mark in talk.toml."""
        lists = self.possessives, self.doubts, self.dismissals, self.displacing, self.or_words
        marked = zip((*lists, self.negations, self.contrasts), "o?xd|!>", strict=True)
        return {word: mark for words, mark in marked for word in words}

    @cached_property
    def tags_by_stem(self) -> dict[str, set[str]]:
        tables = (*self.roles.items(), *self.kinds.items())
        tagged: list[tuple[str, str]] = [(t, word) for t, text in tables for word in text.split()]
        tagged += [("real", word) for word in self.look_alikes] + [("team", t) for t in TEAMS]
        if self.code:
            tagged += [(kind, name) for (kind, _), name in cldr.names(self.code).items()]
        index: dict[str, set[str]] = {}
        for tag, word in tagged:
            # "Polski" is no form of "Polska".
            for stem in (word,) if tag == "language" else (word, *self.inflect(word)):
                index.setdefault(stem, set()).add(tag)
        return index

    @cached_property
    def synonym_groups(self) -> list[list[str]]:
        groups = filter(None, ",".join([*self.synonyms.values(), NAMES.aliases]).split(","))
        return [[" ".join(name.split()) for name in group.split("/")] for group in groups]

    @cached_property
    def synonyms_by_stem(self) -> dict[str, list[tuple[Words, Words]]]:
        """From the stems of a name's first word to its words and to the thing's other names."""
        named = [(name, group) for group in self.synonym_groups for name in group]
        if self.code:
            named += [(group[0], group) for group in cldr.translations(self.code)]
        index: dict[str, list[tuple[Words, Words]]] = {}
        small = self.small_words | self.and_words
        for name, group in named:
            parts = re.findall("[a-z]+|[0-9]+", name)
            # A last small word has a meaning, as in "h2o".
            own = (*(word for word in parts[:-1] if word not in small), parts[-1])
            others = tuple(other for other in group if other != name)
            for stem in (own[0], *self.inflect(own[0])):
                index.setdefault(stem, []).append((own, others))
        return index

    @cached_property
    def long_forms(self) -> dict[str, list[str]]:
        """From a sign or a piece of shorthand to the words that it may stand for."""
        index = {" ".join(short): [name] for short, name in self.shorthand.items()}
        for name, signs in self.symbols.items():
            for sign in signs.split():
                index.setdefault(sign, []).append(name)
        return index

    @cached_property
    def unit_names(self) -> Spellings:
        return Spellings(UNITS.symbols | self.units)

    @cached_property
    def units_by_stem(self) -> dict[str, str]:
        names = self.unit_names.items()
        spelt_out = {s[0]: unit for s, unit in names if len(s) == 1 and len(s[0]) > 3}
        return {stem: unit for word, unit in spelt_out.items() for stem in stems(self, word)}

    @cached_property
    def short_forms(self) -> Spellings:
        """The abbreviations, each also letter by letter, as "U.S.A." is read."""
        whole = ((s, long) for s, long in self.abbreviations.items() if len(s) == 1)
        dotted = {tuple(s[0]): long for s, long in whole if " " in long}  # J. R. is no junior
        return Spellings(dotted | self.abbreviations)

    @cached_property
    def mendable(self) -> list[str]:
        """The number words and months that are long enough to be known with a typo in them."""
        return sorted(word for word in (*self.numerals, *self.months) if len(word) > 5)


@lru_cache(maxsize=8192)
def stems(language: Language, word: str) -> frozenset[str]:
    """Two words are forms of one another when their stems meet."""
    return frozenset((word, *language.inflect(word)))


@lru_cache(maxsize=8192)
def tags(language: Language, word: str) -> frozenset[str]:
    """The roles and kinds of a word in any of its forms, and "real" for a listed look-alike."""
    index = language.tags_by_stem
    return frozenset([tag for stem in stems(language, word) for tag in index.get(stem, ())])
