"""Cuts text into words and numbers, folded to lower-case ASCII."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from decks.judging.languages.base import Language
from decks.judging.languages.common import LETTERS


class Token(NamedTuple):
    text: str  # folded
    raw: str  # as written
    gap: str  # the spaces and punctuation before it

    @property
    def is_digits(self) -> bool:
        return self.text[0] in "0123456789"


_BEFORE_NORMALISING = {ord(old): new for new, olds in LETTERS.characters.items() for old in olds}
_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe00-\ufe0f\ufeff]")
_INNER_APOSTROPHE = re.compile(r"(?<=\w)'(?=[^\W\d])")
_PLAIN_WORDS = re.compile("[A-Za-z ]*")
_TOKEN = re.compile(f"({LETTERS.token})", re.VERBOSE)
_SIGNS = {"+": "plus", "-": "minus", "#": "sharp"}
_NOT_ALPHANUMERIC = re.compile("[^a-z]")


def tidy(text: str) -> str:
    """One spelling for text that looks the same: composed accents, plain quotes, single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_BEFORE_NORMALISING))
        text = _INVISIBLE.sub("", text).replace("\u2044", "/")
        text = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)
    return " ".join(text.replace("`", "'").split())


@lru_cache(maxsize=8192)
def _fold(raw: str) -> str:
    if raw.isascii():
        return "0" + raw if raw[0] == "." else _SIGNS.get(raw) or raw.lower()
    if not raw[0].isalpha():
        return raw
    return _NOT_ALPHANUMERIC.sub("", anyascii(raw).lower()) or raw


@lru_cache(maxsize=512)
def tokenise(text: str, language: Language, *, rewrite: bool = True) -> list[Token]:
    """Cut tidy text into tokens. A question needs no rewriting, and is long."""
    if not language.elides and "'" in text:
        text = _INNER_APOSTROPHE.sub("", text)
    text = language.number_rewrites.apply(text) if rewrite else text
    if _PLAIN_WORDS.fullmatch(text):
        return [Token(raw.lower(), raw, " " if at else "") for at, raw in enumerate(text.split())]
    text = LETTERS.rewrites.apply(language.rewrites.apply(text)) if rewrite else text
    pieces = _TOKEN.split(text)
    return [Token(_fold(pieces[at]), pieces[at], pieces[at - 1]) for at in range(1, len(pieces), 2)]


def squash(tokens: list[Token]) -> str:
    """The tokens run together, so that "Spider-Man" is "spiderman" but "1-2" is not "12"."""
    return "".join([f"|{token.text}" if token.is_digits else token.text for token in tokens])
