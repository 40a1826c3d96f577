"""The host's controls when every seat answers."""

import pytest
from playwright.sync_api import expect

from tests.browser.consoles import Console
from tests.browser.stage import asking, inspect
from tests.browser.test_phone_all_seats import SONG
from tests.support.pages import assert_accessible
from tests.support.quizzes import new_quiz, round_of

TABLES = [f"Table {number}" for number in range(1, 14)]
WRITER = {"text": "Who wrote The Tin Drum?", "answer": "Günter Grass", "needs_options": False}
TOP_OF = "(row) => row.getBoundingClientRect().top"


@pytest.fixture
def quiz_stage(new_stage, host):
    def make(*items, preset="quick-quiz", tie_breaks=(), **options):
        return new_stage(preset, quiz=new_quiz(host, *items, tie_breaks=tie_breaks), **options)

    return make


def test_n7_twelve_tables_are_marked_by_a_key_a_group_and_no_row_moves(quiz_stage, pages, host):
    stage = quiz_stage(round_of(WRITER, SONG), seats=TABLES)
    stage.table.until("question")
    stage.socket(12)
    console = Console.open(pages, host, stage.code)
    due = console.page.locator(".queue [data-due] .given")
    stage.answer({0: "Grass", 1: "grass", 2: "Thomas Mann", 3: "thomas mann", 4: "Kafka"})
    expect(due).to_have_text(["Thomas Mann"])
    expect(console.headline).to_have_text("Answers in: 5 of 13")

    # With the pointer on its way to a button, a new row waits.
    console.page.clock.install()
    console.page.clock.pause_at(console.page.evaluate("Date.now() + 1000") / 1000)
    kafka = console.row("Kafka")
    kafka.hover()
    top = kafka.evaluate(TOP_OF)
    later = ["Böll", "Boll", "Günter Glass", "Günter Grass", "Hesse", "Hesse", "Hesse"]
    stage.answer(dict(enumerate(later, start=5)))
    expect(console.page.locator(".marking-head")).to_contain_text("4 need a look")
    assert kafka.evaluate(TOP_OF) == top
    console.page.clock.resume()
    expect(due).to_have_text(["Thomas Mann", "Günter Glass", "Hesse", "Böll"])

    console.go_on("Close the answers")
    expect(console.command("continue")).to_contain_text("1 best guess will stand")
    assert_accessible(console.page)
    for key in "WHWR":
        console.page.keyboard.press(key)  # Without waiting for the server.
    console.settle()
    expect(due).to_have_count(0)
    console.go_on("Reveal the answer", "PageDown")
    assert stage.table.scores() == [1, 1, 0, 0, 0, 1, 1, 0.5, 1, 0, 0, 0, 0]

    # After a click the space bar still goes on.
    console.give("Kafka", 0.5)
    console.go_on("Ask question 2")
    assert stage.table.scores()[4] == 0.5
    stage.answer({0: "Oasis - Parklife", 1: "Blur - Parklife"})
    console.unfold(2).locator("[data-job=mend]").click()
    console.dialog.get_by_label("Song", exact=True).fill("Parklife")
    assert_accessible(console.page)
    console.confirm()
    expect(console.row("OasisParklife").locator("[aria-pressed=true]")).to_have_accessible_name(
        "Right"
    )


def test_n7_a_co_host_on_a_phone_marks_a_sheet_a_late_answer_and_an_earlier_round(
    quiz_stage, pages
):
    rounds = (round_of(WRITER, "22", title="First"), round_of("33"), round_of("44"))
    stage = quiz_stage(*rounds, preset="pub-quiz")
    stage.table.host("share_control", on=True)
    stage.table.until(lambda view: view["quiz"] and view["quiz"]["part"] == "last_call")
    console = Console(pages.phone(f"/host/{stage.code}/?key={stage.table.night.cohost_key}"))
    stage.answer({0: "Günter Glass", 1: "Kafka"}, question=1)
    assert stage.socket(1).send("left_page", question=2)["ok"]
    stage.host("continue")
    assert stage.socket(2).send("answer", question=2, text="22")["code"] == "too_late"
    expect(console.row("22")).to_contain_text("Late · Crows")
    expect(console.unfold(2).locator("[data-note=away]")).to_contain_text("Bees")
    inspect(console.page)
    console.give("Günter Glass", 1)
    console.give("22", 1)
    stage.table.until(lambda view: view["reveal"] and view["quiz"]["round"] == 2)
    stage.host("set_room")
    assert stage.table.scores() == [1, 0, 1]

    console.page.locator("[data-review='1']").click()
    console.unfold(1)
    console.give("Kafka", 1)
    console.click(console.unfold(2).locator("[data-command=void_question]"))
    assert stage.table.scores() == [1, 1, 0]
    stage.server.restart()  # The new socket asks for that round again.
    console.click(console.unfold(2).get_by_role("button", name="Let it score again"))
    expect(console.unfold(2)).to_contain_text("1 of 1 right")
    assert stage.table.scores() == [1, 1, 1]


