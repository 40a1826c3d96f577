"""Finds the answers and options by what the columns hold, where no header names them."""

from collections import Counter

from decks.importing.columns.assignment import FITS, NO_ANSWER, UNMARKED, Assignment, give
from decks.importing.columns.headers import Hint
from decks.importing.columns.profiles import Column
from decks.importing.tables import Message, Role, gettext_noop
from decks.importing.words import squeezed

_TWO_ANSWERS = gettext_noop("Two columns could hold the answer. Is it the first of them?")
_NO_HEADER = gettext_noop("The file has no header, so its columns were told by what they hold.")


def find_answers_by_content(found: Assignment, question: Column) -> None:
    if not found.table.headers:
        found.table.notes.append(Message(_NO_HEADER))
    free = found.free(Hint.UNKNOWN, Hint.TEXT)
    for column in list(free):
        role = Role.ID if column.at < question.at and column.counts_up else column.evident_role
        if len(free) > 1 and found.offer(role, column):
            free.remove(column)
    if _find_key_by_content(found, question, free):
        return
    # The answer follows its question, unless nothing does.
    after = [column for column in free if column.at > question.at]
    after = after or [column for column in free[::-1] if not _is_numbering(column)]
    answers = [column for column in after if not _is_label(column)]
    if not answers or answers[0].filled < after[0].filled / 2:
        answers = after[:1]
    if not answers:
        found.table.doubt = Message(NO_ANSWER)
        return
    if len(answers) == 2 and _repeats_more(*answers):
        found.offer(Role.CATEGORY, answers.pop(0))
    first, alike = answers[0], _alike(answers)
    lists_them = first.has_lists and found.lists_options(first)
    if (len(answers) > 1 or lists_them) and found.are_marked(answers):
        give(Role.OPTION, answers)
    elif lists_them or sum(column.filled > 0.8 for column in alike) > 2:
        give(Role.OPTION, [first] if lists_them else alike)
        if _is_from_open_trivia(found):
            first.role = Role.RIGHT_FIRST
        else:
            found.table.doubt = Message(UNMARKED)
    else:
        _take_first_as_answer(found, answers)


def _take_first_as_answer(found: Assignment, columns: list[Column]) -> None:
    first, *others = columns
    first.role = Role.ANSWER
    for column in others:
        if column.has_lists and found.lists_options(column):
            column.role = Role.WRONG
        elif column not in _alike(columns):
            found.offer(Role.EXPLANATION, column)
        # After a comma, the odd extra cell is more likely the rest of the answer.
        elif others[0].filled < 0.8 and not column.name and found.table.separator != ",":
            column.role = Role.ALSO_ACCEPT
        elif column.filled > 0.8 and column.variety > 0.8:
            is_like = abs(column.numeric - first.numeric) < 0.5
            found.table.guesses[:] = [Message(_TWO_ANSWERS)] * is_like


def _is_numbering(column: Column) -> bool:
    is_serial = column.counts_up and column.values[0] in ("0", "1", "1.") and column.values[2:]
    return bool(is_serial) or (column.numeric > 0.9 and _is_label(column))


def _repeats_more(first: Column, second: Column) -> bool:
    """In a short file, a category shows only against the answers beside it."""
    are_words = first.numeric == 0 and first.length > 3 and not first.is_yes_or_no
    is_answer = second.variety > 0.9 and second.filled > 0.9 and second.length < 25
    return are_words and is_answer and first.variety < 0.7


def _is_from_open_trivia(found: Assignment) -> bool:
    """Its category, type, difficulty and question are followed by the right answer."""
    types = {value for column in found.having(Role.TYPE) for value in column.values}
    return Role.DIFFICULTY in found.table.roles and "multiple" in types <= {"multiple", "boolean"}


def _is_label(column: Column) -> bool:
    """A category or a level, and not an answer, though yes and no repeat too."""
    are_verdicts = column.is_yes_or_no and column.numeric <= 0.5
    return column.repeats and column.filled > 0.8 and not are_verdicts


