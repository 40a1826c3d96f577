"""Section N, played through the ledger."""

import json

import pytest

from decks.models import Question
from decks.models.quiz import BreakItem, RoundSettings, SlideItem
from games import services
from games.flow.all_seats.stage import are_all_in
from games.flow.command import COHOST, HOST, SCREEN, SERVER, Presence
from games.models import Status
from games.storage.replay import first_difference
from tests.support.games import Table, new_deck, refusal_of
from tests.support.quizzes import quiz_table, round_of

SECOND = 1000
LIVE = {"answering": "live", "jokers": 0}
SONG = {
    "kind": "parts",
    "answer": "Oasis / Wonderwall",
    "parts": [
        {"label": "Artist", "answer": "Oasis", "also_accept": []},
        {"label": "Song", "answer": "Wonderwall", "also_accept": []},
    ],
}


@pytest.fixture
def quiz(host):
    """Makes a table, whose log must replay once the test is over."""
    tables = []

    def make(*items, **options):
        tables.append(quiz_table(host, *items, **options))
        return tables[-1]

    yield make
    assert [first_difference(table.game) for table in tables] == [None] * len(tables)


def to(table, part):
    return table.until(lambda view: view["quiz"] and view["quiz"]["part"] == part)


def play_question(table, answers):
    table.until("question")
    table.all_answer(answers)
    table.until("reveal")


def cues(table):
    """All that is left of the night, by `continue` alone."""
    seen = []
    while table.phase != "over":
        table.step()
        shown = table.view()["quiz"]
        seen.append((shown["kind"], shown["part"], shown["position"]))
    return seen


def test_n1_a_quiz_is_played_in_its_order_as_it_was_at_the_start(quiz):
    table = quiz(
        SlideItem("Welcome", "Phones out"),
        round_of("1", "2"),
        BreakItem("Bar", 10),
        round_of("3", settings=RoundSettings(answering="live", answer_seconds=0)),
        seats=["Ants"],
        hide_last_standings=False,
    )
    table.host("start")
    Question.objects.all().delete()
    assert table.view()["quiz"]["text"] == "Phones out"
    assert cues(table) == [
        *[("round", "title", 0), ("round", "question", 1), ("round", "question", 2)],
        *[("round", "last_call", 2), ("round", "marking", 2)],
        *[("round", "reveal", 1), ("round", "reveal", 2), ("round", "standings", 0)],
        *[("break", "title", 0), ("round", "title", 0)],
        *[("round", "question", 1), ("round", "reveal", 1)],
        *[("end", "places", 0), ("end", "places", 0)],
    ]


def test_n1_the_host_can_swap_skip_or_void_a_question(quiz):
    table = quiz(round_of("1", "2", "3", points=2))
    spares = new_deck(1)
    table.until("question")
    table.all_answer({0: "1"})
    table.host("swap_question")
    assert spares.questions.filter(pk=table.question.id).exists()
    assert refusal_of(table.send, 1, "answer", question=1, text="1") == "too_late"
    table.all_answer({1: True})
    table.host("continue")
    table.all_answer({2: True})
    table.host("void_question", question=3)
    assert [each["position"] for each in table.view(0)["sheet"]] == [1, 3]
    for command, position in (("back", 1), ("continue", 3)):
        table.host(command)
        assert table.view()["quiz"]["position"] == position
    table.all_answer({0: True})
    table.until("over")
    assert table.scores() == [2, 2, 0]
    table.host("void_question", question=4)
    assert table.scores() == [0, 2, 0]
    table.host("void_question", question=4, on=False)
    assert table.scores() == [2, 2, 0]
    assert refusal_of(table.host, "void_question", question=3, on=False) == "stale"


@pytest.mark.parametrize("answering", ["live", "sheet"])
def test_n1_a_round_whose_questions_are_all_skipped_is_passed_over(quiz, answering):
    table = quiz(round_of("1"), round_of("2"), answering=answering)
    table.until("question")
    table.host("void_question", question=1)
    play_question(table, {0: True})
    table.until("over")
    assert table.scores() == [1, 0, 0]


