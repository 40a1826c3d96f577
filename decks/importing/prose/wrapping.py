"""Joins the lines that an editor or a mail program broke at its margin."""

import re
from itertools import pairwise

from decks.importing.prose.document import Block
from decks.importing.prose.labels import RULE
from decks.importing.prose.tokens import Kind, kind_of
from decks.importing.words import starts_a_question

_NARROWEST, _WIDEST = 45, 130
_LONGEST_JOINED = 3000
_ENDS = ("?", ":", ".", "!", "…", '?"', "?”", ")")
_OPEN, _SHUT = re.compile(r"(?<=.{20})[(\[][^()\[\]]*+$"), re.compile(r"(?:[^(]|\([^()]*\))*[)\]]")


def unwrapped(blocks: list[Block]) -> list[Block]:
    margin = _margin(blocks[:1000])
    kept = blocks[:1]
    for above, block in pairwise(blocks):
        is_broken = (margin and _is_full(above, block, margin)) or _parts_a_bracket(above, block)
        if is_broken and len(kept[-1].text) < _LONGEST_JOINED and _may_go_on(above, block):
            kept[-1] = kept[-1].joined(block)
        else:
            kept.append(block)
    return kept


def _margin(blocks: list[Block]) -> int:
    """The width of the text, if its lines break off there in mid-sentence; otherwise 0."""
    widths = sorted(_width(block) for block in blocks if " " in block.text and not block.is_code)
    margin = widths[len(widths) * 99 // 100] if widths else 0
    if not _NARROWEST <= margin <= _WIDEST:
        return 0
    full = [(a, b) for a, b in pairwise(blocks) if _is_full(a, b, margin) and _may_go_on(a, b)]
    ends = [(a.text, b.text) for a, b in full if "?" in b.text and not starts_a_question(b.text)]
    broken = sum(below[0].islower() or starts_a_question(above) for above, below in ends)
    lower = sum(below.text[0].islower() for _, below in full)
    return margin if broken > len(full) / 20 or lower > max(len(blocks) / 20, 5) else 0


def _width(block: Block) -> int:
    return block.depth + len(block.text)


def _is_full(above: Block, below: Block, margin: int) -> bool:
    """The first word below would not have fitted above, where a sentence is still open."""
    room = margin - _width(above)
    if room > 25 or room < -5 or room > len(below.text.partition(" ")[0]):
        return False
    is_next = "?" in above.text and "?" in below.text and not below.text[:1].islower()
    return not (above.text.endswith(_ENDS) or is_next)


def _parts_a_bracket(above: Block, below: Block) -> bool:
    is_open = ("(" in above.text or "[" in above.text) and _OPEN.search(above.text)
    return bool(is_open and _SHUT.match(below.text))


def _may_go_on(above: Block, below: Block) -> bool:
    if below.gap or below.heading or above.is_code or below.is_aside != above.is_aside:
        return False
    is_plain = len(below.text) > 1 and below.text[0] != ">" and kind_of(below.text) is Kind.PLAIN
    return is_plain and not any(map(RULE.fullmatch, (above.text, below.text)))
