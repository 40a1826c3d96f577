"""Finds the answer in talk that no list foresees: "porto's too small so lisbon, been there".

The key's words are looked for, and the rest is only asked whether it takes them back.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz.distance import OSA

from decks.judging.card import Card
from decks.judging.languages.base import KINDS, LABELS, stems, tags
from decks.judging.languages.common import GIVEN_NAMES, SURNAMES
from decks.judging.languages.frequencies import EVERYDAY, FAMILIAR, LISTED, frequency, may_be_name
from decks.judging.languages.lists import Rules, read_lists
from decks.judging.tokens import Token

_NAMED = frozenset(("person", "place"))
_SEQUELS = ("ii", "iii", "iv")
_TELLING = KINDS - {"language", "reply"} | {"qualifier", "relative", "bound"}


@dataclass(frozen=True)
class Grammar:
    pauses: Rules
    simpler: Rules
    patterns: list[tuple[str, str]]


_GRAMMAR = read_lists("talk", Grammar)


class Talk:
    """An answer's words, as the marks of talk.toml. `core` is the key's last mention, if any."""

    def __init__(self, card: Card, tokens: list[Token]) -> None:
        self.card, self.language = card, card.language
        self.texts = texts = [token.text for token in tokens]
        gaps = (b.gap.lstrip("." * (len(a.text) == 1)) for a, b in pairwise(tokens))  # an initial's
        self.pauses = pauses = [",", *(_GRAMMAR.pauses.apply(gap) for gap in gaps), ","]
        self.terms = [term for reading in card.right for term in reading.phrase.content]
        self.numbers = [term.number for term in self.terms if term.number]
        self.kinds = KINDS & {tag for term in self.terms for tag in term.tags}
        # Whether a thing "of" the key is another thing: a moon of Mars, but a shade of red.
        self._is_named = bool(self.kinds - {"colour", "language"} or card.question.asks & _NAMED)
        marks = "".join([self._mark(at, token) for at, token in enumerate(tokens)])
        end = marks.rfind("e") + 1
        start = end - 1
        for at in range(start - 1, -1, -1):
            joins = all(
                marks[n] in "so&" or texts[n] in card.own_words for n in range(at + 1, start)
            )
            if marks[at] == "e" and joins and texts[at] not in texts[start:end]:
                start = at
        self.is_whole = any(len(r.phrase.content) <= end - start + 2 for r in card.right)
        # A word that touches the key may be the rest of a longer name.
        while end and not pauses[start] and marks[start - 1] == "n":
            start -= 1
        while end and not pauses[end] and marks[end] == "n":
            end += 1
        self.core = tokens[start:end]
        self.is_apart = bool(pauses[start] and pauses[end])
        self.around = texts[:start] + texts[end:]
        shape = [pause + mark for pause, mark in zip(["", *pauses[1:-1]], marks, strict=True)]
        if end:
            is_genitive = texts[start].endswith(self.language.genitive_endings) and self._is_named
            of = "o" * (is_genitive and texts[start] not in card.own_words)
            shape[start:end] = [f"{shape[start][:-1]}{of}k"]
        self.shape = _GRAMMAR.simpler.apply("".join(shape))

    def _mark(self, at: int, token: Token) -> str:
        card, language, word = self.card, self.language, token.text
        zipf, roles = frequency(language.code, word), tags(language, word)
        numeral = language.numerals.get(word)
        value = int(word) if word.isdecimal() else numeral and numeral.value
        own, slips = stems(language, word), len(word) // 5 * (zipf < FAMILIAR)
        is_key = any(own & t.stems or OSA.distance(word, t.text) <= slips for t in self.terms)
        is_small = word in language.small_words or word in language.and_words
        if not is_small and (is_key or any(number.value == value for number in self.numbers)):
            return "e"
        # "Over 100,000" is a way to say 100,000, and "over 4" is no way to say 4.
        if "bound" in roles and any(number.unit or number.value > 20 for number in self.numbers):
            return "w"
        if token.raw.lower() in language.and_words | language.second_thoughts:
            return "&" if self._is_named else "|"
        mark = language.marks.get(word, "")
        if mark and not (mark == "o" and not self._is_named) and not (mark == ">" and is_small):
            return mark
        if is_small or word in card.question.words or (roles & LABELS and "relative" not in roles):
            return "s" if is_small else "q"
        if value:
            return "r" if any(value / 4 < n.value < value * 4 for n in self.numbers) else "n"
        is_name = zipf < FAMILIAR + 0.5 and may_be_name(language.code, word)
        opens = self.pauses[at] or self.texts[at - 1] in language.contrasts
        is_alone = is_name and opens and self.pauses[at + 1] and zipf >= LISTED
        is_listed = word in SURNAMES or word in card.own_words or word in _SEQUELS
        if is_alone or is_listed or self.kinds & roles:
            return "r"
        is_forename = word in GIVEN_NAMES and zipf < EVERYDAY
        if is_name or is_forename or roles & _TELLING:
            return "n"
        return "w" if zipf >= EVERYDAY else "u"

    def is_another_answer(self) -> bool:
        """Whether the words are a rival, as "Sydney" is, and no remark, as "sorry" is."""
        return bool(re.fullmatch("[sq]*([rn][sq]*){1,3}", self.shape))

    def outcome(self) -> str:
        """One that talk.toml names, or nothing if the key is not there or the rest is no talk."""
        if not self.core:
            return ""
        found = next((name for name, p in _GRAMMAR.patterns if re.search(p, self.shape)), "")
        if found or not (self.around and self.is_whole):
            return found
        if {*self.around} <= {token.text for token in self.core}:
            return "" if self.core[0].is_digits else "right"  # said over again
        # Two words may be the rest of another name, and so may more if none is an everyday word.
        words = (word for word in self.around if word not in self.card.own_words)
        plain = [frequency(self.language.code, word) >= EVERYDAY for word in words]
        size = len(plain) + self.is_apart + (all(plain) and not self.numbers)
        return "right" if size > 2 and (any(plain) or self.is_apart) else ""
