"""Measures "May go out of date" on a model-labelled sample, which perishable_sample.py describes.

Run `QUIZNIGHT_CORPUS=folder python -m benchmarks.perishable`. docs/editing.md explains the figures.
"""

from collections import Counter

from benchmarks.desk import corpus
from benchmarks.perishable_sample import labelled, labels, stratum
from decks.checks.perishable import goes_stale


def main() -> None:
    for language, sides in labels().items():
        strata: dict[str, Counter[str]] = {name: Counter() for name in sides["test"]["drawn_from"]}
        for text, is_perishable in labelled(corpus(), language, sides["test"]):
            is_flagged = bool(goes_stale(text))
            strata[stratum(text, language)].update(
                labelled=1,
                perishable=int(is_perishable),
                flagged=int(is_flagged),
                found=int(is_perishable and is_flagged),
            )
        print(language)
        weighted = dict.fromkeys(("found", "perishable", "flagged"), 0.0)
        for name, counts in strata.items():
            size = sides["test"]["drawn_from"][name]
            print(
                f"  {name}, {counts['labelled']} labelled of {size}: found {counts['found']} of"
                f" {counts['perishable']}, with {counts['flagged']} flags"
            )
            for what in weighted:
                weighted[what] += counts[what] * size / counts["labelled"]
        found, perishable, flags = weighted.values()
        print(f"  weighted: {found / perishable:.0%} found, {found / flags:.0%} of flags deserved")


if __name__ == "__main__":
    main()
