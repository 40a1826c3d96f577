"""Doubts about what a question has come to hold, whichever layout read it."""

import re
from collections import Counter
from statistics import median_low

from decks.importing.columns.choices import LETTERS, places_by_text, pointers, without_labels
from decks.importing.prose.items import Found, Item
from decks.importing.prose.labels import pattern
from decks.importing.prose.slips import A_LIST, CODE, OPTIONS, SEVERAL, UNLIKE, WORDING
from decks.importing.prose.tokens import Kind, Token
from decks.importing.tables import gettext_noop
from decks.importing.words import asks, starts_a_question

_ODD_ANSWER = gettext_noop("The answer may be cut short, or hold other text. Is it right?")
_STARTS_WITH_CODE = re.compile(
    r"\[[^\]]{1,30}\]|(?=\S*\d)(?!\d+[.)] )[\w#./-]{2,15}[;:)|] |[A-Z]{2,}[-_]?\d+ [A-Z]"
    r"|(?!TRUE|VERO|PRAWDA)[A-Z]{4}[A-Z &/-]{0,25}(?::| [-–] )|[:;)|>#*=~@]{1,3} "
    r"|[^?.]{0,40}\b(?:Short Answer|Multiple Choice)\b"
)
_HOLDS_OPTIONS = re.compile(
    "|".join(rf"\s\(?{a}(?:\)|\. ).{{1,300}}\s\(?{b}(?:\)|\. )" for a, b in ("ab", "bc", "wx")),
    re.IGNORECASE | re.DOTALL,
)
_HOLDS_A_KEY = pattern(r"(?:\n|[?.;(\[] ?)(?:<right> )?<answer>(?: <right>)? ?: ?\w")
# Mere signs, or a line that was taken for the right option.
_NO_WORDING = re.compile(r"^[\s.…_*-]+\Z|✓(?:\n|\Z)")
_LETTER = re.compile(r"\(?[A-Ea-e][.)]?")
# The name of a language, from code that has lost its fence and its line breaks.
_CODE_RUN_IN = re.compile(r"\n[A-Za-z+#]{3,10} {4,}\S")
_LETTER_FIRST = re.compile(r"\(?[A-Ha-hW-Zw-z](?:\) ?| ?-{1,2} | ?[–—:] )\S")
_CAPTION = re.compile(r"^\w.*[^\W\d]:$")
# Small words up to a question mark, as a title that asks seldom has.
_REMARK = re.compile(r"(?: [a-ząćęłńóśźżàèéìòù']+){3} ?\?(?![\"”’'])")
_ASKS_ON = re.compile(r"[a-z]{2}\? +[^\W\d]")
_MORE_LETTERS = re.compile(r"\(?[A-Ha-h]\)?(?:,| and| [ie&+]|, and) \(?(?:[B-H]\b|[b-h](?![\w']))")
_LETTER_AND_TEXT = re.compile(r"\(?([a-h])(?:[.):]| [-–]) (.+)")
_BETWEEN_KEYS = re.compile(r"[,;] (?:and )?| (?:and|oraz|[ie&+/]) ")
_PICK_SEVERAL = pattern(r"\b(?:<pick_several>)\b")
_COVERS_SEVERAL = pattern(r"\b(?:<covers_several>)\b|[,&]")


