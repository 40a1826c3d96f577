"""One slip of the pen in a good file is either read rightly or asked about."""

import io

import docx
import pytest

from tests.decks.importing.documents import pdf
from tests.decks.importing.support import doubts, questions, read
from tests.decks.importing.test_layouts import QUIZ, WITH_OPTIONS, WITHOUT_OPTIONS, text

LETTERED = text("{n}. {q}\n«%a) {o@}\n»Answer: {letter}\n\n")
NUMBERED = text("{n}. {q}\nAnswer: {answer}\n")
TICKED = text("## {q}\n«- [{box@}] {o@}\n»\n")
MANY = [(f"Which planet has probe {n} passed?", f"Planet {n}") for n in range(60)]


@pytest.mark.parametrize(
    ("good", "old", "new", "asked"),
    [
        (LETTERED, "c) Wax", "Wax", "An option may be missing"),
        (LETTERED, "a) Sap", "Sap", "An option may be missing"),
        (TICKED, "- [ ] Wax", "Wax", "An option may be missing"),
        (NUMBERED, "Lem\n4.", "Lem 4.", "Another question"),
        (text("Q: {q}\nA: {answer}\n\n"), "Lem\n\nQ:", "Lem Q:", "Another question"),
        (
            text("{n}. {q} {answer}\n"),
            "4. The capital of Peru is:",
            "Peru has as its capital",
            "Another question",
        ),
    ],
)
def test_a_slip_is_asked_about(good, old, new, asked):
    assert doubts(good) == []
    assert any(doubt.startswith(asked) for doubt in doubts(good.replace(old, new)))


def test_a_first_option_on_its_question_s_line():
    assert questions(LETTERED.replace("\na) ", " a) ")) == WITH_OPTIONS


def test_a_number_without_its_stop():
    assert questions(LETTERED.replace("3. Who", "3 Who")) == WITH_OPTIONS


def test_figures_above_the_questions_are_not_keys():
    assert questions(text("{n}\n{q}\n«{o@}{star@}\n»\n")) == WITH_OPTIONS


def test_an_option_marked_twice():
    marked = text("{n}. {q}\n«%A. {o@}{tick@}{word@}\n»\n")
    assert questions(marked) == WITH_OPTIONS


def test_options_called_a1_and_a2():
    assert questions(text("{n}. {q}\n«A%1. {o@}{star@}\n»\n")) == WITH_OPTIONS


def test_a_key_that_starts_on_its_heading_s_line():
    listed = text("Question {n}: {q}\n«%a) {o@}\n»\n", tail="Answer Key: ¦Q{n}: {LETTER}\n")
    assert questions(listed) == WITH_OPTIONS


def test_markdown_s_highlight():
    marked = text("### {n}. {q}\n«- {bold@}%a. {o@}{bold@}\n»\n").replace("**", "==")
    assert questions(marked) == WITH_OPTIONS


def test_markdown_pasted_into_word():
    document, file = docx.Document(), io.BytesIO()
    for line in text("### {n}. {q}\n«- %A) {o@}\n»- **Answer:** {LETTER}\n\n").split("\n"):
        document.add_paragraph(line)
    document.save(file)
    assert questions(file.getvalue()) == WITH_OPTIONS


def test_options_after_what_seemed_the_answer():
    asked = doubts(text("{n}. {q}\na. {o[0]}\n~b. {o[1]}\nc. {o[2]}\nd. {o[3]}\n\n"))
    assert sum(doubt.startswith("An option may be missing") for doubt in asked) == 5


@pytest.mark.parametrize("name", ["*Stars", "Vitamin B*"])
def test_a_right_option_with_a_star_of_its_own(name):
    starred = text("{n}. {q}\n«%a) {o@} {star@}\n»\n").replace("Nectar", name)
    assert questions(starred)[-1][1] == name


def test_a_title_with_a_colon():
    titled = text("Question {n}: {q}\n«%a) {o@}\n»\n", "Odd birds:\n", "Answers\n¦{n}. {LETTER}\n")
    assert questions(titled) == WITH_OPTIONS


def test_an_answer_broken_over_two_lines():
    beside = text("{q} ({answer})\n")
    assert doubts(beside) == []
    broken = beside + "Name two moons of Mars. (Phobos,\nand also Deimos)\n"
    assert questions(broken)[-1] == ("Name two moons of Mars.", "Phobos, and also Deimos", [])
    assert doubts(beside + "Name two moons of Mars. (Phobos,\n\nand also Deimos)\n")


def test_a_list_of_answers_with_arrows():
    assert questions(text("{n}. {q}\n", tail="\nAnswers\n¦{n} → {answer}\n")) == WITHOUT_OPTIONS


def test_one_wording_for_all_questions_is_asked_about():
    assert len(doubts(text("{n}. Text:\nAnswer: {answer}\n"))) == len(QUIZ)


def test_a_table_of_scores_is_not_taken_for_questions_in_silence():
    table = "| Answer | Count | Questions |\n|---|---|---|\n| A | 2 | 1, 3 |\n| B | 3 | 2, 4, 5 |\n"
    assert doubts(TICKED + table)


def test_an_answer_that_asks():
    pairs = [*MANY, ("The last words of the emperor were...", "You too, my son?"), *MANY[:2]]
    found = questions("".join(f"{question}\n{answer}\n" for question, answer in pairs))
    assert [(question, answer) for question, answer, _ in found] == pairs


