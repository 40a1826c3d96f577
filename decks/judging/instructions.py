"""A key as quizmasters write it, parsed once: "accept", "do not accept", "any two of", margins."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from decks.judging.amounts import in_unit
from decks.judging.keys import BRACKET, split_alternatives
from decks.judging.languages.base import Language
from decks.judging.numbers import Number, Value, may_start_number
from decks.judging.phrases import read_phrase
from decks.judging.questions import Question
from decks.judging.tokens import tokenise

_PLUS_OR_MINUS = r"(?:±|\+ ?/? ?-) ?(\d.*)"
_MARKED = re.compile(r"[(\[,;:./|±+&]| - ")
_ALL = -1  # As a count of the items that are needed.
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_OUTSIDE_BRACKETS = r"(?![^(\[]*[)\]])"


@dataclass(slots=True)
class ParsedKey:
    answers: list[str] = field(default_factory=list)  # any one will do
    barred: list[str] = field(default_factory=list)
    items: list[list[str]] = field(default_factory=list)  # each item with its other names
    needed: int = 0  # of the items
    unsure: bool = False  # the items may be one name: "Romeo and Juliet"
    span: tuple[Value, Value] | None = None  # of the numbers that are right
    unit: str = ""  # of the span


@cache
def _counts(language: Language) -> dict[str, int]:
    counts = {**language.cardinals, **{str(n): n for n in range(10)}}
    counts |= dict.fromkeys(language.indefinite_articles, 1)
    return {word: count for word, count in counts.items() if 0 < count < 10}


@cache
def _pattern(language: Language, template: str) -> re.Pattern[str]:
    """A template names the language's instructions as <accept>, <refuse> and so on."""
    parts = {
        "n": rf"\b(?:{'|'.join(_counts(language))})\b",
        "and": "|".join(sorted(language.and_words - {"n", "a"})),
        "or": "|".join(sorted(language.or_words)),
        "not": "|".join(sorted(language.negations)),
        "alias": "|".join(sorted(language.alias_words)),
        **language.instructions,
    }
    for _ in range(2):
        template = re.sub(r"<([a-z_]+)>", lambda m: f"(?:{parts.get(m[1]) or '(?!)'})", template)
    return re.compile(template)


def _plain(text: str) -> str:
    """In lower case and without accents, letter for letter, so that positions carry over."""
    bare = _NOT_ASCII.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)
    return bare.lower().replace("ł", "l")