def test_a_clicker_runs_a_quiz_on_one_screen_which_shows_no_answer_early(quiz_stage, pages, host):
    stage = quiz_stage(round_of("1111", "2222", "3333"), preset="pub-quiz", tie_breaks=["50"])
    stage.table.host("start")
    console = Console.on_big_screen(pages, host, stage.code)
    console.go_on("Ask question 1", "PageDown")
    console.go_on("Ask question 2", "ArrowDown")
    console.go_on("Ask question 3", "PageUp")
    console.go_on("Ask question 2", "ArrowRight")
    console.go_on("Ask question 3")
    console.page.get_by_text("Tools").click()
    console.task("skipQuestion").click()
    console.confirm()
    stage.answer({0: "1111", 1: "1111", 2: "9999"}, question=1)
    console.go_on("Close the round", "PageDown")
    console.press("M")
    expect(console.page.locator(".marking-head")).to_be_visible()
    expect(console.command("continue")).to_contain_text("Reveal the answers")
    assert not {"1111", "2222", "9999"} & set(console.root.inner_text().split())
    console.go_on("Reveal the answers")
    console.press("M")
    expect(console.row("9999")).to_be_visible()
    assert_accessible(console.page)
    console.go_on("Reveal the next answer")
    console.go_on("On to the final places")
    expect(console.command("break_tie")).to_have_text("Tie-break for place 1")
    assert_accessible(console.page)
    for _ in range(2):
        console.go_on("Reveal the next place")
    console.wait_for_phase("over")
    console.press("PageDown")
    stage.answer({1: "49"})
    console.go_on("Close the answers")
    console.go_on("On to the final places")
    console.wait_for_phase("over")
    assert [row["seat"] for row in stage.table.view()["standings"]] == [1, 0, 2]


@pytest.mark.parametrize("on_one_screen", [False, True])
def test_e1_the_host_marks_a_seat_with_no_phone(new_stage, pages, host, on_one_screen):
    stage = new_stage("polish-everyone")
    stage.table.host("add_seat", name="Owls")
    stage.table.host("set_room", one_screen=on_one_screen)
    stage.table.until(asking(0))
    console = (Console.on_big_screen if on_one_screen else Console.open)(pages, host, stage.code)
    console.go_on("Close the answers")
    if on_one_screen:
        expect(console.command("show_answer")).to_be_visible()
        console.press("Space")
    expect(console.row("Owls")).to_be_visible()
    assert_accessible(console.page)
    console.press("R")
    console.wait_for_phase("reveal")
    assert stage.table.view()["table"]["seats"][3]["stamps"] == 1


def test_e4_j1_an_earlier_mark_is_made_good_and_a_seat_gets_a_stamp_and_becomes_junior(
    new_stage, pages, host
):
    stage = new_stage("polish-everyone")
    stage.table.until(asking(0))
    number, table = stage.table.play.asked.number, stage.table

    def stamps():
        return table.view()["table"]["seats"][1]["stamps"]

    table.all_answer({1: "Elephant"})
    table.until(
        lambda view: view["phase"] == "question" and view["question"]["number"] > number + 1
    )
    console = Console.open(pages, host, stage.code)
    console.page.locator("[data-review=more]").click()
    console.unfold(number)
    before = stamps()
    console.give("Elephant", 1)
    expect(console.page.locator("[data-note=owed]")).to_contain_text("Bees: stamps +1")
    assert_accessible(console.page)
    console.do("make_good")
    assert stamps() == before + 1

    console.manage("Bees", "Adjust the score")
    console.dialog.get_by_label("Junior").check()
    console.dialog.get_by_label("Category").select_option("stamps")
    console.dialog.get_by_label("Reason").fill("For the song")
    assert_accessible(console.page)
    console.submit("Change the score")
    expect(console.seat("Bees")).to_contain_text("Junior")
    assert stamps() == before + 2


