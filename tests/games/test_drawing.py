"""Q1, Q8 and P2: which question comes next."""

from collections import Counter

import pytest

from decks.categories import SIX_SLUGS
from decks.models import Card, Category, Deck, Question, Status
from games.flow.refusals import Refusal, RefusedError
from games.seasons.series import series_named
from games.storage import dealer
from games.storage.dealer import Dealer
from rulesets.engines import Asking
from tests.support.games import new_deck, new_game, new_question, new_table

HISTORY, CULTURE, SCIENCE, ART = 0, 1, 2, 3


class Pile:
    def __init__(self, game, seats=3):
        self.dealer = Dealer(game, game.rules)
        self.cursors = self.dealer.shuffle(seats)
        self.count = 0

    def draw(self, category=HISTORY, difficulty=None, stack=None, **asking):
        self.count += 1
        asking = Asking(0, category, difficulty, stack=stack, **asking)
        question, self.cursors = self.dealer.draw(asking, self.cursors, self.count)
        return question

    def row(self, *args, **kwargs):
        return Question.objects.get(pk=self.draw(*args, **kwargs).id)

    def rest(self, *args):
        return list(iter(lambda: self.draw(*args), None))


def deck_of(*questions):
    deck = new_deck(0)
    for fields in questions:
        new_question(deck, **fields).save()
    return deck


def test_q1_only_approved_questions_of_the_games_decks_are_drawn_and_each_once(host):
    decks = [new_deck(1), new_deck(1, status=Status.IN_REVIEW)]
    new_deck(1)
    drawn = [question.id for question in Pile(new_game(host, decks=decks)).rest()]
    assert sorted(drawn) == sorted(decks[0].questions.values_list("pk", flat=True))


def test_q1_a_spent_pile_is_refilled_until_the_deck_is_used_up(host, monkeypatch):
    monkeypatch.setattr(dealer, "PILE_SIZE", 4)
    game = new_game(host, decks=[new_deck(12, categories=["history"], difficulties=[1, 2])])
    pile = Pile(game)
    assert game.draws.count() == 8
    drawn = [question.id for question in pile.rest()]
    assert len(drawn) == len(set(drawn)) == 24


def asked_in_a_night(host, deck, count, **options):
    table = new_table(host, decks=[deck], categories="mixed", **options)
    asked = []
    while len(asked) < count:
        table.until("question", right=False)
        asked.append(table.question.id)
        table.answer(right=False)
    return asked


def test_q1_the_least_recently_asked_come_first_for_this_host(host):
    deck = new_deck(1, difficulties=[3, 4])
    first, second = (asked_in_a_night(host, deck, 6, seed=seed) for seed in (1, 2))
    assert not set(first) & set(second)
    third = asked_in_a_night(host, deck, 6, seed=3)
    assert set(third) == set(first)
    assert third != first


def test_q1_a_series_keeps_its_own_history_whoever_hosts(host, new_user):
    deck, league = new_deck(1, difficulties=[3, 4]), series_named("League", host)
    first = asked_in_a_night(host, deck, 6, series=league)
    assert asked_in_a_night(host, deck, 6) == first
    league.hosts.add(guest := new_user("guest", "host"))
    assert not set(first) & set(asked_in_a_night(guest, deck, 6, series=league))


def test_q1_a_question_is_played_as_it_was_when_drawn(host):
    table = new_table(host)
    text = table.until("question")["question"]["text"]
    Question.objects.filter(pk=table.question.id).update(text="Changed", answer="Changed")
    table.answer()
    view = table.view()
    assert (view["question"]["text"], view["question"]["tries"][0]["right"]) == (text, True)


def test_q1_a_question_withdrawn_after_the_start_is_passed_over(host):
    deck = deck_of({}, {}, {})
    pile = Pile(new_game(host, decks=[deck]))
    deleted, retired, kept = deck.questions.all()
    deleted.delete()
    Question.objects.filter(pk=retired.pk).update(status=Status.RETIRED)
    assert [question.id for question in pile.rest()] == [kept.pk]


def test_q1_the_nearest_difficulty_serves_and_untagged_counts_as_3(host):
    deck = deck_of({"difficulty": 6}, {"difficulty": None}, {"difficulty": 1}, {"difficulty": 4})
    pile = Pile(new_game(host, "master-quiz", decks=[deck]))
    assert [pile.row(HISTORY, 3).difficulty for _ in range(4)] == [None, 4, 1, 6]


def test_q1_another_category_stands_in_and_the_reward_stays_the_fields(host):
    table = new_table(host, decks=[new_deck(3, categories=["sport"])])
    view = table.until(lambda view: view["question"] and view["question"]["category"] != 4)
    question = view["question"]
    assert question["stand_in"] == 4
    table.answer()
    assert table.view()["table"]["seats"][question["seat"]]["tokens"][question["category"]] == 1


def test_q1_questions_with_no_category_stand_in_first(host):
    pile = Pile(new_game(host, decks=[deck_of({"category": "sport"}, {"category": None})]))
    assert [question.stand_in for question in pile.rest(HISTORY)] == [6, 4]


def test_q1_a_broader_category_serves_a_narrower_subject(host):
    pile = Pile(new_game(host, "master-quiz-boxed", decks=[deck_of({"category": "culture"})]))
    assert pile.draw(ART, 1).stand_in is None


def test_q1_mixed_lets_any_question_serve_any_field(host):
    deck = deck_of({"category": "sport"}, {"category": None})
    pile = Pile(new_game(host, decks=[deck], categories="mixed"))
    assert [question.stand_in for question in pile.rest(SCIENCE)] == [None, None]