def doubt_results(items: list[Item]) -> None:
    sample = [item for item in items[:: len(items) // 300 + 1] if item.found is not Found.NOWHERE]
    most = max(len(sample) / 4, 2)
    are_coded = sum(bool(_STARTS_WITH_CODE.match(item.question)) for item in sample) > most
    bare = [item for item in sample if item.is_bare and not item.cells]
    do_ask = sum(asks(item.question) for item in bare) > max(0.6 * len(bare), 3)
    are_close = sum(_is_close(item) for item in bare) > max(0.8 * len(bare), 3)
    longest = max(6 * median_low([len(item.answer) for item in bare] or [0]), 90)
    letters = sum(not item.options and bool(_LETTER.fullmatch(item.answer)) for item in sample)
    are_letters = letters > max(sum(not item.options for item in sample) / 2, 2)
    names = Counter(item.round for item in bare if _is_pair_of_names(item))
    sizes = Counter(item.round for item in bare)
    is_shifted = bool(sample) and _is_shifted(sample, items[-1])
    for item in items:
        if item.found is Found.NOWHERE:
            continue
        if are_coded and _STARTS_WITH_CODE.match(item.question):
            item.doubt(CODE)
        if item.doubts:
            continue
        if text := _doubt_of_choice(item) if item.options else _doubt_of_open(item):
            item.doubt(text)
        elif are_letters and not item.options and _LETTER.fullmatch(item.answer):
            item.doubt(OPTIONS)
        elif _has_odd_lines(item) or (is_shifted and "\n" in item.question):
            item.doubt(WORDING)
        elif item.is_bare and not item.cells:
            if names and names[item.round] * 2 > max(sizes[item.round], 4):
                item.doubt(A_LIST)
            elif item.head.kind is not Kind.NUMBERED and (
                (do_ask and not (item.media or asks(item.question) or _is_set_off(item)))
                or (are_close and not _is_close(item) and not item.question.endswith(("?", ":")))
                or len(item.answer) > longest
            ):
                item.doubt(UNLIKE)


def _is_shifted(sample: list[Item], last: Item) -> bool:
    """Where comments open the next question, the first is short and one is left at the end."""
    lines = [0 if item.label else item.question.count("\n") for item in sample]
    return bool(last.remarks or last.left) and lines[0] < median_low(lines)


def _is_close(item: Item) -> bool:
    return not any(token.gap for token in item.tokens[1:])


def _is_set_off(item: Item) -> bool:
    """A statement to be judged or finished, on a line or in a paragraph with its answer."""
    is_unit = item.found is Found.BESIDE or (item.head.gap and _is_close(item))
    return bool(is_unit) and item.question.count(" ") > 2


def _is_pair_of_names(item: Item) -> bool:
    """As in a playlist: "Nina Simone - Sinnerman"."""
    words = item.question.split()
    is_name = sum(word[0].islower() for word in words) * 3 <= len(words) < 6
    is_dashed = item.found is Found.BESIDE and re.search(r" [-–—] ", item.head.text)
    return bool(is_dashed and is_name and not asks(item.question) and item.answer[0].isupper())


def _has_odd_lines(item: Item) -> bool:
    """It holds a key, or lines that may not be its own."""
    if _NO_WORDING.search(item.question):
        return True
    if (":" in item.question and _HOLDS_A_KEY.search(item.question)) or _CODE_RUN_IN.search(
        item.question
    ):
        return True
    first, _, rest = item.question.partition("\n")
    if first.endswith("?") and rest[:1].islower() and rest.endswith("?"):
        return True  # The end of another question.
    if not rest or item.head.kind is Kind.NUMBERED or "?" in first or item.cells:
        return False
    start = next((t for t in item.tokens[1:] if t.text in rest and starts_a_question(t.text)), None)
    if not start or not start.text[0].isupper() or any(t.is_quiet for t in item.tokens[:3]):
        return False
    return item.head.is_title or start.gap >= item.head.gap


def _doubt_of_open(item: Item) -> str:
    answer = item.answer
    if item.cells:
        return OPTIONS if _keeps_letters(item.cells[1:]) else ""
    if ("\n" in item.question or len(answer) < 4) and _HOLDS_OPTIONS.search(item.question[:2000]):
        return OPTIONS
    is_odd = _CAPTION.search(answer) or (item.is_guess and _ASKS_ON.search(answer))
    return (
        _ODD_ANSWER if is_odd or _LETTER_FIRST.match(answer) or _HOLDS_A_KEY.search(answer) else ""
    )


def _doubt_of_choice(item: Item) -> str:
    options, texts = item.options, [option.text for option in item.options]
    if sum(item.marks) > 1 or (item.answer[1:] and pointers(item.answer)[1:]):
        return ""  # That is asked about in every format.
    named = places_by_text(item.answer, texts) if item.answer[1:] else []
    if item.answer[1:] and not named and _names_several(item.answer, texts):
        return SEVERAL
    if item.found is Found.EMPHASISED and _is_look_shared(options, item.marks.index(True)):
        return SEVERAL
    if _PICK_SEVERAL.search(item.question) and not any(map(_COVERS_SEVERAL.search, texts)):
        return SEVERAL
    return OPTIONS if _has_other_text(item, texts, named) else ""


def _has_other_text(item: Item, texts: list[str], named: list[int]) -> bool:
    """Whether a caption, a key or a letter has stayed in its options, or more has run into them."""
    is_bare, joined = item.options[0].kind is Kind.PLAIN, "\n" + "\n".join(texts)
    if ":" in joined:
        captions = sum(bool(_CAPTION.search(t)) and (is_bare or " " in t) for t in texts)
        if 0 < captions < len(texts) / 2 or _HOLDS_A_KEY.search(joined):
            return True
    if joined.count("?") == 1 and _REMARK.search(joined):
        return True
    if len(texts[-1]) > 50 and len(texts[-1]) > 50 + 4 * max(map(len, texts[:-1]), default=0):
        # The right one is often just long.
        is_named = len(texts) - 1 in named or item.answer[:1].lower() == item.options[-1].label
        return not (is_named or any(item.marks[-1:]))
    return (is_bare and _keeps_letters(texts)) or bool(_CODE_RUN_IN.search(joined))


def _keeps_letters(texts: list[str]) -> bool:
    """Letters stay on options if they are not written alike, or other lines came between."""
    placed = zip(without_labels(texts), LETTERS, strict=False)
    return sum(bool(re.match(rf"(?i)\(?(?:[a-h]\)|{at}[. ])", text)) for text, at in placed) > 1


def _names_several(answer: str, texts: list[str]) -> bool:
    parts = _BETWEEN_KEYS.split(answer[:500])
    named = {at for part in parts for at in places_by_text(part, texts)}
    if len(named) > 1 or _MORE_LETTERS.match(answer):
        return True
    # Its letter is of one option, and its words start as another does.
    if not (found := _LETTER_AND_TEXT.fullmatch(answer.lower())):
        return False
    spelt = [at for at, text in enumerate(texts) if text[3:] and found[2].startswith(text.lower())]
    return bool(spelt) and LETTERS.index(found[1]) not in spelt


def _is_look_shared(options: list[Token], right: int) -> bool:
    """Whether the right option's look is on much of a wrong one too, though not on all of them."""
    key = options[right]
    wrong = [o.block for o in options if o.block is not key.block and o.block.text]
    shares = {
        part: [
            sum(len(text) for text, look in block.spans if getattr(look, part) == value)
            / len(block.text)
            for block in wrong
        ]
        for part, value in key.look._asdict().items()
        if value and wrong
    }
    shared = {part for part, each in shares.items() if max(each) > 0.35 > min(each)}
    # Stray italics or colours do not count against a look that is the right option's alone.
    is_its_own = any(max(each) < 0.1 for each in shares.values())
    return bool(shared & {"is_bold", "fill"} if is_its_own else shared)
