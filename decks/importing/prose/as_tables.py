"""A document's questions as tables, like those of every other format."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

from decks.importing.columns import rows
from decks.importing.columns.answer_keys import first_number, key_style
from decks.importing.columns.choices import as_list, places_by_text, pointers
from decks.importing.columns.choosing_tables import LITTLE_READ
from decks.importing.columns.headers import Hint, read_header
from decks.importing.columns.profiles import SOUND_NAME
from decks.importing.prose.best_reading import best_reading
from decks.importing.prose.document import Block
from decks.importing.prose.embedded_tables import without_tables
from decks.importing.prose.habits import read_tokens
from decks.importing.prose.items import Item
from decks.importing.prose.labels import ACCEPTED, ARE_RIGHT, COMMENTED, IN_FULL, LEEWAY, REASONED
from decks.importing.prose.leads import take_off_leads
from decks.importing.prose.measure import is_keyed
from decks.importing.prose.oddities import SURE_SCORE, doubt_the_odd
from decks.importing.prose.rounds import Reading
from decks.importing.prose.slips import SLIPS
from decks.importing.prose.tokens import HEADINGS, Kind, Token
from decks.importing.tables import (
    Cell,
    Document,
    Doubt,
    Faulty,
    Line,
    Message,
    Role,
    Table,
    Unreadable,
    check_size,
    gettext_noop,
)
from decks.importing.words import TRUE_AND_FALSE, asks, plain_words, squeezed

UNRECOGNISED = gettext_noop(
    "No questions with answers were recognised. Give each question a row with its answer in the"
    " next column, or put “Answer:” and the answer on the line beneath it."
)
_TWO_ALIKE = gettext_noop("Two options have the label “%(label)s”.")
_IN_PARTS = gettext_noop("The question has several parts, each with its own answer.")
_ODD_BLOCK = gettext_noop("The question has %(count)s lines, where the others have %(usual)s.")
_LEFT_OVER = gettext_noop("This text is left out, but may hold questions or answers.")
_DETAILS = (Role.EXPLANATION, Role.CATEGORY, Role.DIFFICULTY, Role.SOURCE, Role.PICTURE, Role.TAGS)
_ROLES = (Role.QUESTION, Role.OPTION, Role.MARK, Role.ANSWER, *_DETAILS, Role.SOUND, Role.WRONG)
# Lines that show whether a very long text is worth reading whole.
_TRIAL = 3000
_MAY_HAVE_NOTE = re.compile(r"[)\]]$| [-–—] |\. ")
_LEAST_SCORE = 0.2


class NoQuestions(Unreadable):
    """It may yet be read as another format."""


def read_document(name: str, blocks: list[Block]) -> Document:
    """Raises NoQuestions if it holds no questions with answers."""
    blocks, tables = without_tables(blocks)
    trial = [replace(block) for block in blocks[:_TRIAL]] if len(blocks) > 20 * _TRIAL else []
    if trial and not best_reading(read_tokens(trial)).score.whole:
        raise NoQuestions(UNRECOGNISED)
    tokens = read_tokens(blocks)
    reading = best_reading(tokens)
    answered = [item for item in reading.items if item.is_answerable]
    # Between tables of questions, text that asks nothing is their titles.
    is_idle = tables and not any(item.is_plainly_asked for item in answered)
    if not answered or is_idle or reading.score.whole < _LEAST_SCORE:
        if not tables:
            raise NoQuestions(UNRECOGNISED)
        reading = Reading(left=[tokens])
    take_off_leads(reading.items)
    lost = [
        run
        for at, run in enumerate(reading.left)
        if run and (_may_hold_questions(run) or (at and _interrupts(run, run is reading.left[-1])))
    ]
    doubt_the_odd(reading, tokens, lost)
    found = _tables(reading.items)
    for grid in (table for table in found if not table.roles):
        is_ragged = sum(bool(line.fault) for line in grid.lines) * 3 > len(grid.lines) > 2
        grid.guesses += [Message(LITTLE_READ)] * (is_ragged or reading.score.whole < SURE_SCORE)
    # Amid running text, a table that asks nothing may be one of scores or of settings.
    for table in filter(_is_mute, tables) if found or len(tokens) > 15 else ():
        table.guesses.append(Message(LITTLE_READ))
    left_over = []
    for run in lost:
        doubt = Doubt(Message(_LEFT_OVER), "\n".join(token.line for token in run[:14]))
        left_over.append(Line(run[0].block.number, [], doubts=(doubt,)))
    return Document(name, found + tables, left_over=left_over)


def _is_mute(table: Table) -> bool:
    asking = sum(any(asks(re.sub(r"\?\w+=", "", t)) for t in line.texts) for line in table.lines)
    meanings = {read_header(header).meaning for header in table.headers} - {Hint.UNKNOWN}
    is_headed = Role.QUESTION in meanings and len(meanings) > 1
    return not asking or (asking * 2 < len(table.lines) and not is_headed)


def _may_hold_questions(run: list[Token]) -> bool:
    """Titles, greetings and a round's rules are left out without a word."""
    lines = [token for token in run if token.kind not in HEADINGS]
    asking = sum(token.text.endswith("?") for token in lines)
    is_labelled = any(token.kind in (Kind.OPTION, Kind.ANSWER) and token.text for token in lines)
    is_answered = asking and not lines[-1].text.endswith("?") and len(lines[-1].text) < 30
    pictures = sum(len(token.media) for token in run)
    return bool(is_labelled or is_answered or asking > 1 or len(lines) > 15 or pictures > 2)


