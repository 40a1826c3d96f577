"""Questions on one sheet, and their answers under the same numbers on another."""

from decks.importing.columns.headers import Hint, meaning_of
from decks.importing.columns.profiles import Profile
from decks.importing.tables import Role, Table

_KEYS = (Role.ANSWER, Hint.RIGHT, Hint.ANSWERS)


def with_answers_joined(tables: list[Table]) -> list[Table]:
    """Only where one table has just numbers and answers, and one other has the same numbers."""
    keys = [table for table in tables if _is_key(table)]
    if len(keys) != 1:
        return tables
    key = keys[0]
    answers = {line.text(0): line.cell(1) for line in key.lines}
    asking = [
        table
        for table in tables
        if table is not key
        and (Role.QUESTION in _meanings(table) or not table.headers)
        and not table.roles
        and sorted(line.text(0) for line in table.lines) == sorted(answers)
    ]
    if len(asking) != 1 or len(answers) != len(key.lines):
        return tables
    table, width = asking[0], asking[0].width
    if table.headers:
        name = key.headers[1] if key.headers else "answer"
        table.headers = [*table.headers, *[""] * (width - len(table.headers)), name]
    for line in table.lines:
        line.cells = [*map(line.cell, range(width)), answers[line.text(0)]]
    return [other for other in tables if other is not key]


def _meanings(table: Table) -> list[Role | Hint]:
    return [meaning_of(header) for header in table.headers]


def _is_key(table: Table) -> bool:
    meanings = _meanings(table)
    if not meanings and not table.roles and table.width == 2:  # Then its sheet's name must say so.
        is_named = meaning_of(table.lines[0].sheet) in _KEYS
        return is_named and Profile(0, table.sample()).numeric > 0.9
    return len(meanings) == 2 and meanings[0] is Role.ID and meanings[1] in _KEYS
