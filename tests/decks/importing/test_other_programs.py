"""What Anki, Moodle, Excel and others write, read as they read it themselves."""

import base64
import datetime
import io
import zipfile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from decks.importing.formats.cell_formats import shown
from decks.importing.formats.recognising import read_file
from decks.importing.tables import Unreadable
from tests.decks.importing.documents import pdf, word
from tests.decks.importing.support import doubts, load, questions, read, wav, workbook, zipped

EMMA = ("Who wrote Emma?", "Austen", [])


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ("#separator:tab\n#columns:Back\tFront\nAusten\tWho wrote Emma?", EMMA),
        ("#separator:Semicolon;;\n#tags column:3;;\nWho wrote Emma?;Austen;books", EMMA),
        ("# Mine\n#html:false\n# More\n#deck column:1\nBooks|Who wrote Emma?|Austen", EMMA),
        (
            "#html:true\nA third is {{c1::\\frac{1}{3}}} here\t",
            ("A third is _____ here", "\\frac{1}{3}", []),
        ),
        ("Who wrote Emma? {Austen}\n\nWho wrote Kim? {Kipling}", EMMA),
        ("Who? {\n~Bob =Ann\n~Cy\n}", ("Who?", "Ann", ["Bob", "Cy"])),
        ("[plain]Is <b>x</b> bold? {=<b>Yes</b> ~No}", ("Is <b>x</b> bold?", "<b>Yes</b>", ["No"])),
        ("[html]<p>Which holds?</p> {=x<y or y>z}", ("Which holds?", "x<y or y>z", [])),
        ("question,answer\n<i>Who wrote Emma?</i>,<b>Austen</b>", EMMA),
        ("question,answer\nWhich tag is bold?,<b>x</b>", ("Which tag is bold?", "<b>x</b>", [])),
        ([{"question": 'Who\\\'s \\"Bono\\"?', "answer": "Paul"}], ('Who\'s "Bono"?', "Paul", [])),
        (
            [
                {
                    "question": "Who+wrote+Emma%3F",
                    "correct_answer": "Austen",
                    "incorrect_answers": [],
                }
            ],
            EMMA,
        ),
        ("gato---a cat\nperro---a dog", ("gato", "a cat", [])),
        (
            ",Books,Maps\n$100,Who wrote Emma?,Where?\n,Austen,Peru\n$200,Who?,Where?\n,Ann,Up",
            EMMA,
        ),
    ],
)
def test_the_first_question(content, first):
    assert questions(content)[0] == first


def test_a_spreadsheet_s_error_is_no_answer():
    assert "#REF!" in read("question,answer\nWho wrote Emma?,#REF!\nWho?,Ann")[1][2]


def test_a_doubled_slash_in_moodle_s_category_is_a_slash():
    (table,) = read_file(b"$CATEGORY: top/Film//TV\n\nIce floats. {T}").tables
    assert table.lines[0].topic == "Film/TV"


@pytest.mark.django_db
@pytest.mark.parametrize(
    "player",
    [
        '<audio><source src="@@PLUGINFILE@@/a%20b.wav">a b.wav</audio>',
        '<a href="@@PLUGINFILE@@/a%20b.wav">a b.wav</a>',
    ],
)
def test_moodle_s_sound(player):
    wording = f"<![CDATA[Who?{player}]]>"
    file = f'<file name="a b.wav" path="/">{base64.b64encode(wav()).decode()}</file>'
    file += '<file name="a b.wav" path="/old/">AAAA</file>'
    question = load(
        f'<quiz><question type="shortanswer"><questiontext format="html"><text>{wording}</text>'
        f'{file}</questiontext><answer fraction="100"><text>Ann</text></answer></question></quiz>'
    ).record.questions.get()
    assert (question.text, question.sound.name[-4:]) == ("Who?", ".wav")


