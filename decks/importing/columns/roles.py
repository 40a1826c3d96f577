"""Gives each column its role: by its header where it has one, and always checked by content."""

from decks.importing.columns.assignment import NO_QUESTION, Assignment, places
from decks.importing.columns.by_content import find_answers_by_content
from decks.importing.columns.by_headers import (
    find_headed_answers,
    settle_headers,
    take_plain_headers,
)
from decks.importing.columns.choices import options_within
from decks.importing.columns.headers import ANSWER_MEANINGS, Hint
from decks.importing.columns.profiles import Column
from decks.importing.tables import Message, Role, Table, gettext_noop

_LEFT_OUT = gettext_noop("These columns are left out: %(columns)s.")
_NO_OPTIONS = gettext_noop(
    "The answers are letters, but no options were found for them to point to."
)


def assign_roles(table: Table) -> None:
    """Fills in `table.roles`, and `table.doubt` where a person has to decide."""
    found = Assignment(table)
    settle_headers(found)
    question = _find_question(found)
    if question is None:
        table.doubt = Message(NO_QUESTION)
        return
    question.role = question.meaning = Role.QUESTION
    if not found.free(*ANSWER_MEANINGS):  # Then the accepted answers are all that there are.
        for column in found.free(Role.ALSO_ACCEPT)[:1]:
            column.meaning = Role.ANSWER
    take_plain_headers(found)
    if found.free(Role.OPTION, Role.ANSWER, Hint.RIGHT, Hint.ANSWERS):
        find_headed_answers(found)
    elif answers := found.free(Hint.REVERSE) or found.headed(Role.ANSWER):  # Headed, but empty.
        answers[0].role = Role.ANSWER
    else:
        find_answers_by_content(found, question)
    _take_leftovers(found)
    _check_letters(found, question)


def _find_question(found: Assignment) -> Column | None:
    if headed := [column for column in found.free(Role.QUESTION) if column.claim_to_question]:
        if headed[0].asking > 0.3 and headed[0].filled > 0.5:
            return headed[0]
        weaker = [column for column in found.free(Hint.TEXT) if column.asking > 0.5]
        return max(headed + weaker, key=lambda column: column.claim_to_question)
    for meanings in ((Hint.TEXT,), (Hint.UNKNOWN, Hint.REVERSE)):
        columns = [column for column in found.free(*meanings) if column.claim_to_question]
        any_asks = any(column.asking > 0.2 for column in columns)
        if len(columns) == 2 and not any_asks and not columns[0].repeats:
            return columns[0]  # Flash cards: the front comes first.
        if columns and (any_asks or all(column.asking <= 0.7 for column in found.columns)):
            return max(columns, key=lambda column: column.claim_to_question - column.at / 50)
    # A round's name, or a bare letter, may head the questions.
    asking = [column for column in found.columns if column.asking > 0.5]
    return next(iter(found.free(Role.QUESTION) + asking), None)


def _check_letters(found: Assignment, question: Column) -> None:
    """Answers that are all "B" or "d" point to options, which must be somewhere."""
    if found.table.doubt or found.having(Role.OPTION):
        return
    for answer in found.having(Role.ANSWER):
        if answer.share(lambda text: text.lower().rstrip(").") in tuple("abcd")) <= 0.85:
            continue
        if question.share(lambda text: options_within(text)[1]) > 0.5:
            answer.role = Role.LETTER
        elif len(answer.values) > 2 and answer.variety < 1:
            found.table.doubt = Message(_NO_OPTIONS)


def _take_leftovers(found: Assignment) -> None:
    for column in found.free(Hint.UNKNOWN, Hint.TEXT):
        role = column.evident_role
        if role is None and not found.table.headers:
            if column.repeats and column.numeric < 0.5 and 2 < column.length < 40:
                role = None if column.is_yes_or_no else Role.CATEGORY
            elif column.length > 40:
                role = Role.EXPLANATION
        if role is None and "description" in column.header.words:
            role = Role.EXPLANATION
        if role is not Role.PICTURE or not column.name:
            found.offer(role, column)
    for column in found.having(Role.TYPE):
        if column.evident_role is Role.CATEGORY:
            found.offer(Role.CATEGORY, column)
    unread = found.free(*(meaning for meaning in (*Role, *Hint) if meaning is not Role.IGNORE))
    note_left_out(found.table, places(unread))


def note_left_out(table: Table, columns: list[int]) -> None:
    """In place of any such note that the table has."""
    table.notes = [note for note in table.notes if note.text != _LEFT_OUT]
    if columns:
        table.notes.append(Message(_LEFT_OUT, columns=", ".join(map(table.title, columns))))
