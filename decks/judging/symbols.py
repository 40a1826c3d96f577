"""Flags, pictures, signs, and text-speak, put into plain words."""

import re
import unicodedata

from anyascii import anyascii

from decks.judging.answers import is_only_talk
from decks.judging.languages import cldr
from decks.judging.languages.base import Language
from decks.judging.questions import Question

_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_PIECE = re.compile(rf"{_FLAG.pattern}|[\w']+|[^\s.,!?-]")
_DIGITS_FOR_LETTERS = str.maketrans("013457", "oieast")


def with_symbols_named(text: str, question: Question) -> str:
    """An answer that is all flags or symbols, in words. Beside words they are only decoration."""
    language, bare = question.language, text.strip(" .!?")
    if not language.code or (text.isascii() and len(bare) > 1) or bare in question.text:
        return text
    for name in language.long_forms.get(sign := bare[0] if len({*bare}) == 1 else bare, ()):
        if sign in language.symbols.get(name, ""):
            return name
    if not is_only_talk(text, language):
        return text
    codes = dict.fromkeys(anyascii(flag) for flag in _FLAG.findall(text))
    if codes:
        return " / ".join(cldr.country(code, language.code) for code in codes)
    pictures = dict.fromkeys(anyascii(s) for s in text if unicodedata.category(s) == "So")
    return " / ".join(pictures).replace("_", " ") if language.code == "en" and pictures else text


def spelt_out(text: str, language: Language, own: frozenset[str]) -> str:
    """ "Gr8 expectations" or "blue 🐋" in full, where that gives words of the key, its `own`."""
    unused = own.difference(text.lower().split())

    def in_full(piece: str) -> str:
        if _FLAG.fullmatch(piece) and language.code:
            return f" {cldr.country(anyascii(piece), language.code)} "
        short = piece.lower()
        names = [*language.long_forms.get(short, ()), short.translate(_DIGITS_FOR_LETTERS)]
        if len(piece) == 1 and not piece.isalnum():
            described = unicodedata.name(piece, "").lower()
            names += [described, described.rpartition(" ")[2], anyascii(piece).strip(":")]
        fitting = (name for name in names if name and unused.issuperset(name.split()))
        return piece if short in own else next((f" {name} " for name in fitting), piece)

    if len(text) == 1 or text.lower() in language.long_forms:
        return text if len(text) == 1 and text.isdigit() else in_full(text).strip()
    return " ".join(_PIECE.sub(lambda found: in_full(found[0]), text).split())
