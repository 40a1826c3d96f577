"""Playing along: each person counts once, and learns nothing that they could answer with."""

import json

import pytest

from decks.models import Flag
from games.flow.command import HOST, SCREEN
from games.models import Answer
from games.results import results_of, sheets
from tests.support.games import STILL, WRONG_TEXT, new_deck, new_table
from tests.support.quizzes import quiz_table, round_of


def play_along(table, player, text=None):
    Answer.objects.create(
        game=table.game, number=table.night.drawn, player=player, text=text or "Yes", right=not text
    )


def players(table):
    return [(row["name"], row["score"]) for row in results_of(table.game)["along"]["players"]]


def test_the_hosts_mark_reaches_the_same_answer_however_it_is_typed(host):
    table = new_table(host)
    fans = [table.join(name, spectator=True) for name in ("Ida", "Jo")]
    seat = table.until("question")["question"]["seat"]
    play_along(table, fans[0], "lodz  KALISKA")
    play_along(table, fans[1], "Lodz")
    table.send(seat, "answer", text="Łódź Kaliska")
    flip = table.host("flip", verdict=table.play.verdict.seq)
    assert players(table) == [("Ida", 1), ("Jo", 0)]
    table.host("undo", to=flip)
    assert players(table) == [("Ida", 0), ("Jo", 0)]


@pytest.mark.parametrize(("variants", "name"), [({4}, "bees"), (set(), "Anna")])
def test_a_replacement_phone_is_the_same_person(host, variants, name):
    table = new_table(host, variants=variants)
    old = table.players[1]
    table.until("question")
    play_along(table, old)
    table.answer()
    table.until("question")
    play_along(table, old)
    new = table.join(name)  # By name alone, at first.
    play_along(table, new)
    table.join(name, key=new.key, seat_code=table.night.seats[1].code, replace=True)
    table.answer()
    seat = table.night.seats[1]
    assert ([member.id for member in seat.members], seat.captain) == ([new.pk], new.pk)
    assert players(table) == [(name, 2)]
    assert [each["room"]["answered"] for each in results_of(table.game)["questions"]] == [1, 1]


def test_a_removed_team_is_not_named_among_those_who_played_along(host):
    table = new_table(host, seats=("Ants", "Bees", "Rude", "Ruder"))
    table.host("remove", seat=3)
    table.until("question")
    for player in table.players[1:]:
        play_along(table, player)
    table.answer()
    table.host("remove", seat=2)
    results = results_of(table.game)
    assert players(table) == [("Bees", 1)]
    assert not any(b"Rude" in sheets.as_csv(results, name) for name in sheets.TABLES)
    table.host("restore", seat=2)
    assert players(table) == [("Bees", 1), ("Rude", 1)]


def test_q5_an_answer_that_waits_for_the_host_is_hidden_from_the_rest(host):
    table = new_table(host, decks=[new_deck(1, answer="Vistula")])
    fan = table.join("Ida", spectator=True)
    seat = table.until("question")["question"]["seat"]
    table.send(seat, "answer", text="The long river Vistula in Europe")
    assert table.phase == "referred"
    for who in (fan, (seat + 1) % 3, SCREEN):
        assert "Vistula" not in json.dumps(table.view(who))
    for who in (seat, HOST):
        assert "Vistula" in table.view(who)["question"]["pending"]


def test_what_is_typed_and_unsent_counts_when_the_answer_comes_out(host, connect):
    table = new_table(host, **STILL)
    fans = [table.join(name, spectator=True) for name in ("Ida", "Jo", "Kim")]
    number, answer = table.until("question")["question"]["number"], table.question.answer
    ida, jo, kim = phones = [connect(table.game, fan.key) for fan in fans]
    for phone in phones:
        phone.wait_for_phase("question")
        for text in (answer[:2], answer):
            assert phone.send("along", question=number, text=text, draft=True)["ok"]
    jo.send("along", question=number, text=WRONG_TEXT)
    kim.send("along", question=number, draft=True)
    table.answer()
    assert ida.wait_for_phase("reveal")["reveal"]["room"] == {"answered": 2, "right": 1}
    assert ida.wait("along")["score"] == 1
    assert not kim.send("along", question=number, text=answer, draft=True)["ok"]


def test_a_report_reaches_the_host_and_counts_once_across_a_restart(host, server, connect):
    table = new_table(host, **STILL)
    number = table.until("question")["question"]["number"]
    console, phone = (connect(table.game, k) for k in (table.game.host_key, table.players[0].key))
    console.wait()
    assert phone.send("report", question=number, reason="A typo")["ok"]
    (report,) = console.wait("reports")["reports"]
    assert (report["text"], report["reasons"]) == (table.question.text, ["A typo"])

    reported = table.question
    table.answer()
    table.until("question")
    server.restart()
    assert connect(table.game, table.game.host_key).wait("reports")["reports"] == [report]
    phone = connect(table.game, table.players[0].key)
    assert phone.send("report", question=number, reason="Out of date")["ok"]
    flag = Flag.objects.get(question=reported.id, kind="report")
    assert (flag.count, flag.detail.splitlines()) == (1, ["A typo", "Out of date"])
    assert phone.send("report", question=number + 2)["code"] == "stale"


def test_the_first_question_of_a_long_sheet_can_be_reported_at_its_reveal(host, connect):
    table = quiz_table(host, round_of(*"1234567"))
    table.host("start")
    table.until("reveal")
    assert connect(table.game, table.players[0].key).send("report", question=2)["ok"]
    assert Flag.objects.get(kind="report").question.answer == "2"
