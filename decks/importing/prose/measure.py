"""The one measure of all readings: how much text they use, how well it reads, and how evenly."""

import re
from collections import Counter
from math import prod
from typing import NamedTuple

from decks.importing.columns.choices import pointers
from decks.importing.prose.items import Found, Item
from decks.importing.prose.same_line import VERDICT
from decks.importing.prose.tokens import Kind
from decks.importing.tables import MAX_OPTIONS
from decks.importing.words import asks, squeezed

_DASH = re.compile(r"\s[-–—]\s|\t")
_SURETY = {Found.LABELLED: 1, Found.EMPHASISED: 0.97, Found.BENEATH: 0.9, Found.BESIDE: 0.85}


class Score(NamedTuple):
    """From 0 to 1: how much of the text is explained, and how much of it by labels."""

    whole: float = 0
    labelled: float = 0


def score(items: list[Item], lines: int) -> Score:
    shapes = Counter(map(_shape, items))
    whole = labelled = 0.0
    for item in items:
        share = shapes[_shape(item)] / len(items)
        if is_evident(item) or item.cells or (share >= 0.25 and item.found is not Found.NOWHERE):
            evenness = 0.5 + 0.5 * share if item.cells else 0.9 + 0.1 * share
            weight = _lines_used(item) * _merit(item) * evenness / lines
            whole += weight
            labelled += weight * (item.found is Found.LABELLED or _has_listed_options(item))
    return Score(whole if _is_a_quiz(items) else 0, labelled)


def _shape(item: Item) -> object:
    is_labelled = item.found is Found.LABELLED
    return len(item.cells) or (item.head.kind is Kind.NUMBERED, bool(item.options), is_labelled)


def _has_listed_options(item: Item) -> bool:
    return bool(item.options) and not item.cells


def _is_row(item: Item) -> bool:
    """Bare lines that are not simply an answer and its explanation."""
    is_plain = item.found is Found.BENEATH and not (item.options or item.doubts)
    return bool(item.cells) and not is_plain


def _lines_used(item: Item) -> float:
    """A line that was taken for an explanation, with nothing to say so, counts for less."""
    discount = 0 if _is_row(item) else 0.5 if item.is_guess else 0.1
    if item.found is Found.BESIDE and any(_DASH.search(token.text) for token in item.remarks):
        discount = 1  # It has an answer of its own.
    unused = len(item.left) * (not _is_row(item)) + discount * len(item.remarks)
    return len(item.tokens) + len(item.key) - unused


def _is_a_quiz(items: list[Item]) -> bool:
    """Any text at all can be cut into pairs of lines."""
    answered = [item for item in items if item.is_answerable]
    evident = sum(is_evident(i) or is_keyed(i.cells) or any(map(asks, i.cells)) for i in answered)
    are_terms = len(answered) > 2 and all(item.found is Found.BESIDE for item in answered)
    return evident >= 0.4 * len(answered) or are_terms


def is_keyed(cells: list[str]) -> bool:
    texts = list(map(squeezed, cells))
    return len(cells) > 3 and (len(set(texts)) < len(texts) or any(map(pointers, cells[1:])))


def is_evident(item: Item) -> bool:
    """Whether anything but its place says that it is a question."""
    if item.found in (Found.LABELLED, Found.EMPHASISED) or _has_listed_options(item):
        return True
    if item.found is Found.BESIDE and (VERDICT.fullmatch(item.answer) or item.head.block.spans[1:]):
        return True
    return item.head.kind is Kind.NUMBERED or bool(item.head.media) or asks(item.question)


def holds_the_next(item: Item) -> bool:
    """Whether one of its lines has the next question's number."""
    head = item.head
    inner = [t for t in item.tokens if t.kind is Kind.NUMBERED and t is not head and not t.is_aside]
    if not inner:
        return False
    if any(t.label not in ("", item.label) and t.line[:1].isalpha() for t in inner):
        return True  # It says "Question 2".
    if head.kind is Kind.PLAIN and (head.is_title or item.tokens[1] is inner[0]) and inner[0].asks:
        return inner[0].text in item.question
    if not item.label or any(token.label == "1" for token in inner):
        return False
    due = str(int(item.label) + 1), head.sign, head.block.depth
    return any((t.label, t.sign, t.block.depth) == due and t.text for t in inner)


def _merit(item: Item) -> float:
    """Whether the question reads like a question, and the answer like an answer."""
    if holds_the_next(item):
        return 0.1
    if _is_row(item):
        return _merit_of_row(item.cells)
    if not (item.question or item.media):
        return 0
    head, below, question = item.head, item.tokens[1:], item.question
    faults = [
        (not is_evident(item), 0.5),
        (_has_questions_for_options(item), 0.4),
        ("?\n" in question and question.endswith("?"), 0.7),
        (question.startswith(f"{head.text}\n") and head.is_title and not head.asks, 0.7),
    ]
    if item.found is not Found.LABELLED:
        depths = [token.block.depth for token in below[:1] if token.kind is head.kind]
        has_numbers = any(token.kind is Kind.NUMBERED and token.text for token in below)
        faults += [
            ("?" in item.answer, 0.3),
            # The row of a table.
            (bool(re.search(r"\?[,;|\t]", question)), 0.3),
            # The next item of the same list, after a line that has its answer already.
            (
                head.kind is Kind.BULLET and depths == [head.block.depth] and "?" in question[:-1],
                0.4,
            ),
            (has_numbers and not any(option.label for option in item.options), 0.5),
            (bool(item.doubts), 0.8),
        ]
    is_title = head.is_title and not head.asks and any(o.label.isdigit() for o in item.options)
    unanswered = 0.75 if item.options and not is_title else 0.3 if asks(question) else 0.1
    return _SURETY.get(item.found, unanswered) * prod(share for holds, share in faults if holds)


def _merit_of_row(cells: list[str]) -> float:
    is_asked = any(map(asks, cells[:3]))
    merit = 0.92 if is_keyed(cells) else 0.7 if is_asked else 0.1
    is_crowded = len(cells) > MAX_OPTIONS + 3 or sum("?" in cell for cell in cells) > 1
    return merit * (0.2 if is_crowded else 1) * (1 if is_asked else 0.9)


def _has_questions_for_options(item: Item) -> bool:
    """Only lettered options may be questions themselves, and then they all are."""
    are_lettered = all(option.kind is Kind.OPTION for option in item.options)
    asking = ["?" in o.text or (not are_lettered and o.asks > item.head.asks) for o in item.options]
    return len(asking) > MAX_OPTIONS or (any(asking) and not (are_lettered and all(asking)))