def _alike(columns: list[Column]) -> list[Column]:
    """Without those so much longer than the first that they must explain it."""
    return [column for column in columns if column.length <= 2.5 * columns[0].length + 15]


def _find_key_by_content(found: Assignment, question: Column, free: list[Column]) -> bool:
    lists = [column for column in free if column.has_lists and found.lists_options(column)][:1]
    if lists and found.take_key([column for column in free if column not in lists], lists):
        give(Role.OPTION, lists)
        return True
    flags = [column for column in free if column.is_yes_or_no]
    others = [column for column in free if column not in flags and column.at > question.at]
    if 1 < len(flags) <= len(others):
        marks = _marks_in_step(found, flags, others)
        give(Role.MARK, marks)
        give(Role.OPTION, others[: len(marks)])
        return True
    if len(free) == 2:
        key, listed = sorted(free, key=lambda column: column.length)
        if listed.length > key.length and found.take_key([key], [listed]):
            listed.role = Role.OPTION
            return True
    if len(free) < 3:
        return False
    keys, options = _key_by_text(found, free) or _key_by_pointer(question, free)
    # An answer, a category and a level from 1 to 3 look much like two options and a number.
    if len(options) < 2 or not found.take_key(keys, options, FITS if len(options) > 2 else 0.9):
        return False
    give(Role.OPTION, options)
    return True


def _marks_in_step(found: Assignment, flags: list[Column], texts: list[Column]) -> list[Column]:
    """With the empty column that stands beside an option which is never right."""
    side = 1 if flags[0].at > texts[0].at else -1
    beside = [
        found.columns[text.at + side] for text in texts if text.at + side < len(found.columns)
    ]
    marks = [column for column in beside if column in flags or not column.values]
    return marks if set(flags) <= set(marks) else flags


def _key_by_text(found: Assignment, free: list[Column]) -> tuple[list[Column], list[Column]] | None:
    """The column that says again what another says, and the options that it repeats."""
    pairs: Counter[tuple[Column, Column]] = Counter()
    repeats: Counter[Column] = Counter()
    lines = found.lines[:300]
    for line in lines:
        texts = {column: text for column in free[:20] if (text := squeezed(line.text(column.at)))}
        for column, text in texts.items():
            twins = [other for other in texts if other is not column and texts[other] == text]
            repeats[column] += bool(twins)
            pairs.update((column, twin) for twin in twins)
    key = max(free[::-1], key=lambda column: (repeats[column], column in (free[0], free[-1])))
    if not repeats[key] or repeats[key] < FITS * len(lines):
        return None
    repeated = [column for column in free if pairs[key, column] > len(lines) / 50]
    return [key], _run_of([column for column in free if column is not key], repeated)


def _key_by_pointer(question: Column, free: list[Column]) -> tuple[list[Column], list[Column]]:
    """The columns of letters or small numbers, and the options to which they may point."""
    keys = [
        c for c in free if c.is_pointer and c.filled > 0.6 and (c.length < 2.5 or not c.numeric)
    ]
    if len(free) - len(keys) < 2 < len(keys):  # A quiz of sums: the options are small numbers.
        keys = keys[-1:]
    texts = [column for column in free if column not in keys]
    after = [column for column in texts if column.at > question.at]
    return keys, _run_of(texts, sorted(after, key=_is_label)[:1])


def _run_of(columns: list[Column], seeds: list[Column]) -> list[Column]:
    """Options stand side by side, and look alike."""
    if not seeds:
        return []
    run = [column for column in columns if seeds[0].at <= column.at <= seeds[-1].at]
    first, by_place = run[0], {column.at: column for column in columns}
    for step, edge in ((1, -1), (-1, 0)):
        while (column := by_place.get(run[edge].at + step)) and column in _alike([run[0], column]):
            if _is_label(column) and column.variety < first.variety / 1.5:
                break
            if column.numeric > 0.9 and first.numeric < 0.5 and len(column.lines) > 3:
                break
            run = [*run, column] if step > 0 else [column, *run]
    return run
