"""What a kept site gives, as plain JSON. Its release wrote this down, and later ones must agree."""

import msgspec

from decks import services
from decks.importing.services import take_back
from decks.models import ChangeSet, Import, Question, Quiz
from decks.models.quiz import RoundItem
from games.models import Game, Series
from games.results import results_of
from games.seasons.table import season_table
from tests.support.games import Table

DECK = "Kept"
_FIELDS = ("text", "answer", "kind", "parts", "explanation", "tags", "written_by", "last_checked")


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def shown(table):
    """What the room can see of a game."""
    view = table.view()
    return {key: view[key] for key in ("phase", "seats", "table", "standings", "question")}


def questions_in(questions):
    return plain(list(questions.order_by("text").values(*_FIELDS)))


def contents_of(quiz):
    """With no ids or file names, which an import gives anew."""

    def question(pk):
        found = Question.with_private.get(pk=pk)
        return [found.text, found.answer, found.kind, found.parts, bool(found.picture)]

    def item(each):
        if isinstance(each, RoundItem):
            entries = [[*question(entry.question), entry.points] for entry in each.questions]
            return plain(each) | {"questions": entries}
        return plain(each) | {"picture": bool(getattr(each, "picture", ""))}

    order = quiz.order
    return {"items": list(map(item, order.items)), "ties": list(map(question, order.tie_breaks))}


def _season():
    rows = season_table(Series.objects.get()).rows
    return {row.name: [row.place, row.nights, row.points] for row in rows}


def _played_out(game):
    table = Table(game)
    before = {"question": table.view()["question"]["text"], "scores": table.scores()}
    table.host("resume")
    table.host("continue")  # So that it is the stored answers that count.
    table.until("over")
    marks = [
        [
            f"{each['name']}: {each['text']}: {each['share']}"
            for each in tries
            if each["by"] != "bot"
        ]
        for question in results_of(table.game)["questions"][:3]
        for tries in [question["tries"]]
    ]
    return before | {"marks": marks, "scores at the end": table.scores()}


def read_and_carry_on():
    """Plays the questions for all to their end, and takes the editor's last steps back."""
    deck = Question.objects.filter(deck__name=DECK)
    games = Game.objects.filter(closed_at=None)
    read = {
        "deck": questions_in(deck),
        "quiz": contents_of(Quiz.objects.get()),
        "season": _season(),
    }
    read["pub quiz"] = _played_out(games.get(quiz__isnull=False))
    read["everyone answers"] = _played_out(games.get(settings__everyone_answers=True))
    read["season, with that quiz"] = _season()
    deletion = ChangeSet.objects.latest("pk")
    services.undo(change_set_id=deletion.pk, by=deletion.by)
    take_back(Import.objects.latest("pk"), by=deletion.by)
    read["answers, taken back"] = sorted(deck.values_list("answer", flat=True))
    return plain(read)
