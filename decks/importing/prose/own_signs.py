"""A text's own ways to label options and mark the right one, rewritten as the usual ones."""

import re
from collections import Counter
from dataclasses import replace

from decks.importing.prose.document import Block
from decks.importing.words import PHRASES

_SAMPLE_LINES = 600
_OPTION_WORD = f"(?i:answer|{PHRASES['option']}) ?"
_ON_A_BOARD = r"\$?\d+00 (Question|Answer)\b.{0,60}"
_SIGN_BEFORE = r"^(?:<\w{1,10}>|[!@$^~]{1,3})(?=.*\w) ?"
_SIGN_AFTER = r"\s+(?:[xX]{1,3}|[<=-]*(?:ok|OK)|[!@#=]{1,3}|[(\[<]\w{1,10}[)\]>])$"
_SIGN = re.compile(f"{_SIGN_BEFORE}|{_SIGN_AFTER}")


def relabelled(blocks: list[Block]) -> list[Block]:
    """Changes the blocks themselves."""
    texts = [block.text[:200] for block in blocks[:_SAMPLE_LINES]]
    for pattern, label in [*_labels(texts), *_mark(texts)]:
        compiled = re.compile(pattern)
        for block in blocks:
            block.text = compiled.sub(label, block.text)
    blocks = [block for block in blocks if block.text or block.media]
    return _with_flags_as_marks(_with_bare_letters_stopped(blocks))


def _labels(texts: list[str]) -> list[tuple[str, str]]:
    sample, lines = "\n" + "\n".join(texts), len(texts)

    def count(start: str) -> int:
        return len(re.findall("\n" + start, sample))

    rewrites = []
    if count(r"[01][ \t]") * 2 > lines and count(r"0[ \t]") >= count(r"1[ \t]") > 0:
        rewrites += [(r"^0[ \t]", "- "), (r"^1[ \t]", "+ ")]
    if count(r"- ") > count(r"-[|!=] ") > 2:
        rewrites.append((r"^-[|!=] ", "+ "))
    if count(r"[-+]") * 2 > lines:  # Then "-4" is a wrong option, and not below zero.
        rewrites.append((r"^[-+](?![-+]{2})(?! )", r"\g<0> "))
    if count(rf"{_OPTION_WORD}1[:.)].*\n{_OPTION_WORD}2[:.)]") * 12 > max(lines, 12):
        rewrites.append((rf"^{_OPTION_WORD}([1-8])[:.)]", r"\1) "))
    if min(count(r"A1[.):]"), count(r"A2[.):]")) > max(count(r"(?:Q1\b|1[.)])"), 1):
        rewrites += [(rf"^A{n}[.):] ?", f"{letter}) ") for n, letter in enumerate("abcdef", 1)]
    if count(r"\d\d?\.\d\d?\.? .*\?") > max(sample.count("?") / 2, 2):  # The round's number too.
        rewrites.append((r"^\d\d?\.(\d\d?)\.? (?=[^\W\d])", r"\1. "))
    if count(r".*\?\n[RO]\. ") > 2:  # Risposta or Odpowiedź, and no initial.
        rewrites += [(r"^[RO]\. ", "R: "), (r"^[DP]\. (?=.*\?)", "Q: ")]
    if count(r"[-*•] A .*\n[-*•] B ") > 2:
        rewrites.append((r"^[-*•] ([A-F]) (?![-–=])", r"\1) "))
    if count(r"W[.)] .*\nX[.)] ") > 1:
        rewrites += [
            (rf"^(ANSWER: )?{w}[.)]", rf"\1{a})") for w, a in zip("WXYZ", "ABCD", strict=True)
        ]
    if count(PHRASES["moodle_score"]) > 2:  # An attempt at a quiz, printed from its review page.
        rewrites.append((f"^(?:{PHRASES['moodle_score']}|{PHRASES['moodle_status']})$", ""))
    if count(_ON_A_BOARD) > 3:
        rewrites.append((f"^{_ON_A_BOARD}", r"\1:"))
    return rewrites


def _mark(texts: list[str]) -> list[tuple[str, str]]:
    """A sign that one line after each question has, and not always the same line."""
    places: dict[str, list[int]] = {}
    asked = [-1]
    for at, text in enumerate(texts):
        if text.endswith(("?", ":")):
            asked.append(at)
        elif found := _SIGN.search(text):
            places.setdefault(found[0].strip(), []).append(at - asked[-1])
    usual = [sign for sign, found in places.items() if len(found) > max(0.7 * len(asked), 2)]
    if len(usual) != 1:
        return []
    sign, spread = re.escape(usual[0]), Counter(places[usual[0]])
    if len(spread) < 2 or spread.total() > min(1.5 * len(asked), len(texts) / 3):
        return []
    return [(rf"^{sign} ?(.+)|^(.*?\S)\s+{sign}$", r"\1\2 ✓")]


def _with_bare_letters_stopped(blocks: list[Block]) -> list[Block]:
    """In "A Lima", "B Quito" and "C Cusco", only the run shows that the letters are labels."""
    starts = "".join(
        b.text[0] if b.text[1:2] == " " and b.text[2:3] not in "-–=" else "." for b in blocks
    )
    for run in re.finditer("ABC(?:DE?)?", starts):
        for block in blocks[run.start() : run.end()]:
            block.text = f"{block.text[0]}){block.text[1:]}"
    return blocks


def _with_flags_as_marks(blocks: list[Block]) -> list[Block]:
    """Testownik has a file for each question, which starts with a flag for each option: X0100."""
    flags = blocks[0].text[1:] if blocks and re.fullmatch("X[01]+", blocks[0].text) else ""
    if not flags or len(blocks) != len(flags) + 2:
        return blocks
    options = zip(blocks[2:], flags, strict=True)
    return [blocks[1], *(replace(o, text=f"• {'[x] ' * int(flag)}{o.text}") for o, flag in options)]
