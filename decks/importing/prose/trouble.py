"""Trouble spreads: what went wrong in one place casts doubt on whatever nothing vouches for."""

from collections import Counter
from itertools import pairwise

from decks.importing.columns.choices import LETTERS, places_by_text, pointers
from decks.importing.prose.document import Gap
from decks.importing.prose.items import Found, Item
from decks.importing.prose.measure import is_keyed
from decks.importing.prose.slips import OF_CONTENT, SLIPS
from decks.importing.prose.tokens import HEADINGS, Kind, Token
from decks.importing.tables import MAX_OPTIONS
from decks.importing.words import starts_a_question

# With so many of its questions in trouble, and in more than one place, a layout is unproven.
_SHARE = 0.1
_TALK = (Kind.PLAIN, *HEADINGS)


class Trouble:
    """`lost` are the stretches of left-over text that may hold questions."""

    def __init__(self, items: list[Item], tokens: list[Token], lost: list[list[Token]]) -> None:
        self.items, self.tokens, self.lost = items, tokens, lost
        [(size, count)] = Counter(len(item.cells) for item in items).most_common(1) or [(0, 0)]
        # Bare lines are read as a table's rows, which keep only some of their doubts.
        size *= count * 2 > len(items)
        self.rows = {item for item in items if size and item.cells}
        self.faulty = {item for item in items if _is_faulty(item, size)}
        self.doubted = {
            item
            for item in items
            for doubt in item.doubts
            if doubt.message.text not in OF_CONTENT
            and (doubt.message.text in SLIPS or item not in self.rows)
        }
        # Where several options stand out, a look may mean something else than "right".
        self.doubted.update(i for i in items if i.found is Found.EMPHASISED and sum(i.marks) > 1)

    @property
    def is_widespread(self) -> bool:
        troubled = self.faulty | self.doubted
        # Mere talk between two rounds concerns only its neighbours.
        lost = sum(any(t.kind not in _TALK or t.asks for t in run) for run in self.lost)
        if len(troubled) + lost < max(_SHARE * len(self.items), 2):
            return False
        # One slip may spoil two questions that follow each other.
        places = sum(b in troubled and a not in troubled for a, b in pairwise([None, *self.items]))
        return places + lost > 1 or len(troubled) > 2

    def neighbours(self) -> list[Item]:
        """The questions that may have lost lines to a fault or to left-over text, or won some."""
        runs = [*self.lost, *(item.tokens for item in self.faulty)]
        if not runs:
            return []
        after, before = dict(pairwise(self.tokens)), {b: a for a, b in pairwise(self.tokens)}
        above = {after.get(run[-1]): run for run in runs}
        below = {before.get(run[0]): run for run in runs}
        return [
            item
            for item in self.items
            if ((run := above.get(item.tokens[0])) and not _starts_clearly(item, run))
            or ((run := below.get(item.tokens[-1])) and not _ends_clearly(item, run[0]))
        ]

    def vouched_for(self) -> set[Item]:
        """The questions of which every part is labelled, with no line to spare."""
        before = {b: a for a, b in pairwise(self.tokens)}
        [(usual, _)] = Counter(len(item.options) for item in self.items).most_common(1)
        ends = {item.tokens[-1] for item in self.items if _is_labelled_throughout(item, usual)}
        cut = {before.get(run[0]) for run in self.lost if not run[0].gap}
        vouched = set()
        for item, below in pairwise([*self.items, None]):
            if item is None or item.tokens[-1] not in ends or item.tokens[-1] in cut:
                continue
            if item.label:
                is_fenced = not below or below.label in ("1", str(int(item.label) + 1))
            else:
                above = before.get(item.tokens[0])
                is_first = not above or above in ends or _is_set_off(item, item.head)
                is_asked = item.is_plainly_asked or bool(item.options)
                is_whole = is_first and is_asked and "\n" not in item.question
                is_fenced = is_whole or item.head.kind is Kind.NUMBERED
            if is_fenced or (item.label and "\n" not in item.question and not item.remarks):
                vouched.add(item)
        return vouched


def _is_faulty(item: Item, size: int) -> bool:
    """A numbered question that merely lacks its answer says nothing against the others."""
    if size and item.cells:
        return len(item.cells) != size and not is_keyed(item.cells)
    if item.found is Found.NOWHERE:
        is_marked = len({option.look for option in item.options}) > 1
        is_plain = item.head.kind is Kind.NUMBERED and item.is_plainly_asked and not is_marked
        return not is_plain or bool(item.remarks or item.cells) or len(item.options) > MAX_OPTIONS
    return len(item.options) > MAX_OPTIONS or not (item.question or item.media)


def _is_labelled_throughout(item: Item, usual: int) -> bool:
    """Options without letters must at least be as many as is usual."""
    if item.found is not Found.LABELLED or any(not token.is_quiet for token in item.remarks):
        return False
    if not item.options:
        return not item.has_letters or item.tokens[-1].kind is Kind.OPTION
    letters, texts = "".join(o.label for o in item.options), [o.text for o in item.options]
    named = sum(item.marks) or len(places_by_text(item.answer, texts) or pointers(item.answer))
    is_listed = len(texts) == usual or all(option.kind is not Kind.PLAIN for option in item.options)
    return named == 1 and is_listed and (LETTERS.startswith(letters) or letters.isdigit())


def _is_set_off(item: Item, edge: Token) -> bool:
    """Whether the gap above this line is wider than any within the question."""
    return edge.gap > max((token.gap for token in item.tokens[1:]), default=Gap.NONE)


def _starts_clearly(item: Item, above: list[Token]) -> bool:
    if item.head.kind is Kind.NUMBERED or item.head.gap is Gap.PAGE:
        return True
    # Text that asks nothing may be how this question opens, however far above it stands.
    is_another = any("?" in token.text or token.kind is not Kind.PLAIN for token in above)
    is_closed = above[-1].kind in (Kind.OPTION, Kind.ANSWER) or item.found is Found.BESIDE
    is_whole = is_closed and starts_a_question(item.question) and item.question[0].isupper()
    return is_another and (is_whole or _is_set_off(item, item.head))


def _ends_clearly(item: Item, below: Token) -> bool:
    if below.kind is Kind.NUMBERED or below.gap is Gap.PAGE or _is_set_off(item, below):
        return True
    if item.found is Found.BESIDE:
        return starts_a_question(below.text)
    is_closed = item.options and item.tokens[-1].kind is Kind.ANSWER
    return item.found is Found.LABELLED and bool(is_closed or below.gap or below.asks)
