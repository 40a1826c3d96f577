"""The host and the people in the room: latecomers, rude names, lost phones and co-hosts."""

from playwright.sync_api import expect

from tests.browser.consoles import Console
from tests.browser.phones import Phone
from tests.support.games import STILL, new_table
from tests.support.pages import assert_accessible


def test_r1_a_latecomer_plays_along_until_the_host_lets_it_in(pages, host):
    table = new_table(host, **STILL)
    table.until("question")
    console = Console.open(pages, host, table.game.code, "phone")
    phone = Phone.join(pages, table.game.code, "Latecomers")
    expect(console.group("watching")).to_contain_text("Latecomers")
    console.do("admit")
    expect(console.seat("Latecomers")).to_contain_text("Connected")
    expect(console.group("watching")).to_have_count(0)
    table.until(lambda view: view["phase"] == "choice" and view["waiting_for"] == [3], right=False)
    expect(phone.action("corner").first).to_be_visible()

    phone.page.close()
    expect(console.seat("Latecomers")).to_contain_text("Not connected")
    console.task("stepIn").click()
    console.do("act")
    assert table.view()["table"]["seats"][3]["field"] is not None


def test_r2_a_rude_name_is_renamed_removed_barred_and_all_taken_back(pages, host):
    table = new_table(host, seats=("Ants", "Bees", "Rude word"), **STILL)
    table.until("question")
    console = Console.open(pages, host, table.game.code)
    console.manage("Rude word")
    name = console.dialog.get_by_label("Name")
    name.fill("Ants")
    console.submit("Rename")
    expect(console.dialog.get_by_role("alert")).to_contain_text("already has that name")
    name.fill("Crows")
    table.answer()
    console.wait_for_phase("reveal")
    expect(name).to_have_value("Crows")
    assert_accessible(console.page)
    console.submit("Rename")
    expect(console.page.locator(".log")).to_contain_text("The game begins")
    expect(console.page.locator("body")).not_to_contain_text("Rude word")

    console.manage("Crows")
    console.submit("Remove the seat")
    assert not table.night.seats[2].removed
    console.dialog.get_by_label("Also bar its phones").check()
    console.confirm()
    expect(console.group("barred")).to_contain_text("Crows")
    assert table.night.seats[2].removed
    console.do("unbar")
    assert not table.night.barred
    console.do("restore")
    assert table.night.seat_of(table.players[2].pk) == 2

    console.manage("Crows", "Its phones")
    console.dialog.locator("[data-task=bar]").click()
    console.confirm()
    expect(console.seat("Crows")).to_contain_text("No phone")


def test_c2_the_host_hands_a_seat_to_another_phone_or_a_bot_in_a_locked_room(pages, host):
    table = new_table(host, **STILL)
    table.until("question")
    Phone.join(pages, table.game.code, "Spare")
    console = Console.open(pages, host, table.game.code)
    console.from_menu("roomSettings")
    console.dialog.get_by_label("Lock the room").check()
    console.submit("Save")
    assert table.night.options.locked

    for seat, taker in (("Ants", "The phone of Spare"), ("Bees", "A bot")):
        console.manage(seat, "Hand the seat over")
        console.dialog.get_by_label("Who plays for it").select_option(label=taker)
        console.submit("Hand over")
    ants, bees, crows = table.night.seats
    assert ([member.name for member in ants.members], bees.kind) == (["Spare"], "bot")
    console.manage("Crows", "Seat a phone here")
    expect(console.dialog.locator(".room-code")).to_have_text(crows.code)


def test_a_cohost_runs_the_game_with_no_account_until_the_link_is_withdrawn(pages, host):
    table = new_table(host, **STILL)
    table.until("question")
    owner = Console.open(pages, host, table.game.code)
    owner.from_menu("shareControl")
    owner.do("share_control")
    cohost = Console(pages.phone(owner.dialog.get_by_label("The link", exact=True).input_value()))
    expect(cohost.answer_key).to_have_text(table.question.answer)
    cohost.mark(True)
    owner.wait_for_phase("reveal")
    expect(cohost.page.locator(".log")).to_contain_text("Right answer from")
    cohost.task("menu").click()
    expect(cohost.dialog).to_contain_text("End the game")
    for owners_own in ("Share control", "Close the room"):
        expect(cohost.dialog).not_to_contain_text(owners_own)

    owner.submit("Withdraw the link")
    expect(cohost.page.locator("#trouble")).to_contain_text("no longer opens the room")
    expect(cohost.command("continue")).to_have_count(0)
    expect(cohost.dialog).to_have_count(0)


def test_r2_a_reveal_gives_neither_the_name_nor_the_words_of_a_removed_team(new_stage, pages, host):
    stage = new_stage()
    rude = stage.table.until("question")["question"]["seat"]
    name = stage.table.night.seats[rude].name
    stage.table.send(rude, "answer", text="Poppycock")
    phone, console = stage.phone((rude + 1) % 3), Console.open(pages, host, stage.code)
    lists = [page.locator(".tries") for page in (phone.page, console.page)]
    for tries in lists:
        expect(tries).to_contain_text(f"“Poppycock” from {name}")
    stage.host("remove", seat=rude)
    for tries in lists:
        expect(tries).to_have_text("Wrong answer from A removed seat.")
    for headline in (phone.headline, console.headline):
        expect(headline).not_to_contain_text(name)
