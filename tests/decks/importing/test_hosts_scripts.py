"""A whole evening's script: a greeting, rounds with their titles, and talk between them."""

import pytest

from decks.importing.formats.recognising import read_file
from decks.importing.prose.document import Block, Gap
from decks.importing.prose.tokens import read_block, read_ordinary
from tests.decks.importing.documents import pdf, slides, word
from tests.decks.importing.support import doubts, questions, read
from tests.decks.importing.test_layouts import WITH_OPTIONS, WITHOUT_OPTIONS, text
from tests.decks.importing.test_quiz_nights import OPEN, PAIRS, ROUNDS, script

NAMES = ["Mixed bag", "Art"]
KEY = "{n}. {a}\n"


def evening(title, entry, *, key="", talk="", opening=""):
    """With a `key`, the answers follow at the end, under the same titles."""

    def rounds(template, talk):
        return "".join(
            title.format(r=at + 1, name=NAMES[at], nth=("First", "Second")[at], i="I" * (at + 1))
            + "".join(template.format(n=n, all=4 * at + n, q=q, a=a) for n, (q, a) in numbered)
            + f"\n{talk}\n\n"
            for at, numbered in enumerate(enumerate(pairs, 1) for pairs in ROUNDS.values())
        )

    return opening + rounds(entry, talk) + ("Answers\n" + rounds(key, "") if key else "")