def test_n2_a_latecomer_seats_itself_until_the_room_is_locked(quiz):
    table = quiz(round_of("1", "2"), seats=["Ants"], **LIVE)
    play_question(table, {0: True})
    table.until("question")
    table.join("Late")
    play_question(table, {1: True})
    assert table.scores() == [1, 1]
    table.host("set_room", locked=True)
    assert refusal_of(table.join, "Later") == "room_locked"


def test_n2_two_hundred_seats_cost_a_phone_and_a_move_no_more_than_thirty(quiz):
    def sizes(count):
        table = quiz(round_of("1"), seats=(), **LIVE)
        for number in range(count):
            table.host("add_seat", name=f"Paper {number}") if number else table.join("Ants")
        play_question(table, {0: True})
        table.host("pause")
        move = table.game.moves.get(seq=table.head.seq)
        return table, len(json.dumps(table.view(0))), len(move.state + move.parts)

    (_, view, move), (full, large_view, large_move) = sizes(30), sizes(200)
    assert large_view < 1.1 * view and large_move < 1.5 * move
    assert Table(full.game).night == full.night
    assert refusal_of(full.host, "add_seat", name="One too many") == "seats_full"


def test_n3_a_live_question_closes_by_its_clock_or_soon_after_all_are_in(quiz):
    table = quiz(round_of("1", "2"), preset="quick-quiz")
    table.until("question")
    table.all_answer({0: True})
    table.ahead += 30 * SECOND
    assert refusal_of(table.all_answer, {1: True}) == "too_late"
    table.tick()
    assert (table.phase, table.scores()) == ("reveal", [1, 0, 0])

    table.tick()
    ants, bees, _ = (player.pk for player in table.players)
    here = Presence(players=frozenset({ants, bees}))
    assert not are_all_in(table.head.state, {0}, here)
    assert are_all_in(table.head.state, {0, 1}, here)
    assert not are_all_in(table.head.state, {0, 1}, None)
    table.send(SERVER, "all_in", after=table.night.prompt)
    assert table.view(0)["question"]["closes_at"] == table.head.at + 3 * SECOND
    table.all_answer({2: True})
    table.tick()
    assert table.scores() == [1, 0, 1]


def test_n3_a_quiz_that_nobody_answers_pauses_itself(quiz):
    table = quiz(round_of(*"12345"), preset="quick-quiz")
    table.host("start")
    while not table.night.paused_by:
        table.tick()
    assert (table.night.paused_by, table.play.revealed) == ("silence", 3)


def test_n4_any_answer_of_a_sheet_can_change_until_the_close(quiz):
    table = quiz(round_of("1", "2"))
    table.until("question")
    table.all_answer({0: False, 1: True})
    assert refusal_of(table.send, 0, "answer", question=2, text="2") == "stale"
    to(table, "last_call")
    table.send(0, "answer", question=1, text="1")
    table.send(1, "answer", question=1, text="9")
    table.host("continue")
    assert refusal_of(table.send, 2, "answer", question=2, text="2") == "too_late"
    table.host("back")  # Closed too soon.
    table.send(1, "answer", question=2, text="2")
    table.until("over")
    assert table.scores() == [1, 1, 0]


def test_n4_an_automatic_sheet_takes_answers_past_each_questions_clock(quiz):
    table = quiz(round_of("1", "2"), pace="automatic")
    table.until("question")
    table.ahead += 46 * SECOND
    table.all_answer({0: True})
    while table.phase != "over":
        table.tick()
    assert table.scores() == [1, 0, 0]


def test_n5_only_the_captains_draft_counts_and_only_if_nothing_was_sent(quiz):
    table = quiz(round_of("1"), **LIVE)
    mate = table.join("Mate", seat_code=table.night.seats[2].code)
    table.until("question")
    table.send(0, "draft", question=1, text="1")
    table.all_answer({1: False})
    table.send(1, "draft", question=1, text="1")
    assert refusal_of(table.send, mate, "draft", question=1, text="1") == "forbidden"
    assert [group["seats"] for group in table.marking()[1]["groups"]] == [[1]]
    table.until("reveal")
    assert table.scores() == [1, 0, 0]


