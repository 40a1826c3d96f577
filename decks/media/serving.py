"""Sends a stored picture or sound. Who may have it is for the caller to decide."""

import io
import re
from typing import IO

from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse

from decks.media.cleaning import content_type
from decks.media.sizes import SIZES, picture_at

_RANGE = re.compile(r"bytes=(\d{1,12})-(\d{0,12})", re.ASCII)


def media_response(request: HttpRequest, name: str | None) -> HttpResponse:
    if not name:
        raise Http404
    kind, size = content_type(name), SIZES.get(request.GET.get("size", ""))
    try:
        if size and kind.startswith("image/"):
            data, kind = picture_at(name, size)
            return _response(request, io.BytesIO(data), kind)
        with default_storage.open(name) as file:
            return _response(request, file, kind)
    except OSError as error:
        raise Http404 from error


def _response(request: HttpRequest, file: IO[bytes], kind: str) -> HttpResponse:
    length = file.seek(0, io.SEEK_END)
    start, end, status = 0, length, 200
    # "identity" keeps the compressor off bytes that a range has counted.
    headers = {"Accept-Ranges": "bytes", "Content-Encoding": "identity"}
    # Safari plays sound only from a server that answers ranges.
    if wanted := _RANGE.fullmatch(request.headers.get("Range", "")):
        first, last = int(wanted[1]), min(int(wanted[2] or length), length - 1)
        if first <= last:
            start, end, status = first, last + 1, 206
            headers["Content-Range"] = f"bytes {first}-{last}/{length}"
    file.seek(start)
    return HttpResponse(file.read(end - start), content_type=kind, status=status, headers=headers)
