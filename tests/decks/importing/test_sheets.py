"""Workbooks as editors type them: coloured, merged, in rounds, side by side or down a column."""

import pytest
from openpyxl.styles import Font, PatternFill

from decks.importing.formats.recognising import read_file
from tests.decks.importing.old_excel import xls
from tests.decks.importing.support import doubt, questions, read, workbook
from tests.decks.importing.test_layouts import QUIZ, WITH_OPTIONS, WITHOUT_OPTIONS

PAIRS = [[q, o[r]] for q, o, r in QUIZ]
NUMBERED = [[n, *pair] for n, pair in enumerate(PAIRS, 1)]
UNMARKED = [["Question", "A", "B", "C", "D"], *([q, *o] for q, o, _ in QUIZ)]
BOLD, GREEN, RED = Font(b=True), *(PatternFill("solid", fgColor=c) for c in ("00FF00", "FF0000"))


def styled(cells, style):
    def change(sheet):
        for row, column in cells:
            setattr(sheet.cell(row, column), "font" if isinstance(style, Font) else "fill", style)

    return change


RIGHT_CELLS = [(row, 2 + right) for row, (_, _, right) in enumerate(QUIZ, 2)]


@pytest.mark.parametrize(
    "style", [BOLD, GREEN, Font(color="008000"), Font(u="single"), Font(i=True)], ids=range(5)
)
def test_the_right_option_may_differ_in_any_way(style):
    assert questions(workbook(*UNMARKED, change=styled(RIGHT_CELLS, style))) == WITH_OPTIONS


def test_a_bold_question_does_not_hide_the_bold_option():
    cells = RIGHT_CELLS + [(row, 1) for row, _ in RIGHT_CELLS]
    assert questions(workbook(*UNMARKED, change=styled(cells, BOLD))) == WITH_OPTIONS


def test_the_green_option_among_red_ones_is_right():
    def change(sheet):
        styled([(row, at) for row, _ in RIGHT_CELLS for at in range(2, 6)], RED)(sheet)
        styled(RIGHT_CELLS, GREEN)(sheet)

    assert questions(workbook(*UNMARKED, change=change)) == WITH_OPTIONS


def test_a_coloured_column_marks_nothing():
    data = workbook(*UNMARKED, change=styled([(row, 3) for row in range(1, 7)], GREEN))
    assert "nothing says which option is right" in doubt(data)


def test_a_title_may_say_that_the_first_option_is_always_right():
    rows = [[q, answer, *wrong] for q, answer, wrong in WITH_OPTIONS]
    data = workbook(["La risposta esatta è sempre la A"], UNMARKED[0], *rows)
    assert questions(data) == WITH_OPTIONS


@pytest.mark.parametrize(
    "rows",
    [
        [["Round 1", "Answers"], *PAIRS[:3], [], ["Round 2", "Answers"], *PAIRS[3:]],
        [
            ["Old", "Question", "Answer"],
            *NUMBERED[:3],
            ["New", "Question", "Answer"],
            *NUMBERED[3:],
        ],
        [["Odds and ends", "Answer"], *PAIRS],
        [["Title", "Our quiz"], ["Questions", 5], [], *PAIRS],
        [["Question", "Answer", "Correct?"], *([*p, "YN"[n % 2]] for n, p in enumerate(PAIRS))],
        [["Question", *(q for q, _ in PAIRS)], ["Answer", *(a for _, a in PAIRS)]],
        [row for q, a in PAIRS for row in (["Question", q], ["Answer", a], [])],
        [row for n, q, a in NUMBERED for row in ([n, q], [None, a])],
        [
            ["Question 1", "Answer 1", None, "Question 2", "Answer 2"],
            *([*PAIRS[at], None, *PAIRS[at + 3]] for at in range(2)),
            PAIRS[2],
        ],
        [PAIRS[0] + PAIRS[3], PAIRS[1] + PAIRS[4], PAIRS[2]],
    ],
    ids=range(10),
)
def test_questions_and_answers(rows):
    assert sorted(questions(workbook(*rows))) == sorted(WITHOUT_OPTIONS)


def option_rows(first, option):
    return [
        row
        for n, (q, options, right) in enumerate(QUIZ, 1)
        for row in (
            *first(n, q),
            *(option(q, "abcd"[at], text, "abcd"[right]) for at, text in enumerate(options)),
        )
    ]


