"""Sheets that do not have one row for each question, or one column for its answer."""

import re
from dataclasses import replace

from decks.importing.columns.headers import ANSWER_MEANINGS, Hint, meaning_of
from decks.importing.columns.highlights import look_of, odd_one
from decks.importing.columns.profiles import Column, Profile, columns_of
from decks.importing.tables import (
    MAX_COLUMNS,
    Cell,
    Entries,
    Line,
    Message,
    Role,
    Table,
    check_size,
    gettext_noop,
)
from decks.importing.words import TRUE_AND_FALSE, asks, built_in_category, plain_words, truth

_CARD_ORDER = ("history", "culture", "science", "geography", "sport", "general")
_CARDS = gettext_noop("Each row is a card of six questions.")
_CARD_ORDER_TAKEN = gettext_noop(
    "The file does not name the six categories, so they are taken in the game's order."
)


def reshaped(table: Table) -> Table:
    reshapers = (
        _from_board,
        _from_cards,
        _from_lists_side_by_side,
        _from_option_rows,
        _from_tick_columns,
    )
    _mark_flagged_options(table)
    return next(filter(None, (reshape(table) for reshape in reshapers)), table)


def upright(lines: list[Line]) -> list[Line]:
    """Where the headers run down the first column, each further column is a question."""
    if not 1 < len(lines) <= MAX_COLUMNS:
        return lines
    meanings = [meaning_of(line.text(0)) for line in lines]
    if meanings.count(Role.QUESTION) != 1 or not set(meanings) & set(ANSWER_MEANINGS):
        return lines
    questions = lines[meanings.index(Role.QUESTION)]
    if sum(map(asks, questions.texts[1:])) * 2 <= len(questions.cells) - 1:
        return lines
    return [
        Line(column + 1, [line.cell(column) for line in lines], questions.sheet)
        for column in range(len(questions.cells))
    ]


def _mark_flagged_options(table: Table) -> None:
    """Options written as "1Nile" and "0Congo", or with a space."""
    columns = [
        column.at
        for column in columns_of(table, 200)
        if column.share(lambda text: text[0] in "01" and text[1:]) == 1
        and column.share(lambda text: text[1:].strip()[:1].isalpha()) > 0.5
    ]
    rows = [[line.text(at)[:1] for at in columns] for line in table.sample(200)]
    if len(columns) < 2 or sum("0" in row and "1" in row for row in rows) < 0.9 * len(rows):
        return
    for line in table.lines:
        for at in columns:
            if (text := line.text(at)).startswith(("0", "1")):
                line.cells[at] = "[x] " * (text[0] == "1") + text[1:].strip()


def _is_answer_header(header: str) -> bool:
    words = plain_words(header)
    return "a" in words[:1] + words[-1:] or any(
        word[:3] in ("ans", "odp", "ris") and meaning_of(word) is not Hint.UNKNOWN for word in words
    )


def _holds_a_card_s_questions(column: Column) -> bool:
    is_category = built_in_category(column.name) and column.numeric < 0.5
    is_numbered = column.meaning is Role.QUESTION and column.header.label
    is_asked = column.asking > 0.5 or is_category or is_numbered
    return bool(is_asked) and not _is_answer_header(column.name)


def _from_cards(table: Table) -> Table | None:
    if table.width < 12 or not table.lines:
        return None
    first = table.lines[0].texts
    are_categories = sum(map(bool, map(built_in_category, first))) >= 5
    if not table.headers and are_categories and "?" not in "".join(first):
        table = Table(first, table.lines[1:])
    columns = [Column(table, at, table.lines[:200]) for at in range(table.width)]
    questions = [column.at for column in columns if _holds_a_card_s_questions(column)]
    if len(questions) != 6:
        return None
    answers = [column.at for column in columns if _is_answer_header(column.name)]
    if len(answers) != 6:
        answers = [at + (6 if questions[-1] - questions[0] == 5 else 1) for at in questions]
    if set(answers) & set(questions) or answers[-1] >= len(columns):
        return None
    entries = Entries(Role.CARD, Role.CATEGORY, Role.DIFFICULTY, Role.QUESTION, Role.ANSWER)
    entries.table.notes.append(Message(_CARDS))
    names = [_category_name(table.header(at)) for at in questions]
    if not all(names):
        names = list(_CARD_ORDER)
        entries.table.notes.append(Message(_CARD_ORDER_TAKEN))
    spare = [column for column in columns if column.at not in questions + answers]
    numbers = [column.at for column in spare if column.counts_up and column.filled == 1]
    levels = [column.at for column in spare if column.meaning is Role.DIFFICULTY]
    for count, line in enumerate(table.lines, 1):
        for name, question, answer in zip(names, questions, answers, strict=True):
            parts = {
                Role.CARD: line.text(numbers[0]) if numbers else str(count),
                Role.CATEGORY: name,
                Role.DIFFICULTY: line.text(levels[0]) if len(levels) == 1 else "",
                Role.QUESTION: line.text(question),
                Role.ANSWER: line.text(answer),
            }
            entries.add(line.number, parts, line.fault).sheet = line.sheet
    return entries.table


def _category_name(header: str) -> str:
    words = header.replace("_", " ").split()
    named = [w for w in words if meaning_of(w) not in (Role.QUESTION, Role.OPTION)]
    return " ".join(named).strip(" -:–()")


