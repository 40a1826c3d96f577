"""How a column names the right option: by its text, its letter or its number."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from decks.importing.columns.choices import (
    options_of,
    places_by_letter,
    places_by_text,
    pointers,
    without_labels,
)
from decks.importing.columns.headers import POINTERS, read_header
from decks.importing.tables import Message, Role, Table, gettext_noop
from decks.importing.words import squeezed

# The templates of Kahoot, Quizizz and Blooket have this column, and all count from 1.
_TIMER = re.compile(r"time (?:limit|in seconds)", re.IGNORECASE)
FROM_ONE = gettext_noop("The right option is given by its number. Is the first option number 1?")


class KeyStyle(NamedTuple):
    role: Role
    # The share of rows in which the column, read this way, names an option.
    fit: float


def key_style(table: Table, column: int, options: Sequence[int]) -> KeyStyle:
    """A number's role is NUMBER_FROM_1 here; `first_number` settles where counting starts."""
    rows = text = letters = numbers = 0
    for line in table.sample(400):
        key, listed = line.text(column), options_of(line, options)
        if not key or sum(map(bool, listed)) < 2:
            continue
        rows += 1
        first = key if isinstance(cell := line.cell(column), str) else cell[0].strip()
        text += bool(places_by_text(first, listed) or places_by_text(first, without_labels(listed)))
        letters += bool(places_by_letter(key, listed))
        labels = pointers(key)
        numbers += bool(labels) and all(n.isdigit() and int(n) <= len(listed) for n in labels)
    # Where the options are themselves small numbers or letters, the header breaks a tie.
    points = read_header(table.header(column)).has(*POINTERS)
    counts = {Role.ANSWER: text, Role.LETTER: letters, Role.NUMBER_FROM_1: numbers}
    best = max(counts, key=lambda role: (counts[role], (role is not Role.ANSWER) == points))
    # A few cells with a comma in them do not make one column a list of options.
    total = max(rows, len(table.sample(400)) // 2 if len(options) == 1 else 1, 1)
    return KeyStyle(best, min(sum(counts.values()), 2 * counts[best], rows) / total)


def first_number(table: Table, column: int, options: Sequence[int]) -> tuple[Role, Message | None]:
    """Whether 1 means the first option or the second, or a doubt if nothing in the file tells."""
    zeros_in, lasts_in = Counter[str](), Counter[str]()  # By sheet.
    explained = [0, 0]
    explanations = table.columns(Role.EXPLANATION)
    for line in table.lines:
        labels = pointers(line.text(column))
        listed = options_of(line, options)
        while listed and not listed[-1]:
            listed.pop()
        if not labels or not labels[0].isdigit() or len(listed) < 2:
            continue
        numbers = [int(label) for label in labels]
        zeros_in[line.sheet] += 0 in numbers
        lasts_in[line.sheet] += len(listed) in numbers
        if explanations and 0 < numbers[0] < len(listed) and sum(explained) < 200:
            explanation = squeezed(line.text(explanations[0]))
            named = [squeezed(listed[numbers[0] - first]) in explanation for first in (0, 1)]
            explained[0] += named == [True, False]
            explained[1] += named == [False, True]
    by_first = (Role.NUMBER_FROM_0, Role.NUMBER_FROM_1)
    zeros, lasts = zeros_in.total(), lasts_in.total()
    leanings = {zeros_in[s] > lasts_in[s] for s in zeros_in if abs(zeros_in[s] - lasts_in[s]) > 1}
    # The odd slip against many is a faulty row; more than that is a file counted both ways.
    if len(leanings) < 2 and (zeros > 4 * lasts or lasts > 4 * zeros):
        shown = int(lasts > zeros)
        # A single row is not enough to overrule the headers.
        if max(zeros, lasts) > 1 or _stated_first(table, column, options) in (None, shown):
            return by_first[shown], None
    if zeros <= max(lasts, 1) and any(_TIMER.match(header) for header in table.headers):
        return Role.NUMBER_FROM_1, None
    if not zeros and not lasts:
        if max(explained) >= 2 and max(explained) > 4 * min(explained):
            return by_first[explained[1] > explained[0]], None
        if (stated := _stated_first(table, column, options)) is not None:
            return by_first[stated], None
        lines = table.sample(200)
        listed_rows = [options_of(line, options) for line in lines]
        if 2 * sum(r[:1] != without_labels(r)[:1] and r[0][0] == "1" for r in listed_rows) > len(
            lines
        ):
            return Role.NUMBER_FROM_1, None  # The options are numbered "1." and on.
        if table.is_sheet or (len(lines) >= 15 and {ln.text(column) for ln in lines} == {"1"}):
            table.guesses.append(Message(FROM_ONE))
            return Role.NUMBER_FROM_1, None
    doubt = gettext_noop(
        "Column “%(column)s” gives the right option by number, but the file does not show whether"
        " the first option is 0 or 1."
    )
    return by_first[len(options) > 1], Message(doubt, column=table.title(column))


def _stated_first(table: Table, column: int, options: Sequence[int]) -> int | None:
    name = table.header(column)
    if stated := re.search(r"([01])-based|\(([01])[-–]|zero", name.lower()):
        return int(stated[1] or stated[2] or 0)
    header, label = read_header(name), read_header(table.header(options[0])).label
    if header.has("index"):
        return None if label == "1" else 0
    if label in ("0", "1") and column < len(table.headers):
        return int(label)
    # Someone who heads options A to D and writes "nr" counts as people do.
    return 1 if label and header.has(*POINTERS) else None
