"""Reads the lines of one question: its wording, its options, its answer, and what follows."""

import re
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from itertools import takewhile

from decks.importing.columns.choices import as_list, places_by_text, pointers, take_mark
from decks.importing.columns.highlights import standing_out
from decks.importing.prose.document import Gap
from decks.importing.prose.tokens import Kind, Token, without_points
from decks.importing.tables import MAX_OPTIONS, Doubt, Message, Role, gettext_noop
from decks.importing.words import asks, squeezed, starts_a_question

GOES_ON = gettext_noop("More lines follow the answer. Is the first one the whole answer?")
TWO_ANSWERS = gettext_noop("One option is marked, but the answer names another. Is it right?")
_PICTURES = gettext_noop("A picture beside the question is left out. Does it work without it?")
_KEY_AFTER = re.compile(r"(?<=[?:.]) ?[(\[]([a-hA-H])[)\]]$")
_MAY_LIST = re.compile(r"[|\t;/,\[]")
_WORDS = re.compile(r"[\w ,.'\n]+")
_ENDS = re.compile(r"[?:][\"”'’)]?$")
_LISTED = (Kind.OPTION, Kind.NUMBERED)


class Found(IntEnum):
    """How the answer was told."""

    NOWHERE = auto()
    LABELLED = auto()
    EMPHASISED = auto()
    BENEATH = auto()
    BESIDE = auto()


_GUESSES = (Found.BENEATH, Found.BESIDE)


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
        return self.found in _GUESSES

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
        return (
            self.head.kind is Kind.NUMBERED
            or "?" in self.question
            or starts_a_question(self.question)
            or self.has_letters
            or any("?" in token.text or "___" in token.text for token in self.tokens)
        )

    def doubt(self, text: str, other_answer: str = "") -> None:
        source = "\n".join(token.line for token in [*self.tokens[:12], *self.key[:2]])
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
    if item.answer and not item.options:
        after = _take_options_after_answer(item, after)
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
    is_long = (
        item.found is Found.BENEATH and not (item.options or after) and wording[0].count(" ") > 2
    )
    is_settled = is_long or item.found in (Found.EMPHASISED, Found.LABELLED)
    if is_bare and len(lines) > 2 and not is_settled and not _asks_again(lines):
        item.cells = [lines[0].text, *(token.line for token in lines[1:])]
    _take_media(item, stem)
    _take_rest(item, after)
    return item


def _read_short_item(tokens: list[Token]) -> Item | None:
    """Most are a question with its answer or its bare options, and need no search."""
    head, last = tokens[0], tokens[-1]
    if head.kind is Kind.DETAIL or head.media or last.media or not head.text:
        return None
    if len(tokens) > 2:
        return (
            _read_keyed_lines(tokens) if last.kind is Kind.PLAIN and head.text[-1] == "?" else None
        )
    item = Item(tokens, head, without_points(head.text).strip())
    if last is head:
        return item
    is_beneath = last.kind is Kind.PLAIN and not last.block.is_code and "?" not in last.text
    if is_beneath and head.text.endswith("?") and not _MAY_LIST.search(last.text):
        _take_answer(item, last, Found.BENEATH, [])
    elif last.kind is Kind.ANSWER:
        _take_answer(item, last, Found.LABELLED, [])
    return item if item.answer else None


def _read_keyed_lines(tokens: list[Token]) -> Item | None:
    """Plain options, and then the letter or the text of the right one."""
    head, *options, key = tokens
    texts = [t.line for t in options if t.kind is key.kind and not (t.gap or t.media or t.is_aside)]
    is_key = key.line in texts or (len(key.line) == 1 and key.line in "ABCDEFabcdef")
    is_plain = 1 < len(texts) == len(options) < MAX_OPTIONS and _WORDS.fullmatch("\n".join(texts))
    if not (is_key and is_plain) or key.gap or key.is_aside or key.block.is_code:
        return None
    item = Item(tokens, head, without_points(head.text), options, key.line, found=Found.BENEATH)
    item.cells = [head.text, *texts, key.line]
    return item