@pytest.mark.parametrize(
    ("value", "number_format", "language", "expected"),
    [
        (2.625, "# ?/8", "en", "2 5/8"),
        (3.456, "# ?/?", "en", "3 1/2"),
        (0, '"Yes";"Yes";"No"', "en", "No"),
        (2.99, "# ?/?", "en", "3"),
        (45_600, "##0.0E+0", "en", "45.6E+3"),
        (0.000999, "0.0E+00", "en", "1.0E-03"),
        (0.5, "?/16", "en", "8/16"),
        (5_400_000, '0.0,," m"', "en", "5.4 m"),
        (1, '[=1]0" leg";0" legs"', "en", "1 leg"),
        (4, '[=1]0" leg";0" legs"', "en", "4 legs"),
        (1234.5, "#,##0.0", "pl", "1 234,5"),
        (1234.5, "#,##0.0", "it", "1.234,5"),
        (datetime.date(1946, 6, 2), "d-mmm-yy", "it", "2 giugno 1946"),
        (datetime.date(1410, 7, 15), "mmmm yyyy", "pl", "lipiec 1410"),
        (datetime.date(1989, 6, 4), "dddd, d mmmm", "pl", "niedziela, 4 czerwca"),
        (datetime.date(1789, 7, 14), "[$-40C]d mmmm yyyy", "en", "14 juillet 1789"),
        (datetime.date(1969, 7, 20), "[$-F800]dddd, mmmm dd", "en", "Sunday, July 20"),
    ],
)
def test_excel_s_number_formats(value, number_format, language, expected):
    assert shown(value, number_format, language) == expected


def rewritten(data, change):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return zipped({name: change(archive.read(name)) for name in archive.namelist()})


def test_a_power_in_a_cell():
    power = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "6"))
    assert questions(workbook(["Question", "Answer"], ["A million?", power]))[0][1] == "10⁶"


def test_strict_open_xml():
    data = rewritten(
        workbook(["Question", "Answer"], EMMA[:2]),
        lambda xml: xml.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        ),
    )
    assert questions(data) == [EMMA]


def test_empty_cells_down_a_sheet():
    rows = b"".join(b'<row r="%d"><c r="A%d" s="0"/></row>' % (n, n) for n in range(3, 9000))
    last = b'<row r="9000"><c r="A9000" t="inlineStr"><is><t>Why?</t></is></c></row></sheetData>'
    data = rewritten(
        workbook(["Question", "Answer"], EMMA[:2]),
        lambda xml: xml.replace(b"</sheetData>", rows + last),
    )
    assert list(read(data)[1]) == [9000]


def test_a_hidden_sheet_in_ods():
    row = "<table-row>" + "<table-cell><p>{}</p></table-cell>" * 2 + "</table-row>"
    content = (
        '<a><style name="h"><table-properties display="false"/></style>'
        f'<table name="New">{row.format(*EMMA)}</table>'
        f'<table name="Old" style-name="h">{row.format("Who?", "Ann")}</table></a>'
    )
    assert questions(zipped({"mimetype": "spreadsheet", "content.xml": content})) == [EMMA]


def test_a_power_in_ods():
    content = (
        '<a><style name="up"><text-properties text-position="super 58%"/></style><table><table-row>'
        "<table-cell><p>What is a million?</p></table-cell>"
        '<table-cell><p>10<span style-name="up">6</span></p></table-cell></table-row></table></a>'
    )
    assert questions(zipped({"mimetype": "spreadsheet", "content.xml": content}))[0][1] == "10⁶"


def test_a_hidden_sheet_in_a_workbook_with_broken_styles():
    def hide(sheet):
        sheet.parent["Old"].sheet_state = "hidden"

    data = workbook(EMMA[:2], Old=[["Who?", "Ann"]], change=hide)
    data = rewritten(data, lambda xml: xml.replace(b'<family val="2"', b'<family val="99"'))
    assert questions(data) == [EMMA]


def test_a_workbook_that_does_not_show_how_it_counts_is_doubted():
    rows = ["Question", "A", "B", "C", "Correct"], ["Who?", "Ann", "Bob", "Cy", 2]
    assert "first option number 1" in doubts(workbook(*rows))[0]
    assert doubts(workbook(*rows, ["Where?", "Up", "Down", "Here", 3])) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: pdf(*[["Who?"]] * 1001), "1,000 pages"),
        (lambda: pdf([b" " * 3_000_000]), "too long"),
        (lambda: pdf(["Who?"])[:300], "damaged"),
        (
            lambda: rewritten(
                word("Who?"),
                lambda xml: xml.replace(b"<w:body>", b"<w:body>" + b"<w:p/>" * 2_100_000),
            ),
            "too long",
        ),
        (lambda: word("Who?")[:-300], "damaged"),
        (lambda: "<html>" + "<ul><li>" * 9000, "nested"),
        (lambda: "# Quiz\n" + "[_" * 600_000, "too long"),
    ],
    ids=range(7),
)
def test_a_document_past_its_limits_is_refused(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read(content(), "quiz.md")
