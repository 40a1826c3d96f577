"""Labels, codes and running heads that only a document's own repetition explains."""

import pytest

from tests.decks.importing.documents import word
from tests.decks.importing.support import doubts, questions, read

QUIZ = [
    ("Which river flows through Cairo?", "The Nile"),
    ("Who painted The Scream?", "Munch"),
    ("Name the author of Solaris.", "Lem"),
    ("How many legs has a spider?", "Eight"),
    ("What is the capital of Peru?", "Lima"),
    ("Which metal is liquid in a warm room?", "Mercury"),
]
WRONG = ["Nobody knows", "Something else"]
OPEN = [(question, answer, []) for question, answer in QUIZ]
CHOICES = [(question, answer, WRONG) for question, answer in QUIZ]
ABC = "a) {o[0]}|b) {o[1]}|c) {o[2]}"


def text(layout, *, shuffled=True):
    entries = []
    for at, (question, answer) in enumerate(QUIZ):
        key = at % 3 if shuffled else 0
        values = {
            "q": question,
            "a": answer,
            "o": [*WRONG[:key], answer, *WRONG[key:]],
            "n": at + 1,
            "roman": ["I", "II", "III", "IV", "V", "VI"][at],
            "spelt": ["One", "Two", "Three", "Four", "Five", "Six"][at],
            "letter": "abcdef"[at],
            "k": "ABC"[key],
            "w": "WXY"[key],
            "i": "i" * (key + 1),
        }
        entries.append(layout.format(**values).replace("|", "\n") + "\n")
    return "".join(entries)


@pytest.mark.parametrize(
    "layout",
    [
        "Clue: {q}|Response: {a}|",
        "Zagadka {n}. {q}|Odp {a}",
        "No. {n}: {q}|Answer... {a}",
        "{n}ª domanda: {q}|Risposta: {a}",
        "[ID:10{n}] {q}|Answer: {a}",
        "Q{n} {q}|A{n} {a}",
        "🔹 {q}|🔸 {a}",
        "{n}. {q}|= {a}",
        "{roman}. {q}|Answer: {a}",
        "Question {spelt}: {q}|Answer: {a}",
        "{letter}) {q}|Answer: {a}",
        "{n}. {q}|Pause, and read it again.|Answer: {a}",
        "{n}. {q}|Answer: {a} - 1 point",
        "{n}. {q}|Answer: {a} - this one catches out most of the teams",
        "{n}. {q}|Ans-{a}",
        "{n}. {q}|Answer -> {a}",
        "{n}. {q}|{n}a) {a}",
        "Q.{n} {q}|A.{n} {a}",
        "Q {q}|A {a}",
        "R1Q{n}: {q} [1]|{a}",
        "{n}. {q} ________|Answer: {a}",
        "{q}|Answer: {a}|Number {n} surprised the whole room.",
        "[10h] {q}|ANSWER: {a}",
    ],
)
def test_open_questions(layout):
    assert (questions(text(layout)), doubts(text(layout))) == (OPEN, [])


@pytest.mark.parametrize(
    "layout",
    [
        "{n}. {q}|w) {o[0]}|x) {o[1]}|y) {o[2]}|ANSWER: {w} -- {a}",
        "{n}. {q}|i) {o[0]}|ii) {o[1]}|iii) {o[2]}|Answer: {i}",
        f"GEN-7; Multiple Choice: {{q}}|{ABC}|Answer: {{k}}",
        f"GEN_{{n}}_NEW|{{q}}|{ABC}|Answer: {{k}}",
        f"{{q}}|{ABC} (Ans.{{k}})",
        f"{{n}}. {{q}}|{ABC}|Chiave: {{k}}",
        f"{{n}}. {{q}}|{ABC}|{{k}} is correct",
        f"{{n}}. {{q}}|Pick just one|{ABC}|Answer: {{k}}",
        f"{{q}}|{ABC}|Answer: {{k}}|a) See page one.|b) See page two.|c) See page three.",
        f"{{n}}. {{q}}|{ABC}|Answer: {{k}}|Explanation:|a) Hm.|b) Well.|c) Quite.",
        "{n}. {q} A. {o[0]} B. {o[1]}|C. {o[2]}|Answer: {k}",
    ],
)
def test_questions_with_options(layout):
    assert (questions(text(layout)), doubts(text(layout))) == (CHOICES, [])


def test_a_sentence_may_say_that_the_first_option_is_right():
    quiz = text(f"{{n}}. {{q}}|{ABC}", shuffled=False)
    assert questions(f"The right answer is always (a).\n{quiz}") == CHOICES
    assert read(f"The right answer is not always (a).\n{quiz}")[0] == []


def test_a_key_may_name_several_letters():
    rows, _ = read("1. Which are birds?\nA. Owl\nB. Bat\nC. Emu\nAnswer: A, and C are correct.\n")
    assert (rows[0]["answer"], rows[0]["wrong_answers"]) == ("Owl", ["Bat"])


def test_running_heads_are_left_out():
    page = text("Q: {q}|Answer: {a}|Source: an atlas")
    content = "".join(f"The Crown Inn\nWinter league - {n}\n{page}" for n in (1, 2, 3))
    rows, _ = read(content)
    assert [(row["question"], row["answer"]) for row in rows] == QUIZ * 3
    assert not any(row.get("explanation") for row in rows)


def test_a_note_above_the_options_is_for_the_players():
    found = questions("1. Which is a bird?\nNote: it need not fly.\na) Bat\nb) Emu\nAnswer: b\n")
    assert found == [("Which is a bird?\nNote: it need not fly.", "Emu", ["Bat"])]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Name the singer and the song.", "Ann Example - Dancing on my own in the rain"),
        ("What is a fjord?", "Fjord - a long and narrow inlet of the sea"),
    ],
)
def test_a_dash_may_be_part_of_the_answer(question, answer):
    assert questions(f"1. {question}\nAnswer: {answer}\n") == [(question, answer, [])]


def test_bold_answers_show_questions_that_ask_nothing():
    pairs = [
        ("Largest planet", "Jupiter"),
        ("Which metal is liquid", "Mercury"),
        ("Capital of Peru", "Lima"),
        ("Painter of The Scream", "Munch"),
        ("Who wrote Solaris", "Lem"),
        ("Longest river in Africa", "Nile"),
    ]
    content = word(*(line for question, answer in pairs for line in (question, f"*{answer}*")))
    assert questions(content) == [(question, answer, []) for question, answer in pairs]


def test_a_sentence_after_a_short_answer_explains_it():
    rows, _ = read("1. Which is the capital of Peru?\nAnswer: Lima. It lies close to the sea.\n")
    assert (rows[0]["answer"], rows[0]["explanation"]) == ("Lima", "It lies close to the sea.")


def test_a_label_beside_each_question_is_no_part_of_its_answer():
    asked = [(question, answer, []) for question, answer in QUIZ if question.endswith("?")]
    assert (
        questions("".join(f"{question} Ans. {answer}\n" for question, answer, _ in asked)) == asked
    )


def test_a_sentence_before_each_question_is_part_of_it():
    found = questions(text("Think of page {n}.|{q}|Answer: {a}") + "Good night!\n")
    assert found[1][0] == "Think of page 2.\nWho painted The Scream?"