def _asks_again(lines: list[Token]) -> bool:
    asking = [at for at, token in enumerate(lines) if token.text.endswith("?")]
    return len(lines) > 4 * MAX_OPTIONS or len(asking) > 1 or asking == [len(lines) - 1]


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
    rest = [token for token in rest if token is not given]
    _take_answer(item, given, Found.LABELLED, rest)
    return rest


def _take_options_after_answer(item: Item, after: list[Token]) -> list[Token]:
    """Lettered options may follow the answer, under a caption or not, if it is one of them."""
    start = sum(token.text.endswith((":", "=")) for token in after[:1])
    options = list(takewhile(lambda token: token.kind is Kind.OPTION, after[start:]))
    if len(options) < 2 or not places_by_text(item.answer, [option.text for option in options]):
        return after
    item.options = options
    item.doubts = [doubt for doubt in item.doubts if doubt.message.text != GOES_ON]
    return after[start + len(options) :]


def _parts(lines: list[Token]) -> tuple[list[Token], list[Token], list[Token]]:
    """What stands before the options, the options, and what follows them."""

    def is_for_the_host(token: Token) -> bool:
        return token.kind is Kind.ANSWER or (token.is_aside > lines[0].is_aside and not token.asks)

    shown = next((at for at in range(1, len(lines)) if is_for_the_host(lines[at])), len(lines))
    # Numbers or bullets above lettered options are part of the question.
    for kind in (Kind.OPTION, Kind.NUMBERED, Kind.BULLET):
        places = [at for at in range(1, shown) if lines[at].kind is kind and lines[at].sign]
        is_asked_later = places and any(t.text.endswith("?") for t in lines[places[-1] + 1 : shown])
        is_unlisted = kind is Kind.NUMBERED and places and int(lines[places[0]].label) > 1
        if (
            len(places) < 2
            or is_unlisted
            or (kind is not Kind.OPTION and is_asked_later and shown < len(lines))
        ):
            continue
        options, end = [lines[places[0]]], places[0] + 1
        for at in range(end, shown):
            token, last = lines[at], options[-1]
            if token.kind is kind:
                if token.label and any(token.label == option.label for option in options):
                    break
                if token.gap is Gap.PAGE and not token.label:
                    break
                options.append(token)
            elif _runs_on(token, last, lines[at + 1 : at + 2], is_last=at > places[-1]):
                text, is_marked = take_mark(token.line)
                space = "\n" if token.block.is_code else " "
                text = f"{last.text}{space}{text}".strip()
                options[-1] = replace(
                    last, text=text, starred="", is_marked=last.is_marked or is_marked
                )
            else:
                break
            end = at + 1
        if options[1:]:
            return lines[: places[0]], list(map(_unmarked, options)), lines[end:]
    return lines[:shown], [], lines[shown:]


def _unmarked(option: Token) -> Token:
    if option.kind is not Kind.NUMBERED:
        return option
    text, is_marked = take_mark(option.text)
    return replace(option, text=text, is_marked=is_marked)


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


def _take_answer(item: Item, token: Token, found: Found, after: list[Token]) -> None:
    is_labelled = token.kind in _LISTED
    text = token.line.lstrip("-•*> ") if is_labelled else token.text
    if token.label in (item.label, "a") and token.text and not item.options:
        text = token.text
    text = text.removeprefix("- ")
    if text[:1] in "([" and re.fullmatch(r"\([^()]+\)|\[[^\W\d][^\[\],]*\]", text):
        text = text[1:-1]
    # In "**Lima** - founded in 1535" the emphasis shows where the answer ends.
    lead = (
        re.match(r"(.+?)(?:\s+[-–—]\s+|[.,:]\s+|\s+(?=\())(.+)", text)
        if token.block.spans
        else None
    )
    if (
        lead
        and token.block.look(lead[1]).is_bold > token.block.look(lead[2]).is_bold
        and not item.options
    ):
        text = lead[1]
        item.explain(lead[2])
    if text:
        item.answer, item.found = text, found
    if after and found is Found.LABELLED and not item.options and _goes_on(token, after[0]):
        item.doubt(GOES_ON, f"{text} {after[0].text}")


def _goes_on(answer: Token, below: Token) -> bool:
    """In mid-sentence, or with the next item of a list."""
    if below.kind is Kind.PLAIN:
        return not below.gap and below.text[:1].islower()
    is_list = answer.kind is Kind.BULLET is below.kind or (answer.label, below.label) == ("1", "2")
    return is_list and not below.gap and below.kind is answer.kind


