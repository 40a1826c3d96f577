"""Cuts text into words and numbers, folded to lower-case ASCII."""

import re
import unicodedata
from typing import NamedTuple

from anyascii import anyascii

from decks.judging.languages.base import Language
from decks.judging.languages.names import NAMES


class Token(NamedTuple):
    text: str  # folded
    raw: str  # as written
    gap: str  # the spaces and punctuation before it

    @property
    def is_digits(self) -> bool:
        return self.text[0] in "0123456789"


_BEFORE_NORMALISING = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        # Normalising alone would turn 2½ into 21/2 and 10² into 102.
        **{sign: f" {sign}" for sign in "½⅓⅔¼¾⅛"},
        **{sign: f"^{sign}" for sign in "²³"},
        "\u20e3": "",  # the frame of a keycap digit
        "º": "°",
        "\u00b5": "u",  # the micro sign, as people type it
        "♯": "#",
        "♭": " flat",
    }
)
_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe00-\ufe0f\ufeff]")
_INNER_APOSTROPHE = re.compile(r"(?<=\w)'(?=[^\W\d])")
_PLAIN_WORDS = re.compile("[A-Za-z ]*")
_TOKEN = re.compile(
    r"""
      [0-9]{1,3}(?:[ ][0-9]{3})+(?![0-9])(?:[.,][0-9]+)?    # 1 000 000
    | (?<![\w.])\.[0-9]+                                    # .5
    | [0-9]+(?:[.,][0-9]+)*
    | (?:[^\W\d_]|[\u0900-\u0963\u0980-\u0eff])+            # with South Asian vowel signs
    | [%$€£°&=÷<>^√∞+]
    | (?<=[A-Za-z])\#
    | (?<![0-9]\ )(?<![^\s(])-(?=[0-9])                     # the sign of -5
    | ^-(?=[a-z]+\(|[a-z]\b)                                # and of -cos(x)
    | (?<=\b[ABOabo])-$ | (?<=\b[Aa][Bb])-$                 # blood groups and grades
    """,
    re.VERBOSE,
)
_SIGNS = {"+": "plus", "-": "minus", "#": "sharp"}
_NOT_ALPHANUMERIC = re.compile("[^a-z]")


def tidy(text: str) -> str:
    """One spelling for text that looks the same: composed accents, plain quotes, single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_BEFORE_NORMALISING))
        text = _INVISIBLE.sub("", text).replace("\u2044", "/")
        text = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)
    return " ".join(text.replace("`", "'").split())


def _fold(raw: str) -> str:
    if raw.isascii():
        return "0" + raw if raw[0] == "." else _SIGNS.get(raw) or raw.lower()
    if not raw[0].isalpha():
        return raw
    return _NOT_ALPHANUMERIC.sub("", anyascii(raw).lower()) or raw


def tokenise(text: str, language: Language) -> list[Token]:
    """Cut tidy text into tokens."""
    if not language.elides and "'" in text:
        text = _INNER_APOSTROPHE.sub("", text)
    text = language.rewrites.apply(text)
    if _PLAIN_WORDS.fullmatch(text):
        return [Token(raw.lower(), raw, " " if at else "") for at, raw in enumerate(text.split())]
    text = NAMES.rewrites.apply(text)
    tokens = []
    end = 0
    for match in _TOKEN.finditer(text):
        raw = match[0]
        tokens.append(Token(_fold(raw), raw, text[end : match.start()]))
        end = match.end()
    return tokens


def squash(tokens: list[Token]) -> str:
    """The tokens run together, so that "Spider-Man" is "spiderman" but "1-2" is not "12"."""
    return "".join([f"|{token.text}" if token.is_digits else token.text for token in tokens])