def test_e4_a_changed_mark_names_the_play_that_it_takes_back(new_stage, pages, host):
    stage = new_stage("polish-everyone")
    question = stage.table.until("question")["question"]
    stage.table.all_answer({(question["owner"] + 1) % 3: "Elephant"})
    stage.table.until("reveal")
    stage.table.host("continue")
    stage.table.step()
    console, seq = Console.open(pages, host, stage.code), stage.table.ledger.head.seq
    console.unfold(question["number"])
    console.row("Elephant").locator("[data-share='1']").click()
    expect(console.dialog.locator("[data-note=discarded]")).to_be_visible()
    assert stage.table.view()["seq"] == seq
    console.confirm()
    console.wait_for_phase("reveal")


def test_n11_any_shared_place_can_be_played_off(quiz_stage, pages, host):
    stage = quiz_stage(round_of("11"), seats=TABLES[:8], tie_breaks=["50"])
    stage.table.until("question")
    for seat in range(6):
        stage.table.host("adjust", seat=seat, amount=3 - seat // 2, reason="Bonus")
    stage.table.until("over")
    console = Console.open(pages, host, stage.code)
    console.page.get_by_text("Other shared places").click()
    console.click(console.page.get_by_role("button", name="Tie-break for place 7"))
    assert list(stage.table.view()["quiz"]["tied"]) == [6, 7]


def test_n9_a_paper_teams_number_is_entered_after_the_close_and_can_win(quiz_stage, pages, host):
    guess = round_of({"answer": "100", "kind": "nearest"})
    stage = quiz_stage(guess, preset="pub-quiz", seats=["Ants"])
    stage.table.host("add_seat", name="Paper")
    stage.table.until("question")
    stage.table.all_answer({0: "90"})
    stage.table.until("referred")
    console = Console.open(pages, host, stage.code)
    expect(console.command("continue")).to_contain_text("numbers still missing: 1")
    console.unfold(1).locator("[data-task=paperNumbers]").click()
    assert console.dialog.locator("label").bounding_box()["width"] > 100
    console.dialog.get_by_label("Paper").fill("11")
    console.confirm()
    expect(console.row("11")).to_be_visible()
    console.task("paperNumbers").first.click()
    expect(console.dialog.get_by_label("Paper")).to_have_value("11")
    console.dialog.get_by_label("Paper").fill("101")
    console.confirm()
    console.go_on("Reveal the answers")
    assert stage.table.scores() == [0, 1]


def test_n2_one_of_200_seats_is_found_and_given_half_a_point(quiz_stage, pages, host):
    stage = quiz_stage(round_of("11"), seats=[f"Seat {number}" for number in range(200)])
    stage.table.until("question")
    stage.table.all_answer({seat: str(seat) for seat in range(199)})
    stage.socket(199)
    console = Console.open(pages, host, stage.code)
    expect(console.headline).to_have_text("Answers in: 199 of 200")
    expect(console.page.locator(".marking-row")).to_have_count(20)
    console.unfold(1).get_by_role("button", name="Show more").click()
    expect(console.page.locator(".marking-row")).to_have_count(199)
    console.page.locator(".fold").click()
    console.page.get_by_label("Find a seat").fill("seat 177")
    expect(console.page.locator(".seats > li")).to_have_count(1)
    console.manage("Seat 177", "Adjust the score")
    console.dialog.get_by_label("How many").fill("0.5")
    console.dialog.get_by_label("Reason").fill("Best name")
    console.submit("Change the score")
    expect(console.seat("Seat 177").locator(".seat-score")).to_have_text("0.5")
    console.page.get_by_label("Find a seat").clear()
    console.go_on("Close the answers", "PageDown")  # With the focus still in that field.
    console.wait_for_phase("reveal")
