"""Every write to a quiz. `by` is the host; None stands for the command line, which is trusted.

The functions raise PermissionDenied, ValidationError or StaleQuiz.
"""

import re
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager

import msgspec
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.translation import gettext
from msgspec.structs import replace

from decks.models import Question, Quiz, Status
from decks.models.kinds import is_number
from decks.models.question import UNSTORABLE
from decks.models.quiz import (
    MAX_PAUSES,
    MAX_QUESTIONS,
    MAX_ROUNDS,
    MAX_TIE_BREAKS,
    MAX_TITLE_LENGTH,
    Entry,
    Item,
    RoundItem,
    RunningOrder,
    SlideItem,
)
from decks.quizzes import private_deck
from decks.services.questions import clean_upload

_PICTURE = re.compile(r"pictures/[0-9a-f]{32}\.(?:jpg|png|webp)")


class StaleQuiz(Exception):
    """It was changed after this page or program read it. Nothing was written."""

    def __init__(self) -> None:
        super().__init__(gettext("This quiz has been changed elsewhere in the meantime."))


def read_order(data: object) -> RunningOrder:
    """From what a page, a program or a file has sent."""
    try:
        order = msgspec.convert(data, RunningOrder)
    except (msgspec.ValidationError, UnicodeError) as error:
        message = gettext("The running order makes no sense: %(reason)s")
        raise ValidationError(message % {"reason": str(error)[:200]}) from error
    texts = [item.text for item in order.items if isinstance(item, SlideItem)]
    texts += [entry.doubt for item in order.rounds for entry in item.questions]
    if UNSTORABLE.search("".join([*texts, *(item.title for item in order.items)])):
        raise ValidationError(gettext("It holds a character that cannot be stored."))
    return order


def check_limits(*, rounds: int = 0, questions: int = 0, pauses: int = 0, ties: int = 0) -> None:
    limits = (
        (rounds, MAX_ROUNDS, gettext("A quiz holds up to %(limit)s rounds.")),
        (questions, MAX_QUESTIONS, gettext("A quiz holds up to %(limit)s questions.")),
        (pauses, MAX_PAUSES, gettext("A quiz holds up to %(limit)s slides and breaks.")),
        (ties, MAX_TIE_BREAKS, gettext("A quiz holds up to %(limit)s tie-break questions.")),
    )
    for count, limit, message in limits:
        if count > limit:
            raise ValidationError(message % {"limit": limit})


def _check_order(quiz: Quiz, before: RunningOrder) -> None:
    order = quiz.order
    check_limits(
        rounds=len(order.rounds),
        questions=len(order.in_rounds),
        pauses=len(order.items) - len(order.rounds),
        ties=len(order.tie_breaks),
    )
    if len(set(order.question_ids)) < len(order.question_ids):
        raise ValidationError(gettext("A question can be in a quiz only once."))
    usable = private_deck.usable_by(quiz.owner_id)
    added = set(order.question_ids) - set(before.question_ids)
    if unusable := added - set(usable.filter(pk__in=added).values_list("pk", flat=True)):
        message = gettext("Question %(id)s is neither an approved question nor one of your own.")
        raise ValidationError(message % {"id": min(unusable)})
    new_ties = usable.filter(pk__in=set(order.tie_breaks) - set(before.tie_breaks))
    for question in new_ties.select_related("deck"):
        _check_tie_break(question)
    for name in set(order.pictures) - set(before.pictures):
        if not (_PICTURE.fullmatch(name) and default_storage.exists(name)):
            raise ValidationError(gettext("A slide's picture must be uploaded first."))


def _check_tie_break(question: Question) -> None:
    if question.parts or not is_number(question.answer, [question.deck.language]):
        raise ValidationError(gettext("The answer of a tie-break question must be one number."))


def _save(quiz: Quiz, before: RunningOrder) -> None:
    quiz.name = " ".join(quiz.name.split())
    if not 0 < len(quiz.name) <= MAX_TITLE_LENGTH or UNSTORABLE.search(quiz.name):
        raise ValidationError({"name": gettext("A quiz's name has 1 to 120 characters.")})
    quiz.full_clean(exclude=["owner", "stored_order"])
    _check_order(quiz, before)
    quiz.save()


def create_quiz(
    *,
    owner: User | None,
    name: str,
    language: str,
    order: RunningOrder | None = None,
    is_shared: bool = False,
) -> Quiz:
    """With no owner, it belongs to the site's administrators."""
    quiz = Quiz(owner=owner, name=name, language=language, is_shared=is_shared)
    quiz.order = order or RunningOrder()
    _save(quiz, RunningOrder())
    return quiz


def require_owner(quiz: Quiz, by: User | None) -> None:
    if by is not None and not quiz.is_owned_by(by):
        raise PermissionDenied(gettext("Only its owner may change a quiz. Make a copy of it."))


@contextmanager
def changing(quiz: Quiz, *, by: User | None, revision: int | None) -> Iterator[Quiz]:
    """Gives the quiz as it is stored now, and checks and saves what is done to it."""
    require_owner(quiz, by)
    with transaction.atomic():
        quiz.refresh_from_db(from_queryset=Quiz.objects.select_for_update())
        if revision not in (None, quiz.revision):
            raise StaleQuiz
        before = quiz.order
        yield quiz
        quiz.revision += 1
        _save(quiz, before)


