"""Reads the word lists, which are TOML files beside this module."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

Words = tuple[str, ...]
Shape = TypeVar("Shape")


def phrases(text: str) -> frozenset[Words]:
    """Read comma-separated phrases."""
    return frozenset(tuple(phrase.split()) for phrase in text.split(",") if phrase.strip())


class WordSet(frozenset[str]):
    """Written as one string, parted by spaces."""


class PhraseSet(frozenset[Words]):
    """Written as one string, parted by commas."""


class Spellings(dict[Words, str]):
    """Written as a table from each meaning to its spellings, parted by commas."""

    @cached_property
    def _starts(self) -> frozenset[str]:
        return frozenset(spelling[0] for spelling in self)

    def match(self, texts: Words, at: int) -> tuple[str, int]:
        """The meaning and length of the longest spelling that begins at a position, or ("", 0)."""
        if at < len(texts) and texts[at] in self._starts:
            for length in range(min(5, len(texts) - at), 0, -1):
                if meaning := self.get(texts[at : at + length]):
                    return meaning, length
        return "", 0


class Pairs(tuple[tuple[str, str], ...]):
    """Written as one string of pairs of words, parted by commas. "-" is an empty ending."""

    @cached_property
    def _by_last_letter(self) -> dict[str, list[tuple[str, str]]]:
        return {old[-1]: [pair for pair in self if pair[0][-1] == old[-1]] for old, _ in self}

    def swapped(self, word: str) -> list[str]:
        pairs = self._by_last_letter.get(word[-1:], ())
        return [word[: -len(old)] + new.strip("-") for old, new in pairs if word.endswith(old)]


class Numbered(dict[str, int]):
    """Written as a table from each number to its words, parted by spaces."""


class Rules(tuple[tuple[re.Pattern[str], str], ...]):
    """Written as pairs: a regular expression, and what takes its place."""

    def apply(self, text: str) -> str:
        for pattern, replacement in self:
            text = pattern.sub(replacement, text) if pattern.search(text) else text
        return text


_READERS: dict[type, Callable[..., object]] = {
    Fraction: str,
    WordSet: str.split,
    PhraseSet: phrases,
    Spellings: lambda table: {p: meaning for meaning, text in table.items() for p in phrases(text)},
    Rules: lambda rules: [(re.compile(old, re.IGNORECASE), new) for old, new in rules],
    Pairs: lambda text: sorted(phrases(text)),
    Numbered: lambda table: {w: int(n) for n, text in table.items() for w in text.split()},
}


def read_lists(name: str, shape: type[Shape]) -> Shape:
    return msgspec.toml.decode(
        Path(__file__).with_name(f"{name}.toml").read_bytes(),
        type=shape,
        dec_hook=lambda kind, written: kind(_READERS[kind](written)),
    )
