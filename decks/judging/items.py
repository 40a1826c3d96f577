"""Marks an answer to a key that lists items: "any two of", or parts with alternatives."""

from decks.judging.card import Card
from decks.judging.compare import compare, compare_synonyms
from decks.judging.findings import DOUBTFUL, PARTIAL, SAME, WRONG, Finding, Grade, best_of
from decks.judging.phrases import read_phrase
from decks.judging.tokens import Token
from decks.judging.verdicts import Reason, Strictness

_LONGEST_ITEM = 6


def _first_item(
    card: Card, strictness: Strictness, tokens: list[Token], used: list[int]
) -> tuple[Finding, int, int]:
    """How well the answer begins with an unused item, in how many tokens, and which item."""
    ends = (at for at, token in enumerate(tokens) if at and {*token.gap} & {*",;"})
    sizes = range(min(next(ends, len(tokens)), _LONGEST_ITEM), 0, -1)
    best = WRONG, 0, 0
    spare = _LONGEST_ITEM if card.key.needed == 1 else 1  # words that an item may gain
    for size in sizes:
        phrase = read_phrase(tokens[:size], card.language)
        for item, readings in enumerate(card.items):
            findings = [
                found
                for reading in (readings if item not in used else ())
                if len(phrase.content) <= len(reading.phrase.content) + spare
                for way in (compare, compare_synonyms)
                for found in way(reading, phrase, card.question)
                if found.stands_under(strictness)
                and (found.reason is not Reason.EXTRA_WORDS or card.key.needed == 1)
            ]
            if (found := best_of(findings)).grade > best[0].grade:
                best = found, size, item
        if best[0].grade is Grade.RIGHT:
            break
    return best


def weigh_items(card: Card, strictness: Strictness, tokens: list[Token]) -> Finding:
    """Enough of the items and nothing else. Commas between them are not needed."""
    worst = SAME
    used: list[int] = []
    while tokens:
        if used and tokens[0].text in card.language.and_words:
            tokens = tokens[1:]
            continue
        found, size, item = _first_item(card, strictness, tokens, used)
        if not found.grade:
            return WRONG
        worst = worst.capped(found)
        used.append(item)
        tokens = tokens[size:]
    if len(used) < card.key.needed or ("order" in card.question.asks and used != sorted(used)):
        return DOUBTFUL if used else WRONG
    if card.key.unsure:
        return DOUBTFUL if card.question.wants_title else worst.capped(PARTIAL)
    return worst
