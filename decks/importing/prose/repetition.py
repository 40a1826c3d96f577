"""What recurs at one place in a text is a label or a running head, whatever its words."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from string import ascii_lowercase

from decks.importing.columns.choices import pointers
from decks.importing.prose.document import Block, Gap
from decks.importing.prose.labels import filled, pattern
from decks.importing.prose.tokens import Kind, kind_of, read_line
from decks.importing.words import asks

_PAGE_NUMBER = pattern(
    r"(.{0,120}\b<page> |[^?]{3,60} [-–|] )(\d{1,3})((?: of | z | di |/)\d.{0,50})?[ -]*"
)
_SHORTEST_PAGE, _LONGEST_PAGE = 15, 150
# A line's start: words or signs around a number, a word and a colon, or signs alone.
_COUNTER = re.compile(r"([^\d?]{0,15})(\d{1,5})((?:[ª°] [a-z]+)?[^\s\w,]{0,3}(?: [-–])?) +(?=\S)")
_LEAD = re.compile(
    r"([^\W\d]{2,15}(?: [^\W\d]{2,15})?(?::| [-=]>)|(?i:ans|answer|odp)\.*|[^\s\w\"“'(-]{1,3})"
    r" +(.+)"
)
_ANSWER_WORD = pattern(r"<answer>\W*")
_LETTERED = re.compile(r"\(?([a-z])[.)] (.*)", re.IGNORECASE)
_UNITS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_ROMAN = [tens + unit for tens in ("", "x", "xx") for unit in _UNITS]
_SPELT = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_KEY = filled(r"(?:<answer_label>:|\d{1,4}[.)]) ?\(?")
# A pattern, and what it is to be rewritten as.
Rewrites = Iterator[tuple[str, str]]


def without_running_heads(blocks: list[Block]) -> list[Block]:
    """A text copied from pages has a line that counts them, and may have a title beside that."""
    heads: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for at, block in enumerate(blocks[:-1]):
        if at == _LONGEST_PAGE and not heads:
            return blocks
        if block.text[-1:] in "0123456789-" and (found := _PAGE_NUMBER.fullmatch(block.text)):
            heads[found[1]].append((at, int(found[2])))
    spare: set[int] = set()
    for pages in heads.values():
        places = [at for at, _ in pages]
        counts = all(
            n < m <= n + 2 and b - a > _SHORTEST_PAGE for (a, n), (b, m) in pairwise(pages)
        )
        is_title = all(re.match(r"\D{0,10}1\b", blocks[at + 1].text) for at in places)
        if len(pages) > 2 and counts and not is_title and not blocks[places[0]].heading:
            for step in (0, -1, 1):
                beside = {blocks[at + step].text for at in places}
                if not step or (len(beside) == 1 and kind_of(*beside) is Kind.PLAIN):
                    spare |= {at + step for at in places}
    return [block for at, block in enumerate(blocks) if at not in spare] if spare else blocks


def learnt_labels(texts: list[str]) -> Rewrites:
    asked = {at for at, text in enumerate(texts) if text.endswith("?")}
    yield from _other_series(texts)
    if len(asked) > 2:
        yield from _counters(texts, asked)
        yield from _leads(texts, asked)
        yield from _refrains(texts, asked)


def _are_most(places: Collection[int], asked: set[int]) -> bool:
    return len(asked.intersection(places)) > max(0.7 * len(asked), len(places) / 2)


def _counters(texts: list[str], asked: set[int]) -> Rewrites:
    """As "Riddle 3." and "GEO-017" before the questions, and "A3" before the answers."""
    shapes: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
    for at, text in enumerate(texts):
        if found := _COUNTER.match(text):
            shapes[found[1], found[3]][at] = int(found[2])
    for (before, after), lines in shapes.items():
        numbers = list(lines.values())
        is_code = re.search(r"[A-Z][-_:]$", before) and len(set(numbers)) == len(numbers)
        counts = numbers[:4] == [1, 2, 3, 4][: max(len(numbers), 3)] and (before or after)
        if (is_code or counts) and kind_of(texts[min(lines)]) in (Kind.PLAIN, Kind.OPTION):
            label = rf"^{re.escape(before)}(\d+){re.escape(after)} +"
            if _are_most(lines, asked):
                yield label, r"Q\1: " if counts else "Q: "
            elif before.rstrip(". ") == "A" and _are_most([at - 1 for at in lines], asked):
                yield label, r"A\1: "


def _leads(texts: list[str], asked: set[int]) -> Rewrites:
    """A word or a sign that starts most questions, or the only line beneath each."""
    leads: dict[str, dict[int, str]] = defaultdict(dict)
    for at, text in enumerate(texts):
        if found := _LEAD.fullmatch(text):
            leads[found[1]][at] = found[2]
    usual = {lead: lines for lead, lines in leads.items() if len(lines) > 0.7 * len(asked)}
    kinds = {lead: read_line(Block(0), texts[min(usual[lead])], Gap.NONE).kind for lead in usual}
    own = [lead for lead in usual if kinds[lead] is Kind.PLAIN]
    asking = [lead for lead in own if _are_most(usual[lead], asked) and not asks(lead[:-1])]
    asking = [lead for lead in asking if not _ANSWER_WORD.fullmatch(lead)]  # As in Jeopardy.
    yield from ((f"^{re.escape(lead)} +", "Q: ") for lead in asking)
    for lead in () if Kind.ANSWER in kinds.values() else own:
        label, lines = f"^{re.escape(lead)} +", usual[lead]
        is_sole = _are_most([at - 1 for at in lines], asked) and len(lines) > 0.4 * len(texts)
        are_keys = all(pointers(t) and _LETTERED.match(texts[at - 1]) for at, t in lines.items())
        if (are_keys and all(map(str.isalpha, lines.values()))) or _ANSWER_WORD.fullmatch(lead):
            yield label + r"(?=\w)(?!(?i:key|sheet|is )|the |all )", "Answer: "
        elif is_sole and (asking or not lead[0].isalpha()):
            yield label, "Answer: " if asking else ""


def _refrains(texts: list[str], asked: set[int]) -> Rewrites:
    """The same words between most questions and their options or answers ask nothing."""
    beneath = Counter(texts[at + 1] for at in asked if at + 2 < len(texts))
    for text, count in beneath.most_common(1):
        if count > 0.7 * len(asked) and " " in text and kind_of(text) is Kind.PLAIN:
            below = {kind_of(b) for a, b in pairwise(texts) if a == text}
            if below <= {Kind.ANSWER, Kind.OPTION} and "?" not in text:
                yield f"^{re.escape(text)}$", ""


def _other_series(texts: list[str]) -> Rewrites:
    """Options may count from W or from i, and questions from I, from One or from a."""
    lettered = [found for text in texts if (found := _LETTERED.match(text))]
    letters = "".join(found[1] for found in lettered).lower()
    runs = re.findall("wxy|pqr", letters)
    # With options from A as well, they are statements among which those choose.
    if len(runs) > max(1, 2 * letters.count("ab")):
        yield from _as_options("wxyz" if runs[0] == "wxy" else "pqrst")
    sample = "\n".join(texts)
    are_roman = "ab" not in letters and len(re.findall(r"(?m)^\(?ii[.)] [^?\n]+$", sample)) > 1
    if are_roman and re.search(rf"(?im)^(?:{_KEY}i+\)?|\(?i+[.)] .*[*✓])$", sample):
        yield from _as_options(_ROMAN[:5])
    if re.search(r"(?m)^(?:Question |Q)?\d+[.):] ", sample):
        return
    if re.search(r"(?m)^II+[.)] .*\?", sample):
        yield from _as_numbers(r"^{}[.)] ", [number.upper() for number in _ROMAN])
    elif letters.startswith("abcde") and sum("?" in found[2] for found in lettered[:5]) > 3:
        yield from _as_numbers(r"(?i)^\(?{}[.)] ", ascii_lowercase)
    elif re.search(r"(?im)^question two\b", sample):
        yield from _as_numbers(r"(?i)^question {}(?:[.:]\s*|\s[-–]\s|$)", _SPELT)


def _as_numbers(template: str, series: Sequence[str]) -> Rewrites:
    return ((template.format(old), f"Q{number}: ") for number, old in enumerate(series, 1))


def _as_options(series: Sequence[str]) -> Rewrites:
    for old, new in zip(series, "ABCDE", strict=False):
        yield rf"(?i)^\(?{old}[.)] |(?<=\s){old}\) ", f"{new}) "
        yield rf"(?i)^({_KEY}){old}(?:[.)]?$|\)| ?--| -(?= ))", rf"\1{new})"
