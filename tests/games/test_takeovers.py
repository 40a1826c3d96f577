"""The part of M7 and Q8 that the flow adds to the engine: secrecy, locking in and options."""

import json

import pytest

from tests.support.games import WRONG_TEXT, new_deck, refusal_of, rich_table


@pytest.fixture
def table(host):
    return rich_table(host)


def order(table):
    """The seat on turn, then the others from its left."""
    question = table.until("question")["question"]
    return [question["seat"], *question["waiting"]]


def history_points(table):
    return [seat["markers"][0] for seat in table.view()["table"]["seats"]]


def test_m7_the_answer_stays_hidden_until_the_offer_ends(table):
    for _ in order(table):
        assert table.phase == "question"
        seen = json.dumps([table.view(), *(table.view(seat) for seat in range(4))])
        assert f'"{table.question.answer}"' not in seen
        table.answer(right=False)
    assert table.view()["reveal"]["answer"] == table.question.answer


def test_m7_passing_is_free_and_a_time_out_is_a_pass(table):
    _, passer, sleeper, _ = order(table)
    table.answer(right=False)
    table.send(passer, "pass")
    assert (table.view()["waiting_for"], table.night.clock.seconds) == ([sleeper], 15)
    table.tick()
    assert history_points(table) == [3, 3, 3, 3]


def test_m7_a_locked_try_counts_only_if_the_offer_reaches_it(table):
    _, passer, winner, unreached = order(table)
    prompt = table.night.prompt
    table.send(unreached, "answer", text=WRONG_TEXT)
    table.send(passer, "pass")
    assert WRONG_TEXT not in json.dumps([table.view(), table.view(winner)])
    assert refusal_of(table.send, passer, "answer", text="Second thoughts") == "not_now"
    table.answer(right=False)
    # Typed while the offer was still with someone else.
    table.send(winner, "answer", text=table.question.answer, prompt=prompt)
    assert table.phase == "reveal"
    assert [history_points(table)[seat] for seat in (passer, winner, unreached)] == [3, 4, 3]


def test_m7_a_locked_try_is_played_by_itself_when_reached(table):
    _, loser, *_ = order(table)
    table.send(loser, "answer", text=WRONG_TEXT)
    table.answer(right=False)
    table.tick()
    assert history_points(table)[loser] == 2


def test_q8_no_take_over_once_only_one_untried_option_is_left(host):
    table = rich_table(host, choices="always", decks=[new_deck(wrong_answers=["Red", "Blue"])])
    _, second, *_ = order(table)
    table.answer(right=False)
    (tried,) = table.view()["question"]["tried"]
    assert refusal_of(table.send, second, "answer", option=tried) == "option_tried"
    table.answer(right=False)
    assert table.phase == "reveal"
    assert not {"passed", "takeover_offered"} & {event["kind"] for event in table.view()["events"]}


def test_q8_true_or_false_is_taken_over_only_if_nobody_tried_an_option(host):
    table = rich_table(host, decks=[new_deck(answer="True", wrong_answers=["False"])])
    _, second, *_ = order(table)
    table.tick()
    assert table.view()["waiting_for"] == [second]
    table.answer(right=False)
    assert table.phase == "reveal"


def test_m7_a_locked_try_on_an_option_already_marked_wrong_is_not_played(host):
    deck = new_deck(1, wrong_answers=["1", "2", "3"])
    table = rich_table(host, decks=[deck], choices="always")
    follower = table.until("question")["question"]["waiting"][0]
    table.answer(right=False, who=follower)
    assert table.view(follower)["you"]["locked"]
    table.answer(right=False)
    you = table.view(follower)["you"]
    assert (you["locked"], "answer" in you["can"], table.night.act_at) == (None, True, None)
