"""Reads the lines of one question: its wording, its options, its answer, and what follows."""

import re
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from itertools import pairwise, takewhile

from decks.importing.columns.choices import as_list, places_by_text, pointers, take_mark
from decks.importing.columns.highlights import standing_out
from decks.importing.prose.document import Gap
from decks.importing.prose.labels import ARE_RIGHT
from decks.importing.prose.tokens import Kind, Token, without_points
from decks.importing.tables import MAX_OPTIONS, Doubt, Message, Role, gettext_noop
from decks.importing.words import squeezed, starts_a_question

GOES_ON = gettext_noop("More lines follow the answer. Is the first one the whole answer?")
TWO_ANSWERS = gettext_noop("One option is marked, but the answer names another. Is it right?")
PICTURES = gettext_noop("A picture beside the question is left out. Does it work without it?")
_KEY_AFTER = re.compile(r"(?<=[?:.]) ?(?:[(\[]|= ?)([a-hA-H])[)\]]?$")
_MAY_BE_MORE = re.compile(r"[?|\t;/,\[]")
_WORDS, _KEY = re.compile(r"[\w ,.']+"), re.compile("[A-Fa-f]")
_LEAD = re.compile(r"(.+?)(?:\s+[-–—]\s+|[.,:]\s+|\s+(?=\())(.+)")
_ENDS = re.compile(r"[?:][\"”'’)]?$")
_LISTED = (Kind.OPTION, Kind.NUMBERED)
# The lines above a question's options or answer, and those beneath.
_Sides = tuple[list[Token], list[Token]]


class Found(IntEnum):
    """How the answer was told. The last two are guesses."""

    NOWHERE = auto()
    LABELLED = auto()
    EMPHASISED = auto()
    BENEATH = auto()
    BESIDE = auto()


@dataclass(slots=True, eq=False)
class Item:
    tokens: list[Token]
    head: Token
    question: str = ""
    options: list[Token] = field(default_factory=list)
    answer: str = ""
    marks: list[bool] = field(default_factory=list)
    found: Found = Found.NOWHERE
    details: dict[Role, str] = field(default_factory=dict)
    media: list[str] = field(default_factory=list)
    # Bare lines, if that is all it has. Only the other questions can tell which is which.
    cells: list[str] = field(default_factory=list)
    # Lines that were taken for its explanation with nothing to say so, and lines not taken at all.
    remarks: list[Token] = field(default_factory=list)
    left: list[Token] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    round: str = ""
    topic: str = ""
    # The lines elsewhere that gave its answer.
    key: list[Token] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.head.label if self.head.kind is Kind.NUMBERED else ""

    @property
    def is_guess(self) -> bool:
        """Whether only its place says which text is the answer."""
        return self.found >= Found.BENEATH

    @property
    def is_bare(self) -> bool:
        """A guess, with no options to bear it out."""
        return self.found >= Found.BENEATH and not self.options

    @property
    def is_answerable(self) -> bool:
        return self.found is not Found.NOWHERE or bool(self.options or self.cells)

    @property
    def shape(self) -> tuple[Found, bool]:
        return self.found, bool(self.options)

    @property
    def has_letters(self) -> bool:
        return any(token.kind is Kind.OPTION for token in self.tokens)

    @property
    def is_plainly_asked(self) -> bool:
        if self.head.kind is Kind.NUMBERED or "?" in self.question or self.has_letters:
            return True
        is_gapped = any("?" in token.text or "___" in token.text for token in self.tokens)
        return is_gapped or starts_a_question(self.question)

    def doubt(self, text: str, other_answer: str = "") -> None:
        source = "\n".join(token.line for token in [*self.tokens[:12], *self.key[:2]])
        if all(doubt.message.text != text for doubt in self.doubts):
            self.doubts.append(Doubt(Message(text), source, other_answer))

    def explain(self, text: str) -> None:
        before = self.details.get(Role.EXPLANATION, "")
        self.details[Role.EXPLANATION] = f"{before}\n{text}".strip()[:2000]


