"""What comparing an answer with one reading of a key shows, before strictness is applied.

Strictness only ever strikes findings out, so stricter settings cannot accept more.
"""

from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from decks.judging.verdicts import Reason, Strictness


class Grade(IntEnum):
    WRONG = 0
    DOUBTFUL = 1  # referred, best guess wrong
    PROBABLE = 2  # referred, best guess right
    RIGHT = 3


class Finding(NamedTuple):
    grade: Grade
    reason: Reason = Reason.DIFFERENT
    distance: float = 0  # how much was forgiven; decides between the key and a wrong option
    misspelt: bool = False
    short_name: bool = False
    years_off: int | Fraction = 0
    percent_off: int | Fraction = 0

    @property
    def needs_margin(self) -> bool:
        return bool(self.years_off or self.percent_off)

    @property
    def rank(self) -> tuple[Grade, float]:
        return self.grade, -self.distance

    def stands_under(self, strictness: Strictness) -> bool:
        return not (
            (self.misspelt and not strictness.typos)
            or (self.short_name and strictness.names == "full")
            or (self.years_off and self.years_off > strictness.year_margin)
            # As floats, a gap of exactly 0.1% equals a margin of 0.1.
            or (self.percent_off and float(self.percent_off) > float(strictness.number_margin))
        )

    def capped(self, best: "Finding") -> "Finding":
        """This finding, but of no better grade than `best`."""
        is_better = best.grade < self.grade
        return self._replace(grade=best.grade, reason=best.reason) if is_better else self


WRONG = Finding(Grade.WRONG)
DOUBTFUL = Finding(Grade.DOUBTFUL, Reason.UNSURE)
PARTIAL = Finding(Grade.PROBABLE, Reason.PARTIAL)
ADDS = Finding(Grade.PROBABLE, Reason.EXTRA_WORDS)
SIMILAR = Finding(Grade.PROBABLE, Reason.SIMILAR)
SAME = Finding(Grade.RIGHT, Reason.EQUIVALENT)
# Wrong, by a word that stands in place of the key's own. It overrules a shorter accepted answer:
# where "Otto III" and "Otto" are both right, "Otto I" is not "Otto" and something more.
CONTRADICTS = Finding(Grade.WRONG, distance=1)


def best_of(findings: list[Finding]) -> Finding:
    return max(findings, key=lambda found: (found.grade, -found.distance)) if findings else WRONG
