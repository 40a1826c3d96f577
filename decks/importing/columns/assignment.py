"""The roles that a table's columns have been given so far, and tests that guesses share."""

from collections.abc import Iterable

from decks.importing.columns.answer_keys import KeyStyle, first_number, key_style
from decks.importing.columns.choices import as_list, options_of, take_mark
from decks.importing.columns.headers import Hint, read_header
from decks.importing.columns.highlights import highlighted
from decks.importing.columns.profiles import Column, columns_of
from decks.importing.tables import Message, Role, Table, gettext_noop

NO_QUESTION = gettext_noop("No column holds questions.")
NO_ANSWER = gettext_noop("No column holds the answers.")
UNMARKED = gettext_noop("The questions have options, but nothing says which option is right.")
_TWO_KEYS = gettext_noop(
    "Either column “%(first)s” or column “%(second)s” could give the right option."
)
# The share of rows that must agree with a guess.
FITS = 0.6


def give(role: Role, columns: Iterable[Column]) -> None:
    for column in columns:
        column.role = role


def places(columns: Iterable[Column]) -> list[int]:
    return [column.at for column in columns]


class Assignment:
    def __init__(self, table: Table) -> None:
        self.table, self.lines = table, table.sample()
        self.columns = columns_of(table)
        table.roles = [Role.IGNORE] * len(self.columns)

    def headed(self, *meanings: Role | Hint) -> list[Column]:
        return [column for column in self.columns if column.meaning in meanings]

    def free(self, *meanings: Role | Hint) -> list[Column]:
        """The columns so headed that hold something and have no role yet."""
        return [c for c in self.headed(*meanings) if c.role is Role.IGNORE and c.values]

    def having(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.role is role]

    def offer(self, role: Role | None, column: Column) -> bool:
        """Gives it the role, unless another column has that."""
        if role is None or role in self.table.roles:
            return False
        column.role = role
        return True

    def lists_options(self, column: Column) -> bool:
        """Lists of accepted answers vary in length; lists of options hardly do."""
        rows = [as_list(cell) for cell in column.cells]
        long = sum(len(row) > 2 for row in rows)
        marked = sum(any(take_mark(item)[1] for item in row) for row in rows)
        may_have_key = bool(self.free(Hint.RIGHT, Hint.UNKNOWN))
        return max(long, marked) > 0.8 * len(rows) or (may_have_key and all(r[1:] for r in rows))

    def style(self, key: Column, options: list[Column]) -> KeyStyle:
        return key_style(self.table, key.at, places(options))

    def take_key(self, candidates: list[Column], options: list[Column], fit: float = FITS) -> bool:
        """Gives a role to the candidate that names an option best, if any fits so well."""
        styles = {column: self.style(column, options) for column in candidates}
        fitting = [column for column in candidates if styles[column].fit >= fit]
        if not fitting:
            return False
        question = self.having(Role.QUESTION)[0]

        def merit(column: Column) -> tuple[float, bool, bool, bool]:
            is_number = styles[column].role is Role.NUMBER_FROM_1
            # Levels and points stand before the question, or never fall from row to row.
            is_mixed = len(column.values) < 8 or column.values != sorted(column.values)
            share = round(styles[column].fit * column.filled, 1)
            return share, not is_number, is_mixed, column.at > question.at

        key = max(fitting, key=merit)
        role = styles[key].role
        for column in candidates:
            if column not in fitting and column.length > 25 and column.name:
                self.offer(Role.EXPLANATION, column)
        if role is Role.NUMBER_FROM_1:
            role, self.table.doubt = first_number(self.table, key.at, places(options))
        rivals = [column for column in fitting if column is not key and merit(column) == merit(key)]
        if rivals and key.meaning is Hint.UNKNOWN and role is not Role.ANSWER:
            first, second = map(self.table.title, (key.at, rivals[0].at))
            self.table.doubt = Message(_TWO_KEYS, first=first, second=second)
        key.role = role
        return True

    def are_marked(self, options: list[Column]) -> bool:
        odd = [highlighted(line, places(options)) for line in self.lines]
        # The same later column in every row is only a coloured column.
        if len(odd) > 3 and odd[0] != [0] and odd.count(odd[0]) == len(odd):
            odd = [[] for _ in odd]
        marked = sum(
            0 < sum(take_mark(option)[1] for option in listed) < len(listed) or bool(stands_out)
            for line, stands_out in zip(self.lines, odd, strict=True)
            if (listed := options_of(line, places(options)))
        )
        return marked >= FITS * len(self.lines)


def by_label(table: Table, *roles: Role) -> list[int]:
    """These roles' columns in the order of their labels, since JSON may list B before A."""
    columns = table.columns(*roles)
    labels = {at: read_header(table.header(at)).label for at in columns}
    are_labelled = len(set(labels.values()) - {""}) == len(columns)
    return sorted(columns, key=lambda at: labels[at].zfill(2)) if are_labelled else columns
