"""A document's lines are those that a person sees in it."""

import io

import pptx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE
from pptx.util import Inches

from decks.importing.columns.rows import read_rows
from decks.importing.formats.pdf import read_pdf
from decks.importing.formats.recognising import read_file
from decks.importing.formats.slides import read_pptx
from decks.importing.formats.web_pages import read_markdown
from decks.importing.formats.word import read_docx
from decks.importing.prose.document import Gap
from tests.decks.importing.documents import pdf, slides, word

PAIRS = [
    ("Which river flows through Cairo?", "The Nile"),
    ("Who wrote Emma?", "Jane Austen"),
    ("Where is Lima?", "Peru"),
    ("What do bees make?", "Honey"),
]


def rows(data, name):
    return [row for table in read_file(data, name).tables for row in read_rows(table)]


def pairs(data, name):
    return [(row.values["question"], row.values["answer"]) for row in rows(data, name)]


def texts(blocks):
    return [block.text for block in blocks if block.text]


def column(x, *lines):
    return [(x, 740 - 14 * at, line) for at, line in enumerate(lines)]


def grid(*cells):
    """A ruled table for a PDF."""
    edges, lines = (50, 100, 350, 550), []
    for at, row in enumerate(cells):
        for left, right, text in zip(edges, edges[1:], row, strict=False):
            lines.append(b"%d %d %d 30 re S" % (left, 700 - 30 * at, right - left))
            lines.append((left + 4, 710 - 30 * at, text))
    return lines


def test_a_sideways_table_goes_on_over_pages_with_its_header_repeated():
    head = ("No.", "Question", "Answer")
    numbered = [(str(n), *pair) for n, pair in enumerate(PAIRS, 1)]
    cut = grid(head, *numbered[:2], ("3", "Where is", "Peru"))
    data = pdf(cut, grid(head, ("", "Lima?", "")), grid(numbered[3]))
    assert pairs(data.replace(b"595 842", b"843 842"), "quiz.pdf") == PAIRS


def test_two_columns_are_read_in_turn_under_a_title_and_over_a_long_footer():
    left = column(72, "1. Name the long river that flows", "through Cairo", "2. Name a bee")
    right = column(310, "3. Name a wasp", "4. Name an ant")
    title, foot = (250, 770, "The first round of all"), (72, 30, "Printed for the host " * 4)
    assert texts(read_pdf(pdf([title, *left, *right, foot]))[0])[:3] == [
        "The first round of all",
        "1. Name the long river that flows through Cairo",
        "2. Name a bee",
    ]


def test_narrow_text_is_joined_and_a_compound_keeps_its_hyphen():
    page = [
        "1. Name the long river that flows",
        "through Cairo",
        "2. Name the one sea that borders",
    ]
    page += ["present-day Latvia", "3. Name any one very, very well-", "known painter"]
    assert texts(read_pdf(pdf(page))[0]) == [
        "1. Name the long river that flows through Cairo",
        "2. Name the one sea that borders present-day Latvia",
        "3. Name any one very, very well-known painter",
    ]


def test_an_empty_line_at_the_foot_of_a_page_is_a_gap():
    full, short = ["Who?", "Me", "", "Where?"], ["Here", "Or there"]
    blocks = read_pdf(pdf(full, short, ["Why ever not?", "Because"]))[0]
    gaps = {block.text: block.gap for block in blocks}
    assert (gaps["Here"], gaps["Why ever not?"]) == (Gap.NONE, Gap.BLANK)


def test_underlines_drawn_in_pieces_mark_each_of_their_options():
    page = ["1. Which can fly?", "a) Eagles", "b) Cows", "c) Pigeons"]
    pieces = [b"%d %d 16 0.5 re f" % (x, y) for x in (72, 90, 108) for y in (724, 696)]
    (row,) = rows(pdf(page + pieces), "quiz.pdf")
    assert (row.values["answer"], row.values["wrong_answers"]) == ("Eagles", ["Cows"])
    assert row.doubts


def deck(*drawers):
    presentation, saved = pptx.Presentation(), io.BytesIO()
    for draw in drawers:
        draw(presentation.slides.add_slide(presentation.slide_layouts[6]).shapes)
    presentation.save(saved)
    return saved.getvalue()


def box(shapes, text, *place):
    shape = shapes.add_textbox(*map(Inches, place))
    shape.text_frame.text = text
    return shape


def board(lit, *, is_ring=False):
    """Each option is a group of a plate, a letter and a text, which was moved after grouping."""

    def draw(shapes):
        box(shapes, "Where is Lima?", 1, 1, 8, 1)
        for at, option in enumerate(("Chile", "Peru", "Cuba")):
            group = shapes.add_group_shape()
            plate = group.shapes.add_shape(MSO_SHAPE.RECTANGLE, 0, 0, Inches(4), Inches(1))
            plate.fill.solid()
            plate.fill.fore_color.rgb = RGBColor(0, 200 * (option == lit and not is_ring), 90)
            box(group.shapes, option, 0.6, 0.1, 3, 0.8)
            box(group.shapes, "ABC"[at], 0.1, 0.2, 0.4, 0.6)
            group.top = Inches(3 + 1.2 * at)
            if is_ring and option == lit:
                shapes.add_shape(MSO_SHAPE.OVAL, 0, group.top, Inches(4), Inches(1))

    return draw


@pytest.mark.parametrize(
    "boards",
    [[board("Peru")], [board("Peru", is_ring=True)], [board("Cuba"), board("Peru")]],
    ids=["plate", "ring", "after a guess"],
)
def test_what_lies_at_an_option_marks_it(boards):
    assert pairs(deck(*boards), "quiz.pptx") == [("Where is Lima?", "Peru")]


