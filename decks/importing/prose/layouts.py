"""The ways in which a text may fall into questions. Each gives the lines at which they start."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise

from decks.importing.columns.choices import places_by_text, pointers
from decks.importing.prose.document import Gap
from decks.importing.prose.tokens import HEADINGS, Kind, Token
from decks.importing.tables import MAX_OPTIONS

Layout = Callable[[list[Token]], Iterable[int]]
_WORDING = (Kind.PLAIN, Kind.NUMBERED)
_ANY_TEXT = (Kind.PLAIN, Kind.NUMBERED, Kind.BULLET)


def layouts(tokens: list[Token], sample: list[Token]) -> Iterator[Layout]:
    """Of two that read equally well, the earlier wins."""
    styles = Counter(_numbering(token) for token in sample if token.kind is Kind.NUMBERED)
    yield by_numbers
    yield from (partial(by_numbers, style=style) for style, _ in styles.most_common(3))
    yield by_answers
    yield lambda tokens: {*by_numbers(tokens), *by_answers(tokens)}
    yield from _by_steady_count(tokens)
    yield from (by_gaps, partial(by_gaps, below_titles=True))
    yield from (by_lone_keys, by_asking, by_look, by_lines)
    yield from (partial(by_pages, every=every) for every in (False, True))
    # Where nothing sounds like a question, one starts after each lone letter or number.
    starts = list(by_asking(sample)) or list(by_lone_keys(sample))
    for size in range(2, MAX_OPTIONS + 1):
        for place, count in Counter(at % size for at in starts).most_common(1):
            if count > 0.75 * len(starts):
                yield partial(by_count, size=size, latest=place)


def _by_steady_count(tokens: list[Token]) -> Iterator[Layout]:
    """Question marks keep one beat from the first line to the last."""
    asking = [at for at, token in enumerate(tokens) if token.text.endswith("?")]
    for size, _ in Counter(b - a for a, b in pairwise(asking)).most_common(1):
        in_step = sum(at % size == 0 for at in asking)
        if size > 1 and len(tokens) % size == 0 and in_step > max(0.98 * len(asking), 20):
            yield partial(by_count, size=size, latest=0)


def _numbering(token: Token) -> tuple[str, int, bool]:
    return token.sign, token.block.heading, token.block.depth > 1


def by_numbers(tokens: list[Token], style: tuple[str, int, bool] | None = None) -> Iterator[int]:
    """Numbered options, and explanations that start with a figure, are not questions."""
    last, is_answered, inner, open_ones = None, False, 0, 0
    for at, token in enumerate(tokens):
        if token.kind in HEADINGS:
            last = None
        is_answered = is_answered or token.kind in (Kind.ANSWER, Kind.OPTION) or token.is_marked
        if token.kind is not Kind.NUMBERED or style not in (None, _numbering(token)):
            continue
        below = tokens[min(at + 1, len(tokens) - 1)]
        if last and not (last.text or token.label) and tokens[at - 1] is last:
            continue  # "Question:" beneath its own number.
        if last and token.label and token.sign:
            number, due = int(token.label), int(last.label or 0) + 1
            is_like = _numbering(token) == _numbering(last)
            leads_on = below.kind in (Kind.OPTION, Kind.BULLET) or below.label == "1"
            if number == inner + 1 and not is_answered and not token.text.endswith("?"):
                is_deeper = not is_like or token.block.depth > last.block.depth
                is_due = is_like and number == due and (leads_on or token.gap > tokens[at - 1].gap)
                # After several open questions, a list from 1 is their answers.
                if (inner and not is_due) or (below.label == "2" and (is_deeper or open_ones < 2)):
                    inner, open_ones = number, 0
                    continue
            is_in_turn = is_like and (number in (1, due) or token.gap)
            is_asked = token.asks or leads_on or below.kind is Kind.ANSWER
            if not (is_in_turn or is_asked or (number == due and token.sign not in "-–")):
                continue
        open_ones = open_ones + 1 if last and not is_answered else 1
        last, is_answered, inner = token, False, 0
        yield at


def by_answers(tokens: list[Token]) -> Iterator[int]:
    """A sentence between two questions ends the earlier one, if the text ends with one too."""

    def is_comment(token: Token) -> bool:
        return token.kind is Kind.PLAIN and not token.gap and token.text.endswith((".", "!"))

    groups = list(_wordings(tokens))
    led = {above[0] for above in groups[1:] if above[1:] and is_comment(tokens[above[0]])}
    are_comments = len(led) > max(0.6 * len(groups), 2) and is_comment(tokens[-1])
    are_comments = are_comments and (
        not groups[0][1:] or not tokens[groups[0][-2]].text.endswith(".")
    )
    return (_start_among(tokens, above[are_comments and above[0] in led :]) for above in groups)


def _wordings(tokens: list[Token]) -> Iterator[list[int]]:
    """A question stands above each set of options, and above each answer that has none."""
    above: list[int] = []
    options: list[str] = []
    is_open = False
    for at, token in enumerate(tokens):
        before = tokens[at - 1]
        is_first = token.kind is Kind.BULLET is not before.kind or token.label == "a"
        is_first = is_first and not (token.is_aside and not before.is_aside and not above)
        if is_first or token.kind is Kind.ANSWER:
            is_asked = any(tokens[n].text.endswith("?") or tokens[n].label for n in above)
            if above and (is_first or not is_open or is_asked):
                yield above
            above, options, is_open = [], [token.text], is_first
        elif token.kind in (Kind.OPTION, Kind.BULLET):
            above, options = [], [*options[:MAX_OPTIONS], token.text]
        elif token.kind in HEADINGS:
            above, is_open = [], False
        elif token.kind in _WORDING:
            is_key = is_open and (pointers(token.text) or places_by_text(token.text, options))
            is_told = before.kind is Kind.ANSWER and not (before.text or token.sign)
            if not above and (is_key or is_told):
                is_open = False
            else:
                above.append(at)


def _start_among(tokens: list[Token], above: list[int]) -> int:
    """Which of the lines since the last answer is the question's first."""
    if numbered := [at for at in above if tokens[at].kind is Kind.NUMBERED]:
        return next((at for at in numbered if tokens[at].asks or not tokens[at].sign), numbered[-1])
    worded = [at for at in above if not tokens[at].block.is_code] or above
    main = next((at for at in reversed(worded) if tokens[at].asks), worded[-1])
    start = next((at for at in reversed(worded) if at <= main and tokens[at].gap), above[0])
    while start < main and tokens[start].is_title and tokens[start + 1].text[:1].isupper():
        if tokens[start].text.count(" ") > 4 and tokens[start].look == tokens[start + 1].look:
            break  # As likely the first line of a narrow column.
        start += 1
    return start


