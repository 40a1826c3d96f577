"""Master Quiz's own moments, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from rulesets.engines import StarCard
from tests.browser.phones import WRONG_ANSWER
from tests.browser.stage import asking, choosing, inspect
from tests.support.games import new_deck


def markers_of(stage, seat):
    return stage.table.view()["table"]["seats"][seat]["markers"]


def open_question_with_takeovers(stage):
    """Seat 0 is asked for 2 points, and the others have 5 to risk. Returns the subject."""
    table = stage.table
    subject = table.until(choosing("difficulty", 0), right=False)["table"]["subject"]
    for seat in (1, 2):
        table.host("adjust", seat=seat, category=subject, amount=5, reason="Head start")
    table.send(0, "act", kind="difficulty", args=[2])
    return subject


def master_quiz(new_stage, **options):
    """Its one star card leaves the markers alone."""
    return new_stage("master-quiz", **{"star_cards": (StarCard("double"),)} | options)


@pytest.mark.animated
def test_m8_m9_a_star_card_then_marker_subject_and_difficulty(new_stage):
    card = StarCard("gain_chosen", 3, text="A <b>flash</b> of genius")
    stage = master_quiz(new_stage, star_cards=(card,))
    stage.table.until(choosing("star", 0), right=False)
    phone = stage.phone(0)
    before = markers_of(stage, 0)[2]
    phone.choose("draw_star")
    expect(phone.page.locator(".star-card")).to_contain_text(card.text)
    expect(phone.page.locator(".star-card")).to_contain_text("Gain 3 points")
    expect(phone.page.locator("#choice")).not_to_contain_text("common zone")
    expect(phone.action("marker", 2)).to_contain_text(f"From square {before} to {before + 3}")
    inspect(phone.page)
    phone.choose("marker", 2)
    expect(phone.page.locator("#identity [data-category='2']")).to_have_text(str(before + 3))
    phone.choose("subject", 0)
    expect(phone.page.locator("#choice h2")).to_have_text("History: how hard?")
    expect(phone.action("difficulty", 4)).to_have_accessible_name(re.compile("Next: A star"))
    inspect(phone.page)
    phone.choose("difficulty", 5)
    expect(phone.page.locator(".question-band")).to_contain_text("Difficulty 5")


def test_m7_a_takeover_is_typed_or_locked_in_while_waiting(new_stage):
    stage = master_quiz(new_stage)
    subject = open_question_with_takeovers(stage)
    bees, crows = stage.phone(1), stage.phone(2)
    answer = stage.table.question.answer
    crows.answer(answer, "lock_in")
    expect(crows.note("locked")).to_contain_text(answer)
    expect(crows.command("lock_in")).to_have_count(0)

    bees.field.press_sequentially(WRONG_ANSWER)
    place = bees.field.bounding_box()
    stage.table.answer(right=False)
    stage.show()
    expect(bees.headline).to_have_text("Take over, or pass")
    expect(bees.page.locator("#answer-help")).to_contain_text("Right wins 2 points")
    expect(bees.field).to_be_focused()
    expect(bees.field).to_have_value(WRONG_ANSWER)
    assert bees.field.bounding_box() == place
    assert answer not in bees.page.locator("main").text_content()
    bees.tap(bees.command("answer"))

    expect(crows.headline).to_have_text("You are right!")
    assert (markers_of(stage, 1)[subject], markers_of(stage, 2)[subject]) == (3, 7)
    inspect(crows.page)


def test_m7_what_was_typed_to_play_along_is_not_sent_as_a_try_when_time_runs_out(new_stage):
    stage = master_quiz(new_stage, takeover_seconds=2)
    subject = open_question_with_takeovers(stage)
    bees = stage.phone(1)
    stage.table.send(2, "pass")
    bees.write(WRONG_ANSWER)
    bees.field.press("Enter")
    expect(bees.note("along")).to_be_visible()
    bees.field.press("Enter")
    stage.table.answer(right=False)
    stage.show()
    bees.wait_for_phase("reveal")
    assert markers_of(stage, 1)[subject] == 5


def test_q8_an_option_that_was_tried_cannot_be_taken_over(new_stage):
    deck = new_deck(wrong_answers=["11", "22", "33"])
    stage = master_quiz(new_stage, choices="always", decks=[deck])
    open_question_with_takeovers(stage)
    ants, bees = stage.phone(0), stage.phone(1)
    ants.tap(ants.command("answer"))
    expect(ants.toast).to_have_text("Choose an option first.")
    bees.write("22")
    ants.answer("22")
    expect(ants.page.locator(".options .tried")).to_contain_text("22")
    tried = bees.page.get_by_role("radio", name="22", exact=True)
    expect(tried).to_be_disabled()
    expect(tried).not_to_be_checked()
    bees.write(stage.table.question.answer)
    inspect(bees.page)
    bees.tap(bees.command("answer"))
    expect(bees.headline).to_have_text("You are right!")


def test_q2_the_reader_marks_a_spoken_takeover_or_records_a_pass(new_stage):
    stage = master_quiz(new_stage, judging="reader")
    subject = open_question_with_takeovers(stage)
    reader = stage.phone(2)
    reader.mark(False)
    expect(reader.headline).to_have_text("Ask Bees: a try, or a pass?")
    reader.tap(reader.command("pass"))
    reader.wait_for_phase("reveal")
    assert markers_of(stage, 1)[subject] == 5


def test_m12_a_team_confers_on_a_pass_or_a_try(new_stage):
    stage = master_quiz(new_stage, variants=[4])
    mate = stage.table.join("Bob", seat_code=stage.table.night.seats[1].code)
    open_question_with_takeovers(stage)
    bees, bob = stage.phone(1), stage.phone(mate)
    bob.answer("No idea", "suggest")
    expect(bees.page.locator("[data-suggestion]")).to_have_text("Bob No idea")
    inspect(bees.page)
    bees.tap(bees.command("pass"))
    expect(bob.note("locked")).to_contain_text("Your pass is locked in.")
    stage.table.answer(right=False)
    expect(bob.headline).to_have_text("Crows may take over.")


def test_m13_a_beginner_picks_from_the_easy_half_for_more_points(new_stage):
    stage = master_quiz(new_stage, handicap=True)
    stage.table.host("set_level", seat=0, level="beginner")
    phone = stage.phone(0)
    expect(phone.page.locator("#seat")).to_contain_text("You play as a beginner")
    stage.until(
        lambda view: choosing("difficulty", 0)(view) and not view["table"]["card"], right=False
    )
    expect(phone.action("difficulty").locator("strong")).to_have_text(
        ["For 4 points", "For 5 points", "For 6 points"]
    )
    phone.choose("difficulty", 3)
    subject = stage.until(asking(0))["question"]["category"]
    phone.answer(stage.table.question.answer)
    expect(phone.page.locator(f"#identity [data-category='{subject}']")).to_have_text("6")


def test_m10_the_phone_explains_why_it_may_choose_a_marker_in_the_common_zone(new_stage):
    stage = master_quiz(new_stage)
    table = stage.table
    subject = table.until(choosing("difficulty", 0), right=False)["table"]["subject"]
    other = (subject + 1) % 6
    for category in (subject, other):
        table.host("adjust", seat=0, category=category, amount=9, reason="Head start")
    table.send(0, "act", kind="difficulty", args=[2])
    table.until(choosing("marker", 0))
    phone = stage.phone(0)
    expect(phone.page.locator("#choice")).to_contain_text("all in the common zone")
    phone.choose("marker", other)
    assert [markers_of(stage, 0)[each] for each in (subject, other)] == [9, 11]
