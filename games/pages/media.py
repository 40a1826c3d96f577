"""A question's picture or sound, served only while it is on the table (F6)."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from decks.media.serving import media_response
from games.flow.credentials import same
from games.flow.media import media_token, on_show
from games.rooms import access
from games.storage.glance import glance_at


def _stored_name(code: str, token: str) -> str:
    game = access.open_game(code)
    if game:
        for number, name in on_show(glance_at(game)):
            if name and same(media_token(game.secret, number, name), token):
                return name
    raise Http404


@cache_control(private=True, max_age=3600)
@require_safe
def media(request: HttpRequest, code: str, token: str) -> HttpResponse:
    return media_response(request, _stored_name(code, token))