@contextmanager
def reordering(quiz: Quiz, *, by: User | None, revision: int | None) -> Iterator[Quiz]:
    """As `changing`, for a running order that is slow to work out: it holds no lock meanwhile."""
    require_owner(quiz, by)
    if revision not in (None, read_at := quiz.revision):
        raise StaleQuiz
    yield quiz
    order = quiz.order
    with changing(quiz, by=by, revision=read_at):
        quiz.order = order


def with_questions(order: RunningOrder, at: int | None, ids: list[int]) -> RunningOrder:
    """Added at the end of the round that is item `at`. None stands for the tie-breaks."""
    if at is None:
        return replace(order, tie_breaks=(*order.tie_breaks, *ids))
    item = round_at(order, at)
    points = item.questions[-1].points if item.questions else 1
    added = (Entry(pk, points) for pk in ids)
    return with_item(order, at, replace(item, questions=(*item.questions, *added)))


def round_at(order: RunningOrder, at: int) -> RoundItem:
    if 0 <= at < len(order.items) and isinstance(item := order.items[at], RoundItem):
        return item
    raise ValidationError(gettext("The quiz has no such round."))


def with_item(order: RunningOrder, at: int, item: Item) -> RunningOrder:
    return replace(order, items=(*order.items[:at], item, *order.items[at + 1 :]))


def _with_entries(
    order: RunningOrder, changed: Callable[[tuple[Entry, ...]], tuple[Entry, ...]]
) -> RunningOrder:
    items = (
        replace(item, questions=changed(item.questions)) if isinstance(item, RoundItem) else item
        for item in order.items
    )
    return replace(order, items=tuple(items))


def keeping(order: RunningOrder, ids: Container[int]) -> RunningOrder:
    order = _with_entries(order, lambda entries: tuple(e for e in entries if e.question in ids))
    return replace(order, tie_breaks=tuple(pk for pk in order.tie_breaks if pk in ids))


def exchanged(order: RunningOrder, ids: Mapping[int, int], *, doubts: bool = False) -> RunningOrder:
    """With other questions in the places of these. `doubts` keeps what is asked of them."""

    def entry(old: Entry) -> Entry:
        if old.question not in ids:
            return old
        return Entry(ids[old.question], old.points, old.doubt if doubts else "")

    order = _with_entries(order, lambda entries: tuple(map(entry, entries)))
    return replace(order, tie_breaks=tuple(ids.get(pk, pk) for pk in order.tie_breaks))


def add_question(quiz: Quiz, at: int | None, fields: Mapping[str, object]) -> Question:
    """Inside `changing`. `fields` are any of decks.services.EDITABLE_FIELDS."""
    question = private_deck.write(quiz, None, fields)
    quiz.order = with_questions(quiz.order, at, [question.pk])
    return question


def edit_question(quiz: Quiz, question_id: int, fields: Mapping[str, object]) -> Question:
    """Inside `changing`. Editing a question also answers the import's doubt about it."""
    if (old := private_deck.questions_of(quiz).get(question_id)) is None:
        raise ValidationError(gettext("This question has been deleted."))
    question = private_deck.write(quiz, old, fields)
    if question_id in quiz.order.tie_breaks:
        _check_tie_break(question)
    quiz.order = exchanged(quiz.order, {question_id: question.pk})
    return question


def set_picture(quiz: Quiz, at: int, upload: "UploadedFile[bytes]") -> None:
    """Inside `changing`. Of the slide that is item `at`."""
    items = quiz.order.items
    if not (0 <= at < len(items) and isinstance(slide := items[at], SlideItem)):
        raise ValidationError(gettext("The quiz has no such slide."))
    picture = clean_upload("picture", upload)
    name = default_storage.save(f"pictures/{picture.name}", picture)
    quiz.order = with_item(quiz.order, at, replace(slide, picture=name))


@transaction.atomic
def copy_quiz(quiz: Quiz, *, by: User, as_frame: bool) -> Quiz:
    """A frame keeps the rounds, their settings, the slides and the breaks, and no question."""
    if not quiz.is_visible_to(by):
        raise PermissionDenied
    found = {} if as_frame else private_deck.questions_of(quiz)
    order = keeping(quiz.order, {pk for pk, q in found.items() if q.status == Status.APPROVED})
    private = [question for question in found.values() if question.deck.is_private]
    decks = {
        language: private_deck.private_deck(by.pk, language)
        for language in {question.deck.language for question in private}
    }
    twins = private_deck.store(
        private_deck.unsaved_copy(q, decks[q.deck.language]) for q in private
    )
    ids = {old.pk: new.pk for old, new in zip(private, twins, strict=True)}
    name = gettext("Copy of %(name)s") % {"name": quiz.name}
    again = Quiz(owner=by, name=name[:MAX_TITLE_LENGTH], language=quiz.language)
    again.order = exchanged(order, ids, doubts=True)
    again.save()
    return again


@transaction.atomic
def delete_quiz(quiz: Quiz, *, by: User | None) -> None:
    """Its private questions go with it, unless another quiz has them."""
    require_owner(quiz, by)
    ids = set(quiz.order.question_ids)
    quiz.delete()
    for other in Quiz.objects.filter(owner=quiz.owner_id):
        ids -= set(other.order.question_ids)
    Question.with_private.filter(pk__in=ids, deck__is_private=True).delete()


def offer_questions(quiz: Quiz, *, by: User) -> int:
    """Gives the editors its private questions, each once, and counts them."""
    require_owner(quiz, by)
    return private_deck.offer(quiz, by=by)
