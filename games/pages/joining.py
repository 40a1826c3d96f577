"""From a room code to a seat, with nothing but a name."""

from contextlib import suppress

import msgspec
from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import services
from games.flow import roster
from games.flow.command import MAX_NAME_LENGTH
from games.flow.credentials import normalise_code
from games.flow.refusals import Refusal, RefusedError
from games.flow.state import Night, Person
from games.models import Game, Player, Team
from games.pages.picking_a_team import TeamPicker
from games.pages.visitors import DEVICE_COOKIE, network_of
from games.rooms import access
from games.storage.glance import glance_at

DEVICE_COOKIE_SECONDS = 365 * 24 * 3600
_STATUS = {
    Refusal.NO_SUCH_ROOM: 404,
    Refusal.NO_SUCH_SEAT: 404,
    Refusal.THROTTLED: 429,
    Refusal.ROOM_LOCKED: 403,
    Refusal.BARRED: 403,
    Refusal.STORAGE: 503,
}
_FIELD = {
    Refusal.EMPTY: "name",
    Refusal.NAME_TAKEN: "name",
    Refusal.NAME_TOO_LONG: "name",
    Refusal.NO_SUCH_SEAT: "seat_code",
}


class Joining(msgspec.Struct):
    name: str = ""
    seat_code: str = ""
    spectator: bool = False
    replace: bool = True  # The same name with a seat code is most likely a change of phone.
    key: str = msgspec.field(default_factory=services.new_player_key)


class JoinForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=MAX_NAME_LENGTH)
    seat_code = forms.CharField(label=_("Seat code"), max_length=20, required=False)
    spectator = forms.BooleanField(label=_("Just play along, without a seat"), required=False)


def _seat_with_code(request: HttpRequest, game: Game, night: Night, code: str) -> int:
    """Counted apart from room codes, so that typos in those cannot keep a team from its seat."""
    guesser, code = f"{network_of(request)} in game {game.pk}", normalise_code(code)
    access.throttle.check(guesser, code)
    try:
        return roster.seat_with_code(night, code)
    except RefusedError:
        access.throttle.miss(guesser, code)
        raise


def _join(
    request: HttpRequest, game: Game, details: Joining, team: Team | None = None
) -> tuple[Player, int | None]:
    if details.seat_code:
        night = glance_at(game).night
        _seat_with_code(request, game, night, details.seat_code)
    return services.join_game(game=game, **msgspec.structs.asdict(details), team=team)


def _would_replace(
    request: HttpRequest, game: Game, night: Night, own_seat: int | None, details: Joining
) -> Person | None:
    """The teammate of that name. Only the player knows whether it is they, or another Anna."""
    if not (game.rules.teams and details.seat_code) or details.replace:
        return None
    seat = _seat_with_code(request, game, night, details.seat_code)
    return None if seat == own_seat else roster.namesake(night.seats[seat], details.name)


def _home(request: HttpRequest, code: str = "", refusal: Refusal | None = None) -> HttpResponse:
    context = {"code": code[:20], "error": gettext(refusal.value) if refusal else ""}
    return render(request, "games/home.html", context, status=_STATUS[refusal] if refusal else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    typed = (request.POST or request.GET).get("code", "").strip()
    if not typed:
        return _home(request)
    try:
        return redirect("games:join", access.find_room(typed, network_of(request)).code)
    except RefusedError as error:
        return _home(request, typed, error.refusal)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    try:
        game = access.find_room(code, network_of(request))
    except RefusedError as error:
        return _home(request, code, error.refusal)
    key = request.COOKIES.get(DEVICE_COOKIE, "")
    key = key if services.is_player_key(key) else services.new_player_key()
    response = _join_form(request, game, key)
    # Set with the form, so that a double tap on its button makes one player.
    response.set_cookie(
        DEVICE_COOKIE,
        key,
        max_age=DEVICE_COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def _join_form(request: HttpRequest, game: Game, key: str) -> HttpResponse:
    state = glance_at(game)
    night = state.night
    player = access.player_with_key(game, key) if DEVICE_COOKIE in request.COOKIES else None
    invitation, invited_to, status = request.GET.get("seat", ""), None, 200
    if invitation:
        with suppress(RefusedError):
            invited_to = _seat_with_code(request, game, night, invitation)
    own_seat = night.seat_of(player.pk) if player else None
    if request.method != "POST" and own_seat is not None and invited_to in (None, own_seat):
        return redirect("games:play", game.code)

    initial = {"seat_code": invitation[:20], "name": player.name if player else ""}
    picker = TeamPicker(game, night, key, request.POST)
    form = JoinForm(picker.data if request.method == "POST" else None, initial=initial)
    namesake = None
    if form.is_valid() and not picker.must_ask(**form.cleaned_data):
        details = Joining(key=key, replace="moving" in request.POST, **form.cleaned_data)
        try:
            if not (namesake := _would_replace(request, game, night, own_seat, details)):
                _join(request, game, details, picker.team)
                return redirect("games:play", game.code)
        except RefusedError as error:
            form.add_error(_FIELD.get(error.refusal), gettext(error.refusal.value))
            status = _STATUS.get(error.refusal, 200)
    context = {
        "game": game,
        "form": form,
        "picker": picker,
        "namesake": namesake,
        "team": "" if invited_to is None else night.seats[invited_to].name,
        "started": not roster.takes_newcomers(game.rules, state.play),
        "returning": player is not None,
        "locked": night.options.locked,
    }
    return render(request, "games/join.html", context, status=status)


@csrf_exempt  # It neither reads nor sets a cookie.
@require_POST
def join_as_program(request: HttpRequest, code: str) -> HttpResponse:
    try:
        game = access.find_room(code, network_of(request))
        player, seat = _join(request, game, _read_request(request))
    except RefusedError as error:
        refusal = error.refusal
        reply = {"code": refusal.code, "message": refusal.value}
        return JsonResponse(reply, status=_STATUS.get(refusal, 400))
    return JsonResponse({"key": player.key, "player": player.pk, "seat": seat}, status=201)


def _read_request(request: HttpRequest) -> Joining:
    try:
        details = msgspec.json.decode(request.body, type=Joining)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise RefusedError(Refusal.BAD_COMMAND) from error
    if not services.is_player_key(details.key):
        raise RefusedError(Refusal.BAD_COMMAND)
    return details


@require_safe
def short_link(request: HttpRequest, code: str) -> HttpResponse:
    """For those who type the room code straight after the site's address."""
    return redirect("games:join", code.upper())