@pytest.mark.parametrize(
    ("title", "entry", "key"),
    [
        ("{nth} round: {name}\n", "{n}. {q}\nAnswer: {a}\n", ""),
        ("Round {i}\n{name}\n", "{n}. {q}\nAnswer: {a}\n\n", ""),
        ("Round {r}: {name}, or is it?\n", "{n}. {q}\n{a}\n", ""),
        ("{r}. {name}\n", "{all}. {q}\nAnswer: {a}\n\n", ""),
        ("{name}\nListen closely to these ones.\n", "{n}. {q}\n", KEY),
        ("Round {r}: {name}\n", "{n}. {q}\nAnswer: ..........\n", KEY),
        ("Round {r}: {name}\n", "{n}. {q}\nAns. {a}\n", ""),
        ("Round {r}: {name}\n", "{n}. {q}\nR. {a}\n", ""),
        ("Round {r}: {name}\n", "{n}. {q} ........ {a}\n", ""),
        ("Round {r}: {name}\n", "{n}. {q} [{a}]\n", ""),
        ("Round {r}: {name}\n", "{n}. {q} Answer - {a}\n", ""),
    ],
)
def test_rounds_keep_their_titles_and_their_answers(title, entry, key):
    opening = "Friday quiz\nWelcome everyone! Are you ready? No phones.\n\n"
    content = evening(title, entry, key=key, talk="Swap your papers, please.", opening=opening)
    assert (questions(content), doubts(content)) == (OPEN, [])
    (table,) = read_file(content.encode()).tables
    assert all(NAMES[at // 4] in line.round for at, line in enumerate(table.lines))


@pytest.mark.parametrize("key", [KEY, "{n}. {q}\n{a}\n"])
def test_other_talk_after_a_round_is_no_part_of_its_last_question(key):
    content = evening("Round {r}\n", "{n}. {q}\n", key=key, talk="The kitchen closes at nine.")
    assert questions(content) == OPEN
    assert doubts(content)[0].startswith("This text is left out")


def test_a_greeting_that_asks_is_no_question():
    opening = "Evening, folks. All got a pen? Then we shall begin, and may the best team win.\n\n"
    assert questions(evening("Round {r}\n", "{q} – {a}\n", opening=opening)) == OPEN


def test_each_round_s_answers_on_one_line():
    rows = [
        f"Round {r}: " + ", ".join(f"{n}. {a}" for n, (_, a) in enumerate(pairs, 1))
        for r, pairs in enumerate(ROUNDS.values(), 1)
    ]
    content = evening("Round {r}\n", "{n}. {q}\n") + "Answers\n" + "\n".join(rows)
    assert (questions(content), doubts(content)) == (OPEN, [])


def test_a_list_between_two_rounds_belongs_to_the_one_before_it():
    first, second = (list(enumerate(pairs, 1)) for pairs in ROUNDS.values())
    content = "Round 1\n" + "".join(f"{n}. {q} – {a}\n" for n, (q, a) in first)
    content += "Round 2\n" + "".join(f"{n}. {q}\n" for n, (q, _) in second)
    content += "Answers\n" + "".join(f"{n}. {a}\n" for n, (_, a) in second)
    assert (questions(content), doubts(content)) == (OPEN, [])


def test_a_new_round_ends_a_list_of_answers_though_it_asks_nothing():
    content = "Round 1\n" + script("{n}. {q}") + "Answers\n" + script("{n}. {a}")
    content += "Round 2: Anagrams\n1. Pairs\n2. More\nAnswers\n1. Paris\n2. Rome\n"
    assert questions(content) == [*OPEN, ("Pairs", "Paris", []), ("More", "Rome", [])]


def test_a_bold_title_is_not_the_right_option_of_the_question_above():
    lines = evening("*{name}*\n", "{q}\n{a}\n\n").splitlines()
    assert questions(word(*lines)) == OPEN


def test_slides_that_have_only_a_figure_for_a_title():
    pages = [[str(n), q, a] for pairs in ROUNDS.values() for n, (q, a) in enumerate(pairs, 1)]
    content = slides(["Round 1: Art"], *pages)
    assert questions(content) == OPEN
    assert {line.round for line in read_file(content).tables[0].lines} == {"Round 1: Art"}


@pytest.mark.parametrize(
    "layout",
    [
        "{n}. {q}\n«- %A {o@}{word@}\n»\n",
        "Question {n}\nCorrect\nMark 1.00 out of 1.00\n{q}\nSelect one:\n«%a. {o@}\n»"
        "The correct answer is: {answer}\n\n",
        "{q} Options:\nA. {o[0]}\nB. {o[1]}\nC. {o[2]}\nD. {o[3]};;Good answer: {LETTER};\n",
        "{q}={letter}\n«%a) {o@}\n»\n",
        "Numero: {n}\nDomanda: {q}\n«Risposta%1: {o@}\n»RispostaCorretta: {from1}\n\n",
        "{n}. {q}\n«%a) {o@}\n»Suggested answer: {letter}\n\n",
        "{n}) {q}\nW) {o[0]}\nX) {o[1]}\nY) {o[2]}\nZ) {o[3]}\nANSWER: {answer}\n",
    ],
)
def test_other_makers_options(layout):
    assert (questions(text(layout)), doubts(text(layout))) == (WITH_OPTIONS, [])


def test_a_bullet_with_a_sign_of_its_own_marks_the_right_option():
    assert questions(text("{q}\n«{sign@} {o@}\n»\n").replace("+ ", "-| ")) == WITH_OPTIONS


@pytest.mark.parametrize("key", ["C", "b) C"])
def test_an_option_whose_text_is_a_letter(key):
    last = f"6. Which vitamin is in limes?\na) D\nb) C\nc) K\nAnswer: {key}\n"
    content = text("{n}. {q}\n«%a) {o@}\n»Answer: {answer}\n") + last
    assert questions(content)[-1][1:] == ("C", ["D", "K"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (script("{n}. {q}|Answer: {a}").replace("1969", "Armstrong"), "asks for a year"),
        (script("{n}. {q}|Sol. {a}"), "the same word"),
        (
            script("{n}. {q}|Answer: {a}|").replace("6. This", "He had red hair.\n6. This"),
            "wording",
        ),
        (script("{n}. {q}|Answer: {a}").replace("Tin", "Tin\nZinc"), "whole answer"),
        (script("{n}. {q}|Answer: {a}").replace("flows", "\ufffdows"), "letters could not"),
        (
            script("{n}. {q}") + "Answers\n" + script("{n}. {a}").replace("Tin", "Who won it?"),
            "Another question",
        ),
        (script("{n}. {q}|{options}|Answer: {letter}").replace("Tin", "Tin\nDrink up."), "option"),
        (script("{n}. {q} – {a}").replace("Tin\n", "Tin "), "Another question"),
        (script("{n}. {q}|{a}") + "9. Which song?\n“Hello, my friend”\nSilence", "whole answer"),
        (script("{n}. {q}|{a}") + "9. Who am I?\nI am old.\nI play chess.\nAnn", "whole answer"),
        (script("{n}. {q}|Answer: {a}") + "Round 2\n1. Cher\n2. Elvis\n3. Sade", "left out"),
        (script("{q}|Topic {letter}").replace("Topic C", "Topic A"), "unlike the other"),
        (script("{n}. {q}|General knowledge"), "unlike the other"),
        (
            script("{n}. {q}").replace("Peru?", "Peru?\nTime for a drink.")
            + "Answers\n"
            + script("{n}. {a}"),
            "wording",
        ),
    ],
)
def test_what_is_unlike_a_clean_text_is_asked_about(content, cause):
    assert cause in " ".join(doubts(content))


@pytest.mark.parametrize(
    "content",
    [
        script("{n}. {q}|Answer: {a}") + "\nTie-breaker\nHow tall is it?\nAnswer: 310",
        script("{n}. {q} – {a}") + "Dogrywka: How tall is it? – 310",
        script("{n}. {q}") + "Tiebreak: How tall is it?\nAnswers\n" + script(KEY) + "Tiebreak: 310",
    ],
)
def test_a_tie_breaker(content):
    assert (questions(content), doubts(content)) == ([*OPEN, ("How tall is it?", "310", [])], [])


def test_a_reason_after_true_or_false():
    content = "True or false\n1. The Po is a lake. FALSE (it is a river)\n"
    content += "2. Etna is a volcano. TRUE\n3. Bari is in Spain. FALSE – it is in Italy\n"
    assert [(row["answer"], row["explanation"]) for row in read(content)[0]] == [
        ("FALSE", "it is a river"),
        ("TRUE", ""),
        ("FALSE", "it is in Italy"),
    ]


def test_emphasis_within_a_question_does_not_part_it():
    content = word("1. Which river is *not* in Africa? Volga", "2. Who wrote *Emma*? Austen")
    assert [answer for _, answer, _ in questions(content)] == ["Volga", "Austen"]
    assert len(doubts(word("1. Name the author of *Emma*", "2. Name the hero of *Jaws*"))) == 2


def test_a_table_that_numbers_its_answers_too():
    rows = [[f"{n}. {q}", f"{n}. {a}"] for n, (q, a) in enumerate(PAIRS, 1)]
    assert questions(word(rows)) == OPEN


def test_a_number_stuck_to_the_line_above():
    content = text("Question {n}:\n{q}\n«%A) {o@}{star@}\n»").replace("\nQuestion", " Question")
    assert (questions(content), doubts(content)) == (WITH_OPTIONS, [])


def test_options_that_all_start_like_the_first_letter():
    last = "## Which joins them?\n- [ ] a.from(b)\n- [x] a.plus(b)\n- [ ] a.to(b)\n"
    found = questions(text("## {q}\n«- [{box@}] {o@}\n»\n") + last)
    assert found[-1][1:] == ("a.plus(b)", ["a.from(b)", "a.to(b)"])


def test_gift_among_other_questions():
    lettered = text("{n}. {q}\n«%a) {o@}\n»Answer: {letter}\n\n")
    gift = text("::Q{n}::{q}\n{{\n«{gift@}{o@}\n»}}\n\n")
    assert questions(word(*(lettered + gift).splitlines())) == WITH_OPTIONS * 2


def test_options_that_are_only_signs_and_one_without_its_stop():
    content = "1. Which is strict?\na.++\nb./\nc.===\nAnswer: c\n"
    content += "2. Which sets it?\na. i == 1\nb. i > 1\nc  i = 1\nAnswer: c\n"
    assert [answer for _, answer, _ in questions(content)] == ["===", "i = 1"]


def test_a_number_that_runs_into_a_figure():
    content = script("{n}. {q}|Answer: {a}").replace("4. What", "4.1535 saw it founded. What")
    assert questions(content)[3][0] == "1535 saw it founded. What is the capital of Peru?"


def test_a_key_of_several_letters_with_pluses():
    (row,), _ = read("1. Which are metals?\na) Tin\nb) Wax\nc) Zinc\nAnswer: a + c")
    assert (row["answer"], row["also_accept"]) == ("Tin", ["Zinc"])


@pytest.mark.parametrize(
    ("written", "accepted"),
    [
        ("Holland (accept the Netherlands)", ["the Netherlands"]),
        ("Holland [or Nederland or NL; prompt on Benelux]", ["Nederland", "NL"]),
        ("Holland (accept any province)", []),
        ("Holland (do not accept Belgium)", []),
    ],
)
def test_a_note_for_the_marker_is_no_part_of_the_answer(written, accepted):
    (row,), _ = read(f"1. Where is Gouda?\nAnswer: {written}")
    assert (row["answer"], row["also_accept"]) == ("Holland", accepted)
    assert row["explanation"] == written[9:-1]


def test_an_answer_of_several_short_lines_is_asked_about_however_often():
    content = script("{n}. {q}|*Answer: {a}*|*Or {n}*|")
    assert sum("whole answer" in doubt for doubt in doubts(word(*content.splitlines()))) == 8


def test_a_second_option_under_the_answer_is_asked_about():
    folded = "{n}. {q}\n«- %a. {o@}\n»<details>\n- {letter}. {answer}\n</details>\n\n"
    content = text(folded, "# Quiz\n")
    assert doubts(content) == []
    assert doubts(content.replace("Nile\n</", "Nile\n- b. Congo\n</"))


def test_a_full_line_of_a_pdf_does_not_run_on_into_a_caption():
    full = "ANSWER: It is the longest river of Africa, and flows north through Khartoum and Cairo"
    page = ["MAPS: What is the Nile?", full, "BONUS: Name its sea.", "ANSWER: Mediterranean"]
    assert [answer for _, answer, _ in questions(pdf(page))] == [full[8:], "Mediterranean"]


def test_a_sign_on_every_slide_is_decoration():
    assert questions(slides(*(["?", q, f"Answer: {a}"] for q, a in PAIRS))) == OPEN


def test_settings_are_not_taken_for_questions_in_silence():
    content = "".join(f"Lamp {n}:\nA small light by door {n}\n\n" for n in range(6))
    assert sum(d.startswith("Parts of the text") for d in doubts(content)) == 6


def test_wrapped_options_side_by_side_on_an_upright_page():
    page, expected = [], []
    for at, (question, answer, wrong) in enumerate(WITH_OPTIONS):
        top = 760 - 110 * at
        page += [(72, top, f"{at + 1}. {question}"), (72, top - 70, "Answer: A")]
        for place, option in enumerate([answer, *wrong]):
            x, y = 72 + 230 * (place % 2), top - 14 - 28 * (place // 2)
            page += [(x, y, f"{'ABCD'[place]}) Perhaps {option}"), (x + 14, y - 14, "or so")]
        expected.append(
            (question, f"Perhaps {answer} or so", [f"Perhaps {w} or so" for w in wrong])
        )
    assert (questions(pdf(page)), doubts(pdf(page))) == (expected, [])


def test_an_answer_level_with_the_middle_of_its_question():
    page = []
    for at, (question, answer, _) in enumerate(WITHOUT_OPTIONS):
        top = 760 - 50 * at
        page += [(72, top, f"{at + 1}. Now for the next one,"), (72, top - 14, question.lower())]
        page.append((330, top - 7, answer))
    assert [answer for _, answer, _ in questions(pdf(page))] == [a for _, a, _ in WITHOUT_OPTIONS]


def test_an_index_in_a_pdf_stays_in_its_line():
    index = b"BT 122 722 Td /F0 7 Tf (2) Tj ET"
    assert questions(pdf(["1. What do plants breathe out?", "Answer: O", index]))[0][1] == "O₂"


@pytest.mark.parametrize(
    "label", ["", "7. ", "12) ", "Q3: ", "b) ", "Answer: ", "- [x] ", "Note: "]
)
@pytest.mark.parametrize(
    "words",
    [
        "Lima",
        "Who won?",
        "Question 5 Who won?",
        "Who? - Ann",
        "Tie-breaker",
        "Answers",
        "Round 2",
        "The answer is b",
        "D5",
        "b",
    ],
)
def test_the_quick_reading_of_a_line_is_the_same_as_the_full_one(label, words):
    block = Block(1, label + words)
    quick, (full, *others) = read_ordinary(block, Gap.NONE), read_block(block, Gap.NONE)
    parts = ("kind", "text", "label", "sign", "is_marked")
    assert quick or words not in ("Lima", "Who won?")
    if quick:
        assert ([getattr(quick, p) for p in parts], []) == (
            [getattr(full, p) for p in parts],
            others,
        )