class _Parser:
    def __init__(self, question: Question) -> None:
        self.question, self.language = question, question.language
        self.key = ParsedKey()
        self.margin = ""
        self.count = 0

    def _find(self, template: str, text: str) -> re.Match[str] | None:
        return _pattern(self.language, template).search(_plain(text))

    def _split(self, template: str, text: str) -> list[str]:
        cuts = _pattern(self.language, f"(?:{template}){_OUTSIDE_BRACKETS}").finditer(_plain(text))
        edges = [0, *(edge for cut in cuts for edge in cut.span()), len(text)]
        pieces = (text[a:b].strip(' :,"') for a, b in zip(edges[::2], edges[1::2], strict=True))
        return [piece for piece in pieces if piece]

    def _number(self, text: str) -> Number | None:
        """The number that a text begins with."""
        tokens = tokenise(text, self.language)
        if any(may_start_number(token.text, self.language) for token in tokens):
            return read_phrase(tokens, self.language).content[0].number
        return None

    def _count(self, text: str) -> int:
        found = self._find("<n>", text)
        return _counts(self.language)[found[0]] if found else 1

    def _without(self, text: str, take: Callable[[str, bool], bool]) -> str:
        """The text less those of its bracketed and closing clauses that `take` understands."""
        opening = r"(?:[;,.]| -) (?=<accept> |<refuse>|<some>$|<all>$|<note>$)| (?=±|\+/-)"

        def bracket(found: re.Match[str]) -> str:
            clauses = self._split(rf"{opening}|;|, (?=<not> )", found[1])
            kept = [clause for clause in clauses if not take(clause, found.start() > 0)]
            return found[0] if kept == clauses else f"({'; '.join(kept)})" if kept else ""

        bare = " ".join(BRACKET.sub(bracket, text).split()) or text
        head, *clauses = self._split(opening, bare) or [bare]
        kept = [clause for clause in clauses if not take(clause, False)]
        return bare if kept == clauses else "; ".join([head, *kept])

    def _take_rule(self, clause: str, bracketed: bool) -> bool:
        if self._find(r"^<some>[.:]?$", clause):
            self.count = self._count(clause)
        elif self._find(r"^<all>\.?$", clause):
            self.count = _ALL
        elif self._find(rf"{_PLUS_OR_MINUS}|<margin>|^(?:<accept>:? )?<span>$", clause):
            # A bare span in brackets is a life or a reign.
            if self._find(r"^<span>$", clause):
                return False
            self.margin = clause
        elif found := self._find(f"^(?:<refuse>{'|<not>' * bracketed}):? ", clause):
            self.key.barred += self._split(r",| <or> |/", clause[found.end() :])
        else:
            return bool(self._find(r"^<note>\.?$", clause))
        return True

    def _names(self, text: str) -> list[str]:
        """One answer, and those that it says to accept as well."""
        others: list[str] = []

        def take(clause: str, bracketed: bool) -> bool:
            if found := self._find(r"^<accept>:? (?:<some> (?=.* <or> ))?", clause):
                others.extend(self._split(r", | <or> |/", clause[found.end() :]))
            return bool(found)

        return [self._without(text, take), *others]

    def _listed(self, text: str) -> list[str]:
        marks = (r";", r"(?:,| <and>| <or>) (?:<and> |<or> )?", r"[/|,]")
        return next((items for mark in marks if len(items := self._split(mark, text)) > 1), [text])

    def _has_alternatives_in_parts(self, text: str) -> list[str]:
        """The parts of "Haiti/Hayti and Cuba", where an alternative stands for one part only."""
        parts = self._split(r",? <and> |[,;] ", text)
        is_list = len(parts) == 2 or (parts[1:] and "," in text)
        if not (is_list and self._find(r"[/|(\[]| <or> ", text)):
            return []
        if not (self._find(" <and> ", text) or self.question.wants_several):
            return []
        tokens = (tokenise(BRACKET.sub("", part), self.language) for part in parts)
        cut = [len(split_alternatives(each, self.question)) > 1 for each in tokens]
        noted = [bool(self._find(r"[(\[](?:<accept>|<alias>) (?!.* <and> )", p)) for p in parts]
        tight = any(c and re.search(r"\S/\S", p) for c, p in zip(cut, parts, strict=True))
        several = self.question.wants_several and (any(noted) or all(map(BRACKET.search, parts)))
        return parts if all(cut) or tight or any(noted[:-1]) or several else []

    def add(self, text: str) -> None:
        key, marked = self.key, _MARKED.search(text)
        if not marked and not self._find(" <and> | <or> ", text):
            key.answers.append(text)
            return
        self.count = 0
        text = self._without(self.language.key_rewrites.apply(text), self._take_rule)
        opening = self._find(r"^<some>(?::? |:)(?=.*(?:[,;/]| <or> ))", text)
        if opening and len(self._listed(text[opening.end() :])) > self._count(opening[0]):
            self.count, text = self._count(opening[0]), text[opening.end() :]
        asked = None if self.count else self._find("<asks_some>", self.question.text)
        count = self.count or (self._count(asked[0]) if asked else 0)
        items = self._listed(text) if count else []
        if count == _ALL:
            items, count = items if items[1:] else [], len(items)
        elif len(items) <= count:
            items = self._has_alternatives_in_parts(text)
            count = len(items)
        elif asked and count == 1 and not self._find(" <or> |/", text):
            key.unsure = len(items) < 3 or bool(self._find(" <and> ", text))
            key.answers += [text] * key.unsure
        if items and not key.items:
            key.items, key.needed = [self._names(item) for item in items], count
        else:
            key.answers += self._names(text)

    def add_span(self) -> None:
        exact = self._number(self.key.answers[0]) if self.key.answers else None
        if not exact or exact.ordinal:
            return
        self.key.unit = unit = exact.unit or self.question.unit
        is_count = "count" in self.question.asks and not self.margin
        if found := self._find("<span>$", self.key.answers[0] if is_count else self.margin):
            low, high = (self._number(edge) for edge in found.groups())
            if low and high and low.value <= exact.value <= high.value:
                self.key.span = low.value, high.value
            return
        text = self.margin or self.question.text
        found = self._find(f"{_PLUS_OR_MINUS}|<margin>", text)
        rounded = None if found else self._find("<nearest>", text)
        found = found or rounded
        if not found or not (margin := self._number(next(filter(None, found.groups())))):
            return
        size = (in_unit(margin, unit) or margin.value) * (Fraction(1, 2) if rounded else 1)
        if margin.unit == "percent" != unit:
            size *= Fraction(max(exact.value, -exact.value), 100)
        self.key.span = exact.value - size, exact.value + size


def parse_key(answers: list[str], question: Question) -> ParsedKey:
    """Read a question's tidy answers, the main one first."""
    parser = _Parser(question)
    for text in answers:
        parser.add(text)
    parser.add_span()
    return parser.key
