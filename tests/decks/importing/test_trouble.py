"""Trouble casts doubt on what nothing vouches for, and a result is checked whatever read it."""

import pytest

from decks.importing.columns.rows import read_rows
from decks.importing.formats.recognising import read_file
from decks.importing.tables import Row
from decks.models import Question, Status
from tests.decks.importing.documents import word
from tests.decks.importing.support import doubts, load, questions

LAYOUT = "Parts of the text were not understood"
OPTIONS = "a) Red\nb) Green\nc) Blue\n"


def quiz(template, count=12, **odd):
    """`at3` is the template of the third question."""
    return "".join(odd.get(f"at{n}", template).format(n=n) for n in range(1, count + 1))


def doubted(content, start=""):
    document = read_file(content.encode() if isinstance(content, str) else content)
    return [
        row.values["question"]
        for table in document.tables
        for row in read_rows(table)
        if isinstance(row, Row) and any(str(d.message).startswith(start) for d in row.line.doubts)
    ]


BARE = "Who built tower {n}?\nMason {n}\n\n"
LABELLED = "{n}. Who built tower {n}?\nAnswer: Mason {n}\n\n"
CHOICE = "{n}. What colour is flag {n}?\n" + OPTIONS + "Answer: b\n\n"


def test_trouble_in_several_places_puts_an_unlabelled_layout_in_doubt():
    lone = "Who built bridge {n}?\n\n"
    assert doubts(quiz(BARE)) == []
    assert len(doubted(quiz(BARE, 16, at4=lone, at9=lone), LAYOUT)) == 14


@pytest.mark.django_db
def test_the_layout_is_asked_about_once_and_one_reply_clears_all_its_rows():
    lone = "Who built bridge {n}?\n\n"
    content = quiz(BARE, 16, at4=lone, at9=lone)
    (doubt,) = load(content, "quiz.txt", dry_run=True).summary()["doubts"]
    assert doubt["count"] == 14
    load(content, "quiz.txt", approve=True, replies={doubt["id"]: "right"})
    assert Question.objects.filter(status=Status.APPROVED).count() == 14


def test_one_slip_does_not_flag_a_small_file():
    assert doubted(quiz(BARE, 6, at4="Who built bridge {n}?\n\n")) == []


def test_numbered_questions_that_lack_their_answers_count_against_no_other():
    lone = "{n}. Who built bridge {n}?\n\n"
    assert doubted(quiz("{n}. " + BARE, at4=lone, at9=lone)) == []


def test_a_question_that_is_labelled_throughout_stays_clear_amid_trouble():
    cut = "{n}. Who built bridge {n}?\nAnswer: These masons:\n\n"
    content = quiz(LABELLED, at4=cut, at9=cut, at11=LABELLED[:-1] + "It fell down in a storm.\n\n")
    assert doubted(content) == ["Who built bridge 4?", "Who built bridge 9?", "Who built tower 11?"]


def test_a_question_that_nothing_parts_from_a_fault_is_doubted():
    content = quiz(BARE, 30, at9="Which mason was the best?\nThe builder of tower 9 was:\nOdo\n\n")
    assert doubted(content) == ["The builder of tower 9 was:"]


@pytest.mark.parametrize(
    ("good", "odd", "asked"),
    [
        (LABELLED, "3. Which is a fish?\nw) Cod\nx) Cow\nAnswer: Cod\n\n", "An option may be"),
        (LABELLED, "3. Which is a fish?\nAnswer: W -- COD\n\n", "The answer may be cut"),
        (LABELLED, "3. Who built it?\nis called?\nAnswer: Odo\n\n", "The question's wording"),
        (
            CHOICE,
            f"3. Which is cold?\n{OPTIONS[:-1]} /who put this here? Ann\nAnswer: c\n\n",
            "An op",
        ),
        (LABELLED, "3. Who built it?\nAnswer: These masons:\n\n", "The answer may be cut"),
        (CHOICE, f"3. Which is cold?\n{OPTIONS}Answer: B, and C are both cold.\n\n", "More than"),
        (CHOICE, f"3. Which is cold?\n{OPTIONS}Answer: b) Blue, as ice is\n\n", "More than"),
        (CHOICE, f"3. Which is cold? Select all that apply.\n{OPTIONS}Answer: c\n\n", "More than"),
        (
            CHOICE,
            f"3. Which is cold?\n{OPTIONS[:-1]}{' and so on' * 9}\nAnswer: a\n\n",
            "An option",
        ),
    ],
)
def test_an_odd_result_is_asked_about_alone(good, odd, asked):
    assert doubts(quiz(good)) == []
    (doubt,) = doubts(quiz(good, at3=odd))
    assert doubt.startswith(asked)