def test_n5_an_answer_is_counted_or_late_and_the_host_may_let_a_late_one_count(quiz):
    table = quiz(round_of("1"))
    table.until("question")
    table.all_answer({0: True})
    table.send(2, "left_page", question=1)
    to(table, "marking")
    table.send(0, "answer", question=1, text="1")  # Its first reply was lost.
    assert refusal_of(table.send, 1, "answer", question=1, text="1") == "too_late"
    assert refusal_of(table.send, 2, "answer", question=1, text="1") == "too_late"
    listed = table.marking()[1]
    assert ([late["seat"] for late in listed["late"]], listed["away"]) == ([1, 2], [2])
    table.host("allow_late", question=1, seat=1)
    table.until("reveal")
    assert table.scores() == [1, 1, 0]
    table.send(1, "answer", question=1, text="1")
    assert refusal_of(table.host, "allow_late", question=1, seat=2) == "not_now"


def test_n6_parts_share_the_points_and_the_nearest_seats_score(quiz):
    nearest = {"kind": "nearest", "answer": "330"}
    choice = {"answer": "Oslo", "wrong_answers": ["Bern", "Riga"], "needs_options": True}
    table = quiz(round_of(SONG, nearest, choice), **LIVE)
    assert table.until("question")["question"]["parts"] == ["Artist", "Song"]
    table.send(0, "answer", question=1, parts=["oasis", "wonderwall"])
    table.send(1, "answer", question=1, text="Oasis")
    table.send(2, "answer", question=1, parts=["", "Yesterday"])
    table.until("reveal")
    assert table.scores() == [1, 0.5, 0]
    play_question(table, {0: "100", 1: "320 m", 2: "340"})
    assert table.scores() == [1, 1.5, 1]
    play_question(table, {0: "Oslo", 1: "Bern"})
    assert table.scores() == [2, 1.5, 1]


def closed_with_paper_teams(quiz, **options):
    """A nearest question whose key is 100. The one phone said 90, and seats 1 and 2 are paper."""
    guess = round_of({"kind": "nearest", "answer": "100"})
    table = quiz(guess, preset="quick-quiz", seats=["Ants"], **options)
    for name in ("Pens", "Pencils"):
        table.host("add_seat", name=name)
    table.until("question")
    table.all_answer({0: "90"})
    while table.play.taking:
        table.host("continue") if options.get("pace") == "host" else table.tick()
    return table


def hand_in(table, seat, text):
    assert refusal_of(table.host, "answer", question=1, seat=seat, text=text) == "too_late"
    table.host("allow_late", question=1, seat=seat)


@pytest.mark.parametrize("answering", ["live", "sheet"])
def test_n9_a_quiz_that_runs_by_itself_waits_for_the_paper_teams_numbers(quiz, answering):
    table = closed_with_paper_teams(quiz, answering=answering)
    hand_in(table, 1, "80")
    assert (table.phase, table.night.clock, table.night.act_at) == ("referred", None, None)
    hand_in(table, 2, "101")
    assert (table.phase, table.scores()) == ("reveal", [0, 0, 1])


def test_n9_a_doubt_gets_its_clock_once_the_paper_numbers_are_in(quiz):
    table = closed_with_paper_teams(quiz)
    hand_in(table, 1, "a handful")
    assert table.night.clock is None
    table.host("set_mark", question=1, seats=[2], share=0)
    assert table.night.clock.kind == "referral"


@pytest.mark.parametrize("pace", ["automatic", "host"])
def test_n9_the_host_can_reveal_without_a_paper_teams_number(quiz, pace):
    table = closed_with_paper_teams(quiz, pace=pace)
    assert table.phase == "referred"
    table.host("continue")
    assert table.scores() == [1, 0, 0]


def test_n7_a_mark_belongs_to_the_answer_and_not_to_the_seat(quiz):
    table = quiz(round_of("Danube"), seats=["A", "B", "C", "D"], **LIVE)
    table.until("question")
    table.all_answer({0: "Żółta rzeka", 1: "zolta  RZEKA", 2: "Danube"})
    first, second = table.marking()[1]["groups"]
    assert (first["seats"], first["needs_a_look"], second["needs_a_look"]) == ([0, 1], True, False)
    table.send(COHOST, "set_mark", question=1, seats=[0], share=0.5)
    table.all_answer({0: "Nile", 3: "Zoltarzeka"})
    table.until("reveal")
    assert table.scores() == [0, 0.5, 1, 0.5]


