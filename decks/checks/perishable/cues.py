"""Finds the phrases of the word lists, which are TOML files beside this module, in a text.

A list is phrases parted by commas, in lower case without accents or punctuation. `a/b` is either
word, `stem*` any word that starts so, `*est` any that ends in those three letters, `_` up to four
words, `#` a year, `0` any number, `Name` a word with a capital inside a sentence, `;` a comma, and
`^` and `$` the ends of a sentence.
en.toml says what each list is for, and names.toml serves every language.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache, reduce
from operator import or_
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii

from decks.text import words

LONGEST_GAP = 4
SHORTEST_STEM = 3
ENDING = 3
_NOT_WORDS = {"_", "^", "$", ";", "Name"}
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_YEAR = re.compile(r"(?:1\d|20)\d\ds?")
# A full stop ends no sentence after an initial or a title: "U.S. state", "St. Louis".
_TOKEN = re.compile(r"\d+(?:[,.]\d+)+|\w+|[?!,]|\.(?:(?<=\w{3}\.)|(?<=\d\.))(?!\w)")
_SMALL_WORD = re.compile(r"(?:^|\s)(?!(?:the|and|for|with|from)\b)[a-z]\w\w")
_QUOTED = re.compile(r'"[^"]*"|<<[^>]*>>|(?<!\w)\'[^\']*\'(?!\w)')


class Cue(NamedTuple):
    """`start` and `end` count tokens."""

    start: int
    end: int
    sentence: int


Cues = dict[str, list[Cue]]
_Span = tuple[str, int, int, int]  # A list's name, and a cue.


@dataclass(slots=True)
class _Node:
    """Phrases that start alike share a path. Each step is a part of a phrase, by its number."""

    steps: dict[int, "_Node"] = field(default_factory=dict)
    parts: set[int] = field(default_factory=set)  # The keys of `steps`, as sets meet far faster.
    after_gap: "_Node | None" = None
    ends: list[tuple[str, str]] = field(default_factory=list)  # A language, and a list's name.

    def step(self, part: int) -> "_Node":
        self.parts.add(part)
        return self.steps.setdefault(part, _Node())

    def gap(self) -> "_Node":
        self.after_gap = self.after_gap or _Node()
        return self.after_gap

    def absorb(self, other: "_Node") -> None:
        self.ends += other.ends
        for part, node in other.steps.items():
            self.step(part).absorb(node)
        if other.after_gap:
            self.gap().absorb(other.after_gap)


def in_ascii(text: str) -> str:
    """`anyascii` is slow over the plain letters, which are most of them."""
    return text if text.isascii() else _NOT_ASCII.sub(lambda found: anyascii(found[0]), text)


class Sieve:
    """Tells which groups of lists may have a phrase in a text, far faster than a search does.

    It looks for a phrase's words in any order. In one long number, each phrase has a bit for each
    of its parts and a spare bit above them: adding 1 carries into that only if they are all set.
    """

    def __init__(self, *groups: tuple[str, ...]) -> None:
        self._bits_of_form: dict[str, int] = defaultdict(int)
        self._bits_of = lru_cache(maxsize=2**13)(self._look_up)
        self._ones, self._spares, bit = 0, [], 1
        for kinds in groups:
            spares = 0
            for phrase in _words_needed(kinds):
                self._ones |= bit
                for part in phrase:
                    for form in part:
                        self._bits_of_form[form] |= bit
                    bit <<= 1
                spares |= bit
                bit <<= 1
            self._spares.append(spares)

    def sift(self, text: str) -> Iterator[int]:
        """For each group, 0 if the text has none of its phrases."""
        said = reduce(or_, filter(None, map(self._bits_of, words(text))), 0)
        return map((said + self._ones).__and__, self._spares)

    def _look_up(self, word: str) -> int:
        bits = 0
        for form in _forms_of(word):
            if form in self._bits_of_form:
                bits |= self._bits_of_form[form]
        return bits


def _words_needed(kinds: tuple[str, ...]) -> list[list[set[str]]]:
    """Each phrase's parts that are words. The phrases of one word are merged into the first."""
    needed = [[set[str]()]]
    for _, kind, phrase in _phrases():
        if kind in kinds:
            parts = [*filter(_NOT_WORDS.isdisjoint, (set(part.split("/")) for part in phrase))]
            if len(parts) == 1:
                needed[0][0] |= parts[0]
            else:
                needed.append(parts)
    return needed


