"""The builder's page, and what its script asks for. Each change is answered with the whole quiz."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import TypeVar

from django.core.exceptions import ValidationError
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from decks.media.serving import media_response
from decks.models import Category, Question, Quiz
from decks.models.quiz import RunningOrder
from decks.quizzes import filling, picking, private_deck, services
from decks.quizzes.likeness import Heard
from games.pages.quizzes.access import host_of, with_quiz
from games.pages.quizzes.forms import FileForm, FillForm, PlaceForm, QuestionForm, SearchForm
from games.pages.quizzes.page_data import shown_question, shown_quiz
from games.pages.refusal_page import View
from games.storage.heard import heard_by_rooms_of

SEARCH_RESULTS = 30
F = TypeVar("F", bound=Form)
Change = Callable[[HttpRequest, Quiz, PlaceForm, Heard], str | None]
Changing = Callable[..., AbstractContextManager[Quiz]]


def _heard(request: HttpRequest) -> Heard:
    return Heard(heard_by_rooms_of(host_of(request)))


def _valid(form_type: type[F], request: HttpRequest) -> F:
    form = form_type(request.POST, request.FILES)
    if not form.is_valid():
        raise ValidationError(form.errors.as_data())
    return form


@require_safe
@with_quiz
def builder(request: HttpRequest, quiz: Quiz) -> HttpResponse:
    is_owner = quiz.is_owned_by(request.user)
    data = {
        "quiz": shown_quiz(quiz, _heard(request)),
        "url": reverse("games:quiz", args=[quiz.pk]),
        "language": quiz.language,
        "isOwner": is_owner,
        "categories": [{"id": each.pk, "name": str(each)} for each in Category.objects.all()],
    }
    return render(
        request, "games/quizzes/builder.html", {"quiz": quiz, "is_owner": is_owner, "data": data}
    )


def _changes_quiz(change: Change, within: Changing = services.changing) -> View:
    """`change` may give a notice for the host."""

    @require_POST
    @with_quiz
    @wraps(change)
    def view(request: HttpRequest, quiz: Quiz) -> HttpResponse:
        heard, status = _heard(request), 200
        try:
            place = _valid(PlaceForm, request)
            revision = place.cleaned_data["revision"]
            with within(quiz, by=host_of(request), revision=revision):
                notice = change(request, quiz, place, heard)
        except services.StaleQuiz:
            notice = gettext("This quiz was changed in another window, and is shown as it is now.")
            notice, status = (None, 200) if _is_saved_already(request, quiz) else (notice, 409)
        except ValidationError as error:
            notice, status = " ".join(error.messages), 400
            quiz.refresh_from_db()
        reply = {"quiz": shown_quiz(quiz, heard), "notice": notice or ""}
        return JsonResponse(reply, status=status)

    return view


def _picks_questions(change: Change) -> View:
    return _changes_quiz(change, services.reordering)


def _sent(request: HttpRequest, quiz: Quiz) -> tuple[RunningOrder, str, bool]:
    try:
        order = json.loads(request.POST.get("order", ""))
    except (ValueError, RecursionError):
        order = None
    name = " ".join(request.POST.get("name", quiz.name).split())
    return services.read_order(order), name, request.POST.get("is_shared") == "true"


def _is_saved_already(request: HttpRequest, quiz: Quiz) -> bool:
    """A save whose reply was lost comes again, with the revision that it was first sent with."""
    try:
        return _sent(request, quiz) == (quiz.order, quiz.name, quiz.is_shared)
    except ValidationError:
        return False


@_changes_quiz
def save(request: HttpRequest, quiz: Quiz, place: PlaceForm, heard: Heard) -> None:
    quiz.order, quiz.name, quiz.is_shared = _sent(request, quiz)


@_picks_questions
def fill(request: HttpRequest, quiz: Quiz, place: PlaceForm, heard: Heard) -> str | None:
    asked = _valid(FillForm, request).cleaned_data
    added = filling.fill_round(
        quiz,
        place.cleaned_data["at"] or 0,
        category=asked["category"],
        tag=asked["tag"],
        count=asked["count"],
        curve=asked["curve"],
        heard=heard,
    )
    message = gettext("The decks had only %(added)s of the %(count)s that you asked for.")
    return message % {"added": added, "count": asked["count"]} if added < asked["count"] else None


@_picks_questions
def swap(request: HttpRequest, quiz: Quiz, place: PlaceForm, heard: Heard) -> None:
    without = [int(pk) for pk in request.POST.getlist("without") if pk.isdecimal() and len(pk) < 16]
    filling.swap_question(quiz, place.cleaned_data["question"], without=without, heard=heard)


@_changes_quiz
def write(request: HttpRequest, quiz: Quiz, place: PlaceForm, heard: Heard) -> None:
    fields = _valid(QuestionForm, request).question_fields()
    if question_id := place.cleaned_data["question"]:
        services.edit_question(quiz, question_id, fields)
    else:
        services.add_question(quiz, place.cleaned_data["at"], fields)


@_changes_quiz
def picture(request: HttpRequest, quiz: Quiz, place: PlaceForm, heard: Heard) -> None:
    upload = _valid(FileForm, request).cleaned_data["file"]
    services.set_picture(quiz, place.cleaned_data["at"] or 0, upload)


@require_safe
@with_quiz
def search(request: HttpRequest, quiz: Quiz) -> HttpResponse:
    services.require_owner(quiz, host_of(request))  # It finds the owner's other private questions.
    form = SearchForm(request.GET)
    found = Question.objects.none()
    if form.is_valid():
        found = picking.search(quiz, **form.cleaned_data, numbers="numbers" in request.GET)
    first = list(found.select_related("deck", "category")[: SEARCH_RESULTS + 1])
    heard = _heard(request).among(first)
    questions = [shown_question(quiz, question, heard) for question in first]
    return JsonResponse(
        {"questions": questions[:SEARCH_RESULTS], "has_more": len(questions) > SEARCH_RESULTS}
    )


@require_safe
@with_quiz
def media(request: HttpRequest, quiz: Quiz, question_id: str, field: str) -> HttpResponse:
    """Of a question in the quiz or, for its owner, of one that a search may offer."""
    if int(question_id) in quiz.order.question_ids:
        allowed = Question.with_private.all()
    else:
        is_owner = quiz.is_owned_by(request.user)
        allowed = private_deck.usable_by(quiz.owner_id) if is_owner else Question.objects.none()
    name = allowed.filter(pk=question_id).values_list(field, flat=True).first()
    return media_response(request, name)


@require_safe
@with_quiz
def slide_picture(request: HttpRequest, quiz: Quiz, name: str) -> HttpResponse:
    if f"pictures/{name}" not in quiz.order.pictures:
        raise Http404
    return media_response(request, f"pictures/{name}")
