"""Signs that text has gone to the wrong question, or to the wrong part of one.

A clean text is regular, so most of them count only where few other questions show them.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import compress

from decks.importing.columns.choices import LETTERS, places_by_text, pointers
from decks.importing.columns.choosing_tables import LITTLE_READ
from decks.importing.prose.items import GOES_ON, PICTURES, TWO_ANSWERS, Item
from decks.importing.prose.labels import pattern
from decks.importing.prose.measure import holds_the_next, is_evident
from decks.importing.prose.tokens import Kind, Token
from decks.importing.tables import gettext_noop
from decks.importing.words import asks

UNLIKE = gettext_noop("This is laid out unlike the other questions. Is it one, with this answer?")
BESIDE_TROUBLE = gettext_noop("The text next to this question was not understood. Is it whole?")
_TWO_IN_ONE = gettext_noop("Another question may have run into this one. Is it read rightly?")
OPTIONS = gettext_noop("An option may be missing here, or be no option. Are they all right?")
WORDING = gettext_noop("The question's wording may be cut short, or hold other text. Is it right?")
_OPTION_GOES_ON = gettext_noop("A line follows the last option. Is the option whole without it?")
_NO_YEAR = gettext_noop("The question asks for a year. Is this its answer?")
_LETTERS = gettext_noop("Some letters could not be read. Is the question right without them?")
SEVERAL = gettext_noop("More than one option may be right here. Is this the only one?")
CODE = gettext_noop("Many questions start with a code or a label. Is it part of them?")
A_LIST = gettext_noop("This looks like a list of names. Is it a question with its answer?")
SLIPS = (CODE, _TWO_IN_ONE, OPTIONS, WORDING, SEVERAL, LITTLE_READ, BESIDE_TROUBLE)
# These say nothing of how the other questions were read.
OF_CONTENT = (_NO_YEAR, _LETTERS, TWO_ANSWERS, PICTURES, CODE, A_LIST)
_RUN_IN = re.compile(
    r" (?:Q\d*:|#{2,}|•|(?<=[.\])] )[A-Z]{4,}:) \S|(?:[a-z]{2}|✅)[B-D]\) |\t(?:[a-h]\)|\d+\.) "
)
# Within a bracket, or elsewhere than at the tab.
_PARTED_AMISS = re.compile(r"[(\[][^()\[\]\0]*+(?:\0|$)|\w\W?\t")
_LETTERED = re.compile(r"\ba\)\s[^)]+\sb\) [^)]+\sc\)")
_ASKS_A_YEAR = pattern(r"<asks_a_year> [^?]*\?")
# A question and answer that are one line each, and have none of the marks looked for below.
_PLAIN_QUESTION = pattern(r"(?!<asks_a_year>)(?-i:[A-Z])[^\n\t(\[:#\ufffd.)]*+(?<=\?)")
_PLAIN_ANSWER = re.compile(r"[^\t(\[:#?\ufffd.)]*")


class _Usual:
    """What most of the questions have in common."""

    def __init__(self, sample: list[Item], last: Item) -> None:
        def commonest(count: Callable[[Item], int]) -> int:
            value, times = Counter(map(count, sample)).most_common(1)[0]
            return value if times > 0.7 * len(sample) else 0

        self.options = commonest(lambda item: len(item.options))
        self.lines = commonest(_lines)
        self.is_rare = cache(lambda sign: sum(map(bool, map(sign, sample))) <= len(sample) / 4)
        # Only after the last question is a paragraph sure not to open the next.
        self.ends_apart = _ends_apart(last) and not self.is_rare(_ends_apart)
        self.asks_back = commonest(lambda item: item.answer.endswith("?"))
        self.remarks = Counter(item.remarks[0].text for item in sample if item.remarks)
        worded = Counter(item.question for item in sample if not (item.media or item.options))
        marked = (o.text for i in sample for o in compress(i.options, i.marks) if not o.label)
        worded.update(text for text in marked if len(text) > 6)
        self.one_wording = max(worded.values(), default=0) > max(0.4 * len(sample), 3)


def doubt_slips(items: list[Item]) -> None:
    sample = [item for item in items[:: len(items) // 300 + 1] if item.is_answerable]
    if not sample:
        return
    usual = _Usual(sample, next(item for item in reversed(items) if item.is_answerable))
    for item, below in zip(items, [*items[1:], items[0]], strict=True):
        is_plain = _PLAIN_QUESTION.fullmatch(item.question) and _PLAIN_ANSWER.fullmatch(item.answer)
        is_plain = None if item.options or item.remarks or usual.one_wording else is_plain
        if not is_plain and (not item.doubts or item.cells):
            _doubt_one(item, below, usual)
        if item.remarks and _is_cut_short(item, usual):
            rest = "" if item.options else f"{item.answer} {item.remarks[0].text}"
            item.doubt(GOES_ON if rest else _OPTION_GOES_ON, rest)
        if below is items[0]:
            break
        is_loose = not (below.answer or below.marks) or (item.head.label and not below.head.label)
        if is_loose and item.is_bare and not (is_evident(below) or below.head.gap):
            item.key = below.tokens
            item.doubt(GOES_ON, f"{item.answer} {below.question}")
        elif not is_plain and _ends_in_an_opening(item, below, usual):
            below.doubt(WORDING)


def _doubt_one(item: Item, below: Item, usual: _Usual) -> None:
    is_wordy = not item.options and re.fullmatch(r"\D+", item.answer)
    if is_wordy and _ASKS_A_YEAR.fullmatch(item.question):
        item.doubt(_NO_YEAR)
    elif "\ufffd" in "".join([token.text for token in item.tokens[:6]]):
        item.doubt(_LETTERS)
    elif holds_the_next(item):
        item.doubt(UNLIKE)
    elif _hides_a_number(item, below) or _holds_another(item, usual):
        item.doubt(_TWO_IN_ONE)
    elif _has_odd_options(item, usual) if item.options else _lacks_its_options(item, usual):
        item.doubt(OPTIONS)
    elif usual.one_wording or _has_odd_wording(item, usual):
        item.doubt(WORDING)
    elif item.remarks and _names_another(item) and usual.is_rare(_names_another):
        item.doubt(TWO_ANSWERS)


def _spare(item: Item) -> list[Token]:
    """Lines that nothing shows to be an explanation, though they were taken for one."""
    return [token for token in item.remarks if not token.is_quiet]


def _has_spare_options(item: Item) -> bool:
    return sum(token.kind is Kind.OPTION for token in _spare(item)) > 1


def _names_another(item: Item) -> bool:
    """What was taken for its explanation is an option, or like one."""
    texts, spare = [option.text for option in item.options], item.remarks[:2]
    return any(t.kind is Kind.OPTION or places_by_text(t.text, texts) for t in spare if texts)


def _has_line_between(item: Item) -> bool:
    """An option goes on beneath, though its own line was far from full."""
    return any(len(o.line) < min(len(o.text), 35) and "\n" not in o.text for o in item.options)


def _ends_apart(item: Item) -> bool:
    return any(token.gap for token in item.remarks)


def _starts_small(item: Item) -> bool:
    return item.question[:1].islower() and item.question.partition(" ")[0].islower()


def _has_lines(item: Item) -> bool:
    return "\n" in item.question


def _is_out_of_order(item: Item) -> bool:
    return not LETTERS.startswith("".join([o.label for o in item.options if o.kind is Kind.OPTION]))


def _lines(item: Item) -> int:
    return sum(not token.is_quiet for token in item.tokens)


def _hides_a_number(item: Item, below: Item) -> bool:
    """The next number does not follow, and there is text here that could be its question."""
    due = int(item.label or 0) + 1
    if not item.label or below.label == str(due):
        return False
    text = "\n".join(token.line for token in item.tokens)
    is_skipped = 0 < int(below.label or 0) - due < 4
    is_numbered = re.search(rf"\s{due} ?[.)]\s" + ("" if is_skipped else r"[A-Z].*\?"), text)
    return bool(is_numbered or (is_skipped and _spare(item)))


def _holds_another(item: Item, usual: _Usual) -> bool:
    texts = [option.text for option in item.options] or [item.answer]
    asking = [text for text in texts if text.endswith("?")]
    # A title may be a question too, but then it asks from its first word.
    if len(asking) == 1 and asking[0].count(" ") > 5 and not asks(asking[0].rstrip("?")):
        return True
    if asking and item.key and not (item.options or item.answer.istitle() or usual.asks_back):
        return True
    if not item.cells and _RUN_IN.search("\n".join([item.question, *texts])):
        return True
    spare = _spare(item) if item.remarks and not item.cells and usual.is_rare(_spare) else ()
    if any(pointers(t.line) or (t.asks and len(t.text) < 200 and t.text[-1] != ":") for t in spare):
        return True
    return _has_lines(item) and bool(re.search(r"(?m)\n\d+[.)] .*\?$", item.question))


def _lacks_its_options(item: Item, usual: _Usual) -> bool:
    if _has_spare_options(item) or _LETTERED.search(item.question):
        return True
    lines = 0 if item.cells else item.question.count("\n")
    return bool(lines and re.fullmatch(r"[a-hA-H]\)?", item.answer)) or lines > 1 <= usual.options


def _has_odd_options(item: Item, usual: _Usual) -> bool:
    options = item.options
    if any(sign(item) and usual.is_rare(sign) for sign in (_has_spare_options, _has_line_between)):
        return True
    if any("\t" in option.text and not option.block.is_code for option in options):
        return True  # Two that stood side by side.
    if _is_out_of_order(item):
        is_shuffled = LETTERS.startswith("".join(sorted(option.label for option in options)))
        if usual.is_rare(_is_out_of_order) if is_shuffled else len(options) != usual.options:
            return True
    if len(options) < usual.options:
        has_spare_line = _lines(item) == usual.lines and len(options) == usual.options - 1
        return (has_spare_line and not item.cells) or bool(re.search(r"\? +\S", item.question))
    if options[0].kind is Kind.PLAIN and any(item.marks) and options[0].text.isdigit():
        return all(" " in option.text for option in options[1:])  # A key or a count above them.
    return 0 < usual.options < len(options) - 1 and options[0].kind is Kind.PLAIN


def _has_odd_wording(item: Item, usual: _Usual) -> bool:
    first, _, rest = item.question.partition("\n")
    if rest and pointers(first) and not item.cells:
        return True
    if rest and item.key and not item.options and usual.is_rare(_has_lines):
        return not item.tokens[-1].block.is_code  # No answer showed where it ends.
    is_unasked = "?" not in item.question and any("?" in t.text for t in item.tokens[1:2])
    if item.is_bare and (is_unasked or _PARTED_AMISS.search(f"{item.question}\0{item.answer}")):
        return True
    if item.head.kind is Kind.NUMBERED or item.head.media:
        return False
    if rest.count("\n") > 5 and not (item.has_letters or "?" in first):
        return True  # Running text, with nothing to show where the question starts.
    if rest and not item.head.asks and item.head.text[-1:] != "." and usual.is_rare(_has_lines):
        return not item.cells  # A title, or the end of the question above.
    is_word = item.options and item.cells and " " not in first and not asks(first)
    return bool(is_word or (_starts_small(item) and usual.is_rare(_starts_small)))


def _ends_in_an_opening(item: Item, below: Item, usual: _Usual) -> bool:
    """Whether a spare sentence, just above the next question, may be how that starts."""
    last = item.tokens[-1]
    if " " not in last.text or "?" in last.text or last.kind is not Kind.PLAIN or last.is_quiet:
        return False
    is_apart = last.gap and item.remarks and not item.cells
    if last.text.count(" ") < (1 if is_apart else 4) or item.round != below.round:
        return False
    if item.cells:
        return below.head.kind is Kind.PLAIN and len(item.cells) > usual.lines > 0
    if not item.is_answerable:
        return below.head.kind is Kind.PLAIN and last.text.endswith(".") and not last.asks
    is_usual = usual.ends_apart if is_apart else not usual.is_rare(_spare)
    is_explained = below.label and any(token.kind is Kind.DETAIL for token in item.tokens)
    is_nearer = below.head.gap < last.gap or (below.head.gap == last.gap and not is_explained)
    return last in item.remarks and is_nearer and not is_usual


def _is_cut_short(item: Item, usual: _Usual) -> bool:
    """Whether what was taken for an explanation may be the rest of the answer or last option."""
    rest = item.remarks[0]
    above = item.tokens[item.tokens.index(rest) - 1]
    end = item.options[-1].text if item.options else item.answer
    if item.cells or rest.block.is_code or rest.is_aside != above.is_aside:
        return False
    if end[-10:] not in above.line or rest.look != above.look or re.match(r"\(|http", rest.text):
        return False
    if item.options and (rest.gap or above.kind is Kind.ANSWER):
        return False
    if rest.gap:
        return end.count(" ") > 3 and usual.is_rare(_spare)  # A sentence, and then another.
    if rest.kind is above.kind is not Kind.PLAIN and not item.options:
        return True  # The next item of a list.
    is_sentence = rest.text.count(" ") > 3 or rest.text.endswith((".", "!"))
    is_wrapped = len(above.line) > 35 and " " in end and (usual.is_rare(_spare) or not is_sentence)
    is_open = end.endswith(",") or (is_wrapped and end[-1:].isalnum())
    if rest.kind is Kind.PLAIN and (is_open or rest.text.partition(" ")[0].islower()):
        return True
    is_alike = not (item.options or is_sentence) and rest.text[:1].isalnum()
    if is_alike and usual.remarks[rest.text] < 3 and len(rest.text) < 2 * len(end) + 5:
        return True  # As short as the answer, and no caption that keeps coming back.
    return (item.is_guess or not is_sentence) and usual.is_rare(_spare)