def _without_details(tokens: list[Token]) -> tuple[list[Token], dict[Role, str]]:
    lines: list[Token] = []
    details: dict[Role, str] = {}
    lists_wrong = False
    for token in tokens:
        if token.kind is Kind.DETAIL:
            more = details.get(Role.WRONG, "") if token.label == Role.WRONG else ""
            details[Role(token.label)] = f"{more}\n{token.text}" if more else token.text
            lists_wrong = token.label == Role.WRONG and not token.text
        elif lists_wrong and token.kind is Kind.BULLET:
            details[Role.WRONG] += f"\n{token.text}"
        else:
            lines.append(token)
    return lines or tokens[:1], details


def read_item(tokens: list[Token]) -> Item:
    if item := _read_short_item(tokens):
        return item
    lines, details = _without_details(tokens)
    item = Item(tokens, lines[0], details=details)
    stem, item.options, after = _parts(lines)
    after = _take_labelled_answer(item, stem, after)
    # Lettered options may follow the answer, under a caption or not, if it is one of them.
    start = sum(token.text.endswith((":", "=")) for token in after[:1])
    late = list(takewhile(lambda token: token.kind is Kind.OPTION, after[start:]))
    names = [name for option in late for name in (option.text, option.label)]
    if late[1:] and not item.options and places_by_text(item.answer, names):
        item.options, after = late, after[start + len(late) :]
    if not item.options:
        stem, after = _read_bare_lines(item, stem, after)
    if item.options:
        stem, after = _settle_options(item, stem, after)
    # A number may stand on a line of its own.
    labelled = 1 if stem[0].text else 2
    wording = [token.text if at < labelled else token.line for at, token in enumerate(stem)]
    item.question = without_points("\n".join(wording)).strip()
    if item.options and not item.answer and (key := _KEY_AFTER.search(item.question)):
        item.question, item.answer = item.question[: key.start()], key[1]
        item.found = Found.LABELLED
    is_bare = all(token.kind is Kind.PLAIN and token.gap is not Gap.PAGE for token in lines[1:])
    # A question of several lines, and its answer.
    is_long = item.shape == (Found.BENEATH, False) and not after and wording[0].count(" ") > 2
    is_settled = is_long or item.found in (Found.EMPHASISED, Found.LABELLED)
    asking = [token for token in lines if token.text.endswith("?")]
    asks_again = len(asking) > 1 or asking == lines[-1:]
    if is_bare and 2 < len(lines) <= 4 * MAX_OPTIONS and not (is_settled or asks_again):
        item.cells = [lines[0].text, *(token.line for token in lines[1:])]
    _take_media(item, stem)
    _take_rest(item, after)
    return item


def _read_short_item(tokens: list[Token]) -> Item | None:
    """Most are a question with its answer or its bare options, and need no search."""
    head, last = tokens[0], tokens[-1]
    if head.kind is Kind.DETAIL or head.media or last.media or not head.text:
        return None
    item = Item(tokens, head, without_points(head.text).strip())
    is_beneath = head.text[-1] == "?" and last.kind is Kind.PLAIN and not last.block.is_code
    if len(tokens) == 2 and is_beneath and not _MAY_BE_MORE.search(last.text):
        _take_answer(item, last, Found.BENEATH)
    elif len(tokens) == 2 and last.kind is Kind.ANSWER:
        _take_answer(item, last, Found.LABELLED)
    elif is_beneath and 3 < len(tokens) < MAX_OPTIONS and _KEY.fullmatch(last.line):
        texts = [t.line for t in tokens[1:] if t.kind is last.kind and not (t.gap or t.media)]
        if len(texts) == len(tokens) - 1 and not last.is_aside and _WORDS.fullmatch("".join(texts)):
            item.options, item.cells = tokens[1:-1], [head.text, *texts]
            item.answer, item.found = last.line, Found.BENEATH
    return item if item.answer or last is head else None


def _take_labelled_answer(item: Item, stem: list[Token], after: list[Token]) -> list[Token]:
    """Gives what follows it. Under a bare "Answer" the question may first be told again."""
    at = next((at for at, token in enumerate(after) if token.kind is Kind.ANSWER), None)
    if at is None:
        return after
    item.remarks = after[:at]
    for remark in item.remarks:
        item.explain(remark.line)
    wording = squeezed(" ".join(token.text for token in stem))
    given, rest = after[at], [t for t in after[at + 1 :] if squeezed(t.text) != wording]
    texts = {option.text for option in item.options}
    retold = [] if given.text else [t for t in rest if take_mark(t.text)[0] in texts]
    if retold[1:]:  # So are its options, of which the right one now stands out.
        marks = [token.is_marked or take_mark(token.text)[1] for token in retold]
        marks = marks if any(marks) else standing_out([token.look for token in retold])
        right = {take_mark(t.text)[0] for t, mark in zip(retold, marks, strict=False) if mark}
        item.options = [replace(o, is_marked=o.text in right) for o in item.options]
        return rest[rest.index(retold[-1]) + 1 :]
    if not given.text:
        given = next((t for t in rest[:2] if t.text and not t.text.endswith("?")), given)
    _take_answer(item, given, Found.LABELLED)
    return [token for token in rest if token is not given]


