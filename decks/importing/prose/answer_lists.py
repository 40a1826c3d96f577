"""Finds the lists of answers that stand apart from their questions, and marks their entries."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from decks.importing.columns.choices import as_list, pointers
from decks.importing.prose.document import Gap
from decks.importing.prose.labels import ROUND
from decks.importing.prose.tokens import HEADINGS, Kind, Token
from decks.importing.tables import Role

# The sign of an entry that has no number of its own.
BY_PLACE = "by place"
_MAY_END_A_LIST = (*HEADINGS, Kind.NUMBERED)


def with_entries_marked(tokens: list[Token]) -> list[Token]:
    headings = sum(a.kind != b.kind for a, b in pairwise(tokens) if a.kind == Kind.KEY_HEADING)
    rows = [token.label for token in tokens].count(Role.OPTION)
    asked = sum(token.asks for token in tokens) if headings > 1 or rows else 0
    if headings > 1 and headings > 0.7 * max(asked - headings, sum(t.label == "a" for t in tokens)):
        for token, lower in pairwise(tokens):  # "Answers" heads each question's own options.
            lower.gap = max(lower.gap, token.gap) if token.kind is Kind.KEY_HEADING else lower.gap
        return [token for token in tokens if token.kind is not Kind.KEY_HEADING]
    listed: list[Token] = []
    rounds: set[str] = set()
    in_key, place, last_asked, ends = False, 0, "", (0, len(tokens) - 1)
    for at, token in enumerate(tokens):
        may_be_row = in_key or at in ends or token.label == Role.OPTION
        if not (may_be_row or token.label or token.kind in _MAY_END_A_LIST):
            listed.append(token)
            continue
        if token.kind in HEADINGS:
            below = list(takewhile(lambda t: t.kind is not Kind.HEADING, tokens[at + 1 : at + 7]))
            asking = sum("?" in t.text or t.kind is Kind.OPTION for t in below[:4])
            number = (found[1] or "").lower() if (found := ROUND.fullmatch(token.text)) else ""
            # The answers to a round cannot come before it.
            is_new = (
                rounds and number not in {"", *rounds} and any(t.is_listed for t in listed[-12:])
            )
            in_key = token.kind is Kind.KEY_HEADING or (in_key and not is_new)
            in_key = in_key and at > 0 and asking <= (len(below) > 2)
            rounds |= {number} if number and not in_key else set()
            is_bare = in_key and not any(t.label.isdigit() or t.asks for t in below[:3])
            place = int(is_bare and len(below) > 1)
        elif in_key and _resumes_asking(token, tokens[at + 1 : at + 4]):
            in_key, place = False, 0
        elif token.kind is Kind.ANSWER and token.label:
            # Unless it follows the question of its number, it is part of a list.
            is_among = sum(t.kind is Kind.ANSWER for t in tokens[max(at - 1, 0) : at + 2]) > 1
            if in_key or last_asked not in ("", token.label) or is_among:
                token, last_asked = replace(token, kind=Kind.NUMBERED, is_listed=True), "none"
        elif token.kind is Kind.NUMBERED and not in_key:
            last_asked = token.label if token.gap is Gap.PAGE or not token.sign else ""
        elif place and token.kind is not Kind.NUMBERED:
            text = token.text if token.kind in (Kind.BULLET, Kind.ANSWER) else token.line
            token = replace(token, kind=Kind.NUMBERED, text=text, label=str(place), sign=BY_PLACE)
            place += 1
        if in_key and token.kind is Kind.NUMBERED and token.label:
            listed += _entries(token)
        elif may_be_row and (token.kind is Kind.PLAIN or 0 < rows * 3 <= asked):
            listed += _row_of_keys(token) or [token]
        else:
            listed.append(token)
    return listed


def _resumes_asking(token: Token, below: list[Token]) -> bool:
    """The next round may follow a list of answers with no title between."""
    is_first = token.kind is Kind.NUMBERED and token.label in ("", "1")
    has_options = {"a", "b"} <= {t.label for t in below} and (token.text or not below[0].label)
    return is_first and bool(token.text.endswith("?") or has_options)


def _entries(token: Token) -> list[Token]:
    """The line "1. Lima 2. Quito" holds two."""
    entries, number, rest = [], int(token.label), token.text
    while found := re.search(rf"[,;]?\s+Q?{number + 1}(?:[.)]|\s?[-–:])\s+", rest[:500]):
        entries.append((number, rest[: found.start()]))
        number, rest = number + 1, rest[found.end() :]
    entries.append((number, rest.rstrip(",;")))
    return [replace(token, label=str(n), text=text, is_listed=True) for n, text in entries]


def _row_of_keys(token: Token) -> list[Token]:
    """The line "B, C, A, D" above or beneath all the questions, or "Answers: Lima, Quito"."""
    keys = re.split(r"[\s,;]+", token.text.strip(" ,;."))
    are_letters = all(len(key) == 1 and pointers(key) for key in keys)
    is_labelled = token.label == Role.OPTION and not token.line.lower().startswith(("op", "ch"))
    if is_labelled and not all(map(pointers, keys)):
        keys = as_list(token.text.rstrip("."), (";", ","))
    elif token.kind not in (Kind.PLAIN, Kind.DETAIL) or len(keys) < 4 or not are_letters:
        return []
    return [
        replace(token, kind=Kind.NUMBERED, text=key, label=str(n), sign=BY_PLACE, is_listed=True)
        for n, key in enumerate(keys, 1)
    ]