def _read_bare_lines(
    item: Item, stem: list[Token], after: list[Token]
) -> tuple[list[Token], list[Token]]:
    """Unlabelled lines beneath a question are more of it, or its options, or its answer."""
    size = 1 + (not stem[0].text and not stem[0].media and len(stem) > 1)
    is_completed = len(stem) == 2 and not after and stem[0].text.endswith(("...", "…"))
    if not (stem[size - 1].text.endswith("?") or (is_completed and item.found is Found.NOWHERE)):
        ends = [at + 1 for at, token in enumerate(stem[:8]) if _ENDS.search(token.text)]
        asked = [end for end in ends if stem[end - 1].text.endswith("?")]
        if not asked and item.label and "?" not in stem[size - 1].text:
            # A hint or a quotation may follow the question mark.
            above_answer = stem[:4] if after else stem[:-1][:4]
            asked = [at + 1 for at, token in enumerate(above_answer) if "?" in token.text]
        size = max([size, *(asked[:1] or ends)])
    while size < len(stem) and (
        stem[size].block.is_code
        or not stem[size].line
        or (len(stem) > size + 1 and re.fullmatch(r"\(.*\)", stem[size].line))
        or squeezed(stem[size].text) == squeezed(stem[size - 1].text)
        or (
            len(stem) > size + 1
            and stem[size].text[:1].islower()
            and stem[size - 1].text[-1:].isalpha()
            and len(stem[size - 1].text) > 50
        )
    ):
        size += 1
    asked_part = [
        t for at, t in enumerate(stem[:size]) if not at or t.text != stem[at - 1].text or t.media
    ]
    loose = stem[size:]
    page = list(takewhile(lambda t: t.gap is not Gap.PAGE, loose))
    if listed := item.details.get(Role.OPTION):
        texts = as_list(listed, ("|", ";", " / ", ","))
        item.options = [
            replace(item.head, kind=Kind.BULLET, text=t, label="", sign="") for t in texts
        ]
        return asked_part, loose + after
    start = max((at for at, token in enumerate(page) if token.gap), default=0)
    if (
        start
        and len(page) - start > 1
        and places_by_text(item.answer, [t.line for t in page[start:]])
    ):
        asked_part, loose, page = asked_part + page[:start], loose[start:], page[start:]
    options = _bare_options(page, item.answer)
    keys = [t for t in loose[len(page) :] + after if not item.answer][:1]
    texts = [option.text for option in options]
    is_ticked = any(option.is_marked for option in options)
    if options and not (item.answer or keys or is_ticked) and len(texts) > 2:
        is_number = all(text.lstrip("+-").isdigit() for text in texts)
        if texts[-1] in texts[:-1] or (pointers(texts[-1]) and not is_number):
            item.options, item.answer, item.found = options[:-1], texts[-1], Found.BENEATH
            return asked_part, loose[len(page) :]
    answer = item.answer or "".join(token.text for token in keys)
    is_marked = is_ticked or any(standing_out([o.look for o in options]))
    is_list = len(options) > 2 or (len(page) == 2 and len(texts[-1]) < 2 * len(texts[0]) + 12)
    points = pointers(answer) and is_list and not (answer.isdigit() and len(page) == 1)
    is_named = places_by_text(answer, texts) or points
    if options and (is_named or (is_marked and is_list and not item.answer)):
        item.options = options
        return asked_part, loose[len(page) :] + after
    if item.found is Found.LABELLED:
        return stem, after
    if len(page) > 2 and all(len(token.text) < 60 and not token.gap for token in page[1:3]):
        item.options = options  # Though nothing here says which is right.
        return asked_part, loose[len(page) :] + after
    if not (loose := loose + after):
        return asked_part, []
    _take_answer(item, loose[0], Found.BENEATH, [])
    return asked_part, loose[1:]