@pytest.mark.parametrize(
    ("template", "asked"),
    [
        (
            "{n}. Which side of tower {n} is red: north, south or east?\nAnswer: B\n\n",
            "An option may be",
        ),
        ("{n}. The Masons {n} - Tower Song {n}\n", "This looks like a list"),
    ],
)
def test_what_all_questions_hold_is_asked_about(template, asked):
    assert len(doubted(quiz(template), asked)) == 12


def test_a_code_that_only_some_questions_start_with():
    coded = {
        f"at{n}": f"{{n}}. [10{c}] Who built it?\nAnswer: Odo\n\n" for n, c in enumerate("ehmx", 2)
    }
    assert [doubt[:20] for doubt in doubts(quiz(LABELLED, **coded))] == ["Many questions start"] * 4


def test_where_several_options_are_often_bold_a_single_one_is_unproven():
    one = "{n}. What colour is flag {n}?\na) Red\nb) *Green*\nc) Blue\n"
    two = one.replace("Red", "*Red*")
    assert len(doubted(word(*quiz(one, at3=two, at8=two).splitlines()), LAYOUT)) == 12


def test_a_look_that_is_partly_on_another_option():
    def flags(last):
        lines = quiz("{n}. What colour is flag {n}?\na) Red\nb) *Green*\nc) Sky and sea blue\n", 4)
        return word(*lines.splitlines()[:-1], last)

    assert doubted(flags("c) Sky and sea blue")) == []
    assert doubted(flags("c) *Sky and* sea blue"), "More than") == ["What colour is flag 4?"]


ASKED = [
    ("Which river flows through Cairo?", "The Nile"),
    ("Who painted The Scream?", "Munch"),
    ("How many legs has a spider?", "Eight"),
    ("What is the capital of Peru?", "Lima"),
    ("Which metal is liquid in a warm room?", "Mercury"),
]


def each(layout):
    return "".join(layout.format(n=n, q=q, a=a) + "\n" for n, (q, a) in enumerate(ASKED, 1))


@pytest.mark.parametrize(
    "layout", ["{n}. {q} 1.Nobody 2.{a} 3.Neither 2", "{q}\\Nobody / {a} / Neither"]
)
def test_answers_that_are_lists_of_options_are_all_doubted(layout):
    assert sum("lists of options" in doubt for doubt in doubts(each(layout))) == len(ASKED)


def test_a_question_of_mere_dots_is_doubted():
    [doubt] = doubts(each("Q{n}. {q}\nAnswer: {a}\n") + "Q6\n.\n.\nAnswer: Oslo\n")
    assert "wording" in doubt


def test_a_comment_on_each_answer_does_not_open_the_next_question_in_silence():
    text = each("This is clue {n}.\nAnswer: {a}\nHow We Know\n\nIt is on page {n}.")
    rows = [row for table in read_file(text.encode()).tables for row in read_rows(table)]
    assert [bool(row.line.doubts) for row in rows[1:]] == [True] * 4


def test_a_remark_that_starts_as_an_option_does_not_overrule_the_bold_one_in_silence():
    text = each("{n}. {q}\n\na) Nobody\n\nb) **{a}**\n\nc) Neither\n") + "Nobody - a poor guess\n"
    assert [doubt for doubt in doubts(text) if "names another" in doubt] != []


def test_a_sign_is_no_mark_where_the_answers_are_named():
    text = each("{q}\nAnswer: {a}\n") + "".join(
        f"Question {n}: Name the singer (audio)\nAnswer: Singer {n}\n\n" for n in range(1, 7)
    )
    assert questions(text)[-1] == ("Name the singer (audio)", "Singer 6", [])


def test_an_answer_that_asks_back_is_still_the_answer():
    text = "".join(
        f"{n}. This is clue {n}.\nAnswer What is {a}?\n\n" for n, a in enumerate("XYZW", 1)
    )
    assert questions(text)[0] == ("This is clue 1.", "What is X?", [])