@pytest.mark.parametrize(
    "options", [["Go", "C", "Java", "R"], ["Pen", "Cup", "Map", "Key"], ["x", "-x", "-y", "y"]]
)
def test_bare_options_that_look_like_labels(options):
    usual = [(question, ["Hot", "Cold", "Red", "Far"]) for question, _ in MANY]
    blocks = [*usual[:30], ("Which one is it?", options), *usual[30:]]
    found = questions("".join("\n".join([q, *listed, "A\n"]) for q, listed in blocks))
    assert found == [(question, listed[0], listed[1:]) for question, listed in blocks]


@pytest.mark.parametrize("opening", ["Think of gardens.", "These insects live in wooden hives."])
@pytest.mark.parametrize(
    "layout",
    [
        "{q}\nAnswer: {answer}\n\n",
        "{q}\n«%a) {o@}\n»Answer: {letter}\n\n",
        "{q}\nAnswer: {answer}\nMost teams get this one right.\n\n",
    ],
)
def test_an_opening_sentence_set_apart_from_its_question(layout, opening):
    assert doubts(text(layout)) == []
    (asked,) = doubts(text(layout).replace("What do", f"{opening}\n\nWhat do"))
    assert asked.startswith("The question's wording")


def test_explanations_set_apart_are_no_openings():
    assert doubts(text("{q}\nAnswer: {answer}\n\nMost teams get this one right.\n\n")) == []


@pytest.mark.parametrize(
    "broken", ["Drops that lie on\nthe grass", "Drops that lie on the lawns of Greater\nLondon"]
)
@pytest.mark.parametrize(
    ("layout", "old", "asked"),
    [
        ("{n}. {q}\n«%a) {o@}{star@}\n»\n", "Dew", "A line follows the last option"),
        ("{n}. {q}\nAnswer: {answer}\n\n", "Nectar", "More lines follow"),
        ("{n}. {q} - {answer}\n", "Nectar", "More lines follow"),
    ],
)
def test_a_lone_wrapped_line(layout, old, asked, broken):
    assert doubts(text(layout)) == []
    (doubt,) = doubts(text(layout).replace(old, broken))
    assert doubt.startswith(asked)


@pytest.mark.parametrize("lefts", [(40, 440), (40, 240, 440, 640)])
@pytest.mark.parametrize("lengths", [(2, 2, 2, 2), (1, 3, 2, 1), (3, 1, 1, 2)])
@pytest.mark.parametrize("rise", [0, 6])
def test_wrapped_options_side_by_side_on_slides(lefts, lengths, rise):
    """With a rise, the text is centred in its box."""
    pages, expected = [], []
    for number, (question, options, right) in enumerate(QUIZ[:3], 1):
        page, whole = [(40, 500, f"{number}. {question}")], []
        for at, (option, length) in enumerate(zip(options, lengths, strict=True)):
            lines = [f"Perhaps {option}", f"Or So {at}", f"we hear {at}"][:length]
            whole.append(" ".join(lines))
            lines[0] = f"{'ABCD'[at]}) {lines[0]}"
            x, y = lefts[at % len(lefts)], 400 - 90 * (at // len(lefts)) + rise * length
            page += [(x, y - 13 * row, line) for row, line in enumerate(lines)]
        pages.append([*page, (40, 150, f"Answer: {'ABCD'[right]}")])
        expected.append((question, whole.pop(right), whole))
    slides = pdf(*pages).replace(b"595 842", b"842 595")
    assert questions(slides) == expected


def test_a_manual_s_table_is_not_taken_for_questions_in_silence():
    prose = "".join(f"Step {n} of the setup takes a minute or two.\n\n" for n in range(20))
    rows = "".join(f"| lamp{n} | the colour of lamp {n} at night |\n" for n in range(6))
    table = "| field | meaning |\n|---|---|\n| mode | what the lamp waits for |\n" + rows
    table += "| dim | when the lamp is dimmed: |\n"
    manual = "# Lamps\n\n" + prose + table.replace("field | meaning", "term | definition")
    assert sum(d.startswith("Parts of the text") for d in doubts(manual)) == 8


def test_wrapped_prose_is_not_taken_for_a_csv_in_silence():
    prose = (
        "questions, where they arise, go to the caretaker\n"
        "of the hall, who keeps the keys. The lamps\n"
        "are old, dim, and slow, so please allow\n"
        "them a minute, or two, to warm up.\n"
        "The chairs, once stacked, go by the wall, and\n"
        "the tables, in the shed.\n"
        "Thank you all\n"
    )
    rows, _ = read(prose)
    assert sum(d.startswith("Parts of the text") for d in doubts(prose)) == len(rows) > 0


def test_unlettered_options_side_by_side_are_asked_about():
    pages = [
        [
            (40, 500, f"{number}. {question}"),
            *(
                (40 + 400 * (at % 2), 400 - 60 * (at // 2), f"Maybe {o}")
                for at, o in enumerate(options)
            ),
        ]
        for number, (question, options, _) in enumerate(QUIZ[:3], 1)
    ]
    for page in pages:
        page[1] = (*page[1][:2], f"*{page[1][2]}, as most would say*")
    asked = doubts(pdf(*pages).replace(b"595 842", b"842 595"))
    assert sum(doubt.startswith("An option may be missing") for doubt in asked) == 3
