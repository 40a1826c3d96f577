"""Finds the answers and options among columns whose headers name them."""

from collections import Counter
from itertools import pairwise

from decks.importing.columns.assignment import FITS, UNMARKED, Assignment, by_label, give, places
from decks.importing.columns.choices import as_list, options_of
from decks.importing.columns.headers import Hint
from decks.importing.columns.profiles import Column
from decks.importing.tables import Message, Role, gettext_noop

_APART = gettext_noop("The answer is not among the options. Are the options all wrong answers?")
ALL_RIGHT = gettext_noop("The other answers are taken as right too. Are they?")
_MANY = (Role.WRONG, Role.ALSO_ACCEPT, Role.TAGS)


def settle_headers(found: Assignment) -> None:
    """A header's meaning depends on its neighbours: "A" beside "Q" is the answer."""
    plain = found.free(Role.ANSWER)
    if len(plain) > 2 and len({column.header for column in plain}) == 1:
        for column in plain:
            column.meaning = Role.OPTION
    options = found.headed(Role.OPTION)
    listed = [column for column in options if column.has_lists and found.lists_options(column)]
    if listed and len(options) > 1:
        # One list holds them all, so a "c" or a list of letters beside it is something else.
        main = max(listed, key=lambda column: column.length)
        for column in options:
            if column is not main and (column in listed or not column.header.words):
                column.meaning = Role.IGNORE if column in listed else Hint.RIGHT
        main.header, options = main.header._replace(label=""), [main]
    family = {column: (column.header.words, column.header.label.isdigit()) for column in options}
    sizes = Counter(family.values())
    for column in options:
        if sizes[family[column]] > 1 or not column.header.label:
            continue
        if max(sizes.values()) > 1 and column.is_pointer:
            column.meaning = Hint.RIGHT
        elif len(options) == 1 and column.header.label in ("a", "1"):
            column.meaning = Role.OPTION if found.free(Role.ANSWER, Hint.RIGHT) else Role.ANSWER
    # One header over several columns, as merged cells leave it.
    for before, column in pairwise(found.columns):
        may_span = before.meaning in (Role.WRONG, Role.OPTION, Role.ALSO_ACCEPT, Hint.ANSWERS)
        if may_span and not before.header.label and not column.name and column.filled > 0.5:
            is_other = column.evident_role or (column.is_pointer and column.repeats)
            column.meaning = column.meaning if is_other else before.meaning


def take_plain_headers(found: Assignment) -> None:
    for role in Role:
        if role in (Role.IGNORE, Role.QUESTION, Role.ANSWER, Role.OPTION):
            continue
        columns = found.free(role)
        if role is Role.CATEGORY:
            columns.sort(key=lambda column: column.evident_role is not Role.CATEGORY)
            give(Role.TAGS, columns[1:])
        if role is Role.DIFFICULTY:
            columns.sort(key=lambda column: "level" in column.header.words)
        give(role, columns if role in _MANY else columns[:1])


def find_headed_answers(found: Assignment) -> None:
    options = found.headed(Role.OPTION) if found.free(Role.OPTION) else []
    keys, lists = found.free(Hint.RIGHT) + found.free(Role.ANSWER), found.free(Hint.ANSWERS)
    if not options and not keys and len(lists) == 1 and not found.lists_options(lists[0]):
        give(Role.ANSWER, lists)
        return
    options, keys = (options, keys or lists) if options else (lists, keys)
    if not options and len(keys) > 1 and found.lists_options(keys[-1]):
        options = [keys.pop()]
    if not options and keys and keys[0].is_pointer:
        options = _unnamed_options(found, keys[0])
    if not options:
        keys.sort(key=lambda column: _is_unlike_an_answer(found, column))
        give(Role.ANSWER, keys[:1])
        give(Role.ALSO_ACCEPT, [column for column in keys[1:] if column.header.label])
        return
    give(Role.OPTION, options)
    options = [found.columns[at] for at in by_label(found.table, Role.OPTION)]
    flags = [column for column in keys if _is_flag(found, column, options)]
    flags = [column for column in flags if column.header.label] or flags
    # The column of an option that is never right is empty, but keeps the others in step.
    empty = [column for column in found.headed(Hint.RIGHT) if flags and not column.values]
    flags += [column for column in empty if column.header.label or column.name == flags[0].name]
    if flags and (len(flags) > 1 or flags[0].has_lists):
        give(Role.MARK, flags)
        found.take_key([column for column in keys if column not in flags], options)
    elif not found.take_key(keys, options):
        _without_key(found, keys, options)


def _is_unlike_an_answer(found: Assignment, column: Column) -> bool:
    """Beside "Answer", a yes or no under "Correct?" says how a player did."""
    is_tally = column.is_yes_or_no and found.having(Role.QUESTION)[0].asking > 0.5
    return column.filled < 0.5 or column.is_pointer or is_tally


def _is_flag(found: Assignment, column: Column, options: list[Column]) -> bool:
    if not column.is_yes_or_no or not column.has_lists:
        return column.is_yes_or_no and column.meaning is Hint.RIGHT
    sizes = [len(as_list(cell)) for cell in column.cells]
    most_options = max(len(options_of(line, places(options))) for line in found.lines)
    return min(sizes) > 0 and max(sizes) == most_options and not column.numeric


def _unnamed_options(found: Assignment, key: Column) -> list[Column]:
    for column in found.free(*Hint):
        if column.has_lists and found.style(key, [column]).fit >= FITS:
            return [column]
    columns = [column for column in found.free(Hint.UNKNOWN) if not column.evident_role]
    return columns if len(columns) > 2 and found.style(key, columns).fit >= FITS else []


def _without_key(found: Assignment, keys: list[Column], options: list[Column]) -> None:
    if keys:
        _take_poor_key(found, max(keys, key=lambda column: column.filled), options)
    elif found.having(Role.WRONG) and len(options) == 1:
        give(Role.ANSWER, options)
    elif not found.are_marked(options):
        # In "a, b, c, d, e" the last column may name the right one of the others.
        has_key = found.take_key(found.free(Hint.UNKNOWN), options) or (
            len(options) > 2 and found.take_key(options[-1:], options[:-1], fit=0.95)
        )
        found.table.doubt = found.table.doubt if has_key else Message(UNMARKED)


def _take_poor_key(found: Assignment, key: Column, options: list[Column]) -> None:
    """For a column that is headed as the answer, but in most rows names no option."""
    style, first = found.style(key, options), options[0]
    # Letters or numbers beside options of words are never the answers themselves.
    are_words = not first.is_pointer and first.share(lambda t: any(map(str.isdigit, t))) < 0.5
    if (key.is_pointer and are_words) or (style.role is Role.ANSWER and style.fit > 0.3):
        found.take_key([key], options, fit=0)  # Its faulty rows are listed one by one.
        return
    # The answer stands apart from the options, so they are wrong, or else accepted too.
    key.role = Role.ANSWER
    sizes = {sum(map(bool, options_of(line, places(options)))) for line in found.lines}
    are_others = all(column.header.has("other") for column in options)
    are_accepted = are_others and (len(sizes) > 1 or max(sizes) < 2)
    give(Role.ALSO_ACCEPT if are_accepted else Role.WRONG, options)
    if are_accepted and max(sizes) > 1 and min(sizes) > 0:
        found.table.guesses.append(Message(ALL_RIGHT))
    elif not are_accepted and (style.fit > 0.2 or key.is_pointer):
        found.table.guesses.append(Message(_APART))
