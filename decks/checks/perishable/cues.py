"""Finds the phrases of the word lists, which are TOML files beside this module, in a text.

A list is phrases parted by commas, in lower case without accents or punctuation. `a/b` is either
word, `stem*` any word that starts so, `_` up to four words, `#` a year, `0` any number, `Name` a
word with a capital inside a sentence, `;` a comma, and `^` and `$` the ends of a sentence.
en.toml says what each list is for.
"""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii

from decks.text import words

LONGEST_GAP = 4
SHORTEST_STEM = 3
_START = 5  # Letters by which a stem is looked up.
_start_of = itemgetter(slice(_START))
_CAN_BE_LOOKED_UP = re.compile(rf"[a-z0-9]*[a-z]|[a-z]{{{_START},}}\*")
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_YEAR = re.compile(r"(?:1\d|20)\d\ds?")
# A full stop ends no sentence after an initial or a title: "U.S. state", "St. Louis".
_TOKEN = re.compile(r"\d+(?:[,.]\d+)+|\w+|[?!,]|\.(?:(?<=\w{3}\.)|(?<=\d\.))(?!\w)")
_SMALL_WORD = re.compile(r"(?:^|\s)[a-z]\w\w")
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


def may_have(text: str, kinds: tuple[str, ...]) -> bool:
    """Whether it has the words of such a phrase, in any order. This spares most the search."""
    phrases, whole = _by_longest_part(kinds), words(text)
    said = {*whole, *map(_start_of, whole)}
    for word in filter(phrases.__contains__, said):
        for parts in phrases[word]:
            if not any(map(said.isdisjoint, parts)):
                return True
    return False


@cache
def _by_longest_part(kinds: tuple[str, ...]) -> dict[str, list[list[set[str]]]]:
    """The longest is likely the rarest. Parts with signs or short stems are left out."""
    found = defaultdict(list)
    for _, kind, phrase in _phrases():
        if kind in kinds:
            parts = [
                {_start_of(form) if form.endswith("*") else form for form in forms}
                for forms in (part.split("/") for part in phrase)
                if all(map(_CAN_BE_LOOKED_UP.fullmatch, forms))
            ]
            parts.sort(key=lambda part: min(map(len, part)), reverse=True)
            for word in parts[0]:
                found[word].append(parts[1:])
    return dict(found)


def tokens_of(text: str) -> list[str]:
    """The words, commas and ends of sentences of ASCII text. A quotation is the word "quoted"."""
    if not _SMALL_WORD.search(text):  # Where Every Word Has A Capital, none marks a name.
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
    language, spans = max(_spans(tokens).items(), key=_tokens_known, default=("", []))
    idioms = {at for kind, start, end, _ in spans if kind == "idiom" for at in range(start, end)}
    cues: Cues = {}
    for kind, start, end, sentence in spans:
        if start not in idioms:
            cues.setdefault(kind, []).append(Cue(start, end, sentence))
    return language, cues


def _tokens_known(found: tuple[str, list[_Span]]) -> int:
    return sum([end - start for _, start, end, _ in found[1]])


def _spans(tokens: list[str]) -> dict[str, list[_Span]]:
    """By language."""
    fits = [*map(_parts_fitting, tokens), frozenset[int]()]
    found = defaultdict(list)
    sentence = -1
    for start, token in enumerate(tokens):
        sentence += token == "^"
        paths = [(_opened_by(fits[start]), start + 1)]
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


@lru_cache(maxsize=2**13)
def _parts_fitting(token: str) -> frozenset[int]:
    _, parts, stems = _lists()
    word = token.lower()
    forms = [f"{stem}*" for stem in stems.get(word[:SHORTEST_STEM], ()) if word.startswith(stem)]
    forms.append(";" if word == "," else word)
    if token[0].isupper():
        forms.append("Name")
    elif token[0].isdigit():
        forms.append("#" if _YEAR.fullmatch(word) else "0")
    return frozenset([part for form in forms for part in parts.get(form, ())])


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
        for file in sorted(Path(__file__).parent.glob("??.toml"))
        for kind, phrases in tomllib.loads(file.read_text(encoding="utf-8")).items()
        for phrase in phrases.replace("/\n", "/").split(",")
    ]
