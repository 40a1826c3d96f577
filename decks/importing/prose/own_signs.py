"""A text's own ways to label options and mark the right one, rewritten as the usual ones."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from decks.importing.columns.choices import options_within
from decks.importing.prose.document import Block, Gap
from decks.importing.prose.labels import ANSWER, HABITS, filled
from decks.importing.prose.repetition import learnt_labels, without_running_heads

_SAMPLE_LINES = 600
_SIGN_BEFORE = r"^(?:<\w{1,10}>|[!@$^~]{1,3})(?=.*\w) ?"
_SIGN_AFTER = r"\s+(?:[xX]{1,3}|[<=-]*(?:ok|OK)|[!@#=]{1,3}|[(\[<]\w{1,10}[)\]>])$"
_SIGN = re.compile(f"{_SIGN_BEFORE}|{_SIGN_AFTER}")
_LETTERED = re.compile(r"[A-Ea-d](?:[.)]| (?![-–=]))")


def relabelled(blocks: list[Block]) -> list[Block]:
    """Changes the blocks themselves."""
    blocks = without_running_heads(blocks)
    texts = [block.text[:200] for block in blocks[:_SAMPLE_LINES]]
    for pattern, label in [*_labels(texts), *_mark(texts), *learnt_labels(texts)]:
        compiled = re.compile(pattern)
        for block in blocks:
            block.text = compiled.sub(label, block.text)
        if label.startswith(r"\n"):
            blocks = [part for block in blocks for part in _lines(block)]
    blocks = [block for block in _with_letters_mended(blocks) if block.text or block.media]
    return _with_flags_as_marks(blocks)


def _lines(block: Block) -> list[Block]:
    first, *others = block.text.split("\n")
    return [replace(block, text=first), *(Block(block.number, text) for text in others)]


def _labels(texts: list[str]) -> Iterator[tuple[str, str]]:
    sample = "\n" + "\n".join(texts)
    for habit in HABITS:
        least = max(habit["least"] * len(texts), 1) if 0 < habit["least"] < 1 else habit["least"]
        if len(re.findall("\n" + filled(habit["like"]), sample)) > least:
            yield from ((filled(old), new) for old, new in habit["rewrite"].items())


def _mark(texts: list[str]) -> list[tuple[str, str]]:
    """A sign that one line after each question has, and not always the same line."""
    places: dict[str, list[int]] = {}
    asked = [-1]
    for at, text in enumerate(texts):
        if text.endswith(("?", ":")):
            asked.append(at)
        elif found := _SIGN.search(text):
            places.setdefault(found[0].strip().lower(), []).append(at - asked[-1])
    usual = [sign for sign, found in places.items() if len(found) > max(0.7 * len(asked), 2)]
    if len(usual) != 1:
        return []
    if sum(bool(ANSWER.fullmatch(text)) for text in texts) * 2 > len(asked):
        return []  # The answers are named, so the sign means something else.
    sign, spread = re.escape(usual[0]), Counter(places[usual[0]])
    if len(spread) < 2 or spread.total() > min(2 * len(asked), len(texts) / 3):
        return []
    return [(rf"(?i)^{sign} ?(.+)|^(.*?\S)\s+{sign}$", r"\1\2 ✓")]


def _with_letters_mended(blocks: list[Block]) -> list[Block]:
    """In "A Lima", "B Quito" and "C Cusco", only the run shows that the letters are labels."""
    starts = "".join([b.text[0] if _LETTERED.match(b.text) else "." for b in blocks])
    for run in re.finditer("ABC(?:DE?)?|abcd?|AB", starts):
        if run[0] == "AB" and blocks[run.start()].text[1] == " ":
            continue
        for block in blocks[run.start() : run.end()]:
            block.text = re.sub(r"^(\w)(?= )", r"\1)", block.text)
    # Options that share a line may run over into the next.
    for run in re.finditer(r"[A.]C|[a.]c|[Aa]\.", starts):
        above, below = blocks[run.start() : run.end()]
        own = options_within(f" {above.text}")[1]
        both = options_within(f" {above.text} {below.text}")[1] if own else []
        if len(both) > len(own) and not below.gap and "?" not in below.text:
            above.text, below.text = f"{above.text} {below.text}", ""
    # The first option may be stuck to its question.
    for at in reversed([run.start() for run in re.finditer(r"\.[Bb]", starts)]):
        if found := re.fullmatch(r"(.*(?:[?:]|\w\w\.)) +([Aa][.)] .+)", blocks[at].text[:2000]):
            option = replace(blocks[at], text=found[2], gap=Gap.NONE, heading=0)
            blocks[at : at + 1] = [replace(blocks[at], text=found[1]), option]
    return blocks


def _with_flags_as_marks(blocks: list[Block]) -> list[Block]:
    """Testownik has a file for each question, which starts with a flag for each option: X0100."""
    flags = blocks[0].text[1:] if blocks and re.fullmatch("X[01]+", blocks[0].text) else ""
    if not flags or len(blocks) != len(flags) + 2:
        return blocks
    options = zip(blocks[2:], flags, strict=True)
    return [blocks[1], *(replace(o, text=f"• {'[x] ' * int(flag)}{o.text}") for o, flag in options)]
