"""Parts "Question? Answer", where that is a round's habit and not one long question."""

import re
from collections.abc import Iterable

from decks.importing.prose.items import Found, Item
from decks.importing.prose.labels import BESIDE, BLANK, filled, pattern
from decks.importing.tables import gettext_noop
from decks.importing.words import asks, starts_a_question

_SPLIT = gettext_noop("Question and answer share a line. Are they parted at the right place?")
VERDICT = re.compile(filled("<verdict>"))
_BRACKETED, *_BESIDE = (re.compile(filled(each), re.DOTALL) for each in BESIDE)
_INSTRUCTION = pattern(r"<instruction>\b|\(")


def part_lines(items: list[Item]) -> None:
    bare = [i for i in items if not i.options and i.found in (Found.NOWHERE, Found.BENEATH)]
    half = len(bare) / 2
    if sum(item.found is Found.BENEATH for item in bare) > half:
        return
    are_bracketed = sum("? (" in item.question for item in bare) > half
    patterns = [_BRACKETED, *_BESIDE] if are_bracketed else _BESIDE
    splits = [(i, split) for i in bare if (split := _by_look(i) or _by_sign(i.question, patterns))]
    if len(splits) <= half:
        return
    # Where answers follow the question mark with no sign between, any other place is a guess.
    is_marked = sum(f"{q} {a}" == i.question and q[-1] == "?" for i, (q, a, _) in splits) > half
    for item, (question, answer, is_loose) in splits:
        if item.answer:
            item.explain(item.answer)
            item.remarks = item.tokens[1:]
        item.question, item.answer, item.found = question, answer, Found.BESIDE
        is_unmarked = question[-1] != "?" and (answer.count(" ") > 2 or question[-1].isalnum())
        if is_loose or (is_marked and is_unmarked):
            item.doubt(_SPLIT)


def _by_look(item: Item) -> tuple[str, str, bool] | None:
    """The question, the answer beside it, and whether the line could be parted elsewhere too."""
    text, spans = item.question, item.head.block.spans
    last = spans[-1][0].strip(" -–—:=\t") if spans[1:] else ""
    if last and text.endswith(last) and "?" not in last and any(map(str.isalnum, last)):
        before = text.removesuffix(last).rstrip(" -–—=\t")
        if before and ("?" not in before or re.search(r"[?.)”\"]$", before)):
            is_cut = before[-1].isalnum() and starts_a_question(before) and text[len(before)] == " "
            return before, re.sub(r"^\((.*)\)$", r"\1", last), is_cut
    return None


def _by_sign(text: str, patterns: Iterable[re.Pattern[str]]) -> tuple[str, str, bool] | None:
    found = len(text) < 3000 and next(filter(None, (p.fullmatch(text) for p in patterns)), None)
    if not found or BLANK.fullmatch(answer := found[found.lastindex or 0]):
        return None
    is_loose = "?" not in found[1] and re.search(r"\s[-–—=]\s", answer)
    return found[1], answer, bool(is_loose or asks(answer) or _INSTRUCTION.match(answer))