def _parts(lines: list[Token]) -> tuple[list[Token], list[Token], list[Token]]:
    """What stands before the options, the options, and what follows them."""

    def is_for_the_host(token: Token) -> bool:
        return token.kind is Kind.ANSWER or (token.is_aside > lines[0].is_aside and not token.asks)

    shown = next((at for at in range(1, len(lines)) if is_for_the_host(lines[at])), len(lines))
    # Numbers or bullets above lettered options are part of the question.
    for kind in (Kind.OPTION, Kind.NUMBERED, Kind.BULLET):
        places = [at for at in range(1, shown) if lines[at].kind is kind and lines[at].sign]
        if len(places) < 2 or (kind is Kind.NUMBERED and int(lines[places[0]].label) > 1):
            continue
        is_asked_later = any(token.text.endswith("?") for token in lines[places[-1] + 1 : shown])
        if kind is not Kind.OPTION and is_asked_later and shown < len(lines):
            continue
        options: list[Token] = []
        for end in range(places[0], shown + 1):
            if end == shown or not _add_option(options, lines, end, is_last=end > places[-1]):
                break
        if options[1:]:
            return lines[: places[0]], options, lines[end:]
    return lines[:shown], [], lines[shown:]


def _add_option(options: list[Token], lines: list[Token], at: int, *, is_last: bool) -> bool:
    """Whether the line is the next option, or more of the last."""
    token = lines[at]
    if options and token.kind is not options[0].kind:
        if not _runs_on(token, last := options[-1], lines[at + 1 : at + 2], is_last=is_last):
            return False
        text, is_marked = take_mark(token.line)
        text = (last.text + ("\n" if token.block.is_code else " ") + text).strip()
        options[-1] = replace(last, text=text, starred="", is_marked=last.is_marked or is_marked)
        return True
    if any(token.label == o.label if token.label else token.gap is Gap.PAGE for o in options):
        return False
    if token.kind is Kind.NUMBERED:
        text, is_marked = take_mark(token.text)
        token = replace(token, text=text, is_marked=is_marked)
    options.append(token)
    return True


def _runs_on(token: Token, option: Token, below: list[Token], *, is_last: bool) -> bool:
    """A long option may be broken over lines."""
    if not option.text or (token.block.is_code and (not is_last or "\n" in option.text)):
        return True
    if not is_last:
        return not token.text.endswith("?") and not pointers(token.text)
    if token.gap or token.kind is not Kind.PLAIN or pointers(token.text.lstrip("=#@*")):
        return False
    is_answered_next = any(t.kind is Kind.ANSWER or pointers(t.line) for t in below)
    goes_on = token.text[:1].islower() or option.text.endswith(",")
    return goes_on and (is_answered_next or len(option.text) > 40)


def _take_answer(item: Item, token: Token, found: Found) -> None:
    is_own = token.label in (item.label, "a") and token.text and not item.options
    text = token.line.lstrip("-•*> ") if token.kind in _LISTED and not is_own else token.text
    text = text.removeprefix("- ")
    if text[:1] in "([" and re.fullmatch(r"\([^()]+\)|\[[^\W\d][^\[\],]*\]", text):
        text = text[1:-1]
    # In "**Lima** - founded in 1535" the emphasis shows where the answer ends.
    lead = token.block.spans and not item.options and _LEAD.match(text)
    if lead and token.block.look(lead[1]).is_bold > token.block.look(lead[2]).is_bold:
        text = lead[1]
        item.explain(lead[2])
    if text:
        item.answer, item.found = text, found


