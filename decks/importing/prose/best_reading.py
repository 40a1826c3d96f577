"""Lets every layout read a document, and takes the reading that scores best."""

from decks.importing.prose.items import Found, Item
from decks.importing.prose.layouts import Layout, layouts
from decks.importing.prose.measure import score
from decks.importing.prose.rounds import Reading, leave_out_surroundings, read_from
from decks.importing.prose.tokens import HEADINGS, Kind, Token
from decks.importing.tables import Role, gettext_noop

_SECOND_READING = gettext_noop("The text can be read in two ways here. Is this the right one?")
_SAMPLE_LINES = 600
_GLANCE_LINES = 40
_CLOSE, _GOOD = 0.93, 0.85
_OPENERS = (Role.CATEGORY, Role.DIFFICULTY, Role.IGNORE)
_NO_START = (*HEADINGS, Kind.OPTION, Kind.ANSWER)


def best_reading(tokens: list[Token]) -> Reading:
    sample = tokens[:_SAMPLE_LINES]
    tried: dict[tuple[int, ...], tuple[float, Layout, Reading]] = {}
    for layout in layouts(tokens, sample):
        if (starts := _starts(layout, sample)) not in tried:
            has_good = any(whole > _GOOD for whole, _, _ in tried.values())
            if has_good and _starts_badly(sample, starts):
                continue
            reading = _scored(sample, read_from(sample, starts))
            # A hair's breadth does not overturn the order, in which the surer layouts come first.
            tried[starts] = reading.score.whole - len(tried) / 1000, layout, reading
            are_pairs = reading.score.whole > 0.89 and 2 * len(reading.items) >= len(sample)
            if reading.score.labelled > 0.99 or are_pairs:
                break  # None can do better.
    ranked = sorted(tried.values(), key=lambda each: -each[0])
    least = _CLOSE * ranked[0][2].score.whole
    close = [(layout, reading) for _, layout, reading in ranked[:2] if reading.score.whole >= least]
    if close[1:] and not _differences(close[0][1], close[1][1]):
        del close[1]
    if len(sample) < len(tokens):
        close = [(layout, _read_all(tokens, layout, reading)) for layout, reading in close]
    best, *others = (reading for _, reading in close)
    leave_out_surroundings(best)
    for item, answer in _differences(best, others[0]) if others else ():
        item.doubt(_SECOND_READING, answer)
    return best


def _starts_badly(tokens: list[Token], starts: tuple[int, ...]) -> bool:
    """Then it cannot come close to a good reading, and need not be read to the end."""
    end = next((start for start in starts if start >= _GLANCE_LINES), len(tokens))
    if end * 2 > len(tokens):
        return len(starts) < 3 and len(tokens) > 2 * _GLANCE_LINES
    glance = _scored(tokens[:end], read_from(tokens[:end], starts[: starts.index(end)]))
    return glance.score.whole < _GOOD * 0.7


def _differences(best: Reading, second: Reading) -> list[tuple[Item, str]]:
    """The questions to which the second reading gives another answer."""
    answers = {id(item.head): item.answer for item in second.items if item.answer}
    guessed = (item for item in best.items if item.answer and item.found is not Found.LABELLED)
    return [(i, other) for i in guessed if (other := answers.get(id(i.head), i.answer)) != i.answer]


def _starts(layout: Layout, tokens: list[Token]) -> tuple[int, ...]:
    """A category or a level above a question is part of it."""
    starts = {*layout(tokens), *(at for at, token in enumerate(tokens) if token.is_listed)}
    kinds = (token.kind for token in tokens if token.kind not in (Kind.HEADING, Kind.PLAIN))
    details_lead = next(kinds, None) is Kind.DETAIL
    moved = set()
    for start in starts:
        first = start
        while first and tokens[first - 1].kind is Kind.DETAIL:
            first -= 1
            token = tokens[first]
            is_opening = token.gap or (details_lead and token.label == Role.CATEGORY)
            start = first if not first or (token.label in _OPENERS and is_opening) else start
        moved.add(start)
    return tuple(at for at in sorted(moved - {len(tokens)}) if tokens[at].kind not in _NO_START)


def _scored(tokens: list[Token], reading: Reading) -> Reading:
    reading.score = score(reading.items, sum(token.kind not in HEADINGS for token in tokens))
    return reading


def _read_all(tokens: list[Token], layout: Layout, sample: Reading) -> Reading:
    """A sample that reads poorly may only lack its answers, which come at the end."""
    reading = read_from(tokens, _starts(layout, tokens))
    reading.score = sample.score
    return reading if sample.score.whole > _GOOD * 0.9 else _scored(tokens, reading)