def tokens_of(text: str) -> list[str]:
    """The words, commas and ends of sentences of ASCII text. A quotation is the word "quoted"."""
    if not _SMALL_WORD.search(text):  # Where the Words Have Capitals, none marks a name.
        text = text.lower()
    text = _QUOTED.sub(" quoted ", text)
    tokens = ["^"]
    for token in _TOKEN.findall(text):
        if token in "?!.":
            tokens += "$", "^"
        else:
            tokens.append(token.lower() if tokens[-1] == "^" else token)
    return tokens[:-1] if tokens[-1] == "^" else [*tokens, "$"]


def cues_in(tokens: list[str]) -> tuple[str, Cues]:
    """The language whose lists know most of the text, and its cues by the name of their list."""
    found = _spans(tokens)
    names = found.pop("names", [])
    language, spans = max(found.items(), key=_tokens_known, default=("", []))
    if names and any(map(str.istitle, tokens)):  # The Penguins are a club, and penguins are not.
        names = [name for name in names if _may_be_a_name(tokens, name[1])]
    spans += names
    idioms = {at for kind, start, end, _ in spans if kind == "idiom" for at in range(start, end)}
    cues: Cues = {}
    for kind, start, end, sentence in spans:
        if start not in idioms:
            cues.setdefault(kind, []).append(Cue(start, end, sentence))
    return language, cues


def _may_be_a_name(tokens: list[str], at: int) -> bool:
    return tokens[at - 1] == "^" or not tokens[at].islower()


def _tokens_known(found: tuple[str, list[_Span]]) -> int:
    return sum([end - start for _, start, end, _ in found[1]])


def _spans(tokens: list[str]) -> dict[str, list[_Span]]:
    """By language."""
    fits = [*map(_parts_fitting, tokens), frozenset[int]()]
    found = defaultdict(list)
    sentence = -1
    for start, token in enumerate(tokens):
        sentence += token == "^"
        paths = [(_opened_by(fits[start]), start + 1)] if fits[start] else []
        for node, at in paths:
            for language, kind in node.ends:
                found[language].append((kind, start, at, sentence))
            for part in node.parts & fits[at]:
                paths.append((node.steps[part], at + 1))
            if gap := node.after_gap:
                for skipped in range(at, min(at + LONGEST_GAP + 1, len(tokens))):
                    for part in gap.parts & fits[skipped]:
                        paths.append((gap.steps[part], skipped + 1))
                    if tokens[skipped] == "$":
                        break
    return found


@lru_cache(maxsize=2**12)
def _opened_by(parts: frozenset[int]) -> _Node:
    """One path for all the phrases that start with such a word: "the" starts dozens."""
    root, merged = _lists()[0], _Node()
    for part in sorted(root.parts & parts):
        merged.absorb(root.steps[part])
    return merged


@lru_cache(maxsize=2**12)
def _parts_fitting(token: str) -> frozenset[int]:
    parts = _lists()[1]
    return frozenset([part for form in _forms_of(token) for part in parts.get(form, ())])


def _forms_of(token: str) -> list[str]:
    """All the ways in which a list may name it."""
    word = token.lower()
    stems = _lists()[2].get(word[:SHORTEST_STEM], ())
    forms = [f"{stem}*" for stem in filter(word.startswith, stems)] if stems else []
    forms.append(";" if word == "," else word)
    if len(word) > ENDING + 1:
        forms.append(f"*{word[-ENDING:]}")
    if token[0].isupper():
        forms.append("Name")
    elif token[0].isdigit():
        forms.append("#" if _YEAR.fullmatch(word) else "0")
    return forms


@cache
def _lists() -> tuple[_Node, dict[str, list[int]], dict[str, list[str]]]:
    """All the phrases, the parts that each word or sign may stand for, and the stems by start."""
    root, numbers = _Node(), dict[str, int]()
    for language, kind, phrase in _phrases():
        node = root
        for part in phrase:
            node = node.gap() if part == "_" else node.step(numbers.setdefault(part, len(numbers)))
        node.ends.append((language, kind))
    parts, stems = defaultdict(list), defaultdict(list)
    for part, number in numbers.items():
        for form in part.split("/"):
            parts[form].append(number)
    for form in parts:
        if form.endswith("*"):
            stems[form[:SHORTEST_STEM]].append(form[:-1])
    return root, dict(parts), dict(stems)


@cache
def _phrases() -> list[tuple[str, str, list[str]]]:
    """Each with its language and its list's name."""
    return [
        (file.stem, kind, phrase.split())
        for file in sorted(Path(__file__).parent.glob("*.toml"))
        if file.stem != "points"
        for kind, phrases in tomllib.loads(file.read_text(encoding="utf-8")).items()
        for phrase in phrases.replace("/\n", "/").split(",")
    ]