def test_n7_a_mended_key_marks_again_and_keeps_the_marks_made_by_hand(quiz):
    table = quiz(round_of("Sydney"), **LIVE)
    play_question(table, {0: "Sydney", 1: "Canberra", 2: "Perth"})
    table.host("set_mark", question=1, seats=[2], share=1)
    table.until("over")
    table.host("mend_key", question=1, answer="Canberra")
    assert (table.phase, table.scores()) == ("over", [0, 1, 1])
    table.game.refresh_from_db()
    assert [row["score"] for row in table.game.standings] == [1, 1, 0]


def test_n7_a_reveal_asks_about_unsure_groups_and_best_guesses_stand_in_time(quiz):
    table = quiz(round_of(*[{"kind": "nearest", "answer": "5"}] * 2), preset="quick-quiz")
    for settle in (table.tick, lambda: table.host("set_mark", question=2, seats=[0], share=1)):
        table.until("question")
        table.all_answer({0: "a handful"})
        table.tick()
        assert (table.phase, table.night.clock.kind) == ("referred", "referral")
        settle()
        assert table.phase == "reveal"
    assert table.scores() == [1, 0, 0]


def test_n7_a_seat_appeals_a_named_question_and_is_told_the_outcome(quiz):
    table = quiz(round_of("1"), round_of("2"), **LIVE)
    play_question(table, {0: "7", 1: "8", 2: True})
    play_question(table, {})
    for seat in (0, 1):
        table.send(seat, "appeal", question=1)
    assert refusal_of(table.send, 0, "appeal", question=1) == "not_now"
    assert [group["appealed"] for group in table.marking()[1]["groups"]] == [True, True, False]
    table.host("set_mark", question=1, seats=[0], share=1)
    table.host("set_mark", question=1, seats=[1], share=0)
    told = [table.view(seat)["you"]["marks"][0]["appeal"] for seat in (0, 1)]
    assert (told, table.scores()) == (["upheld", "dismissed"], [1, 0, 1])


def test_n8_a_speed_bonus_falls_evenly_over_the_clock(quiz):
    table = quiz(round_of("1"), preset="quick-quiz", speed_bonus=10, answer_seconds=3000)
    table.until("question")
    table.all_answer({0: True, 2: False})
    table.ahead += 1500 * SECOND
    table.all_answer({0: True, 1: True})  # Sending the same again costs nothing.
    table.until("reveal")
    assert table.scores() == pytest.approx([11, 6, 0], abs=0.1)


def test_n8_a_joker_doubles_one_round_and_is_played_before_its_first_question(quiz):
    table = quiz(round_of("1"), round_of("2"), round_of("3", settings=RoundSettings(jokers=0)))
    table.host("start")
    for seat in (0, 1):
        table.send(seat, "joker")
    table.send(1, "joker", on=False)
    table.until("question")
    assert refusal_of(table.send, 2, "joker", round=1) == "too_late"
    assert refusal_of(table.send, 0, "joker") == "not_now"
    table.send(1, "joker")
    play_question(table, {0: True, 1: True})
    play_question(table, {0: True, 1: True})
    assert table.view(2)["you"]["joker"] is None
    assert table.scores() == [3, 3, 0]


def test_n9_a_paper_seat_is_marked_by_question_or_by_round(quiz):
    table = quiz(round_of("1", "2"), round_of("3"), seats=["Ants"], hide_last_standings=False)
    for name in ("Ink", "Pencil"):
        table.host("add_seat", name=name)
    to(table, "marking")
    assert [each["seat"] for each in table.marking()[1]["by_seat"]] == [1, 2]
    table.host("set_mark", question=1, seats=[1], share=1)
    table.host("set_total", seat=2, round=1, points=1.5)
    table.host("joker", seat=2, round=1)
    assert table.scores() == [0, 0, 0]
    to(table, "standings")
    assert table.scores() == [0, 1, 3]
    assert refusal_of(table.host, "set_total", seat=2, round=2, points=1) == "bad_command"