def by_asking(tokens: list[Token]) -> Iterator[int]:
    for at, token in enumerate(tokens):
        before = tokens[at - 1] if at else token
        if token.kind in _ANY_TEXT and token.asks:
            runs_on = at and not token.gap and token.kind is Kind.PLAIN and token.text[:1].islower()
            if runs_on and len(before.text) > 40 and not re.search(r"[.?!]$", before.text):
                yield at - 1
            else:
                yield at - (before.kind is Kind.NUMBERED and not before.text)


def by_look(tokens: list[Token]) -> Iterator[int]:
    """Questions are the lines in bold, or the headings, or the outer items of a list."""

    def style(token: Token) -> tuple[object, ...]:
        return token.kind, token.block.heading, token.block.depth, token.look.is_bold

    asking = Counter(style(tokens[at]) for at in by_asking(tokens[:600]))
    for usual, _ in asking.most_common(1):
        yield from (at for at, token in enumerate(tokens) if style(token) == usual)


def by_lines(tokens: list[Token]) -> Iterator[int]:
    return (at for at, token in enumerate(tokens) if token.kind in _ANY_TEXT)


def by_gaps(tokens: list[Token], *, below_titles: bool = False) -> Iterator[int]:
    for at, token in enumerate(tokens):
        if token.kind in _ANY_TEXT and (token.gap or not at or tokens[at - 1].kind is Kind.HEADING):
            is_title = below_titles and token.is_title and not token.asks
            yield at + (is_title and any(below.asks for below in tokens[at + 1 : at + 2]))


def by_lone_keys(tokens: list[Token]) -> Iterator[int]:
    lone = [at for at, token in enumerate(tokens[:-1]) if len(token.line) == 1]
    letters = [at for at in lone if tokens[at].line.isalpha()]
    return iter([0, *(at + 1 for at in letters or lone)])


def by_count(tokens: list[Token], size: int, latest: int) -> range:
    """A title or a count may stand before the first question."""
    return range(min(latest, len(tokens) % size), len(tokens), size)


def by_pages(tokens: list[Token], *, every: bool) -> Iterator[int]:
    """A question on every slide, or only on those that ask something, with answers between."""
    firsts = [at for at, token in enumerate(tokens) if token.gap is Gap.PAGE]
    for first, end in zip(firsts, [*firsts[1:], len(tokens)], strict=False):
        shown = [at for at in range(first, end) if not tokens[at].is_aside]
        has_answer = any(tokens[at].kind is Kind.ANSWER for at in shown[:1])
        worded = [at for at in shown if tokens[at].kind in _ANY_TEXT and not has_answer]
        if every or any(tokens[at].asks or tokens[at].label for at in worded):
            yield from worded[:1]
