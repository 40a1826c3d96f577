"""Learns the points of "May go out of date" from the development side of the labelled sample, and
from the model-written questions in perishable_written/, where "+" marks the perishable ones.

Run `QUIZNIGHT_CORPUS=folder python -m benchmarks.perishable_points` after changing the word lists.
"""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.desk import corpus
from benchmarks.perishable_sample import labelled, labels
from decks.checks.perishable import POINTS
from decks.checks.perishable.evidence import Reason, reasons_in

# Log odds at which to flag: as low as keeps two in three flags deserved, with each bank left out of
# the learning in turn. That flatters the share found, as the word lists were written from them all.
ENOUGH = {"en": -1.2, "pl": -0.7, "it": -1.2}
ROUNDS = 2
FEWEST_QUESTIONS = 4  # A rarer sign gets no points.
# Words and pairs of signs are many and each is seen seldom, so they need more proof.
TRUST = {"reason": 1.0, "context": 1.0}
LESS_TRUST = 0.5
WRITTEN = Path(__file__).with_name("perishable_written")
HEADING = """\
# A question is flagged if the points for the signs of one of its reasons come to more than 0.
# evidence.py finds the signs. Written by `python -m benchmarks.perishable_points`.
"""


def examples() -> Iterator[tuple[str, bool]]:
    for language, sides in labels().items():
        yield from labelled(corpus(), language, sides["development"])
        for line in (WRITTEN / f"{language}.txt").read_text(encoding="utf-8").splitlines():
            yield line[2:], line.startswith("+")


def row(reason: Reason) -> dict[str, float]:
    return {
        f"{table}: {sign}": TRUST.get(table, LESS_TRUST)
        for table, signs in reason.signs.items()
        for sign in signs
    }


def learn(questions: list[tuple[str, bool]]) -> tuple[int, dict[str, int]]:
    """What every reason starts with, and each sign's points. Ten are one in log odds."""
    found = [[row(reason) for reason in reasons_in(text)] for text, _ in questions]
    seen = Counter(sign for rows in found for sign in set().union(*rows))
    signs = DictVectorizer().fit([{sign: 1} for sign in seen if seen[sign] >= FEWEST_QUESTIONS])
    table = signs.transform([each for rows in found for each in rows])
    owners = np.repeat(range(len(found)), [len(rows) for rows in found])
    verdicts = np.array([is_perishable for _, is_perishable in questions])[owners]
    # A label is for a whole question. All its reasons share it at first, and then its best has it.
    model = LogisticRegression(C=0.7, max_iter=1000)
    model.fit(table, verdicts, sample_weight=1 / np.bincount(owners)[owners])
    for _ in range(ROUNDS):
        best = list({owners[at]: at for at in model.decision_function(table).argsort()}.values())
        model.fit(table[best], verdicts[best])
    points = {
        sign: round(10 * weight * TRUST.get(sign.split(": ")[0], LESS_TRUST))
        for sign, weight in zip(signs.feature_names_, model.coef_[0], strict=True)
    }
    for language, enough in ENOUGH.items():
        points[f"reason: in {language}"] -= round(10 * enough)
    return round(10 * model.intercept_[0]), points


def main() -> None:
    start, points = learn(list(examples()))
    tables = defaultdict(list)
    for name in sorted(filter(points.get, points), key=lambda name: -points[name]):
        table, sign = name.split(": ")
        tables[table].append(f"{sign} {points[name]}".replace(" ", "~"))  # Kept on one line.
    parts = [f"{HEADING}start = {start}\n"]
    for table, entries in sorted(tables.items()):
        lines = textwrap.fill(", ".join(entries), 100, break_on_hyphens=False).replace("~", " ")
        parts.append(f'{table} = """\n{lines}\n"""\n')
    POINTS.write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
