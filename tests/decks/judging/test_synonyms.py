from itertools import pairwise

import pytest

from decks.judging import AnswerKey, Strictness, judge
from decks.judging.languages import LANGUAGES
from decks.judging.languages.base import KINDS
from tests.decks.judging.marking import cases, left_to_the_host, mark


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_listed_name_stands_for_the_others_of_its_group(code):
    groups = LANGUAGES[code].synonym_groups
    pairs = [pair for names in groups for pair in pairwise([*names, names[0]])]
    assert [
        (answer, typed)
        for answer, typed in pairs
        if not judge(AnswerKey(answer, language=code), Strictness(), typed).likely
    ] == []


@cases("""
    en | King of Spain | the Spanish king
    en | Water | H2O
    pl | na Bałtyku | Morze Bałtyckie
    pl | René Descartes | Kartezjusz
    it | Re di Francia | il re francese
""")
def test_the_host_decides_on_a_synonym(case):
    assert left_to_the_host(case, likely=True)


def test_a_synonym_is_guessed_wrong_when_the_question_asks_for_one_name():
    assert left_to_the_host("en | Mumbai | Bombay | What is its current name?", likely=False)


def test_a_synonym_that_is_a_wrong_option_is_rejected():
    assert mark("en | Netherlands | holland!", wrong=["Holland"]).verdict == "reject"


def test_q3_a_misspelt_synonym_needs_typos_to_be_allowed():
    assert mark("en | Aubergine | eggplamt").likely
    assert not mark("en | Aubergine | eggplamt", typos=False).likely


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_lists_only_known_kinds(code):
    assert set(LANGUAGES[code].kinds) <= KINDS
