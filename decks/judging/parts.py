"""Questions with several answers (rule N6): named parts, or items in any order."""

import re
from collections.abc import Sequence

from decks.judging.decide import judge
from decks.judging.languages import LANGUAGES
from decks.judging.languages.common import LETTERS
from decks.judging.verdicts import AnswerKey, Judgement, Reason, Strictness, Verdict
from decks.text import words

_AND = "|".join(sorted({word for each in LANGUAGES.values() for word in each.and_words} - {"n"}))
_SEPARATORS = [pattern.replace("<and>", _AND) for pattern in LETTERS.separators]
_TOO_MANY = Judgement(Verdict.REJECT, False, Reason.TOO_MANY)
_GIVEN_TWICE = Judgement(Verdict.REJECT, False, Reason.GIVEN_TWICE)


def split_parts(text: str, count: int) -> list[str]:
    """Exactly `count` answers out of one line. Those that are not there are empty."""
    if count == 1:
        return [text.strip()]

    def cut(pattern: str) -> list[str]:
        pieces = (piece.strip(" ,;\t\r\n") for piece in re.split(pattern, text))
        return [piece for piece in pieces if piece]

    cuts = [cut(pattern) for pattern in (*_SEPARATORS, "|".join(_SEPARATORS[:-2]))]
    marked = max([*cuts[:-3], cuts[-1]], key=len)
    if len(marked) == 1:
        cuts.append(text.split())
    parts = next((pieces for pieces in cuts if len(pieces) == count), marked)
    return [*parts, *[""] * count][:count]


def _worth(found: Judgement) -> tuple[bool, bool, bool, bool]:
    accepted, referred = found.verdict is Verdict.ACCEPT, found.verdict is Verdict.REFER
    return accepted, found.likely, referred, found.reason is Reason.EXACT


def _against_each(keys: Sequence[AnswerKey], strictness: Strictness, text: str) -> list[Judgement]:
    row = [judge(key, strictness, text) for key in keys]
    fits = {key.answer for key, found in zip(keys, row, strict=True) if found.likely}
    if len(fits) < 2:
        return row
    if any(found.reason is Reason.EXACT for found in row):
        return [found if found.reason is Reason.EXACT else _GIVEN_TWICE for found in row]
    # "Brontë" does not say which of the sisters is meant.
    return [Judgement(Verdict.REFER, True, Reason.PARTIAL) if f.likely else f for f in row]


def _in_any_order(
    keys: Sequence[AnswerKey], strictness: Strictness, given: Sequence[str], needed: int
) -> list[Judgement]:
    counted = [at for at, text in enumerate(given) if text.strip()][:needed]
    marks = [_TOO_MANY if text.strip() else judge(keys[0], strictness, "") for text in given]
    fits = []
    for at in counted:
        row = _against_each(keys, strictness, given[at])
        best = max(row, key=_worth)
        marks[at] = best if best.verdict is Verdict.REJECT else _GIVEN_TWICE
        repeated = any(words(given[at]) == words(given[other]) for other in counted if other < at)
        fits += [
            (found, at, key)
            for key, found in enumerate(row)
            if found.verdict is not Verdict.REJECT
            and (found.reason is Reason.EXACT or not repeated)
        ]
    used: dict[int, int] = {}
    for found, at, key in sorted(fits, key=lambda fit: _worth(fit[0]), reverse=True):
        if key not in used and at not in used.values():
            used[key], marks[at] = at, found
    return marks


def judge_parts(
    keys: Sequence[AnswerKey],
    strictness: Strictness,
    given: Sequence[str],
    *,
    any_order: bool,
    needed: int,
) -> list[Judgement]:
    """One judgement for each given text.

    Named parts are judged by position. In any order each key is used once, and only the first
    `needed` texts that are not blank count.
    """
    if any_order and keys:
        return _in_any_order(keys, strictness, given, needed)
    marks = [judge(key, strictness, text) for key, text in zip(keys, given, strict=False)]
    return marks + [_TOO_MANY] * (len(given) - len(marks))