def _from_board(table: Table) -> Table | None:
    """A column for each category, in which every question has its answer beneath it."""
    lines = table.lines
    if not 4 <= len(lines) <= 200 or table.width < 2:
        return None
    names, lines = (lines[0].texts, lines[1:]) if len(lines) % 2 else (table.headers, lines)
    columns = [
        at
        for at in range(table.width)
        if Profile(at, lines[::2]).asking > 0.6 > Profile(at, lines[1::2]).asking + 0.4
        and Profile(at, lines[1::2]).filled > 0.6
    ]
    if len(columns) < 2:
        return None
    entries = Entries(Role.QUESTION, Role.ANSWER, Role.DIFFICULTY)
    for at in columns:
        for asked, answered in zip(lines[::2], lines[1::2], strict=True):
            value = asked.text(0) if columns[0] and re.fullmatch(r"\W?\d+", asked.text(0)) else ""
            parts = {
                Role.QUESTION: asked.text(at),
                Role.ANSWER: answered.text(at),
                Role.DIFFICULTY: value,
            }
            entries.add(asked.number, parts).topic = "".join(names[at : at + 1])
    return entries.table


def _from_lists_side_by_side(table: Table) -> Table | None:
    """Rounds laid out beside each other, each with the same columns."""
    if table.width < 4:
        return None
    names = [re.sub(r"[\W\d]+", "", header.lower()) for header in table.headers]
    if names:
        starts = [at for at, name in enumerate(names) if meaning_of(name) is Role.QUESTION]
    else:
        starts = [column.at for column in columns_of(table, 200) if column.asking > 0.6]
    if len(starts) < 2:
        return None
    step = starts[1] - starts[0]
    if step < 2 or starts != list(range(starts[0], table.width - 1, step)):
        return None
    first = max(starts[0] - 1, 0) if step > 2 else starts[0]
    edges = [first + step * count for count in range(len(starts))]
    if len({"".join(names[edge : edge + step]) for edge in edges}) > 1:
        return None
    lines = [
        replace(line, cells=line.cells[edge : edge + step], looks=line.looks[edge : edge + step])
        for edge in edges
        for line in table.lines
        if any(line.texts[edge : edge + step])
    ]
    check_size(rows=len(lines))
    headers = table.headers[first : first + step]
    return Table(headers, lines, separator=table.separator)


def _from_option_rows(table: Table) -> Table | None:
    """Each option on a row of its own: the right one is marked, named beside the first, or bold."""
    meanings = list(map(meaning_of, table.headers))
    texts = [at for at, m in enumerate(meanings) if m in (Role.OPTION, Hint.ANSWERS)]
    texts = texts or [at for at, meaning in enumerate(meanings) if meaning is Role.ANSWER]
    if len(texts) != 1 or Role.QUESTION not in meanings:
        return None
    question, option = meanings.index(Role.QUESTION), texts[0]
    groups: list[list[Line]] = []
    for line in table.lines:
        if groups and line.text(question) in ("", groups[-1][0].text(question)):
            groups[-1].append(line)
        else:
            groups.append([line])
    listed = [[line for line in group if line.text(option)] for group in groups]
    if sum(len({line.text(option) for line in group}) > 1 for group in listed) * 2 <= len(groups):
        return None
    marks = [
        column.at
        for column in columns_of(table)
        if column.meaning in (Hint.RIGHT, Role.ANSWER, Hint.UNKNOWN)
        and column.at != option
        and column.is_yes_or_no
    ]
    # "Who is this?" may be asked again and again, of different pictures.
    has_media = {Role.PICTURE, Role.SOUND} & set(meanings) or any(n.picture for n in table.lines)
    if not marks and (has_media or len(groups) < 2):
        return None
    width, lines = len(meanings), []
    for group, options in zip(groups, listed, strict=True):
        cells: list[Cell] = [
            "" if at in marks else next(filter(None, (line.text(at) for line in group)), "")
            for at in range(width)
        ]
        cells[option] = [line.text(option) for line in options]
        odd = odd_one([look_of(line, option) for line in options[:50]])
        flags = [
            bool(truth(line.text(marks[0]))) if marks else at == odd
            for at, line in enumerate(options)
        ]
        is_named = not marks and any(cells[at] for at in range(width) if meanings[at] is Hint.RIGHT)
        cells.append(list(map(str, flags)) if marks or (any(flags) and not is_named) else "")
        lines.append(replace(group[0], cells=cells, looks=(), fault=None))
    headers = [*table.headers[:option], "options", *table.headers[option + 1 :], "is correct"]
    return Table(headers, lines)


def _from_tick_columns(table: Table) -> Table | None:
    """A cross under "True" or "False", or under one of the letters that follow the options."""
    names = [header.strip().lower() for header in table.headers]
    pairs = [[word.lower() for word in pair] for pair in TRUE_AND_FALSE]
    for wanted in (*pairs, list("abcde"), list("abcd"), list("abc")):
        if not set(wanted) <= set(names):
            continue
        columns = [len(names) - 1 - names[::-1].index(name) for name in wanted]
        ticks = {line.text(at) for line in table.sample() for at in columns} - {""}
        if len(ticks) != 1 or not truth(ticks.pop()):
            continue
        width = table.width
        for line in table.lines:
            ticked = ", ".join(table.headers[at].strip() for at in columns if line.text(at))
            line.cells = [*("" if at in columns else line.cell(at) for at in range(width)), ticked]
        headers = ["" if at in columns else header for at, header in enumerate(table.headers)]
        return Table([*headers, *[""] * (width - len(headers)), "correct"], table.lines)
    return None