def test_q1_the_game_ends_when_the_questions_run_out(host):
    table = new_table(host, decks=[deck_of({}, {})], tie_break="sudden_death")
    assert table.until("over", right=False)["table"]["ending"] == "no_questions"


def test_a_game_with_no_playable_question_does_not_start(host):
    table = new_table(host, decks=[new_deck(1, status=Status.DRAFT)])
    with pytest.raises(RefusedError) as refused:
        table.host("start")
    assert (refused.value.refusal, table.phase) == (Refusal.NO_QUESTIONS, "lobby")


NEEDY = {"text": "Which of these is a fish?", "answer": "Cod", "wrong_answers": ["Bat", "Elk"]}
OPEN = {
    "text": "What is the source of caviar?",
    "answer": "Sturgeon",
    "wrong_answers": ["Pike", "Carp"],
}
BARE = {"text": "What is a young eel called?", "answer": "Elver"}


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ("when_needed", {"Cod": 3, "Sturgeon": 0, "Elver": 0}),
        ("always", {"Cod": 3, "Sturgeon": 3, "Elver": 0}),
        ("never", {"Sturgeon": 0, "Elver": 0}),
    ],
)
def test_q8_options_are_shown_as_the_rules_say(host, choices, expected):
    pile = Pile(new_game(host, decks=[deck_of(NEEDY, OPEN, BARE)], choices=choices))
    assert {question.answer: len(question.options) for question in pile.rest()} == expected


def test_q8_options_are_shuffled_but_all_of_the_above_keeps_its_place(host):
    deck = new_deck(2, wrong_answers=["All of the above", "Red", "Blue"])
    questions = Pile(new_game(host, decks=[deck], choices="always")).rest()
    assert {question.options[-1] for question in questions} == {"All of the above"}
    assert min(Counter(question.right_option for question in questions)[n] for n in range(3)) > 10


def deck_of_cards(count):
    deck = new_deck(0)
    for number in range(count):
        card = Card.objects.create(deck=deck, number=number)
        for category in Category.objects.filter(slug__in=SIX_SLUGS):
            new_question(deck, category, card=card).save()
    return deck


def test_p2_cards_are_dealt_into_near_equal_stacks_and_a_used_card_leaves_the_game(host):
    game = new_game(host, decks=[deck_of_cards(7)], deal="cards")
    pile = Pile(game, seats=3)
    assert sorted(Counter(game.draws.values_list("pile", flat=True)).values()) == [2, 2, 3]
    stack = set(game.draws.filter(pile="card.1").values_list("item", flat=True))
    drawn = [pile.row(CULTURE, stack=1) for _ in range(7)]  # An empty stack borrows.
    assert {question.card_id for question in drawn[:2]} == stack
    assert len({question.card_id for question in drawn}) == 7
    assert {question.category.slug for question in drawn} == {"culture"}
    assert pile.draw(HISTORY, stack=0) is None


def test_p2_by_default_only_the_question_asked_is_spent(host):
    assert len(Pile(new_game(host, decks=[deck_of_cards(2)])).rest()) == 12


def test_j1_a_junior_draws_from_a_deck_for_children_and_the_others_do_not(host):
    adults, children = new_deck(2), new_deck(1, categories=["history", "sport"], difficulties=[5])
    Deck.objects.filter(pk=children.pk).update(for_children=True)
    pile = Pile(new_game(host, decks=[adults, children]))
    assert pile.row(HISTORY, 5).deck == adults
    first, second = (pile.row(HISTORY, 1, junior=True) for _ in range(2))
    assert (first.deck, first.category.slug, second.deck) == (children, "history", children)
    assert pile.row(HISTORY, junior=True).deck == adults


def test_j1_with_no_such_deck_a_junior_gets_difficulty_1_or_2_whatever_it_picks(host):
    pile = Pile(new_game(host, decks=[new_deck(2, difficulties=range(1, 7))]))
    drawn = [pile.row(HISTORY, 6, junior=True).difficulty for _ in range(5)]
    assert (sorted(drawn[:4]), drawn[4]) == ([1, 1, 2, 2], 3)


def test_j1_a_junior_gets_three_options_which_stay_off_the_screen_if_everyone_answers(host):
    wrong = {"answer": "Lima", "wrong_answers": ["Quito", "Cusco", "La Paz"]}
    deck = deck_of(*({"text": f"What is the capital of Peru, {n}?", **wrong} for n in (1, 2, 3)))
    pile = Pile(new_game(host, decks=[deck], categories="mixed"))
    assert sorted(pile.draw(junior=True).options) == ["Cusco", "Lima", "Quito"]
    for question in (pile.draw(), pile.draw(junior=True, others=(1,))):
        assert (question.options, len(question.junior_options)) == ((), 3)


@pytest.mark.parametrize(
    "overrides", [{}, {"names": "full", "year_margin": 0, "number_margin": 2.5, "typos": False}]
)
def test_q1_a_drawn_question_has_its_fields_as_the_model_reads_them(host, overrides):
    fields = {
        "also_accept": ['"Łódź"', "100%"],
        "wrong_answers": ["Kraków"],
        "explanation": "It lies in the middle.",
        "sound": "sounds/anthem.mp3",
        "sound_start": 1.5,
    }
    drawn = Pile(new_game(host, decks=[deck_of(fields | overrides)])).draw()
    assert (drawn.also_accept, drawn.wrong_answers) == (('"Łódź"', "100%"), ("Kraków",))
    assert (drawn.sound, drawn.sound_start, drawn.sound_length) == ("sounds/anthem.mp3", 1.5, None)
    assert (drawn.language, drawn.explanation) == ("en", "It lies in the middle.")
    assert repr(drawn.overrides) == repr(overrides)  # A stored 0 would equal False.