@pytest.mark.parametrize(
    "rows",
    [
        option_rows(lambda n, q: [[n, q]], lambda q, a, text, r: [a, text, "x" * (a == r)]),
        [
            ["Question", "Answers", "Correct"],
            *option_rows(
                lambda n, q: [], lambda q, a, text, r: [q, text, r] if a == "a" else [None, text]
            ),
        ],
        [
            ["Question", *(f"Answer {letter}" for letter in "ABCD"), *"ABCD"],
            *([q, *o, *[None] * r, "x"] for q, o, r in QUIZ),
        ],
    ],
    ids=range(3),
)
def test_options(rows):
    assert questions(workbook(*rows)) == WITH_OPTIONS


def test_a_bold_option_in_a_column_of_pasted_text():
    rows = option_rows(lambda n, q: [[f"{n}. {q}"]], lambda q, a, text, r: [f"{a}) {text}"])
    cells = [(5 * at + 2 + right, 1) for at, (_, _, right) in enumerate(QUIZ)]
    assert questions(workbook(*rows, change=styled(cells, BOLD))) == WITH_OPTIONS


def test_a_cross_under_true_or_false():
    data = workbook(["Statement", "True", "False"], ["Bats fly.", "x"], ["Pigs fly.", None, "x"])
    assert questions(data) == [("Bats fly.", "True", ["False"]), ("Pigs fly.", "False", ["True"])]


def test_a_merged_category_belongs_to_all_its_rows():
    rows = [[name, *pair] for name, pair in zip(["Art", "", "", "Sport", ""], PAIRS, strict=True)]
    data = workbook(
        ["Category", "Question", "Answer"], *rows, change=lambda sheet: sheet.merge_cells("A2:A4")
    )
    assert [row["category"] for row in read(data)[0]] == ["Art", "Art", "Art", "Sport", ""]


def test_a_header_merged_over_two_rows():
    def merge(sheet):
        for cells in ("A1:A2", "B1:E1", "F1:F2"):
            sheet.merge_cells(cells)

    header = [["Question", "Options", None, None, None, "Answer"], [None, *"ABCD"]]
    rows = [[q, *o, "ABCD"[r]] for q, o, r in QUIZ]
    assert questions(workbook(*header, *rows, change=merge)) == WITH_OPTIONS


def test_a_round_gives_its_topic_to_the_rows_beneath():
    header = ["Question", "Answer"]
    data = workbook(["Round 1: Rivers"], header, *PAIRS[:2], ["SPORT"], header, *PAIRS[2:])
    assert questions(data) == WITHOUT_OPTIONS
    assert [line.topic for line in read_file(data).tables[0].lines] == 2 * ["Rivers"] + 3 * [
        "SPORT"
    ]


def test_answers_on_a_sheet_of_their_own_are_found_by_number():
    answers = [["No", "Answer"], *([n, a] for n, _, a in reversed(NUMBERED))]
    data = workbook(["No", "Question"], *(row[:2] for row in NUMBERED), Answers=answers)
    assert questions(data) == WITHOUT_OPTIONS


def test_a_sheet_of_instructions_is_left_out():
    advice = [["What goes first?"], ["The question."], ["What goes next?"], ["The answer."]]
    data = workbook(["Question", "Answer"], *PAIRS, Instructions=advice)
    assert questions(data) == WITHOUT_OPTIONS


def test_a_workbook_counts_options_from_one_unless_a_row_shows_otherwise():
    header = [*UNMARKED[0], "Answer"]
    for first in (0, 1):
        rows = [[q, *o, r + first] for q, o, r in QUIZ[:3]]
        assert questions(workbook(header, *rows)) == WITH_OPTIONS[:3]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1410, 0, "1410"),
        (0.71, 9, "71%"),
        (7, "000", "007"),
        (42.195, '0.0" km"', "42.2 km"),
        (25404, "dd.mm.yyyy", "20.07.1969"),
        (25404, 14, "1969-07-20"),
        (0.75, "h:mm", "18:00"),
        (1.25, "[h]:mm", "30:00"),
        ("10^6", 0, "10⁶"),
    ],
)
def test_an_xls_cell_is_taken_as_shown(value, number_format, shown):
    data = xls(["Question", "Answer"], ["What does it show?", (value, number_format)])
    assert questions(data) == [("What does it show?", shown, [])]


def test_the_bold_option_of_an_xls_row_is_right():
    rows = [[q, *((x, "bold") if x == o[r] else x for x in o)] for q, o, r in QUIZ]
    assert questions(xls(UNMARKED[0], *rows)) == WITH_OPTIONS
