"""Doubts about a reading as a whole. A guess is sure enough only where it is the text's habit."""

import re
from collections import Counter

from decks.importing.columns.choosing_tables import LIKE_OPTIONS, LITTLE_READ
from decks.importing.prose.items import Found, Item
from decks.importing.prose.measure import is_evident
from decks.importing.prose.results import doubt_results
from decks.importing.prose.rounds import Reading
from decks.importing.prose.same_line import VERDICT
from decks.importing.prose.slips import BESIDE_TROUBLE, UNLIKE, doubt_slips
from decks.importing.prose.tokens import Kind, Token
from decks.importing.prose.trouble import Trouble
from decks.importing.tables import gettext_noop
from decks.importing.words import asks, truth

_EMPHASIS = gettext_noop("Only its look sets this option apart. Is it the right one?")
_LIKE_A_LABEL = gettext_noop("Most answers start with the same word. Is it part of them?")
_LONG = gettext_noop("Nothing labels this long text as the answer. Is it the answer?")
_BETWEEN_OPTIONS = re.compile(r", |  +|[|;\t]| (?:/|or|czy|oppure) |(?:^| )\d[.)](?!\d)")
_LABEL = re.compile(r"(?:[^\W\d]+ ?){1,3}[-–:.=]+ |[^\w\s\"“„«$£€'(]+ ?")
SURE_SCORE = 0.45


def doubt_the_odd(reading: Reading, tokens: list[Token], lost: list[list[Token]]) -> None:
    items = reading.items
    bare = [item for item in items if item.is_bare]
    numbered = sum(item.head.kind is Kind.NUMBERED for item in items) / max(len(items), 1)
    _doubt_rare_emphasis(items)
    _doubt_strays(items, bare, are_numbered=numbered > 0.5)
    _doubt_answers_all_alike(bare)
    doubt_slips(items)
    doubt_results(items)
    trouble = Trouble(items, tokens, lost)
    unproven = set(items) if trouble.is_widespread else set()
    if is_a_muddle := _is_a_muddle(reading, numbered):
        unproven |= set(items) - trouble.rows
    vouched = trouble.vouched_for() if unproven else set()
    # Amid a muddle, a few may look labelled by chance.
    if is_a_muddle and len(vouched) < min(max(0.3 * len(items), 3), len(items)):
        vouched.clear()
    unproven -= vouched
    for item in unproven:
        item.doubt(LITTLE_READ)
    for item in set(trouble.neighbours()) - unproven:
        item.doubt(BESIDE_TROUBLE)


def _doubt_rare_emphasis(items: list[Item]) -> None:
    """One option may be in italics only because it is a title."""
    emphasised = [item for item in items if item.marks and item.found is Found.EMPHASISED]
    are_listed = all(item.options[0].kind is not Kind.PLAIN for item in emphasised)
    others = sum(bool(item.options) or not are_listed for item in items) if emphasised else 0
    is_usual = len(emphasised) * 2 > others
    for item in () if is_usual and any(map(_is_asked, emphasised)) else emphasised:
        item.doubt(_EMPHASIS)


def _doubt_strays(items: list[Item], bare: list[Item], *, are_numbered: bool) -> None:
    open_in = Counter(item.round for item in items if not item.options)
    alike_in = Counter((item.round, item.found) for item in bare)
    # Where answers are quoted or in the notes, the line above one may be more of the question.
    are_quoted = sum(item.tokens[-1].is_aside and not item.remarks for item in bare) * 2 > len(bare)
    for above, item, below in (
        zip(items, items[1:], items[2:], strict=False) if are_numbered else ()
    ):
        if (
            item.options
            and above.label
            and below.label
            and item.head.kind is not Kind.NUMBERED
            and "?" not in item.question
        ):
            item.doubt(UNLIKE)
    for item in bare:
        is_unnumbered = are_numbered and item.head.kind is not Kind.NUMBERED
        is_rare = alike_in[item.round, item.found] * 4 <= open_in[item.round]
        is_name = len(item.question) < 25 or (item is items[0] and item.head.is_title)
        is_title = is_name and item.found is Found.BENEATH and not is_evident(item)
        if are_quoted and item.remarks and item.remarks[0].is_aside > item.tokens[1].is_aside:
            item.doubt(UNLIKE, item.remarks[0].text)
        elif is_unnumbered or is_rare or is_title:
            item.doubt(UNLIKE)
        elif len(item.answer) > 150:
            item.doubt(_LONG)


def _doubt_answers_all_alike(bare: list[Item]) -> None:
    """What most unlabelled answers have in common is hardly part of them."""
    sample = [item.answer for item in bare[:: len(bare) // 200 + 1]]
    if sum(bool(_BETWEEN_OPTIONS.findall(answer)[1:]) for answer in sample) * 2 > len(sample):
        for item in bare:
            if _BETWEEN_OPTIONS.findall(item.answer)[1:]:
                item.doubt(LIKE_OPTIONS)
    # A heading or a slide's title comes again and again, unlike any answer but "True" or "Yes".
    uses = Counter(answer for answer in sample if len(answer) > 4 and truth(answer) is None)
    usual = {answer for answer, count in uses.items() if count > max(len(sample) / 6, 2)}
    for item in bare if usual else ():
        if item.answer in usual and item.answer.lower() not in item.question.lower():
            item.doubt(UNLIKE)
    labels = Counter(found[0] for answer in sample if (found := _LABEL.match(answer)))
    for label, count in labels.most_common(1):
        for item in bare if count * 2 > max(len(sample), 4) else ():
            item.doubt(_LIKE_A_LABEL, item.answer.removeprefix(label))


def _is_asked(item: Item) -> bool:
    """The "Version:" of a form asks nothing, and nor does "?page=2"."""
    text = item.question
    return text.endswith("?") or (text.count(" ") > 2 and asks(re.sub(r"\?\w", "", text)))


def _is_sound(item: Item) -> bool:
    is_out_of_range = item.answer.isdecimal() and 0 < len(item.options) < float(item.answer)
    is_astray = is_out_of_range and all(option.text != item.answer for option in item.options)
    return item.found is not Found.NOWHERE and not is_astray and not item.doubts


def _is_a_muddle(reading: Reading, numbered: float) -> bool:
    """Where much went wrong, what seems to have gone right is not to be trusted either."""
    items = reading.items[:: len(reading.items) // 500 + 1]
    bare = [item for item in items if item.is_bare]
    sound = sum(map(_is_sound, items))
    if sound < min((0.7 if numbered > 0.5 else 0.85) * len(items), len(items) - 2):
        return True
    # A manual has colons, lists and examples too, but they are little of it, and hardly ask.
    spare = sum(map(len, reading.left)) * len(items) / max(len(reading.items), 1)
    spare += sum(len(item.remarks) for item in items)
    used = sum(len(item.tokens) + len(item.key) - len(item.remarks) for item in items)
    if reading.score.whole < SURE_SCORE or spare > max(2 * used, 12):
        return True
    asking = sum(_is_asked(item) or bool(VERDICT.fullmatch(item.answer)) for item in bare)
    if asking * 2 >= len(bare) or len(bare) * 4 < len(items):
        return False
    in_columns = sum(item.found is Found.BESIDE and "\t" in item.head.text for item in items)
    return not (sound >= 0.9 * len(items) and (numbered == 1 or in_columns == sound))
