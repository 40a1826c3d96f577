"""Fills a round from the site's decks, and swaps a question. Both go inside `reordering`."""

from collections.abc import Collection
from random import Random

from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext
from msgspec.structs import replace

from decks.importing.tables import shortened
from decks.models import Category, Kind, Question, Quiz
from decks.models.quiz import MAX_TITLE_LENGTH
from decks.quizzes import services
from decks.quizzes.likeness import Heard
from decks.quizzes.picking import Curve, Picker, about, in_quizzes_of, site_questions
from decks.quizzes.private_deck import questions_of


def fill_round(
    quiz: Quiz,
    at: int,
    *,
    category: Category | None,
    tag: str,
    count: int,
    curve: Curve,
    heard: Heard,
) -> int:
    """How many it added, which is fewer than `count` if the decks have no more."""
    services.check_limits(questions=len(quiz.order.in_rounds) + count)
    picker = Picker(questions_of(quiz).values(), heard, in_quizzes_of(quiz.owner_id), Random())
    source = site_questions(quiz.language).filter(about(category, [tag]))
    ids = picker.pick(source, curve.difficulties(count))
    if not ids:
        raise ValidationError(gettext("The decks have no more approved questions of that sort."))
    quiz.order = services.with_questions(quiz.order, at, ids)
    if not (item := services.round_at(quiz.order, at)).title:
        with translation.override(quiz.language):
            title = shortened(tag or str(category or ""), MAX_TITLE_LENGTH)
        quiz.order = services.with_item(quiz.order, at, replace(item, title=title))
    return len(ids)


def swap_question(quiz: Quiz, question_id: int, *, without: Collection[int], heard: Heard) -> None:
    """`without` are those that the host has turned down already."""
    order, found = quiz.order, questions_of(quiz)
    if question_id not in order.question_ids:
        raise ValidationError(gettext("This question has been deleted."))
    mates = [
        found[entry.question]
        for item in order.rounds
        if any(entry.question == question_id for entry in item.questions)
        for entry in item.questions
        if entry.question in found and entry.question != question_id
    ]
    # One that an editor has deleted is replaced by one like its neighbours.
    old = found.get(question_id) or next(iter(mates), Question(pk=question_id))
    source = site_questions(quiz.language).exclude(pk__in=without)
    if question_id in order.tie_breaks:
        source = source.filter(kind=Kind.NEAREST)
    picker = Picker(found.values(), heard, in_quizzes_of(quiz.owner_id), Random())
    if (new := picker.like(source, old, mates)) is None:
        raise ValidationError(gettext("The decks have no more approved questions of that sort."))
    quiz.order = services.exchanged(order, {question_id: new})