def _interrupts(run: list[Token], is_last: bool) -> bool:
    """Once the questions have begun, only a title with its rubric is expected, or a farewell."""
    numbered = [token for token in run if token.kind is Kind.NUMBERED]
    if is_last or run[0].kind in HEADINGS or run[0].is_title:
        return len(numbered) > 2 or any(token.asks for token in numbered)
    return any(token.text.count(" ") > 2 for token in run)


def _tables(items: list[Item]) -> list[Table]:
    """Where most questions are bare lines, their places tell what they are, as columns do."""
    _spell_out_verdicts(items)
    bare = [item for item in items if item.cells]
    size = Counter(len(item.cells) for item in bare).most_common(1)[0][0] if bare else 0
    if size == 3 and sum(len(i.cells[2]) > 2 * len(i.cells[1]) + 12 for i in bare) * 2 > len(bare):
        bare = []  # An answer and its explanation.
    is_grid = sum(len(item.cells) == size or is_keyed(item.cells) for item in bare) * 2 > len(items)
    grid = Table([], [_row(item, size) for item in bare if is_grid])
    table = Table(list(map(str, _ROLES)), [], list(_ROLES))
    # Among answers that are spelt out, a lone "C" is more likely an option's text than its letter.
    keys = Counter((i.round, bool(pointers(i.answer))) for i in items if i.options and i.answer)
    for item in items:
        if grid.lines and item.cells:
            continue
        line = Line(item.head.block.number, [item.question], "", item.topic, round=item.round)
        line.doubts = tuple(item.doubts)
        table.lines.append(line)
        try:
            are_spelt = bool(item.options) and keys[item.round, False] > keys[item.round, True]
            line.cells += _answer_cells(item, are_spelt=are_spelt) + _detail_cells(item)
        except Faulty as error:
            line.cells, line.fault = [item.question, "", "", item.answer], error.message
    check_size(rows=len(table.lines))
    options, key = table.columns(Role.OPTION), _ROLES.index(Role.ANSWER)
    style = key_style(table, key, options)
    if style.role is Role.NUMBER_FROM_1 and style.fit > 0.6:
        table.roles[key], table.doubt = first_number(table, key, options)
    return [each for each in (grid, table) if each.lines]


def _spell_out_verdicts(items: list[Item]) -> None:
    """A round whose answers are all T or F, or V or F, or P or F."""
    for _, run in groupby(items, lambda item: item.round):
        open_ones = [item for item in run if item.answer and not item.options]
        letters = {item.answer.upper() for item in open_ones}
        for words in ({word[0]: word for word in pair} for pair in TRUE_AND_FALSE):
            for item in open_ones if letters == words.keys() else ():
                item.answer = words[item.answer.upper()]


def _row(item: Item, size: int) -> Line:
    cells = list[Cell](item.cells)
    line = Line(item.head.block.number, cells, topic=item.topic, round=item.round)
    ends_in_key = pointers(item.cells[-1]) or item.cells[-1] in item.cells[:-1]
    if len(cells) < size and is_keyed(item.cells) and ends_in_key:
        cells[-1:-1] = [""] * (size - len(cells))  # Fewer options than usual.
    elif len(cells) != size:
        line.fault = Message(_ODD_BLOCK, count=len(cells), usual=size)
    slips = tuple(doubt for doubt in item.doubts if doubt.message.text in SLIPS)
    return replace(line, picture="".join(item.media[:1]), doubts=slips)


