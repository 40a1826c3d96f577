import random
from datetime import date

import pytest

from decks import services
from decks.checks.duplicates import Comparer, Entry, find_duplicates
from decks.models import CheckRun, Deck, Flag, Question
from decks.services import twin_search
from decks.services.checks import check_all

LONG = "Because the river froze over and the whole army could walk across it"


def kinds():
    return sorted(Flag.objects.filter(dismissed=False).values_list("kind", flat=True))


@pytest.mark.parametrize(
    ("text", "answer", "more", "found"),
    [
        ("Which city is served by Kraków airport?", "Krakow", {}, ["giveaway"]),
        ("Is Kraków or Łódź the older?", "Kraków", {}, []),
        ("Older: Kraków, Łódź?", "Kraków", {"wrong_answers": ["Łódź"]}, []),
        ("Which animal is a catalogue named after?", "Cat", {}, []),
        ("Which of these is a river?", "Oder", {}, ["lacks_options"]),
        ("Which of these is a river?", "Oder", {"wrong_answers": ["Elba"]}, []),
        ("Who currently leads the league?", "Lech", {}, ["stale"]),
        ("Kto jest obecnie mistrzem?", "Lech", {}, ["stale"]),
        ("Chi è l’attuale campione?", "Inter", {}, ["stale"]),
        ("Who is the Prime Minister of the United Kingdom?", "Ada", {}, ["stale"]),
        ("Which is the most populous country?", "India", {}, ["stale"]),
        ("Who holds the world record in the pole vault?", "Ada", {}, ["stale"]),
        ("What is the tallest building in Asia?", "A tower", {}, ["stale"]),
        ("Kto jest premierem Włoch?", "Ada", {}, ["stale"]),
        ("Który klub zdobył najwięcej tytułów mistrza Polski?", "Legia", {}, ["stale"]),
        ("Które państwo jest najludniejsze?", "Indie", {}, ["stale"]),
        ("Chi è il sindaco di Milano?", "Ada", {}, ["stale"]),
        ("Quale squadra ha vinto più scudetti?", "Juventus", {}, ["stale"]),
        ("Qual è la città più popolosa dell’Africa?", "Lagos", {}, ["stale"]),
        ("How many titles has Ada won?", "Six", {}, ["stale"]),
        ("What is the world’s heaviest bell?", "Tsar", {}, ["stale"]),
        ("Który kraj jest największym eksporterem jabłek?", "Chiny", {}, ["stale"]),
        ("Quanti abitanti ha il Molise?", "290000", {}, ["stale"]),
        ("Which City Has The Tallest Tower", "Dubai", {}, ["stale"]),
        ("Which club plays its home games at Elm Park?", "Ely", {}, ["stale"]),
        ("Which country has the biggest sea port?", "China", {}, ["stale"]),
        ("Ada Byron is president of which country?", "Peru", {}, ["stale"]),
        ("What is the most popular dessert in Peru?", "Flan", {}, ["stale"]),
        ("Qual è la principale risorsa del Ciad?", "Petrolio", {}, ["stale"]),
        ("Na jakim stadionie gra Lech?", "Miejskim", {}, ["stale"]),
        ("Il presidente del Cile è:", "Ada", {}, ["stale"]),
        ("Prezydentem Chile jest:", "Ada", {}, ["stale"]),
        ("In Perù si coltiva soprattutto:", "Il mais", {}, ["stale"]),
        ("Quanti stati sono membri dell’OPEC?", "Dodici", {}, ["stale"]),
        ("Jak nazywa się największy park rozrywki w Danii?", "Tivoli", {}, ["stale"]),
        ("Who has more caps for Peru than any other player?", "Ada", {}, ["stale"]),
        ("What Is the Tallest Tower in Peru?", "Ada", {}, ["stale"]),
        ("What is the population in Chad?", "Ada", {}, ["stale"]),
        ("Who is the oldest player to score for the Bruins?", "Ada", {}, ["stale"]),
        ("Który londyński klub nie wygrał Ligi Mistrzów?", "Ada", {}, ["stale"]),
        ("Irlandia nie należy do strefy Schengen.", "Ada", {}, ["stale"]),
        ("Na którym stadionie swoje mecze rozgrywa Widzew?", "Ada", {}, ["stale"]),
        ("Quanti festival ha presentato Ugo Rossi?", "Ada", {}, ["stale"]),
        ("Quale film di Star Wars ha incassato di più?", "Ada", {}, ["stale"]),
        ("On which island do lemurs live in the wild?", "Ada", {}, []),
        ("In quale Paese è nato il judo?", "Ada", {}, []),
        ("What do penguins eat?", "Ada", {}, []),
        ("W którym roku powstał Microsoft?", "Ada", {}, []),
        ("Jakie jest największe obecnie żyjące zwierzę morskie?", "Płetwal", {}, []),
        ("Kto był ostatnim królem Portugalii?", "Manuel II", {}, []),
        ("Quanti giocatori ha una squadra di polo?", "Quattro", {}, []),
        ("Chi canta «Il più ricco del mondo»?", "Ada", {}, []),
        ("What is the age of the universe?", "13.8 billion years", {}, []),
        ("Che cosa si intende per tasso di disoccupazione?", "Una quota", {}, []),
        ("Qual è la regione più piccola della Francia?", "Corsica", {}, []),
        ("Who built the bridge in The Longest Day?", "Ada", {}, []),
        ("Which team won the most medals in 2012?", "Ely", {}, []),
        ("What is the world’s heaviest bird?", "Ostrich", {}, []),
        ("Który kraj jest największy na świecie?", "Rosja", {}, []),
        ("In the film Dave, who is the president of the bank?", "Ada", {}, []),
        ("Who sang “The Richest Man”?", "Ada", {}, []),
        ("Who founded one of the biggest airline companies?", "Ada", {}, []),
        ("Quale squadra ha vinto più scudetti fino al 1990?", "Juventus", {}, []),
        ("How old is the universe?", "13.8 billion years", {}, []),
        ("Who was the Prime Minister of the United Kingdom in 1941?", "Churchill", {}, []),
        ("Who is the first President of Ghana?", "Nkrumah", {}, []),
        ("What is the highest mountain in Africa?", "Kilimanjaro", {}, []),
        ("Która rzeka jest najdłuższa w Polsce?", "Wisła", {}, []),
        ("Qual è il lago più grande d’Italia?", "Garda", {}, []),
        ("As of May 2020, who currently leads?", "Lech", {}, []),
        ("Who currently leads the league?", "Lech", {"recheck_on": date(2099, 1, 1)}, []),
        ("What is the unit of electric current?", "Ampere", {}, []),
        ("Who opened the cafÃ©?", "Ada", {}, ["garbled"]),
        ("Where is it?", "Å\x81Ã³dÅº", {}, ["garbled"]),
        ("Gdzie le¿y Wis³a?", "Polska", {}, ["garbled"]),
        ("Who wrote &quot;Emma&quot;?", "Austen", {}, ["garbled"]),
        ("Who sang?", "Ada", {"wrong_answers": ["Bj\ufffdrk"]}, ["garbled"]),
        ("¿Dónde está SÃO PAULO, Ångström, Łódź, 5 m³, R&B?", "Brasil", {}, []),
        ("Why did the siege end?", LONG, {}, ["long_answer"]),
        ("Why did the siege end?", LONG, {"also_accept": ["Ice"]}, []),
        ("Why did the siege end?", f"Ice ({LONG})", {}, []),
    ],
)
def test_wording_checks(new_question, text, answer, more, found):
    new_question(text, answer, **more)
    assert check_all() == 1
    assert kinds() == found
    assert check_all() == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Who is the Prime Minister of Peru?", "minister of"),
        ("Which is the most populous country?", "most populous country"),
        ("Which building in Peru is the tallest?", "building … tallest"),
    ],
)
def test_a_perishable_question_is_flagged_with_its_telling_words(new_question, text, words):
    new_question(text, "Ada")
    check_all()
    assert Flag.objects.get().detail.endswith(words)


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        (
            ("Which river runs through Toruń?", "Vistula"),
            ("which river runs through TORUN", "The Vistula"),
            True,
        ),
        (
            ("Which river runs through Toruń?", "Vistula"),
            ("Which river runs through Toruń?", "Oder"),
            False,
        ),
        (
            ("Which river runs through Toruń?", "Vistula"),
            ("Which rivr runs through Toruń city?", "Vistula"),
            True,
        ),
        (
            ("Who painted The Lady with an Ermine?", "Leonardo da Vinci"),
            ("The Lady with an Ermine was painted by whom?", "Da Vinci"),
            True,
        ),
        (
            ("Which river runs through Toruń?", "Vistula"),
            ("Which river runs through Płock?", "Vistula"),
            False,
        ),
        (
            ("Who won the county cup in 1998?", "Ely"),
            ("Who won the county cup in 1999?", "Ely"),
            False,
        ),
        (("Oaks are native to Wales.", "True"), ("Oaks are not native to Wales.", "True"), False),
        (("What is 6 + 3?", "9"), ("What is 6 * 3?", "18"), False),
        (("Which of these is a river?", "Oder"), ("Which of these is a river?", "Po"), False),
    ],
)
def test_duplicates_across_decks(new_question, one, other, alike):
    first = new_question(*one)
    second = new_question(*other, deck=Deck.objects.create(name="Other", slug="other"))
    check_all()
    pairs = list(Flag.objects.filter(kind="duplicate").values_list("question", "other"))
    assert pairs == ([(second.pk, first.pk)] if alike else [])


