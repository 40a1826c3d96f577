"""Tables and records in which a key is easily shifted or cut, or a row overlooked."""

import pytest

from tests.decks.importing.support import doubt, doubts, questions, read, workbook, zipped

EMMA = ("Who wrote Emma?", "Austen", [])
KIM = ("Who wrote Kim?", "Kipling", [])
PLAIN = "Who wrote Emma?,Austen\nWho wrote Kim?,Kipling\n"
WHO = "Who?", "Bob", ["Ann", "Cy"]


def with_options(options, **more):
    return [{"question": "Who?", "options": options, **more}]


@pytest.mark.parametrize(
    ("content", "first"),
    [
        # A list may be what is asked for.
        (f'Q,A\nWhat is range(2)?,"[0, 1]"\n{PLAIN}', ("What is range(2)?", "[0, 1]", [])),
        (
            'Q,Right,Wrong 1,Wrong 2\nWhich?,[0],"[1, 2]",[3]\nWho?,Ann,Bob,Cy',
            ("Which?", "[0]", ["[1, 2]", "[3]"]),
        ),
        ("Q,A,B,Answer\nWhich?,[1],[2],[1]", ("Which?", "[1]", ["[2]"])),
        ("Q,Answer\nWho wrote Emma?,\"['Austen', 'Jane']\"", EMMA),
        ("Q,A\nWhat is list('ab')?,\"['a', 'b']\"", ("What is list('ab')?", "['a', 'b']", [])),
        # Options that carry their own letters.
        (with_options(["B) Ann", "A) Bob", "C) Cy"], answer="A"), WHO),
        (with_options(["A) Ann", "C) Bob", "D) Cy"], answer="C"), WHO),
        (
            with_options(
                [{"id": n, "text": t} for n, t in [("b", "Ann"), ("a", "Bob"), ("c", "Cy")]],
                correct=["a"],
            ),
            WHO,
        ),
        (
            with_options([{"id": 1, "text": "2"}, {"id": 2, "text": "4"}], answer="2"),
            ("Who?", "2", ["4"]),
        ),
        (
            with_options([{"id": 1, "text": "2"}, {"id": 2, "text": "4"}], answer=2),
            ("Who?", "4", ["2"]),
        ),
        (with_options([["A", "Ann"], ["B", "Bob"], ["C", "Cy"]], answer="B"), WHO),
        (with_options([[1, 2], [3, 4]], answer="B"), ("Who?", "[3, 4]", ["[1, 2]"])),
        # Marks that stand apart from their options.
        ("Q,A,Correct,B,Correct,C,Correct\nWho?,Ann,,Bob,x,Cy,\nWhere?,Up,,In,,On,x", WHO),
        ("Who?,Ann,,Bob,x,Cy,\nWhere?,Up,,In,,On,x", WHO),
        (
            with_options(
                {"b": "Bob", "a": "Ann", "c": "Cy"}, correct={"b": True, "a": False, "c": False}
            ),
            WHO,
        ),
        (
            with_options(
                [
                    {"text": t, "pinned": t == "Cy", "correct": t == "Bob"}
                    for t in ["Ann", "Bob", "Cy"]
                ]
            ),
            WHO,
        ),
        ("Q,A,Correct,B,Correct,C,Correct\nWho?,Ann,,Bob,x,Cy,", WHO),
        ("Q,B,Correct,A,Correct,C,Correct\nWho?,Bob,1,Ann,0,Cy,0", WHO),
        # A mark is no separator.
        ("Who?,Ann,*Bob,Cy\nWhere?,*Up,In,On", WHO),
        ("Who?,Ann,Bob*,Cy\nWhere?,Up*,In,On", WHO),
        ("Who?\tA) Ann\tB) Bob\tC) Cy\tb\nWhere?\tA) Up\tB) In\tC) On\ta", WHO),
        ("Friday\nWho?|Ann|*Bob|Cy|easy\nWhere?|*Up|In|On|hard", WHO),
        ("1. Who? a) Ann; b) Bob*; c) Cy; d) Di\n" * 2, ("Who?", "Bob", ["Ann", "Cy", "Di"])),
        # YAML takes any text with a colon for a map.
        (
            "- question: Which?\n  options:\n  - Alien: Covenant\n  - Up\n  - Jaws\n  answer: B",
            ("Which?", "Up", ["Alien: Covenant", "Jaws"]),
        ),
        (
            "- question: Which?\n  options:\n  - Alien: Covenant\n  - Tron: Legacy\n  answer: B",
            ("Which?", "Tron: Legacy", ["Alien: Covenant"]),
        ),
        (
            [{"question": "1+2+3", "correct_answer": "6", "incorrect_answers": []}],
            ("1+2+3", "6", []),
        ),
        (
            "<quiz><item><question>What is <b>ice</b>?</question>"
            "<answer>H<sub>2</sub>O</answer></item></quiz>",
            ("What is ice?", "H₂O", []),
        ),
        (
            '<quiz><question type="shortanswer">'
            "<questiontext><text>Is it 10<sup>3</sup>?</text></questiontext>"
            '<answer fraction="100"><text>No</text></answer></question></quiz>',
            ("Is it 10³?", "No", []),
        ),
        # GIFT's signs, left unescaped in an option.
        ("Which holds? {~E=mc =E=mc2 ~E=m}", ("Which holds?", "E=mc2", ["E=mc", "E=m"])),
        ("Which? {~3#No, 1 + 2 = 3 =4 ~5}", ("Which?", "4", ["3", "5"])),
        ("Which? {=l&#39;oro ~il sale}", ("Which?", "l'oro", ["il sale"])),
        ("#separator:tab\nWhich type?\tList<int>", ("Which type?", "List<int>", [])),
        ("#separator:tab\nBack\tFront\nAusten\tWho wrote Emma?", EMMA),
        # Rows that might pass for titles.
        (
            "Not cruel,Hot,0,Kind,1,Wet,0\nWho?,Ann,1,Bob,0,Cy,0",
            ("Not cruel", "Kind", ["Hot", "Wet"]),
        ),
        (f"Where is Lima?,Peru\nQuestion,Answer\n{PLAIN}", ("Where is Lima?", "Peru", [])),
        (
            "Name the capital of Peru,Lima\n" + "Who?,Ann,Bob,Cy,B\n" * 3,
            ("Name the capital of Peru", "Lima", []),
        ),
        (zipped({"Licence plates.csv": PLAIN, "LICENSE.txt": "Why?,So"}), EMMA),
        (zipped({"./quiz.csv": PLAIN}), EMMA),
        (
            [
                {
                    "question": EMMA[0],
                    "answer": EMMA[1],
                    "bonus": [{"question": "When?", "answer": "1815"}],
                }
            ],
            EMMA,
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_first_question(content, first):
    assert questions(content)[0] == first


@pytest.mark.parametrize(
    ("content", "row"),
    [
        ("Question,Answer,Note\nWho won the war, in 1410?,Poland,\n" + PLAIN, 2),
        (
            "Note,Question,Answer\nWhere is Lima?\n,Who?,Ann\n,Why?,So",
            2,
        ),
        ("Largest planet,Jupiter\n" + PLAIN * 2, 1),
        (
            {
                "x": {"question": "Who?", "answer": "Ann"},
                "y": {"qestion": "Why?", "answer": "So"},
                "z": {"question": "Where?", "answer": "Up"},
            },
            2,
        ),
        ("#Q Who?\n^ Ann\nA Ann\nB Bob\n\nWhere?\n^ Up\nA Up\nB In\n\n#Q Why?\n^ So\n", 7),
    ],
    ids=range(5),
)
def test_a_row_that_cannot_be_read_is_listed(content, row):
    rows, faults = read(content)
    assert rows and list(faults) == [row]


def test_an_anki_note_that_starts_with_a_year_is_doubted():
    assert doubts("#separator:tab\n1492\tColumbus sails\tvoyages\n1410\tGrunwald\tbattles")


def test_a_small_sheet_that_counts_its_options_differently_is_not_outvoted():
    def sheet(*keys):
        rows = [(f"Who is number {n}?", "Ann", "Bob", "Cy", key) for n, key in enumerate(keys)]
        return [("Question", "A", "B", "C", "Correct"), *rows]

    assert "0 or 1" in doubt(workbook(*sheet(*[1, 3] * 10), Later=sheet(0, 1, 0, 2)))
    with_a_slip = workbook(*sheet(*[1, 3] * 10), Later=sheet(0, 1, 2))
    assert [row["answer"] for row in read(with_a_slip)[0][:2]] == ["Ann", "Bob"]
