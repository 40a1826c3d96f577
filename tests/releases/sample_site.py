"""A small site that holds one of everything that a release stores."""

import io
from datetime import date

from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from PIL import Image

from decks import services
from decks.importing.services import import_file
from decks.models import Question
from decks.models.quiz import BreakItem, RoundSettings, SlideItem
from games.seasons import teams
from games.seasons.table import season_table
from tests.releases.reading import DECK
from tests.support.games import STILL, new_deck, new_table, rich_table
from tests.support.quizzes import quiz_table, round_of
from tests.support.seasons import night_of

SONG = {
    "kind": "parts",
    "answer": "Oasis / Wonderwall",
    "parts": [
        {"label": "Artist", "answer": "Oasis", "also_accept": []},
        {"label": "Song", "answer": "Wonderwall", "also_accept": ["Wonder Wall"]},
    ],
}
GUESS = {"kind": "nearest", "answer": "330"}
FILE = """question,answer,category,explanation
Which river flows through Cairo?,The Nile,geography,"Żółć, perché."
Who wrote Solaris?,Stanisław Lem,culture,
How many legs has a spider?,8,nature,
"""


def fill():
    """Returns the two games of turns that are in progress."""
    host = User.objects.create_superuser("host")
    deck = new_deck(1, wrong_answers=["Red", "Blue"])
    _curate(host)
    series = _season(host, deck)
    _pub_quiz(host, series)
    _everyone_answers(host, deck)
    return _games_of_turns(host, deck)


def _curate(host):
    """An import, a second that changed it, an edit and a deletion: each can be taken back."""
    for text in (FILE, FILE.replace(",8,", ",Eight,")):
        record = import_file(text.encode(), file_name="kept.csv", deck=DECK, by=host).record
    questions = record.deck.questions
    edit = {"tags": ["edited"], "written_by": "Ada", "last_checked": date(2020, 2, 29)}
    services.update_question(question_id=questions.first().pk, revision=None, by=host, **edit)
    for text, fields in (("Name the artist and the song.", SONG), ("How tall is it?", GUESS)):
        services.create_question(by=host, deck=record.deck, text=text, **fields)
    # Not today, which a machine whose clock is behind would refuse to import.
    questions.exclude(kind="").update(last_checked=date(2020, 3, 1))
    with services.recording(by=host):
        services.delete_questions(Question.objects.filter(answer__endswith="Lem"), by=host)


def _season(host, deck):
    night_of(host, "League", "Ants", "Bees", "Crows", decks=[deck])
    game = night_of(host, "League", "The Bees", "Ants", decks=[deck])
    season_table(game.series)
    ants = game.appearances.get(name="Ants").pk
    teams.correct(series=game.series, appearance=ants, figure=1.5, reason="A dispute", by=host)
    season_table(game.series)
    return game.series


def _picture():
    saved = io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(saved, "PNG")
    return default_storage.save(f"pictures/{'0' * 32}.png", ContentFile(saved.getvalue()))


def _pub_quiz(host, series):
    """One round is revealed, and the answers to the next are in but not closed."""
    picture = _picture()
    table = quiz_table(
        host,
        SlideItem("Welcome", "Phones on silent.", picture),
        round_of(SONG, GUESS, title="Live", settings=RoundSettings(answering="live")),
        BreakItem("Half time", 5),
        round_of({"answer": "11", "picture": picture}, "12", title="On a sheet", points=2),
        tie_breaks=["100"],
        series=series,
    )
    table.host("add_seat", name="Paper")
    for number in range(17):  # A roster of over 20 is stored apart.
        table.host("add_seat", name=f"Bot {number}", accuracy=0)
    table.host("start")
    table.send(0, "joker")
    table.until("question")
    table.send(0, "answer", question=1, parts=["Oasis", "Yesterday"])
    table.send(1, "answer", question=1, parts=["Blur", "Parklife"])
    table.until("reveal")
    table.host("set_mark", question=1, seats=[1], share=0.5)
    table.until("question")
    table.all_answer({0: "300", 2: "333"})
    table.until("reveal")
    table.send(0, "appeal", question=2)
    table.host("set_total", seat=3, round=1, points=1.5)
    table.until("question")
    table.all_answer({0: False, 1: True})
    table.send(2, "draft", question=3, text="11")
    table.host("pause")


def _everyone_answers(host, deck):
    table = new_table(
        host, decks=[deck], everyone_answers=True, token_pool=6, variants={1}, **STILL
    )
    table.host("set_junior", seat=2, on=True)
    for is_last in (False, True):
        table.until("question")
        table.all_answer({0: True, 1: is_last, 2: False})
        if not is_last:
            table.until("reveal")
    table.host("pause")


def _games_of_turns(host, deck):
    polish = new_table(host, decks=[deck], variants={4, 5, 6})
    polish.host("add_seat", name="Cog", accuracy=60)
    polish.join("Mate", seat_code=polish.night.seats[0].code)
    polish.until(lambda view: view["question"] and view["question"]["number"] == 9)

    master = rich_table(host, decks=[deck])
    waiting = master.until("question")["question"]["waiting"]
    master.send(waiting[-1], "answer", text="Locked in")
    master.answer(right=False)

    for table in (polish, master):
        table.host("pause")
    return polish, master
