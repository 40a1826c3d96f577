"""Reads a text's questions from their first lines, with their rounds' titles and what is left."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low

from decks.importing.prose.answers_elsewhere import with_all_answers
from decks.importing.prose.document import Gap
from decks.importing.prose.items import GOES_ON, Found, Item, read_item
from decks.importing.prose.labels import ROUND
from decks.importing.prose.measure import Score
from decks.importing.prose.tokens import HEADINGS, Kind, Token, without_points
from decks.importing.tables import Role, check_size
from decks.importing.words import built_in_category

_PARTS = ("question", "answer", "marks", "shape")


@dataclass
class Reading:
    items: list[Item] = field(default_factory=list)
    # Stretches of text that belong to no question.
    left: list[list[Token]] = field(default_factory=list)
    score: Score = field(default_factory=Score)


def read_from(tokens: list[Token], starts: tuple[int, ...]) -> Reading:
    check_size(rows=len(starts) // 2)
    headings = {at for at, token in enumerate(tokens) if token.kind in HEADINGS}
    spans = list(pairwise(sorted({*starts, *headings, len(tokens)})))
    median = median_low([end - start for start, end in spans if start not in headings] or [0])
    sizes = [median]
    items: list[Item] = []
    left = [tokens[: spans[0][0] if spans else None]]
    title = topic = ""
    for start, end in spans:
        lines = tokens[start:end]
        item = None if start in headings else read_item(lines)
        if item and len(lines) > (usual := min(median, max(sizes[-2:]))):
            like = items[-1].shape if items else (Found.NOWHERE, False)
            item = _without_tail(item, usual, like, tokens[end : end + 1])
        sizes += [len(lines)] if item else []
        if not item or (len(item.tokens) == 1 and _is_name(item.head)):
            # A title has questions after it.
            is_last = end == len(tokens) and not (left[-1] or lines[0].gap)
            if item and is_last and items and items[-1].is_bare:
                items[-1].doubt(GOES_ON, lines[0].text)
            left[-1] += lines
            continue
        if left[-1] and (named := _title(left[-1], is_first=item.label in ("1", ""))):
            title = without_points(named)
            topic = _topic(title)
        item.round, item.topic = title, (topic := item.details.get(Role.CATEGORY, topic))
        if item.left and not item.cells:
            item.tokens, item.left = lines[: lines.index(item.left[0])], []
        items.append(item)
        left.append(lines[len(item.tokens) :])
    return Reading(with_all_answers(items), left)


def _without_tail(item: Item, usual: int, like: tuple[Found, bool], below: list[Token]) -> Item:
    """What a question has over the `usual` lines may be a title, or talk between two rounds.

    They are left out if it reads the same without them, or more `like` the question before it.
    """
    lines = item.tokens
    is_first = any(token.label == "1" for token in below)
    is_last = is_first or all(token.kind in HEADINGS for token in below)
    for at in range(max(usual, len(lines) - 6), len(lines)):
        first = lines[at]
        if first.is_title:
            is_bold = first.look.is_bold > lines[at - 1].look.is_bold
            is_name = is_first and (usual < 3 or is_bold or built_in_category(first.text))
            is_apart = first.gap or is_name or (is_bold and like[0] is not Found.NOWHERE)
        else:
            is_apart = first.gap and is_last and not lines[at - 1].text.endswith((":", ","))
        if is_apart and all(t.kind is Kind.PLAIN and not t.is_aside for t in lines[at:]):
            short = read_item(lines[:at])
            is_same = all(getattr(short, part) == getattr(item, part) for part in _PARTS)
            is_alike = short.shape == like and (like != item.shape or like[0] is Found.NOWHERE)
            is_alike = is_alike and bool(short.question)
            if is_alike or (is_same and (first.is_title or Role.EXPLANATION not in short.details)):
                return short
    return item


def _is_name(token: Token) -> bool:
    is_bare = token.is_title and not token.asks and not token.media
    return is_bare and token.text.count(" ") < 4 and not re.search(r"\s[-–—=]\s|\t", token.text)


def _title(between: list[Token], *, is_first: bool) -> str:
    """Of a round that starts here."""
    headings = [token for token in between if token.kind in HEADINGS]
    rounds = [at for at, token in enumerate(between) if ROUND.fullmatch(token.text)]
    if rounds and between[rounds[-1]].kind is Kind.HEADING:
        title, *below = between[rounds[-1] : rounds[-1] + 2]
        names = [token.text for token in below if token.is_title or token.kind is Kind.HEADING]
        return title.text if _topic(title.text) else ": ".join([title.text, *names])
    titles = [token.text for token in between[-2:] if token.is_title]
    if headings and not (between[-1].is_title and built_in_category(titles[-1])):
        return headings[-1].text
    return titles[-1].rstrip(":") if titles and (is_first or built_in_category(titles[-1])) else ""


def _topic(title: str) -> str:
    if (found := ROUND.fullmatch(title)) and (not found["kind"] or built_in_category(title)):
        return (found["name"] or found["kind"] or "").strip()
    return title if built_in_category(title) and len(title) < 60 else ""


def leave_out_surroundings(reading: Reading) -> None:
    """A greeting, the rules and a title slide are not questions, however they are laid out."""
    items = reading.items
    plain = [item for item in items if item.is_answerable and item.is_plainly_asked]
    if len(plain) < max(0.5 * len(items), 3):
        return
    some = plain[:: len(plain) // 300 + 1]
    are_numbered = sum(bool(item.label) for item in some) > 0.9 * len(some)
    are_lettered = sum(item.has_letters for item in some) > 0.9 * len(some)
    # The quiz opens with its first number, or with its first round.
    opening = next((i for i in plain[:3] if i.label == "1" or ROUND.fullmatch(i.round)), plain[0])
    first, last = items.index(opening), items.index(plain[-1])
    rounds = {item.round for item in plain}
    reading.items = []
    for at, item in enumerate(items):
        if at >= first and item.question.endswith("?"):
            reading.items.append(item)
            continue
        is_apart = at < first or (item.head.gap is Gap.PAGE and not item.is_guess)
        if item.found is Found.NOWHERE:
            may_go_on = items[at - 1].is_guess and not item.head.gap
            is_aside = are_numbered and item.round not in rounds
            is_intro = item.round != items[at - 1].round
            is_apart = is_apart or is_intro or ((at > last or is_aside) and not may_go_on)
        else:
            is_cover = item.head.block.number == 1 and opening.head.gap is Gap.PAGE
            is_unlike = are_numbered or are_lettered or is_cover or item.round != opening.round
            is_apart = is_apart and is_unlike and item.found is not Found.LABELLED
        is_greeting = at < first and item.is_guess and not item.label
        if is_apart and (is_greeting or not item.is_plainly_asked):
            reading.left[0 if at < first else -1] += item.tokens
        else:
            reading.items.append(item)
