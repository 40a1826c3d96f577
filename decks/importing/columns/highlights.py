"""The option that a sheet marks as right by its look alone."""

from collections.abc import Sequence

from decks.importing.tables import PLAIN, Line, Look


def odd_one(looks: Sequence[Look]) -> int | None:
    """The place of the only one that is bold, filled, coloured or the like."""
    for values in zip(*looks, strict=True):
        odd = [at for at, value in enumerate(values) if value and values.count(value) == 1]
        if len(odd) == 1 and len(set(values)) == 2:
            return odd[0]
    return None


def standing_out(looks: Sequence[Look]) -> list[bool]:
    """As `odd_one`, though several may be bold, highlighted or underlined together."""
    if (odd := odd_one(looks)) is not None:
        return [at == odd for at in range(len(looks))]
    several = map(
        list, zip(*((x.is_bold, bool(x.fill), x.is_underlined) for x in looks), strict=True)
    )
    return next((marks for marks in several if any(marks) and not all(marks)), [])


def look_of(line: Line, column: int) -> Look:
    return line.looks[column] if column < len(line.looks) else PLAIN


def highlighted(line: Line, columns: Sequence[int]) -> list[int]:
    """The place, among these columns, of the cell that stands out; empty if none does."""
    filled = [at for at, column in enumerate(columns) if line.looks and line.text(column)]
    odd = odd_one([look_of(line, columns[at]) for at in filled])
    return [] if odd is None else [filled[odd]]