def test_text_that_the_audience_cannot_see_is_left_out():
    def draw(shapes):
        box(shapes, "Under the backdrop", 1, 1, 5, 1)
        backdrop = io.BytesIO()
        Image.new("RGB", (4, 3)).save(backdrop, "JPEG")
        shapes.add_picture(backdrop, 0, 0, Inches(10), Inches(7.5))
        box(shapes, "Off the slide", 11, 1, 5, 1)
        box(shapes, "Left by pasting", 0, 0, 10, 0)
        box(shapes, "Hidden", 1, 2, 5, 1).element[0][0].set("hidden", "1")
        box(shapes, "Seen", 1, 3, 5, 1)

    assert texts(read_pptx(deck(draw))) == ["Seen"]


def test_a_slogan_at_the_foot_of_every_slide_is_no_answer():
    pages = [(q, "notes:" + a, *[""] * 4, "Tuesdays at the Crown") for q, a in PAIRS]
    assert pairs(slides(*pages), "quiz.pptx") == PAIRS


def test_an_answer_that_was_broken_to_fit_its_box_is_whole():
    data = slides(("Where?", "Answer: In the land of\nPeru and its\nhills\nIt is high there."))
    assert texts(read_pptx(data))[1:] == [
        "Answer: In the land of Peru and its hills",
        "It is high there.",
    ]


def test_a_table_without_a_header_has_its_rounds_in_merged_rows():
    numbered = [[n % 2 + 1, *pair] for n, pair in enumerate(PAIRS)]
    cells = [["Round 1: Dawn", "", ""], *numbered[:2], ["Round 2: Dusk", "", ""], *numbered[2:]]
    found = [row.line.round for row in rows(word("# Pub quiz", cells), "quiz.docx")]
    assert found == ["Round 1: Dawn"] * 2 + ["Round 2: Dusk"] * 2


def test_a_titled_table_of_statements_is_no_list_of_answers():
    facts = [
        (f"The capital of {land} is", city) for land, city in (("Peru", "Lima"), ("Mali", "Bamako"))
    ]
    cells = [["Test", "", ""], ["No.", "Question", "Answer"], [1, *facts[0]], [2, *facts[1]]]
    assert pairs(word(cells), "quiz.docx") == facts


def test_a_style_a_shaded_cell_and_a_symbol_tick_are_seen():
    def change(document):
        style = document.styles.add_style("Right", WD_STYLE_TYPE.PARAGRAPH)
        style.font.bold = True
        document.paragraphs[0].style = style
        tick = f'<w:sym {nsdecls("w")} w:font="Wingdings" w:char="F0FC"/>'
        document.paragraphs[1].add_run().element.append(parse_xml(tick))
        shade = parse_xml(f'<w:shd {nsdecls("w")} w:fill="00FF00"/>')
        document.tables[0].cell(0, 1)._tc.get_or_add_tcPr().append(shade)

    styled, ticked, table = read_docx(word("Peru", "Mali ", [["a", "b"]], change=change))
    assert styled.look("Peru").is_bold
    assert ticked.text == "Mali ✓"
    assert [cell.look(cell.text).fill for (cell,) in table.rows[0]] == ["", "00FF00"]


def test_code_in_a_markdown_option_stays_in_it_without_its_language():
    source = (
        "- ```html\n  <b>\n  </b>\n  ```\n- The tag\n  ```html\n  <i>\n  ```\n  slants it\n- No\n"
    )
    blocks = read_markdown(source + "\n[^1]: Tags come in pairs.")
    assert [(block.number, block.text) for block in blocks] == [
        (1, "- <b> </b>"),
        (5, "- The tag <i> slants it"),
        (10, "- No"),
        (12, "Note: Tags come in pairs."),
    ]


def test_code_that_is_indented_under_a_markdown_question_is_code():
    blocks = read_markdown("1. What is shown?\n    ```java\n    int a;\n\n    show(a);\n    ```\n")
    assert [block.text for block in blocks if block.is_code] == ["int a;", "show(a);"]


def test_a_table_with_a_header_is_in_the_round_of_the_heading_above_it():
    data = word("# Round 1: Dawn", [["Question", "Answer"], *map(list, PAIRS)])
    assert {row.line.round for row in rows(data, "quiz.docx")} == {"Round 1: Dawn"}


def equation():
    markup = (
        "[2]<m:f><m:num>[1]</m:num><m:den>[2]</m:den></m:f>[+]<m:rad><m:deg/><m:e>[x+1]</m:e></m:rad>"
        "[-]<m:sSup><m:e><m:d><m:e>[a-b]</m:e></m:d></m:e><m:sup>[3]</m:sup></m:sSup>"
    )
    runs = markup.replace("[", "<m:r><m:t>").replace("]", "</m:t></m:r>")
    return f"<m:oMath {nsdecls('m')}>{runs}</m:oMath>"


def test_an_equation_keeps_its_fractions_roots_and_powers():
    def change(document):
        document.paragraphs[0]._p.append(parse_xml(equation()))

    def draw(shapes):
        shape = box(shapes, "Find ", 1, 1, 5, 1).element
        shape.txBody.p_lst[0].append(pptx.oxml.parse_xml(equation()))
        space = "http://schemas.openxmlformats.org/markup-compatibility/2006"
        either = pptx.oxml.parse_xml(
            f'<AlternateContent xmlns="{space}"><Choice/></AlternateContent>'
        )
        shape.addnext(either)
        either[0].append(shape)

    for blocks in (read_docx(word("Find ", change=change)), read_pptx(deck(draw))):
        assert texts(blocks) == ["Find 2 1/2+√(x+1)-(a-b)³"]