def test_comparisons_grow_in_step_with_the_questions():
    chance = random.Random(0)
    vocabulary = [f"w{n}" for n in range(300)]
    texts = [" ".join(chance.sample(vocabulary, 9)) for _ in range(1500)]
    entries = [Entry.of(n, text, "True") for n, text in enumerate(texts)]
    entries += [Entry.of(2000 + n, f"{texts[n]} {texts[n][:2]}", "True") for n in range(20)]
    entries += [Entry.of(3000 + n, "The very same question?", "True") for n in range(500)]
    comparer = Comparer(entries)
    found = find_duplicates(entries, comparer)
    assert sum(found.get(2000 + n) == n for n in range(20)) == 20
    assert sum(pk > 3000 for pk in found) == 499
    assert comparer.comparisons < 30 * len(entries)


def test_a_dismissed_finding_stays_quiet_and_a_new_one_does_not(new_question):
    question = new_question("Who currently leads?", "Lech")
    new_question("Who currently leads?", "Lech", recheck_on=date(2099, 1, 1))
    check_all()
    assert kinds() == ["duplicate", "stale"]
    Flag.objects.update(dismissed=True)
    Question.objects.update(checked=False)
    check_all()
    assert kinds() == []
    services.update_question(
        question_id=question.pk, revision=1, by=None, text="Who is the reigning champion?"
    )
    assert kinds() == ["stale"]


