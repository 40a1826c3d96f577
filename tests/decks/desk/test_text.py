from importlib import import_module
from unittest.mock import Mock

import pytest
from django.apps import apps
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from decks.models import Deck, Question
from decks.text.options import derived_fields, needs_options, speaks_of_other_options

OPTIONS = ["Ash", "Birch", "Cedar"]


def needs(text, answer="Oak", options=OPTIONS):
    return needs_options(text, answer, options)


@pytest.mark.parametrize(
    "text",
    [
        "Which of these trees bears acorns?",
        "WHICH OF THE FOLLOWING bears acorns?",
        "Which one of these trees bears acorns?",
        "Of the following, which tree lives longest?",
        "One of these trees bears acorns.",
        "Which of the trees listed below bears acorns?",
        "All of the following are conifers except:",
        "Every tree here is a conifer, EXCEPT this.",
        "Which tree is NOT a conifer?",
        "Which tree isn’t a conifer?",
        "In Sherwood Forest, which tree does not grow wild?",
        'In "The Greenwood" which tree is not felled?',
        "In Timber!!, who is not a tree?",
        "Which tree is Ernest not known for planting?",
        "Pick the odd one out.",
        "Which tree doesn't belong with the others?",
        "Which statement about trees is true?",
        "Which is taller?",
        "Which is a broadleaved tree?",
        "Które z poniższych drzew rodzi żołędzie?",
        "Kto spośród wymienionych sadził dęby?",
        "Które drzewo nie jest iglaste?",
        "Który malarz z Krakowa nie malował dębów?",
        "Który malarz nie podpisywał swoich obrazów?",
        "Który z tych malarzy z Krakowa nie podpisywał swoich obrazów?",
        "Which painter from Norwich did NOT sign his pictures?",
        "Co nie pasuje do reszty?",
        "Wskaż drzewo liściaste.",
        "Które zdanie o dębach jest prawdziwe?",
        "Quale di questi alberi produce ghiande?",
        "Quale tra i seguenti alberi produce ghiande?",
        "Quale albero non è una conifera?",
        "Trova l’intruso.",
        "Sono tutte conifere, tranne:",
    ],
)
def test_q8_wording_that_points_to_options(text):
    assert needs(text)


@pytest.mark.parametrize(
    "text",
    [
        "Which tree bears acorns?",
        "Which of Tolkien's hobbits plants trees?",
        "Which is the tallest tree in Europe?",
        "What is the only native tree that does not shed its leaves?",
        "What tree, which is a symbol of strength, bears acorns?",
        "Who is the author of these lines about a tree?",
        "Following the great storm, what tree was replanted?",
        'Which band recorded "One of These Trees Is Not Mine"?',
        "Which poet wrote Do Not Fell My Tree?",
        "Except for the yew, what tree lives longest?",
        "What tree has no leaves except for scales?",
        "Which is the tallest tree not grown for timber?",
        "Które drzewo rodzi żołędzie?",
        "Kto jest autorem tych słów?",
        "Jak nazywa się drzewo, które nie gubi liści?",
        "Który malarz z Sanoka nie nadawał tytułów swoim mrocznym wizjom?",
        "Która poetka z Nowego Sącza nigdy nie wydała swych wierszy?",
        "Which painter from Norwich never signed his pictures?",
        "Quale pittore di Siena non firmava i suoi quadri?",
        "Quale albero produce ghiande?",
        "Chi canta 'Non tagliare quella quercia'?",
        "Which of these is broadleaved: ash, birch, cedar or oak?",
    ],
)
def test_q8_open_questions_make_sense_without_options(text):
    assert not needs(text)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Which country borders France?", True),
        ("Which tree grows in Sweden?", True),
        ("Who was one of the first people on the Moon?", True),
        ("Which actor starred in the 1997 film Titanic?", True),
        ("Który kraj graniczy z Polską?", True),
        ("Quale paese confina con l'Italia?", True),
        ("Which of these is the tallest tree?", True),
        ("Which is the largest country that borders France?", False),
        ("What is the capital of Peru?", False),
        ("In which country is Lima?", False),
        ("How many legs has a spider?", False),
        ("Who painted The Hay Wain?", False),
        ("Which bears acorns: ash, birch, cedar or oak?", False),
        ("Kto napisał „Lalkę”?", False),
        ("Jak nazywa się owoc dębu?", False),
        ("Qual è il fiume più lungo d'Italia?", False),
    ],
)
def test_q8_options_show_unless_the_wording_leaves_one_answer(text, shown):
    assert derived_fields(text, "Oak", OPTIONS)[1] is shown


def test_q8_a_listed_near_miss_is_no_set_of_options():
    assert not derived_fields("Which tree bears acorns?", "Oak", ["Cork"])[1]


@pytest.mark.parametrize(
    ("answer", "options"),
    [
        ("True", ["False"]),
        ("no", ["Yes"]),
        ("Fałsz", ["Prawda"]),
        ("Sì", ["No"]),
        ("All of the above", OPTIONS),
        ("Żadna z powyższych", OPTIONS),
        ("More than 500", ["100", "200"]),
    ],
)
def test_q8_answers_that_mean_nothing_alone(answer, options):
    assert needs("Oaks grow slowly.", answer, options)


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("Which of these trees bears acorns?", "Oak", True),
        ("Oaks grow slowly.", "True", True),
        ("Do oaks grow slowly?", "Yes", False),
        ("True or false: oaks grow slowly.", "True", False),
        ("Which of these bears acorns: the oak or the ash?", "the oak", False),
        ("Które drzewo nie gubi igieł na zimę?", "sosna", False),
    ],
)
def test_q8_without_options_only_sure_signs_count(text, answer, expected):
    assert needs(text, answer, []) is expected


@pytest.mark.parametrize(
    "option",
    [
        *("All of the above", "None of these.", "Both", "Neither of them", "Both A and B"),
        *("Wszystkie powyższe", "Żadna z wymienionych", "Tutte le precedenti", "Nessuna di queste"),
    ],
)
def test_q8_options_that_speak_of_the_others(option):
    assert speaks_of_other_options(option)


@pytest.mark.parametrize(
    "option",
    ["All Saints", "None", "One of These Nights", "Both Americas", "Tutti Frutti", "Obama"],
)
def test_q8_ordinary_options(option):
    assert not speaks_of_other_options(option)


@given(st.text(), st.text(), st.lists(st.text(), max_size=3))
def test_any_text_gives_search_text_that_sqlite_can_fold(text, answer, options):
    search_text, _ = derived_fields(text, answer, options)
    assert search_text.isascii()
    assert search_text == search_text.lower()


def test_q8_an_upgrade_shows_doubtful_options_but_leaves_editors_choices_and_the_starters(db):
    wording = {"text": "Which country borders France?", "answer": "Spain", "wrong_answers": OPTIONS}
    own, starter = (Deck.objects.create(name=slug, slug=slug) for slug in ("own", "starter-en"))
    for deck, override in ((own, None), (own, False), (starter, None)):
        Question.objects.create(deck=deck, needs_options_override=override, **wording)
    Question.objects.update(needs_options=False)
    upgrade = import_module("decks.migrations.0003_release_2_data")
    upgrade.show_options(apps, Mock(connection=connection))
    shown = Question.objects.order_by("pk").values_list("needs_options", flat=True)
    assert list(shown) == [True, False, False]