def _lines_asked(item: Item, stem: list[Token], *, has_more: bool) -> int:
    """How many of the unlabelled lines are the question."""
    size = 1 + (not stem[0].text and not stem[0].media and len(stem) > 1)
    is_completed = len(stem) == 2 and not has_more and stem[0].text.endswith(("...", "…"))
    if not (stem[size - 1].text.endswith("?") or (is_completed and item.found is Found.NOWHERE)):
        ends = [at + 1 for at, token in enumerate(stem[:8]) if _ENDS.search(token.text)]
        asked = [end for end in ends if stem[end - 1].text.endswith("?")]
        if not asked and item.label and "?" not in stem[size - 1].text:
            # A hint or a quotation may follow the question mark.
            above_answer = stem[:4] if has_more else stem[:-1][:4]
            asked = [at + 1 for at, token in enumerate(above_answer) if "?" in token.text]
        size = max([size, *(asked[:1] or ends)])
    for above, token in pairwise(stem[size - 1 :]):
        is_wrapped = token.text[:1].islower() and above.text[-1:].isalpha() and len(above.text) > 50
        is_more = token is not stem[-1] and (is_wrapped or re.fullmatch(r"\(.*\)", token.line))
        is_repeat = squeezed(token.line) in ("", squeezed(above.text))
        if not (is_more or is_repeat or token.block.is_code):
            break
        size += 1
    return size


def _read_bare_lines(item: Item, stem: list[Token], after: list[Token]) -> _Sides:
    """Unlabelled lines beneath a question are more of it, or its options, or its answer."""
    size = _lines_asked(item, stem, has_more=bool(after))
    asked = [stem[0], *(b for a, b in pairwise(stem[:size]) if a.text != b.text or b.media)]
    loose = stem[size:]
    if listed := item.details.get(Role.OPTION):
        bullet = replace(item.head, kind=Kind.BULLET, label="", sign="")
        item.options = [replace(bullet, text=t) for t in as_list(listed, ("|", ";", " / ", ","))]
        return asked, loose + after
    page = list(takewhile(lambda t: t.gap is not Gap.PAGE, loose))
    rest = loose[len(page) :] + after
    start = max((at for at, token in enumerate(page) if token.gap), default=0)
    if start and page[start + 1 :] and places_by_text(item.answer, [t.line for t in page[start:]]):
        asked, page = asked + page[:start], page[start:]
    options = _bare_options(page, item.answer)
    texts = [option.text for option in options]
    is_ticked = any(option.is_marked for option in options)
    if len(texts) > 2 and not (item.answer or rest or is_ticked):
        is_number = all(text.lstrip("+-").isdigit() for text in texts)
        if texts[-1] in texts[:-1] or (pointers(texts[-1]) and not is_number):
            item.options, item.answer, item.found = options[:-1], texts[-1], Found.BENEATH
            return asked, []
    answer = item.answer or "".join(token.text for token in rest[:1])
    is_list = len(options) > 2 or (len(page) == 2 and len(texts[-1]) < 2 * len(texts[0]) + 12)
    points = pointers(answer) and not (answer.isdigit() and len(page) == 1)
    is_marked = not item.answer and (is_ticked or any(standing_out([o.look for o in options])))
    # Several short lines are options, even if nothing here says which is right.
    is_short = len(page) > 2 and all(len(token.text) < 60 and not token.gap for token in page[1:3])
    is_named = places_by_text(answer, texts) or (is_list and (points or is_marked))
    if is_named or (is_short and not item.answer):
        item.options = options
        return asked, rest
    if item.found is Found.LABELLED:
        return stem, after
    for token in (page + rest)[:1]:
        _take_answer(item, token, Found.BENEATH)
    return asked, (page + rest)[1:]


def _bare_options(lines: list[Token], answer: str) -> list[Token]:
    """A line for each option, or all of them on one line."""
    texts = [token.line for token in lines]
    if len(lines) == 1:
        parts = as_list(lines[0].text, ("||", "|", "\t", ";", " / ", ", ", ","))
        texts = [part.rstrip(",") for part in parts if part and len(parts) > 2 - bool(answer)]
        lines = lines * len(texts)
    marked = [(text, False) if answer else take_mark(text) for text in texts]
    # The plus of a lone "+8" is a mark, unless other options have signs too.
    if not answer and re.findall(r"(?m)^([-+])\d", "\n".join(texts)) == ["+"]:
        marked = [(text.removeprefix("+"), text.startswith("+")) for text in texts]
    return [
        Token(Kind.PLAIN, t.block, t.gap, t.line, text, is_marked=is_marked, media=t.media)
        for t, (text, is_marked) in zip(lines, marked, strict=True)
    ]