def test_mending_a_question_withdraws_its_flags_at_once(new_question):
    new_question("Who opened the cafÃ© in Ely?", "Ada")
    question = new_question("Who opened the cafÃ© in Ely?", "Ada")
    check_all()
    services.update_question(
        question_id=question.pk, revision=1, by=None, text="Who wrote the first program?"
    )
    assert not question.flags.exists()


@pytest.mark.parametrize(
    ("answer", "accepted"), [("The Vistula", ["The Vistula", "Wisła"]), ("Oder", [])]
)
def test_merging_takes_over_only_what_is_safe(new_question, reviewer, answer, accepted):
    keep = new_question(tags=["rivers"], source="Atlas")
    copy = new_question(
        answer=answer, also_accept=["Wisła"], tags=["Poland"], difficulty=2, source="Web"
    )
    keep = services.merge_questions(
        keep_id=keep.pk, keep_revision=1, copy_id=copy.pk, copy_revision=1, by=reviewer
    )
    assert (keep.tags, keep.difficulty, keep.source) == (["rivers", "Poland"], 2, "Atlas")
    assert keep.also_accept == accepted
    assert Question.objects.get(pk=copy.pk).status == "retired"


def test_searching_around_edits_finds_what_searching_everywhere_does(new_question, monkeypatch):
    chance = random.Random(0)
    wordings = [
        (f"Which {how} river runs through the old {what} of {town}?", answer)
        for how in ("", "long")
        for what in ("town", "centre")
        for town, answer in (("Toruń", "Vistula"), ("Toruń", "Oder"), ("Turin", "Po"))
    ] + [(f"Who painted the {thing}?", thing[::-1]) for thing in ("Scream", "Kiss", "Storm")]
    questions = [new_question(*chance.choice(wordings)) for _ in range(12)]
    check_all()

    def pairs():
        return set(Flag.objects.exclude(other=None).values_list("question", "other", "kind"))

    seen = set()
    for turn in range(20):
        text, answer = chance.choice(wordings)
        if turn % 4:
            edited = {"question_id": chance.choice(questions).pk, "revision": None, "by": None}
            services.update_question(**edited, text=text, answer=answer)
        else:
            questions.append(new_question(text, answer))
        with monkeypatch.context() as patch:
            patch.setattr(twin_search, "_search_everywhere", None)
            check_all()
        around = pairs()
        CheckRun.objects.update(searched="")
        twin_search.search_for_twins([])
        assert pairs() == around
        seen |= around
    assert len(seen) > 15


def test_a_question_whose_twin_was_deleted_is_paired_with_the_next(new_question):
    first, second, third = (new_question() for _ in range(3))
    check_all()
    first.delete()
    new_question("Who painted the Scream?", "Munch")
    check_all()
    assert list(Flag.objects.values_list("question", "other")) == [(third.pk, second.pk)]
