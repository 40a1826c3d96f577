"""Finds the numbers that only their order shows to be numbers of questions."""

import re
from collections import Counter
from itertools import pairwise

from decks.importing.prose.document import Gap
from decks.importing.prose.tokens import HEADINGS, Kind, Token

_BARE = re.compile(r"([0-9]{1,4})(?:(?: +|\.(?=\d))(\S+ .* .*))?")
_FIGURE = re.compile("[0-9]{1,4}")


def settle_numbers(tokens: list[Token]) -> None:
    figured = [at for at, t in enumerate(tokens) if t.kind is Kind.NUMBERED or t.line[:1].isdigit()]
    _number_lone_figures(tokens, figured)
    _number_bare_lines([tokens[at] for at in figured])
    if figured and all(t.label == "1" for t in tokens if t.kind is Kind.NUMBERED):
        _count_ones(tokens)


def _number_lone_figures(tokens: list[Token], figured: list[int]) -> None:
    """Figures that count up, each above a question or atop its slide, are not keys."""
    pairs = [tokens[at : at + 2] for at in figured if _FIGURE.fullmatch(tokens[at].line)]
    lone = [t for t, *below in pairs if any(b.asks or t.gap is Gap.PAGE > b.gap for b in below)]
    steps = [int(b.line) - int(a.line) for a, b in pairwise(lone) if b.line != "1"]
    if len(steps) > max(len(lone) / 2, 1) and set(steps) <= {0, 1, 2} and 1 in steps:
        for token in () if any(t.asks for t in tokens[: tokens.index(lone[0])][-6:]) else lone:
            token.kind, token.label, token.text = Kind.NUMBERED, token.line, ""


def _number_bare_lines(figured: list[Token]) -> None:
    """A number needs no stop between the two beside it, or where none has one and most count up."""
    lines = [
        (token, found[1] if found else token.label, found[2] if found else "")
        for token in figured
        if ((found := token.kind is Kind.PLAIN and _BARE.fullmatch(token.line)) and found[2])
        or (token.kind is Kind.NUMBERED and token.label)
    ]
    bare = [at for at, (_, _, text) in enumerate(lines) if text]
    steps = [int(b[1]) - int(a[1]) == 1 for a, b in pairwise(lines)] if bare else []
    in_step = {at: sum(steps[max(at - 1, 0) : at + 1]) for at in bare}
    are_asked = sum(lines[at][0].asks for at in bare) * 4 > len(bare)
    is_habit = are_asked and sum(map(bool, in_step.values())) * 2 > max(len(bare), 2)
    for at in bare:
        token, number, text = lines[at]
        is_between = in_step[at] == 2 or (at == 0 and number == "1" and in_step[at])
        is_usual = is_habit and in_step[at] and not text[0].islower()
        if is_usual or (is_between and (token.asks or text.count(" ") > 3)):
            token.kind, token.label, token.text = Kind.NUMBERED, number, text


def _count_ones(tokens: list[Token]) -> None:
    """In Markdown every item of a list may be "1."."""
    counts: Counter[int] = Counter()
    for token in tokens:
        if token.kind in HEADINGS:
            counts.clear()
        elif token.kind is Kind.NUMBERED:
            depth = token.block.depth
            counts = Counter({d: n for d, n in counts.items() if d <= depth})
            counts[depth] += 1
            token.label = str(counts[depth])
