"""Which of a file's tables hold questions, and how far their columns' roles can be believed."""

import re

from decks.importing.columns.answer_sheets import with_answers_joined
from decks.importing.columns.assignment import NO_ANSWER, NO_QUESTION, UNMARKED
from decks.importing.columns.headers import Hint
from decks.importing.columns.mixed_rows import align_mixed_rows
from decks.importing.columns.profiles import Column, Profile, columns_of
from decks.importing.columns.roles import assign_roles
from decks.importing.tables import KEY_ROLES, Message, Role, Table, gettext_noop
from decks.importing.words import squeezed

LEFT_OUT = gettext_noop("“%(name)s” holds no questions, and is left out.")
LITTLE_READ = gettext_noop("Parts of the text were not understood. Is the rest read rightly?")
LIKE_OPTIONS = gettext_noop("The answers look like lists of options. Is the whole line the answer?")
_NOT_QUESTIONS = gettext_noop("The rows do not look like questions and answers.")
_FIRST_ASKS = gettext_noop("No column reads like questions. Is the right one taken for them?")
_HELP_SHEET = re.compile(r"instru[ck]\w+|istruzioni|read ?me|help|how to.*|pomoc", re.IGNORECASE)
_SUM = re.compile(r"\d+(?: ?[-+*/x×÷] ?\d+)+ ?=?")


def question_tables(tables: list[Table], notes: list[Message]) -> list[Table]:
    """Each with its roles. `notes` is told of the sheets that are left out."""
    tables = _merged(with_answers_joined(tables))
    for table in tables:
        if not table.roles:
            assign_roles(table)
            align_mixed_rows(table)
            if _is_grid_of_questions(table):
                table.doubt = Message(NO_ANSWER)
            elif not table.doubt and not _is_credible(table):
                table.doubt = Message(_NOT_QUESTIONS)
    return _without_side_tables(tables, notes)


def _merged(tables: list[Table]) -> list[Table]:
    """Sheets with the same headers are one table, so that all their rows tell what a column is."""
    merged: dict[object, Table] = {}
    for at, table in enumerate(tables):
        shape = (*map(squeezed, table.headers), table.separator, *table.roles)
        first = merged.setdefault(shape if table.headers and not table.doubt else at, table)
        if first is not table:
            first.lines += table.lines
    return list(merged.values())


def _is_grid_of_questions(table: Table) -> bool:
    """A board with a column of clues for each category, and no answers anywhere."""
    is_unmarked = table.doubt is not None and table.doubt.text == UNMARKED
    answers = table.columns(Role.OPTION if is_unmarked else Role.ANSWER)
    if not answers or (Role.OPTION in table.roles and not is_unmarked):
        return False
    columns = columns_of(table, 200)
    question, answer = columns[table.roles.index(Role.QUESTION)], columns[answers[0]]
    if answer.meaning is not Hint.UNKNOWN:
        return False
    if all(column.share(lambda text: text.endswith("?")) > 0.5 for column in (question, answer)):
        return True
    prose = [c for c in columns if c.filled > 0.5 and c.share(lambda t: t.count(" ") > 2) > 0.6]
    if len(prose) < 3 or answer not in prose:
        return False
    # A question may also be followed by a long answer and its explanation.
    return not (question is prose[0] and question.asking > 0.6 and answer.asking < 0.25)


def _is_prose(table: Table, question: Column) -> bool:
    """Punctuation parts the lines of any text, but unevenly, and they start in mid-sentence."""
    widths = {len(line.cells) for line in table.sample(200)}
    is_ragged = table.separator in (",", ":", ";") and len(widths) > 2
    return is_ragged and question.asking < 0.25 and question.share(lambda t: t[0].islower()) > 0.2


def _is_credible(table: Table) -> bool:
    """A list of names and scores has two columns too. What is barely credible is noted."""
    question = Column(table, table.roles.index(Role.QUESTION), table.sample())
    if _is_prose(table, question):
        table.guesses.append(Message(LITTLE_READ))
    if question.meaning is Role.QUESTION or Role.OPTION in table.roles:
        return True
    answer = next((Column(table, at, question.lines) for at in table.columns(*KEY_ROLES)), question)
    if answer is not question and answer.meaning is not Hint.UNKNOWN:
        return True
    if answer.filled < 0.5:
        table.guesses.append(Message(LITTLE_READ))
    elif answer is not question and answer.share(lambda text: text.count(" / ") > 1) > 0.5:
        table.guesses.append(Message(LIKE_OPTIONS))
    are_sums = question.share(_SUM.fullmatch) > 0.8 and answer.numeric > 0.8
    # As Quizlet and Anki write them.
    are_cards = table.width == 2 and table.separator in ("\t", "---") and answer.numeric < 0.5
    is_from_a_bot = table.separator == "`"  # Only trivia bots use it.
    if question.asking > 0.25 or are_sums or are_cards or is_from_a_bot:
        return True
    if question.length < 1.5 * answer.length:
        table.guesses.append(Message(_FIRST_ASKS))
    wordy = max(column.share(lambda text: text.count(" ") >= 2) for column in (question, answer))
    return table.width <= 3 and wordy > 0.5


def _is_side(table: Table) -> bool:
    if table.doubt and table.doubt.text in (NO_QUESTION, NO_ANSWER, _NOT_QUESTIONS):
        return True
    if _HELP_SHEET.fullmatch(table.lines[0].sheet) and not table.is_sheet:
        return True
    is_bare = not table.headers and not table.columns(Role.OPTION)
    is_unsure = is_bare or (bool(table.doubt) and table.is_sheet)
    return is_unsure and Profile(table.roles.index(Role.QUESTION), table.sample()).asking < 0.25


def _without_side_tables(tables: list[Table], notes: list[Message]) -> list[Table]:
    """Beside the questions, a workbook may have instructions and scores, and JSON its settings."""
    main = [table for table in tables if not _is_side(table)]
    main = main or [table for table in tables if not table.doubt]
    main = main or [max(tables, key=lambda table: len(table.lines))]
    kept = set(map(id, main))
    for table in (table for table in tables if id(table) not in kept):
        if table.lines[0].sheet:
            notes.append(Message(LEFT_OUT, name=table.lines[0].sheet))
        else:
            for line in table.lines:
                line.fault = table.doubt or Message(_NOT_QUESTIONS)
            table.doubt, table.notes = None, []
            main.append(table)
    return main