def test_n10_nothing_is_told_before_a_questions_reveal(quiz):
    table = quiz(round_of("Zanzibar", "Quetzal"), round_of("Ocelot"), hide_last_standings=False)
    table.until("question")
    table.all_answer({0: "Zanzibar", 2: "Madagascar"})
    table.host("set_mark", question=1, seats=[2], share=1)
    to(table, "last_call")
    table.all_answer({0: "Quetzal"})
    for hidden in ("Zanzibar Madagascar Quetzal Ocelot", "Madagascar Quetzal Ocelot"):
        table.host("continue")
        public = json.dumps([table.view(SCREEN), table.view(1), table.view(0)])
        assert [word for word in hidden.split() if word in public] == []
    assert table.scores() == [1, 0, 1]
    assert table.view(1)["reveal"]["room"] == {"answered": 2, "right": 2}
    assert [(m["question"], m["share"]) for m in table.view(0)["you"]["marks"]] == [(1, 1)]


def test_n10_the_standings_before_the_last_round_are_kept_from_the_room(quiz):
    table = quiz(round_of("1"), round_of("2"), round_of("3"), **LIVE)
    play_question(table, {1: True})
    assert to(table, "standings")["standings"][0] == {"seat": 1, "place": 1, "score": 1}
    table.until("question")
    while table.view()["quiz"]["kind"] != "end":
        phone = table.view(1)
        assert table.view()["standings"] == phone["standings"] == phone["top"] == []
        assert (phone["you"]["place"], phone["you"]["score"]) == (None, 1)
        assert len(table.view(HOST)["standings"]) == 3
        table.step()


def test_n11_places_come_from_the_last_up_and_a_tie_goes_to_the_nearest(quiz):
    table = quiz(round_of("1"), tie_breaks=["100", "200"], **LIVE)
    play_question(table, {0: True, 1: True})
    assert to(table, "places")["standings"] == []
    table.host("continue")
    assert [row["seat"] for row in table.view()["standings"]] == [2]
    for answers in ({0: "90", 1: "110"}, {0: "150", 1: "210"}):
        table.host("break_tie", place=1)
        assert refusal_of(table.all_answer, {2: "100"}) == "forbidden"
        table.all_answer(answers)
        to(table, "places")
    assert refusal_of(table.host, "break_tie", place=1) == "not_now"
    table.host("continue")
    assert [row["seat"] for row in table.view()["standings"]] == [0, 2]
    view = table.until("over")
    assert [(r["seat"], r["place"], r["score"]) for r in view["standings"]] == [
        *[(1, 1, 1), (0, 2, 1), (2, 3, 0)]
    ]


def test_n11_a_paper_team_that_is_marked_right_wins_its_tie_break(quiz):
    table = quiz(round_of("1"), tie_breaks=["100"], seats=["Ants"], **LIVE)
    table.host("add_seat", name="Paper")
    to(table, "places")
    table.host("break_tie", place=1)
    table.all_answer({0: "90"})
    table.host("set_mark", question=2, seats=[1], share=1)
    assert [(r["seat"], r["place"]) for r in table.until("over")["standings"]] == [(1, 1), (0, 2)]


@pytest.mark.parametrize(
    ("part", "status"), [("places", Status.ENDED), ("reveal", Status.ABANDONED)]
)
def test_a_room_closed_before_its_places_are_out_keeps_its_scores(quiz, part, status):
    table = quiz(round_of("1", "2"))
    table.until("question")
    table.all_answer({1: True})
    to(table, part)
    services.close_game(game=table.game)
    table.game.refresh_from_db()
    assert (table.game.status, table.game.standings[0]["name"]) == (status, "Bees")


def test_bots_play_a_quiz_by_themselves(quiz):
    table = quiz(round_of("1", "2"), preset="quick-quiz", seats=())
    for name, accuracy in (("Ace", 100), ("Dunce", 0)):
        table.host("add_seat", name=name, accuracy=accuracy)
    table.host("start")
    while table.phase != "over":
        table.tick()
    table.host("adjust", seat=1, amount=0.5, reason="Best name")
    assert table.scores() == [2, 0.5]
