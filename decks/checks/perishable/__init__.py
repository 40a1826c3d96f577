"""Finds questions whose answers may change, by their wording, in any language with word lists."""

import tomllib
from functools import cache
from itertools import repeat
from pathlib import Path

from decks.checks.perishable.evidence import Reason, reasons_in

POINTS = Path(__file__).with_name("points.toml")


def goes_stale(text: str) -> str | None:
    """The words that tie the answer to the day on which it was written."""
    score, best = max(
        ((_score(reason), reason.phrases) for reason in reasons_in(text)), default=(0, [])
    )
    if score <= 0:
        return None
    return " … ".join(" ".join(filter(str.isalnum, phrase)) for phrase in best)


def _score(reason: Reason) -> int:
    start, tables = _points()
    for table, signs in reason.signs.items():
        start += sum(map(tables.get(table, {}).get, signs, repeat(0)))
    return start


@cache
def _points() -> tuple[int, dict[str, dict[str, int]]]:
    """What every reason starts with, and each sign's points by its table."""
    written = tomllib.loads(POINTS.read_text(encoding="utf-8"))
    start = written.pop("start")
    tables: dict[str, dict[str, int]] = {}
    for table, entries in written.items():
        pairs = (entry.strip().rsplit(" ", 1) for entry in entries.split(","))
        tables[table] = {sign: int(points) for sign, points in pairs}
    return start, tables
