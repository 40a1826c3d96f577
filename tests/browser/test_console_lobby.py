"""Before the first question: opening a room, getting phones in and settling the rules."""

from functools import partial

from playwright.sync_api import expect

from games import services
from games.models import Game
from games.pages import visitors
from tests.browser.consoles import Console
from tests.browser.phones import Phone
from tests.support.games import Table, new_deck, new_game, new_table
from tests.support.pages import assert_accessible
from tests.support.quizzes import quiz_table, round_of

FORECAST_MS = 30_000


def test_c6_one_click_opens_a_room_and_the_home_page_leads_back_to_it(pages, host):
    new_deck()
    page = pages.laptop("/host/", user=host)
    assert_accessible(page)
    page.get_by_role("button", name="Open the room").click()
    console = Console(page)
    expect(console.command("start")).to_be_disabled()
    console.add_team("Owls")
    console.add_bot()

    def come_back():
        tab = console.page.context.new_page()
        console.page.close()
        tab.goto("/host/")
        tab.get_by_role("link", name="Back to the console").click()
        return Console(tab)

    console = come_back()
    expect(console.seat("Bot 1")).to_contain_text("Bot")
    console.start()
    table = Table(Game.objects.get())
    table.until(lambda view: view["phase"] == "question" and view["question"]["seat"] == 0)
    console = come_back()
    expect(console.answer_key).to_have_text(table.question.answer)
    console.mark(True)
    assert table.play.verdict.right


def test_the_lobby_names_the_causes_until_a_phone_gets_through(pages, host):
    table = Table(new_game(host))
    console = Console.open(pages, host, table.game.code, "phone")
    page, advice = console.page, console.page.locator("#getting-in")
    for cause in ("Mobile data", "A guest network", "A firewall"):
        expect(advice).to_contain_text(cause)
    assert_accessible(page)

    console.task("phoneSettings").click()
    page.get_by_label("Wi-Fi name").fill("The Crown")
    Phone.join(pages, table.game.code, "Owls")
    expect(advice).to_contain_text("A phone has got through")
    expect(advice).not_to_contain_text("firewall")
    expect(console.seat("Owls")).to_contain_text("Connected")

    # C11. The dialog has outlived those views, and it outlives a refusal.
    page.get_by_label("The address in the QR code").select_option("other")
    page.get_by_label("Public address").fill("quiz.example.org/night")
    console.submit("Save")
    expect(console.dialog.get_by_role("alert")).to_contain_text("with no path")
    page.get_by_label("Public address").fill("quiz.example.org")
    console.submit("Save")
    source = page.get_by_alt_text("QR code to join this room").get_attribute("src")
    assert f"https%3A%2F%2Fquiz.example.org%2Fjoin%2F{table.game.code}" in source
    expect(page.get_by_alt_text("QR code to join the Wi-Fi")).to_be_visible()
    assert table.view()["you"]["wifi"] == {"name": "The Crown", "password": ""}


def test_c11_a_server_that_listens_to_no_phone_does_not_blame_the_wi_fi(server, pages, host):
    server.restart_with(visitors, listens_to_this_machine_only=partial(bool, True))
    table = Table(new_game(host))
    table.host("set_room", address=f"http://127.0.0.1:{server.port}")
    advice = Console.open(pages, host, table.game.code).page.locator("#getting-in li")
    expect(advice).to_have_count(1)
    expect(advice).to_contain_text("start it again without --host")
    screen = pages.projector(f"/screen/{table.game.code}/", user=host)
    expect(screen.locator(".arrivals")).to_contain_text("Phones cannot reach this address")


def test_a_lobby_with_no_quiz_leads_to_choosing_one_before_it_offers_the_start(pages, host):
    table = quiz_table(host, round_of("11"))
    table.until("over")
    console = Console.open(pages, host, services.rematch(game=table.game).code)
    choose = console.page.get_by_role("link", name="Choose the quiz")
    expect(choose).to_be_visible()
    expect(console.command("start")).to_have_count(0)
    choose.click()
    console.page.get_by_role("radio", name="Tuesday").check()
    console.page.locator("main button.primary").click()
    console.start()
    console.wait_for_phase("slide")


def test_the_lobby_forecasts_warns_and_fits_14_tables_into_90_minutes(pages, host):
    table = new_table(host, decks=[new_deck(1)])
    page = Console.open(pages, host, table.game.code).page
    forecast = page.locator("#forecast")
    expect(forecast).to_contain_text("3 seats", timeout=FORECAST_MS)
    expect(forecast).to_contain_text("The decks have 36 questions")

    page.get_by_label("Tables").fill("14")
    page.get_by_label("Minutes").fill("90")
    page.get_by_role("button", name="Propose settings").click()
    proposal = page.locator("#proposals .proposal").first
    minutes = proposal.locator("span").first.text_content(timeout=FORECAST_MS).split()[1]
    assert int(minutes) <= 90
    title = proposal.locator("strong").text_content()
    proposal.click()
    expect(forecast).to_contain_text(f"About {minutes} minutes with 14", timeout=FORECAST_MS)
    assert Game.objects.get().settings != table.game.settings
    expect(page.locator("#in-force")).to_have_text(f"In force: {title}")
    page.reload()
    expect(page.locator("#in-force")).to_have_text(f"In force: {title}")
    expect(page.get_by_label("Tables")).to_have_value("14")
    expect(page.get_by_label("Minutes")).to_have_value("90")


def test_m13_the_host_switches_handicaps_on_and_gives_one(pages, host):
    table = new_table(host, "master-quiz")
    page = Console.open(pages, host, table.game.code).page
    page.get_by_role("link", name="Change the rules or decks").click()
    assert_accessible(page)
    page.locator("[name=handicap]").check()
    page.get_by_role("button", name="Save the changes").click()
    console = Console(page)
    console.click(console.seat("Bees").get_by_role("button", name="Beginner"))
    expect(console.seat("Bees").locator("[aria-pressed=true]")).to_have_text("Beginner")
    console.start()
    assert [seat["level"] for seat in table.view()["table"]["seats"]] == ["", "beginner", ""]
