"""Small things told from words, in English, Polish and Italian."""

import html.entities
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from anyascii import anyascii

_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
LISTS = {name: lists for name, lists in _DATA.items() if isinstance(lists, dict)}


def patterns(name: str) -> list[tuple[str, str]]:
    """Each meaning with the regular expression for it, in the order in which to try them."""
    return [(entry["means"], "|".join(entry["any_of"])) for entry in _DATA[name]]


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def plain_words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+", anyascii(text).lower())


def squeezed(text: str) -> str:
    """For comparing: case and spacing do not count."""
    return " ".join(text.casefold().split())


def whole_number(text: str) -> int | None:
    """Also "2.0", as data tools write a whole number in a column with gaps."""
    found = re.fullmatch(r"([0-9]{1,9})(?:[.,]0+)?", text)
    return int(found[1]) if found else None


_COMMON_WORDS = {code: word_set(words) for code, words in LISTS["common"].items()}


def guess_language(texts: Iterable[str]) -> str:
    """The code of one of the three languages; empty if the words do not tell."""
    words = plain_words(" ".join(texts)[:100_000])
    counts = {code: sum(w in common for w in words) for code, common in _COMMON_WORDS.items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else ""


_ASKS = re.compile(rf"\W*(?:\d+\W+)?(?:{patterns('asks')[0][1]})\s+\S+\s+\S", re.IGNORECASE)


def asks(text: str) -> bool:
    text = text[:2000].rstrip()
    is_open = text.endswith((":", "…", "...")) or "___" in text
    return is_open or "?" in text or starts_a_question(text)


def starts_a_question(text: str) -> bool:
    return bool(_ASKS.match(text))


TRUE_AND_FALSE = (("True", "False"), ("Prawda", "Fałsz"), ("Vero", "Falso"))
YES = word_set(LISTS["other"]["yes"])
NO = word_set(LISTS["other"]["no"])


def truth(text: str) -> bool | None:
    word = text.strip().lower()
    return True if word in YES else False if word in NO else None


_DIFFICULTY_STEMS = [(int(level), stems) for level, stems in patterns("difficulty")]


def difficulty_word(text: str) -> int | None:
    words = " ".join(word for word in plain_words(text[:40]) if word not in ("questions", "level"))
    return next((level for level, stems in _DIFFICULTY_STEMS if re.fullmatch(stems, words)), None)


_CATEGORY_PATTERNS = [(slug, re.compile(rf"\b(?:{stems})")) for slug, stems in patterns("category")]


def built_in_category(name: str) -> str:
    """The slug of the built-in category that a file's own category belongs to, if any."""
    words = " ".join(plain_words(name[:100]))
    return next((slug for slug, pattern in _CATEGORY_PATTERNS if pattern.search(words)), "")


_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});")


def _entity(found: re.Match[str]) -> str:
    known = found[0][1] == "#" or found[0][1:] in html.entities.html5
    return html.unescape(found[0]) if known else found[0]


def without_entities(text: str) -> str:
    """Only whole entities, so "R&D" and "?a=1&copy=2" stay as they are."""
    return _ENTITY.sub(_entity, text) if "&" in text else text
