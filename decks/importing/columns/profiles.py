"""What a column's content says about it."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise

from decks.importing.columns.choices import pointers
from decks.importing.columns.headers import read_header
from decks.importing.tables import Cell, Line, Role, Table
from decks.importing.words import asks, built_in_category, difficulty_word, truth, whole_number

PICTURE_NAME = re.compile(
    r"\.(?:jpe?g|png|gif|webp|bmp|avif|hei[cf]|svg)$|^data:image/", re.IGNORECASE
)
SOUND_NAME = re.compile(r"\.(?:mp3|m4a|ogg|opus|wav)$|^data:audio/", re.IGNORECASE)
_TYPE_NAME = re.compile(
    r"multiple(?:.?choice)?|single(?:.?choice)?|mcq?|boolean|tf|true.?false|open", re.IGNORECASE
)


class Profile:
    def __init__(self, column: int, lines: Sequence[Line]) -> None:
        self.column = column
        self.lines = lines
        self.values = [text for line in lines if (text := line.text(column))]
        self.filled = len(self.values) / max(len(lines), 1)

    def share(self, test: Callable[[str], object]) -> float:
        some = self.values[:: len(self.values) // 300 + 1]
        return sum(bool(test(value)) for value in some) / max(len(some), 1)

    @cached_property
    def length(self) -> float:
        return sum(map(len, self.values)) / max(len(self.values), 1)

    @cached_property
    def variety(self) -> float:
        return len(set(self.values)) / max(len(self.values), 1)

    @cached_property
    def asking(self) -> float:
        return self.share(lambda value: asks(value) and not value.startswith("http"))

    @cached_property
    def numeric(self) -> float:
        return self.share(lambda value: whole_number(value.rstrip(".)")) is not None)

    @cached_property
    def cells(self) -> list[Cell]:
        return [cell for line in self.lines if (cell := line.cell(self.column))]

    @cached_property
    def has_lists(self) -> bool:
        return any(isinstance(cell, list) or cell.startswith(("['", '["')) for cell in self.cells)

    @cached_property
    def is_yes_or_no(self) -> bool:
        return self.share(lambda text: all(truth(p) is not None for p in text.split(", "))) > 0.9

    @cached_property
    def is_pointer(self) -> bool:
        return self.share(pointers) >= 0.75

    @cached_property
    def counts_up(self) -> bool:
        numbers = [
            n for value in self.values if (n := whole_number(value.rstrip(".)"))) is not None
        ]
        rising = sum(before < after for before, after in pairwise(numbers))
        return self.numeric > 0.9 and rising >= 0.9 * (len(numbers) - 1)

    @cached_property
    def repeats(self) -> bool:
        """A few values over and over, as categories are."""
        count = len(self.values)
        return (count >= 4 and self.variety <= 0.5 and len(set(self.values)) <= 40) or (
            count >= 100 and self.variety < 0.15
        )

    @cached_property
    def evident_role(self) -> Role | None:
        """What the column is whatever stands above it."""
        if self.share(difficulty_word) > 0.8 or self.share(lambda v: set(v) <= set("★☆⭐*")) > 0.8:
            return Role.DIFFICULTY
        if self.share(PICTURE_NAME.search) > 0.8:
            return Role.PICTURE
        if self.share(SOUND_NAME.search) > 0.8:
            return Role.SOUND
        if self.share(_TYPE_NAME.fullmatch) > 0.8:
            return Role.TYPE
        if self.share(lambda value: value.startswith(("http://", "https://"))) > 0.8:
            return Role.SOURCE
        if self.length < 35 and self.share(built_in_category) > 0.6:
            return Role.CATEGORY
        return None

    @cached_property
    def claim_to_question(self) -> float:
        if self.numeric > 0.5 or not self.values:
            return 0
        wordy = self.share(lambda value: " " in value)
        return (3 * self.asking + min(self.length / 60, 1) + wordy / 2 + self.variety) * self.filled


class Column(Profile):
    """All that is known of one of a table's columns: its content, its header and its role."""

    def __init__(self, table: Table, at: int, lines: Sequence[Line]) -> None:
        super().__init__(at, lines)
        self.table, self.at, self.name = table, at, table.header(at)
        self.header = read_header(self.name)
        # The header's, until its neighbours show otherwise.
        self.meaning = self.header.meaning

    @property
    def role(self) -> Role:
        return self.table.roles[self.at]

    @role.setter
    def role(self, role: Role) -> None:
        self.table.roles[self.at] = role


def columns_of(table: Table, sample_size: int = 1500) -> list[Column]:
    lines = table.sample(sample_size)
    return [Column(table, at, lines) for at in range(table.width)]