def _answer_cells(item: Item, *, are_spelt: bool) -> list[Cell]:
    """The options, their marks, and the answer if no mark gives it."""
    if not item.question and not item.media:
        raise Faulty(rows.NO_QUESTION)
    answer: Cell = [item.answer] if item.answer else ""
    if not item.options:
        return [[], "", _accepted(item) if _MAY_HAVE_NOTE.search(item.answer) else answer]
    # Where the answer is named, the star of "char*" is no mark.
    texts = [(option.starred if answer else "") or option.text for option in item.options]
    marks = item.marks
    if are_spelt and texts.count(item.answer) == 1:
        marks = [text == item.answer for text in texts]
    elif answer:
        marks = _named(item.answer, [option.label for option in item.options], texts)
    return [texts, list(map(str, marks)), ""] if any(marks) else [texts, "", answer]


def _accepted(item: Item) -> Cell:
    """In "Holland (accept the Netherlands)" the bracket is for whoever marks the answers."""
    found = LEEWAY.fullmatch(item.answer) or REASONED.fullmatch(item.answer) or _commented(item)
    if not found:
        return [item.answer]
    item.explain(found[2].removeprefix("(").rstrip(")]"))
    others = [text for listed in ACCEPTED.findall(found[2]) for text in listed.split(" or ")]
    return [found[1], *(text.strip(' "“”') for text in others if text.count(" ") < 4)]


def _commented(item: Item) -> re.Match[str] | None:
    """A short answer and a sentence about it, unless that defines a word of the question."""
    found = COMMENTED.fullmatch(item.answer)
    if not found or not asks(item.question) or IN_FULL.search(item.question):
        return None
    if Role.WRONG in item.details or (found[1].count(" ") > 2 and f"{found[1]}. " in item.answer):
        return None
    is_sentence = sum(word.islower() for word in found[2].split()) > 4
    is_new = set(plain_words(found[1])) - set(plain_words(item.question))
    return found if is_sentence and is_new else None


def _detail_cells(item: Item) -> list[Cell]:
    if not (item.details or item.media):
        return []
    details = dict[Role, Cell](item.details)
    for name in reversed(item.media):
        details[Role.SOUND if SOUND_NAME.search(name) else Role.PICTURE] = name
    details[Role.WRONG] = as_list(details.get(Role.WRONG, ""), ("\n", "|", ";", ", "))
    return [details.get(role, "") for role in _ROLES[4:]]


def _named(answer: str, labels: list[str], texts: list[str]) -> list[bool]:
    """The options that the answer names: by their labels as typed, which need not be in order."""
    letters = list(answer.lower()) if re.fullmatch("[A-F]{2,5}", answer) else []
    listed = ARE_RIGHT.sub("", answer.lstrip("=>*#@ "))
    keys = pointers(re.sub(r" \+ |, and | oraz ", ",", listed)) or letters
    if (keys[1:] or not keys or keys[0] not in labels) and places_by_text(answer, texts):
        return []
    if not keys or not set(keys) <= set(labels):
        # "B) Paris, as everyone knows" or "B (Paris)".
        found = re.match(r"\(?(\w)(?: ?[.):,\t]\s*|\s+[-–—(]\s*)(.*)", answer, re.DOTALL)
        if not found or found[1].lower() not in labels:
            lead = re.split(r"[.,;:!]\s|\s[-–—(]", answer)[0]
            return [squeezed(text).rstrip(".") == squeezed(lead) for text in texts]
        if re.search(r"\w [b-h]\) ", found[2]):
            raise Faulty(_IN_PARTS)
        keys = [found[1].lower(), *re.findall(r", ([a-h])[.)] ", found[2].lower())]
        if any(labels[at] != keys[0] for at in places_by_text(found[2].rstrip(")"), texts)):
            raise Faulty(rows.NOT_AN_OPTION, answer=answer)
    for key in keys:
        if labels.count(key) > 1:
            raise Faulty(_TWO_ALIKE, label=key)
    return [label in keys for label in labels]
