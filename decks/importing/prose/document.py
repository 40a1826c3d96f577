"""The one shape that Word, slides, PDF, Markdown, HTML and plain text are all read into."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import IntEnum

from decks.importing.tables import LONGEST_VALUE, MAX_ROWS, PLAIN, Look, check_size, physical_lines

# A question with its options takes several lines.
_MOST_BLOCKS = 6 * MAX_ROWS


class Gap(IntEnum):
    NONE = 0
    BLANK = 1
    # A new slide, or a rule across the page.
    PAGE = 2


@dataclass(slots=True)
class Block:
    """A line, a picture or a table. A list's number or bullet is part of the text, as if typed."""

    # The line, paragraph, slide or page by which its maker would find it.
    number: int
    text: str = ""
    gap: Gap = Gap.NONE
    # The text piece by piece, unless all of it is plain.
    spans: tuple[tuple[str, Look], ...] = ()
    depth: int = 0
    heading: int = 0
    # Kept from the audience: in a slide's notes, folded away, or quoted.
    is_aside: bool = False
    is_code: bool = False
    # The name of a picture or a clip.
    media: str = ""
    rows: "list[list[list[Block]]] | None" = None

    def look(self, part: str) -> Look:
        """How most of this part of the text looks."""
        if not self.spans:
            return PLAIN
        start = "".join(text for text, _ in self.spans).rfind(part)
        shares, at = Counter({PLAIN: 0}), 0
        for text, look in self.spans if start >= 0 else ():
            shares[look] += len(text[max(start - at, 0) : max(start + len(part) - at, 0)].strip())
            at += len(text)
        return shares.most_common(1)[0][0]

    def joined(self, rest: "Block") -> "Block":
        spans = self.spans and (*self.spans, (" ", self.spans[-1][1]), *rest.spans)
        return replace(self, text=f"{self.text} {rest.text}"[:LONGEST_VALUE], spans=spans)


class Writer:
    """Collects blocks. Its attributes describe the line that is being written."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.number = self.depth = self.heading = 0
        self.gap = Gap.NONE
        self.is_aside = self.is_code = False
        # A list's number or bullet, which waits for the item's first text.
        self.marker = ""
        self._spans: list[tuple[str, Look]] = []
        self._media: list[str] = []

    def write(self, text: str, look: Look = PLAIN) -> None:
        for at, piece in enumerate(_visible(text).replace("\v", "\n").split("\n")):
            if at:
                self.end_line(or_gap=True)
            if self._spans and (self._spans[-1][1] == look or not piece.strip()):
                self._spans[-1] = (self._spans[-1][0] + piece, self._spans[-1][1])
            elif piece.strip():
                self._spans.append((piece, look))

    def run_on(self, *, is_hyphenated: bool) -> None:
        """Goes on with a line that the page's edge broke, perhaps within a word."""
        text, look = self._spans[-1] if self._spans else ("", PLAIN)
        if not (text[-2:-1].isalpha() and text.endswith("-")):
            text += " "
        self._spans[-1:] = [(text.removesuffix("-") if is_hyphenated else text, look)]

    def attach(self, name: str) -> None:
        self._media.append(name)

    def end_line(self, *, or_gap: bool = False) -> None:
        spans, self._spans = self._spans, []
        if spans or (self._media and self.marker):
            text = f"{self.marker} {''.join(text for text, _ in spans).strip()}".strip()
            kept = tuple(spans) if any(look != PLAIN for _, look in spans) else ()
            how = (self.depth, self.heading, self.is_aside, self.is_code)
            self.add(Block(self.number, text[:LONGEST_VALUE], Gap.NONE, kept, *how))
            self.marker = ""
        elif or_gap and not self._media:
            self.gap = max(self.gap, Gap.BLANK)
        while self._media:
            self.add(Block(self.number, media=self._media.pop(0), is_aside=self.is_aside))

    def add(self, block: Block) -> None:
        check_size(rows=MAX_ROWS + 1 if len(self.blocks) > _MOST_BLOCKS else 0)
        block.gap, self.gap = self.gap, Gap.NONE
        self.blocks.append(block)


def _visible(text: str) -> str:
    """Without hard spaces, soft hyphens and spaces of no width."""
    return text.replace("\xa0", " ").replace("\xad", "").replace("\u200b", "").replace("\ufeff", "")


def list_marker(number: int, style: str) -> str:
    """`style` is "a" or "A" for letters, empty for a bullet, and anything else for numbers."""
    if style in ("a", "A"):
        return chr(ord(style) + (number - 1) % 26) + ")"
    return f"{number}." if style else "•"


def of_plain_text(text: str) -> list[Block]:
    check_size(rows=(text.count("\n") - text.count("\n\n")) * MAX_ROWS // _MOST_BLOCKS)
    blocks, gap = [], Gap.BLANK
    for number, line in enumerate(physical_lines(_visible(text)), 1):
        if bare := line.strip():
            blocks.append(Block(number, bare[:LONGEST_VALUE], gap, (), line.index(bare[0])))
        gap = Gap.NONE if bare else Gap.BLANK
    return blocks
