"""What a column's header, or a JSON key, says about it."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from decks.importing.tables import Role
from decks.importing.words import LISTS, plain_words, word_set


class Hint(Enum):
    """Meanings that the column's content must settle."""

    UNKNOWN = auto()
    # "text", "title", "term": the question, if no column has a better claim.
    TEXT = auto()
    # "correct": the answer, a pointer to it, or a yes or no.
    RIGHT = auto()
    # "answers": the options, or all that is accepted.
    ANSWERS = auto()
    # "definition", "back": the answer, if no column has a better claim.
    REVERSE = auto()


class Header(NamedTuple):
    meaning: Role | Hint
    # The "b" of "Answer B", or the "2" of "option_2".
    label: str = ""
    words: tuple[str, ...] = ()

    @property
    def is_worded(self) -> bool:
        """Whether it is understood, and is more than a letter or a number."""
        return self.meaning is not Hint.UNKNOWN and bool(self.words)

    def has(self, *kinds: str) -> bool:
        """Whether a word of it is in one of these lists under [header] in words.toml."""
        return any(not _WORDS[kind].isdisjoint(self.words) for kind in kinds)


ANSWER_MEANINGS = (Role.ANSWER, Hint.RIGHT, Hint.ANSWERS, Hint.REVERSE, Role.OPTION, Role.WRONG)
# The lists of words by which a header says that it points to an option.
POINTERS = ("index", "pointer", "number")
_WORDS = {kind: word_set(words) for kind, words in LISTS["header"].items()}
_ROLE_WORDS = {Role(role): word_set(words) for role, words in LISTS["role"].items()}
_ORDINALS = {word: number for number, words in LISTS["ordinal"].items() for word in words.split()}
_KNOWN = frozenset().union(*_WORDS.values(), *_ROLE_WORDS.values())
_OWN_NAMES = {name: Role(name) for name in LISTS["other"]["own_columns"].split()}


def meaning_of(header: str) -> Role | Hint:
    return read_header(header).meaning


@lru_cache(maxsize=4096)
def read_header(header: str) -> Header:
    # Templates explain a column after its name: "Answer 1 - max 75 characters".
    name = re.sub(r"\(s\)", "", header.strip()[:200], flags=re.IGNORECASE)
    name = re.sub(r"\((\w)\)|\[(\w)\]", r" \1\2", name)
    short = re.split(r"\s[-–—]\s|\s*[(\[]", name, maxsplit=1)[0]
    for wording in (name, short, short.partition("\n")[0]):
        found = _read(wording)
        if found.meaning is not Hint.UNKNOWN:
            break
    return found


def _read(name: str) -> Header:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).replace("#", " no ")
    words = [part for word in plain_words(spaced.replace(".p.", "p")) for part in _parts(word)]
    if own := _OWN_NAMES.get("_".join(words)):
        return Header(own)
    words = [_ORDINALS.get(word, word) for word in words]
    labels = [word for word in words if re.fullmatch(r"[a-h]|[0-9]|1[0-2]", word)]
    named = tuple(word for word in words if word not in labels)
    label = labels[-1] if labels else ""
    if not named or named == ("r",) or named == ("o",):
        is_label = len(labels) == 1 or (len(labels) == 2 and labels[0] in "ac" and label.isdigit())
        return Header(Role.OPTION if is_label else Hint.UNKNOWN, label, tuple(labels[:-1]))
    header = Header(Hint.UNKNOWN, label, named)
    return header._replace(meaning=_meaning(header)) if _KNOWN.issuperset(named) else header


def _parts(word: str, depth: int = 0) -> list[str]:
    """Splits "correctanswer" and "optiona"."""
    if word in _KNOWN or len(word) > 30 or depth > 2:
        return [word]
    for cut in range(len(word) - 1, 2, -1):
        start, rest = word[:cut], word[cut:]
        if start in _KNOWN:
            if rest in "abcdef" and len(rest) == 1 and start in _WORDS["option"] | _WORDS["answer"]:
                return [start, rest]
            parts = _parts(rest, depth + 1)
            if all(part in _KNOWN and len(part) > 1 for part in parts):
                return [start, *parts]
    return ["is", "correct"] if word == "iscorrect" else [word]


def _meaning(header: Header) -> Role | Hint:
    words, label, has = set(header.words), header.label, header.has
    about_answers = has("answer", "answers", "option", "wrong")
    for role, names in _ROLE_WORDS.items():
        if words & names:
            belongs_to_an_option = about_answers and (label or role is not Role.EXPLANATION)
            if belongs_to_an_option or (role is Role.EXPLANATION and has("wrong")):
                return Role.IGNORE
            return Role.IGNORE if role is Role.CATEGORY and "id" in words else role
    # The first that fits wins.
    rules: list[tuple[bool, Role | Hint]] = [
        (words >= {"true", "false"}, Role.ANSWER),
        (has("wrong"), Role.WRONG),
        (has("right"), Hint.RIGHT),
        (has("also"), Role.ALSO_ACCEPT),
        (has("other"), Role.OPTION if label or has("option") else Hint.ANSWERS),
        (has(*POINTERS) and has("answer"), Role.OPTION if label else Hint.RIGHT),
        (has(*POINTERS), Role.IGNORE if about_answers else Role.ID),
        (has("option"), Role.OPTION),
        (has("answer"), Role.OPTION if label else Role.ANSWER),
        (has("answers"), Role.OPTION if label else Hint.ANSWERS),
        (has("question"), Role.QUESTION),
        (has("reverse"), Hint.REVERSE),
        (has("text"), Hint.TEXT),
    ]
    return next((meaning for fits, meaning in rules if fits), Hint.UNKNOWN)
