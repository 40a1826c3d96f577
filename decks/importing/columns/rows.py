"""Reads each line through its table's roles, and settles which answer is right."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from decks.importing.columns import choices
from decks.importing.columns.answer_keys import FROM_ONE
from decks.importing.columns.assignment import by_label
from decks.importing.columns.headers import read_header
from decks.importing.columns.highlights import highlighted
from decks.importing.columns.profiles import Profile
from decks.importing.markup import without_leftovers
from decks.importing.own_export import EXPORT_ID, unguarded
from decks.importing.tables import (
    KEY_ROLES,
    MAX_OPTIONS,
    Cell,
    Doubt,
    Faulty,
    Line,
    Message,
    Role,
    Row,
    Table,
    gettext_noop,
)
from decks.importing.words import asks, patterns, plain_words, truth

NO_QUESTION = gettext_noop("The row has no question.")
NO_ANSWER = gettext_noop("The question has no answer.")
ESSAY = gettext_noop("An essay or an open-ended question has no one right answer.")
MATCHING = gettext_noop("A matching or ordering exercise is not a quiz question.")
PICK_SEVERAL = gettext_noop("Several options must be picked together, which a quiz cannot ask.")
NOT_A_QUESTION = gettext_noop("An item of the type “%(type)s” is not a quiz question.")
SEVERAL_GAPS = gettext_noop("The text has several gaps to fill, so it is not one question.")
_NO_RIGHT_OPTION = gettext_noop("No option is marked as right.")
NOT_AN_OPTION = gettext_noop("The answer “%(answer)s” is not one of the options.")
_NO_OPTIONS = gettext_noop("The answer “%(answer)s” points to an option, but there are none.")
_TOO_MANY_OPTIONS = gettext_noop("The question has more than %(limit)s options.")
TOO_MANY_CELLS = gettext_noop(
    "The row has more cells than the others. Put quotes round any text that holds the separator."
)
_SEVERAL_RIGHT = gettext_noop(
    "Several options are right: the first is the answer, and the others are accepted too."
)
_ANY_OF_THEM = gettext_noop("Several options are marked as right. Is any one of them enough?")
_CUT_AT_COMMA = gettext_noop(
    "More follows the answer after a comma. Is the answer whole without it?"
)
_SHEET_ERROR = gettext_noop(
    "The cell holds a spreadsheet's error, %(error)s, in place of its text."
)
_ERRORS = re.compile(
    r"#(?:N/A|N/D!?|REF!|RIF!|ADR!|VALUE!|VALORE!|ARG!|NAME\?|NOME\?|NAZWA\?|DIV/0!|DZIEL/0!|NUM!"
    r"|LICZBA!|NULL!|SPILL!|ERROR!)"
)
_UNPLAYABLE = {"essay": ESSAY, "matching": MATCHING, "no question": NOT_A_QUESTION}
_KINDS = ("parts", "nearest")
# What stands before most questions of a file is not part of them.
_NUMBERED = re.compile(
    r"(?:(?:Q\.?\s?)?\d{1,5}\s?[.)](?:\s+|(?=[^\W\d]))|\(\d{1,5}\)\s*"
    r"|#\d{1,5}[.):]?\s+|#{1,6}\s*)(?=\S)"
)
_CODE = re.compile(r"\w\((?!s\))|\[[^\[\]]*,")
_MARKUP = re.compile(r"<(p|div|span)[\s>].*</\1>", re.DOTALL)
_LISTS = {
    Role.WRONG: ("|", "\n", ";"),
    Role.ALSO_ACCEPT: ("|", "\n", ";"),
    Role.TAGS: ("|", "\n", ";", ","),
}
_SETTLED_HERE = (*KEY_ROLES, Role.IGNORE, Role.OPTION, Role.RIGHT_FIRST, Role.MARK, Role.TYPE)


def read_rows(table: Table) -> Iterator[Row | Line]:
    """A row for each line that is a question; any other comes back as a line with its fault."""
    reader = _RowReader(table)
    for line in table.lines:
        if line.fault is None:
            try:
                if row := reader.read(line):
                    yield row
                continue
            except Faulty as fault:
                line = Line(line.number, line.cells, line.sheet, fault=fault.message)
        yield line


@lru_cache(maxsize=256)
def _meanings_of_type(name: str) -> list[str]:
    return [means for means, pattern in patterns("type") if re.search(pattern, name)]


def _check_for_errors(question: str, answer: str) -> None:
    is_meant = re.search(r"(?i)excel|sheet|error|b[lł][aąeę]d", question.lstrip("#ERO!"))
    for text in (question, answer):
        if _ERRORS.fullmatch(text) and not is_meant:
            raise Faulty(_SHEET_ERROR, error=text)


class _RowReader:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.options = by_label(table, Role.OPTION, Role.RIGHT_FIRST)
        self.marks = by_label(table, Role.MARK)
        are_labelled = any(read_header(table.header(at)).label for at in self.marks)
        if len(self.marks) == len(self.options) and not are_labelled:
            # They are in step with the options as the file has those.
            beside = dict(zip(sorted(self.options), self.marks, strict=True))
            self.marks = [beside[at] for at in self.options]
        self.key = next(iter(table.columns(*KEY_ROLES)), None)
        self.style = Role.ANSWER if self.key is None else table.roles[self.key]
        self.question = next(iter(table.columns(Role.QUESTION)), 0)
        self.types = table.columns(Role.TYPE)
        self.ids = table.columns(Role.ID)
        self.plain = [
            (role.value, column)
            for column, role in enumerate(table.roles)
            if role not in _SETTLED_HERE and role not in _LISTS
        ]
        self.lists = [(role, columns) for role in _LISTS if (columns := table.columns(role))]
        self.essentials = table.columns(Role.QUESTION, Role.WRONG, *KEY_ROLES) + self.options
        self.option_headers = [table.title(column).lower() for column in self.options]
        sample = table.sample(200)
        questions = [line.text(self.question) for line in sample]
        numbered = sum(bool(_NUMBERED.match(question)) for question in questions)
        self.is_numbered = numbered > 1 and numbered > len(questions) / 2
        keys = [line.text(self.key) for line in sample] if self.key is not None else []
        letters = sum(any(map(str.isalpha, choices.pointers(key))) for key in keys)
        # Among answers that are spelt out, a lone "C" is more likely a language than a pointer.
        self.has_letters = letters * 5 > len(keys) or Role.MARK in table.roles
        # A tag here and there may be what a question asks about. Round most questions it is markup.
        self.is_html = 2 * sum(bool(_MARKUP.match(text)) for text in questions) > len(questions)
        widths = sorted(len(line.cells) for line in sample) or [0]
        self.usual_cells = widths[(len(widths) - 1) // 2]
        self.width = self._greatest_width()
        # With no header, an odd cell after the answer may be the rest of it.
        after = (self.key or 0) + 1
        is_spare = table.separator == "," and not table.headers and not self.options
        is_spare = is_spare and table.roles[after : after + 1] == [Role.IGNORE]
        self.spare = after if is_spare and self.usual_cells <= after else None
        self.bracketed = {
            at for at in self.essentials if Profile(at, sample).share(lambda t: t[0] == "[") > 0.5
        }
        self.comma_lists = self._wrong_answers_are_parted_by_commas(sample)

    def _greatest_width(self) -> int | None:
        if not self.table.separator:
            return None
        used = 1 + max(
            (at for at, role in enumerate(self.table.roles) if role != Role.IGNORE), default=0
        )
        return max(len(self.table.headers), used, self.usual_cells)

    def _wrong_answers_are_parted_by_commas(self, sample: list[Line]) -> bool:
        columns = self.table.columns(Role.WRONG)
        if len(columns) != 1 or read_header(self.table.title(columns[0])).label:
            return False
        cells = [text for line in sample if (text := line.text(columns[0]))]
        return sum(text.count(",") >= 2 for text in cells) > len(cells) / 2

    def read(self, line: Line) -> Row | None:
        if self.ids and EXPORT_ID.fullmatch(line.text(self.ids[0])):
            return self._exported(line)
        if not any(map(line.text, self.essentials)) and not any(map(asks, line.texts)):
            return None  # A template's numbered but empty row.
        if self.width is not None and len(line.cells) > self.width:
            raise Faulty(TOO_MANY_CELLS)
        if self.key is not None and len(line.cells) <= self.key:
            line = self._with_key_in_place(line, self.key)
        if not self.table.is_verbatim:
            line = without_leftovers(line, is_html=self.is_html)
        values: dict[str, Cell] = {name: line.text(column) for name, column in self.plain}
        for role, columns in self.lists:
            values[role.value] = self._listed(line, role, columns)
        question = str(values.get("question", ""))
        if not (question or line.picture or values.get("picture") or values.get("sound")):
            raise Faulty(NO_QUESTION)
        if self.is_numbered and (number := _NUMBERED.match(question)):
            values["question"] = question[number.end() :]
        kind = " ".join(plain_words(line.text(self.types[0])[:200])) if self.types else ""
        options = choices.options_of(line, self.options) if self.options else []
        if self.style is Role.LETTER and not self.options:
            values["question"], options = choices.options_within(str(values["question"]))
        if self.types:
            values["kind"] = next((m for m in _meanings_of_type(kind) if m in _KINDS), "")
        if values.get("parts") and not (self.key is not None and line.text(self.key)):
            return Row(line, values)  # The parts give the answer.
        right, wrong, is_choice = self._answers(line, kind, options)
        if right[0].endswith("?") and "?" not in question and self._may_be_cut(line, right[0]):
            raise Faulty(TOO_MANY_CELLS)
        if right[0].startswith("#") or question.startswith("#"):
            _check_for_errors(question, right[0])
        values["answer"] = right[0]
        values["also_accept"] = [*right[1:], *values.get("also_accept", ())]
        wrong += values.get("wrong_answers", ())
        values["wrong_answers"] = wrong or [o for o in [choices.opposite(right[0])] if o]
        if len(wrong) >= MAX_OPTIONS:
            raise Faulty(_TOO_MANY_OPTIONS, limit=MAX_OPTIONS)
        several = Message(_SEVERAL_RIGHT) if is_choice and right[1:] else None
        doubts = [self._guess(guess, options, right[0]) for guess in self.table.guesses]
        doubts += [Doubt(Message(_ANY_OF_THEM))] if several else []
        if self.spare is not None and line.text(self.spare):
            doubts.append(Doubt(Message(_CUT_AT_COMMA), "", f"{right[0]}, {line.text(self.spare)}"))
        return Row(line, values, several, tuple(doubts))

    def _may_be_cut(self, line: Line, answer: str) -> bool:
        """Whether what is taken for the answer may be the question's end, after a separator."""
        if not self.table.headers:
            return len(line.cells) > self.usual_cells
        has_more = self.key is not None and len(line.cells) > self.key + 1
        return bool(self.table.separator) and has_more and not answer[0].isupper()

    def _guess(self, guess: Message, options: list[str], answer: str) -> Doubt:
        bare = choices.without_labels(options)
        is_count = guess.text == FROM_ONE and answer in bare
        return Doubt(guess, "", "".join(bare[bare.index(answer) + 1 :][:1]) if is_count else "")

    def _with_key_in_place(self, line: Line, key: int) -> Line:
        """In separated text, a question with fewer options has its key too early."""
        if not self.table.separator or self.options[-1:] != [key - 1]:
            return line
        listed = line.texts[self.options[0] :]
        if len(listed) < 3:
            return line
        *options, last = listed
        points = choices.pointers(last) and not any(map(choices.pointers, options))
        if not (last in options if self.style is Role.ANSWER else points):
            return line
        gap = [""] * (key + 1 - len(line.cells))
        return replace(line, cells=[*line.cells[:-1], *gap, last])

    def _listed(self, line: Line, role: Role, columns: list[int]) -> list[str]:
        if len(columns) > 1 and role is not Role.TAGS:
            return [item for at in columns for item in self._items(line, at)]
        separators = _LISTS[role] + (", ", ",") * (role is Role.WRONG and self.comma_lists)
        items = chain.from_iterable(choices.as_list(line.cell(at), separators) for at in columns)
        return [item for item in items if item.strip()]

    def _items(self, line: Line, column: int, options: Sequence[str] = ()) -> list[str]:
        """A cell is one answer or a list of them. But "[1, 2]" may be just what is asked for."""
        cell = line.cell(column)
        if isinstance(cell, str) and (text := cell.strip()).startswith("["):
            is_list = column in self.bracketed or text.startswith(("['", '["', "[]"))
            if not is_list or text in options or _CODE.search(line.text(self.question)):
                return [text]
        return [text for item in choices.as_list(cell, ()) if (text := item.strip())]

    def _exported(self, line: Line) -> Row:
        """Our own export is taken to the letter: nothing in it needs guessing or mending."""
        values: dict[str, Cell] = {}
        for column, role in enumerate(self.table.roles):
            cell = line.cell(column)
            if isinstance(cell, str) and self.table.separator:
                cell = unguarded(cell)
            values[role.value] = choices.as_list(cell, ("|",)) if role in _LISTS else cell
        if self.types:
            values["kind"] = values[Role.TYPE]
        return Row(line, values)

    def _answers(
        self, line: Line, kind: str, options: list[str]
    ) -> tuple[list[str], list[str], bool]:
        """The right answers, the wrong ones, and whether they come from a list of options."""
        keys = [] if self.key is None else self._items(line, self.key, options)
        meanings = _meanings_of_type(kind)
        for meaning in meanings:
            # Some makers call a question with a typed answer open-ended.
            if meaning in _UNPLAYABLE and not ("open" in kind and keys):
                raise Faulty(_UNPLAYABLE[meaning], type=kind)
        if not any(options):
            if not keys:
                raise Faulty(NO_ANSWER)
            if self.style is not Role.ANSWER and len(keys[0]) == 1 and choices.pointers(keys[0]):
                raise Faulty(_NO_OPTIONS, answer=keys[0])
            return keys, [], False
        if not keys and "typed" in meanings:
            return [option for option in options if option], [], False
        if len(options) > 4 * MAX_OPTIONS:
            raise Faulty(_TOO_MANY_OPTIONS, limit=MAX_OPTIONS)
        options, places = self._by_key(keys, options) if keys else self._by_mark(line, options)
        if len(places) > 1 and "pick several" in meanings:
            raise Faulty(PICK_SEVERAL)
        wrong = [option for at, option in enumerate(options) if option and at not in places]
        return [options[place] for place in places], wrong, True

    def _by_key(self, keys: list[str], options: list[str]) -> tuple[list[str], list[int]]:
        options = choices.by_own_letters(options)
        bare = choices.without_labels(options)
        places = []
        for key in keys:
            found = self._places(key, options, bare)
            if not found:
                parts = [self._places(part, options, bare) for part in choices.as_list(key)]
                found = list(chain.from_iterable(parts)) if all(parts) else []
            if not found:
                raise Faulty(NOT_AN_OPTION, answer=key)
            places += found
        return bare, list(dict.fromkeys(places))

    def _places(self, key: str, options: list[str], bare: list[str]) -> list[int]:
        if self.style is Role.LETTER and (places := choices.places_by_letter(key, options)):
            return places
        if self.style in (Role.NUMBER_FROM_0, Role.NUMBER_FROM_1):
            first = int(self.style is Role.NUMBER_FROM_1)
            if places := choices.places_by_number(key, options, first):
                return places
        places = choices.places_by_text(key, options) or choices.places_by_text(key, bare)
        if not places and len(self.options) > 1 and len(key) > 1 and not key.isdigit():
            places = [at for at, name in enumerate(self.option_headers) if name == key.lower()]
            places = [at for at in places if at < len(options) and options[at]]
        return places or (choices.places_by_letter(key, options) if self.has_letters else [])

    def _by_mark(self, line: Line, options: list[str]) -> tuple[list[str], list[int]]:
        if self.marks:
            flags = choices.options_of(line, self.marks)
            places = [at for at, flag in enumerate(flags) if truth(flag)]
        elif Role.RIGHT_FIRST in self.table.roles:
            places = [0]
        elif self.key is not None:
            raise Faulty(NO_ANSWER)
        else:
            taken = [choices.take_mark(option) for option in choices.without_labels(options)]
            places = [at for at, (_, is_marked) in enumerate(taken) if is_marked]
            options = [option for option, _ in taken]
            places = places or highlighted(line, self.options)
            # Where the other rows have marks, the plus of a lone "+8" is one too.
            pluses = [at for at, option in enumerate(options) if re.match(r"\+\d", option)]
            if not places and len(pluses) == 1 and not any(o.startswith("-") for o in options):
                places, options[pluses[0]] = pluses, options[pluses[0]][1:]
        places = [place for place in places if place < len(options) and options[place]]
        if not places:
            raise Faulty(_NO_RIGHT_OPTION)
        return choices.without_labels(options), places