def _settle_options(item: Item, stem: list[Token], after: list[Token]) -> _Sides:
    options = item.options
    texts = [option.text for option in options]
    marks = [option.is_marked for option in options]
    if not any(marks):
        marks = [option.sign.endswith(("*", "+")) for option in options]
    marks = [] if all(marks) or not any(marks) else marks
    if not item.answer and not marks:
        if stem[1:] and 0 < len(pointers(stem[-1].text)) < len(options):
            stem, after = stem[:-1], [stem[-1], *after]
        for token in after[:2]:
            if key := _as_key(item, token):
                is_guess = options[0].kind is Kind.PLAIN and not (token.is_aside or token.gap)
                item.answer, item.found = key, Found.BENEATH if is_guess else Found.LABELLED
                named, looks = places_by_text(key, texts), standing_out([o.look for o in options])
                if named and looks and not looks[named[0]]:  # It may be a remark on that option.
                    item.doubt(TWO_ANSWERS, texts[looks.index(True)])
                return stem, [t for t in after if t is not token]
    if item.answer:
        named = [at for at, option in enumerate(options) if option.label in pointers(item.answer)]
        named = places_by_text(item.answer, texts) or named
        ticked = [at for at, mark in enumerate(marks) if mark and not options[at].starred]
        if named and ticked and set(named) != set(ticked):
            item.doubt(TWO_ANSWERS, texts[ticked[0]])
    elif marks:
        item.marks, item.found = marks, Found.LABELLED
    else:
        letters = [o.block.look(o.line[:2]) for o in options if o.label]
        item.marks = standing_out([o.look for o in options]) or standing_out(letters)
        item.found = Found.EMPHASISED if item.marks else item.found
    return stem, after


def _as_key(item: Item, token: Token) -> str:
    """The option that an unlabelled line beneath the options names, if it does."""
    texts, key = [option.text for option in item.options], token.text.lstrip("=>*#@ ")
    key = bare if pointers(bare := ARE_RIGHT.sub("", key)) else key
    lead, dash, reason = key.partition(" - ")
    if dash and token.kind is Kind.PLAIN and places_by_text(lead, texts):
        item.explain(reason)
        return lead
    if token.kind is Kind.OPTION and (not key or places_by_text(key, texts)):
        return token.label
    is_named = pointers(key) or re.fullmatch("[A-F]{2,5}", key) or places_by_text(key, texts)
    if token.kind is Kind.OPTION and (is_named or token.is_aside):
        return token.line.lstrip("-•> ")
    return key if is_named else ""


def _take_media(item: Item, stem: list[Token]) -> None:
    """A picture on the answer's own slide would give the answer away."""
    page = [item.tokens[0], *takewhile(lambda t: t.gap is not Gap.PAGE, item.tokens[1:])]
    near = [name for token in page if not token.is_aside for name in token.media]
    if near:
        item.media = [name for token in [*stem, *item.options[-1:]] for name in token.media]
        if any(option.media for option in item.options[:-1]) or len(item.media) < len(near):
            item.doubt(PICTURES)


def _take_rest(item: Item, after: list[Token]) -> None:
    for at, token in enumerate(after):
        is_more = token.kind is Kind.ANSWER or (token.kind is Kind.OPTION and token.label == "a")
        is_due = not item.label or token.label == str(int(item.label) + 1)
        is_next = token.text.endswith("?") or (token.kind is Kind.NUMBERED and token.gap and is_due)
        is_bolder = token.look.is_bold > item.tokens[-2].look.is_bold
        is_title = token is after[-1] and token.is_title and (token.gap or is_bolder)
        if token.gap is Gap.PAGE or (not token.is_quiet and (is_more or is_next or is_title)):
            item.left = after[at:]
            return
        if item.shape == (Found.BENEATH, False) and not at:
            is_apart = token.look.is_italic or token.text.startswith(("(", "http"))
            if not (is_apart or token.is_quiet or Role.EXPLANATION in item.details):
                item.doubt(GOES_ON, f"{item.answer} {token.text}")
        item.explain(token.text if token.kind is Kind.PLAIN else token.line)
        item.remarks.append(token)
