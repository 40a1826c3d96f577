"""The builder, the printed sheets and the way to a room, as a host uses them."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from decks.models import Quiz
from decks.starter.ready_quiz import make_ready_quizzes
from tests.decks.importing.support import picture, zipped
from tests.quizzes.support import answers, imported, night_file
from tests.support.pages import assert_accessible


def saved(page):
    expect(page.locator(".saving")).to_have_text("Saved")
    return answers(Quiz.objects.get())


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_a_host_builds_a_quiz_on_one_page(pages, host, starter):
    page = pages.laptop("/quizzes/", user=host)
    assert_accessible(page)
    page.get_by_label("Name").fill("Tuesday")
    press(page, "Start building")
    first, second = (page.get_by_role("region", name=f"Round {n}") for n in (1, 2))

    press(first, "Write a question")
    page.keyboard.type("Name the artist and the song.")
    first.get_by_label("Kind").select_option("parts")
    first.locator("[name=parts]").fill("Artist: Oasis")
    press(first, "Add the question")
    expect(first.get_by_role("alert")).to_contain_text("from 2 to 60 parts")
    first.locator("[name=parts]").fill("Artist: Oasis\nSong: Wonderwall")
    assert_accessible(page)
    press(first, "Add the question")
    expect(first.locator("[name=text]")).to_have_value("")
    expect(first.locator("[name=text]")).to_be_focused()

    press(first, "Search the decks")
    page.keyboard.type("ethiopia 1896")
    expect(first.locator(".found li")).to_have_count(1)
    first.get_by_role("button", name="Add: At which battle").click()

    press(page, "Add a round")
    press(second, "Fill this round")
    second.get_by_label("Category").select_option(label="Sport")
    second.get_by_label("How many").fill("3")
    press(second, "Add fresh questions")
    expect(second.get_by_role("textbox", name="Title")).to_have_value("Sport")
    expect(page.locator("#summary")).to_contain_text("5 questions · about 10 min")
    _, (easy, middling, hard) = saved(page)

    press(second.locator("li").nth(1), "Swap")
    expect(second.locator("li strong").nth(1)).not_to_have_text(middling)
    press(page, "Undo")
    assert saved(page) == [["Oasis – Wonderwall", "Adwa"], [easy, middling, hard]]
    assert_accessible(page)


def test_things_move_by_keys_and_by_dragging_and_no_edit_is_lost_offline(pages, host, client_of):
    text = "Round,Question,Answer\nA,Who barks?,Dog\nA,Who moos?,Cow\nB,Who quacks?,Duck"
    page = pages.laptop(user=host, viewport={"width": 1366, "height": 1100})
    page.clock.install()
    page.goto(f"/quizzes/{imported(text, host).pk}/")

    def handle(name):
        return page.get_by_role("button", name=f"Move: {name}", exact=True)

    handle("Who barks?").focus()
    for _ in range(3):
        page.keyboard.press("ArrowDown")
    assert saved(page) == [["Cow"], ["Duck", "Dog"]]
    top = {"x": 200, "y": 4}
    handle("Who quacks?").drag_to(page.locator("li", has_text="Who moos?"), target_position=top)
    assert saved(page) == [["Duck", "Cow"], ["Dog"]]
    handle("B").drag_to(page.get_by_role("region", name="Round 1"), target_position=top)
    assert saved(page) == [["Dog"], ["Duck", "Cow"]]

    def lose_the_reply(route):
        sent, kind = route.request.post_data_buffer, route.request.headers["content-type"]
        client_of(host).generic("POST", urlsplit(route.request.url).path, sent, kind)
        route.abort()

    page.route("**/save/", lose_the_reply)
    page.get_by_role("button", name="Remove: Who moos?").click()
    expect(page.locator(".saving")).to_contain_text("Not saved yet")
    assert answers(Quiz.objects.get()) == [["Dog"], ["Duck"]]
    page.unroute_all(behavior="wait")
    handle("A").press("ArrowUp")
    assert saved(page) == [["Duck"], ["Dog"]]

    page.context.set_offline(True)
    handle("A").press("ArrowDown")
    expect(page.locator(".saving")).to_contain_text("Not saved yet")
    page.context.set_offline(False)
    page.clock.fast_forward(5000)
    assert saved(page) == [["Dog"], ["Duck"]]


def test_n9_a_picture_round_prints_on_one_page_and_two_rounds_share_a_sheet(pages, host):
    rows = [f"{1 + n // 10},Who is number {n}?,Person {n},{n % 2}.png" for n in range(20)]
    files = {"0.png": picture(size=(900, 1500)), "1.png": picture("blue", (1500, 600))}
    sheet = "\n".join(["Round,Question,Answer,Picture", *rows])
    url = f"/quizzes/{imported(zipped(files | {'quiz.csv': sheet}), host).pk}/print/"
    page = pages.laptop(user=host)
    for name, count in (("answers", 1), ("pictures", 2)):
        page.goto(f"{url}{name}/")
        pdf = page.pdf(prefer_css_page_size=True)
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == count
    page.goto(f"{url}script/")
    assert_accessible(page)


def test_choosing_the_pub_quiz_chooses_a_quiz(pages, host, other_host, starter):
    make_ready_quizzes(["en"])
    imported(night_file(), other_host)
    page = pages.laptop("/host/", user=host)
    page.locator("[value=pub-quiz]").check()
    expect(page.locator("#deck-picks")).to_be_hidden()
    expect(page.get_by_label("A first quiz night")).to_be_checked()
    page.locator("[value=polish]").check()
    expect(page.get_by_label("From decks")).to_be_checked()
    assert_accessible(page)