def _bare_options(lines: list[Token], answer: str) -> list[Token]:
    """A line for each option, or all of them on one line."""
    if len(lines) == 1:
        parts = as_list(lines[0].text, ("||", "|", "\t", ";", " / ", ", ", ","))
        texts = (
            [part.rstrip(",") for part in parts if part] if len(parts) > 2 - bool(answer) else []
        )
        lines = lines * len(texts)
    else:
        texts = [token.line for token in lines]
    marked = [(text, False) if answer else take_mark(text) for text in texts]
    # The plus of a lone "+8" is a mark, unless other options have signs too.
    if not answer and [text[0] for text in texts if text[0] in "-+" and text[1:2].isdigit()] == [
        "+"
    ]:
        marked = [(text.removeprefix("+"), text.startswith("+")) for text in texts]
    return [
        t
        if t.kind is Kind.PLAIN and text == t.text
        else replace(t.as_plain(), text=text, is_marked=is_marked, starred="")
        for t, (text, is_marked) in zip(lines, marked, strict=True)
    ]


def _settle_options(
    item: Item, stem: list[Token], after: list[Token]
) -> tuple[list[Token], list[Token]]:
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
            key = token.text.lstrip("=>*#@ ")
            lead, dash, reason = key.partition(" - ")
            if dash and token.kind is Kind.PLAIN and places_by_text(lead, texts):
                key = lead
                item.explain(reason)
            is_label = token.kind is Kind.OPTION and (not key or places_by_text(key, texts))
            if (
                is_label
                or pointers(key)
                or re.fullmatch("[A-F]{2,5}", key)
                or places_by_text(key, texts)
                or (token.is_aside and token.kind is Kind.OPTION)
            ):
                item.answer = (
                    token.label
                    if is_label
                    else token.line.lstrip("-•> ")
                    if token.kind is Kind.OPTION
                    else key
                )
                item.found = (
                    Found.LABELLED
                    if options[0].kind is not Kind.PLAIN or token.is_aside or token.gap
                    else Found.BENEATH
                )
                return stem, [t for t in after if t is not token]
    if item.answer:
        named = places_by_text(item.answer, texts) or [
            at for at, option in enumerate(options) if option.label in pointers(item.answer)
        ]
        ticked = [at for at, mark in enumerate(marks) if mark and not options[at].starred]
        if named and ticked and set(named) != set(ticked):
            item.doubt(TWO_ANSWERS, texts[ticked[0]])
    elif marks:
        item.marks, item.found = marks, Found.LABELLED
    elif any(looks := standing_out([o.look for o in options])) or any(
        looks := standing_out([o.block.look(o.line[:2]) for o in options if o.label])
    ):
        item.marks, item.found = looks, Found.EMPHASISED
    return stem, after


def _take_media(item: Item, stem: list[Token]) -> None:
    """A picture on the answer's own slide would give the answer away."""
    page = [item.tokens[0], *takewhile(lambda t: t.gap is not Gap.PAGE, item.tokens[1:])]
    near = [name for token in page if not token.is_aside for name in token.media]
    if near:
        item.media = [name for token in [*stem, *item.options[-1:]] for name in token.media]
        if any(option.media for option in item.options[:-1]) or len(item.media) < len(near):
            item.doubt(_PICTURES)


def _take_rest(item: Item, after: list[Token]) -> None:
    for at, token in enumerate(after):
        is_quiet = token.is_aside or token.block.is_code
        is_more = token.kind is Kind.ANSWER or (token.kind is Kind.OPTION and token.label == "a")
        is_next = (
            token.kind is Kind.NUMBERED
            and token.gap
            and (not item.label or token.label == str(int(item.label) + 1))
        )
        if not is_quiet and (is_more or is_next or (token.text.endswith("?") and asks(token.text))):
            item.left = after[at:]
            return
        if token.gap is Gap.PAGE or (
            at == len(after) - 1
            and token.is_title
            and not is_quiet
            and (token.gap or token.look.is_bold)
        ):
            item.left = after[at:]
            return
        if item.found is Found.BENEATH and not item.options and not at:
            is_apart = is_quiet or token.text.startswith(("(", "http")) or token.look.is_italic
            if not is_apart and Role.EXPLANATION not in item.details:
                item.doubt(GOES_ON, f"{item.answer} {token.text}")
        item.explain(token.text if token.kind is Kind.PLAIN else token.line)
        item.remarks.append(token)
