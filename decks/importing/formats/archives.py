"""ZIP files, opened within limits. Nothing in one is ever written to disk under its own name."""

import io
import unicodedata
import warnings
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from decks.importing.tables import (
    MAX_FILE_MEGABYTES,
    MAX_UNPACKED_MEGABYTES,
    MEGABYTE,
    OverLimit,
    Refusal,
    Unreadable,
    gettext_noop,
)

MAX_MEMBERS = 20_000
DAMAGED = gettext_noop("The file is damaged or cut short, and cannot be opened.")
LOCKED = gettext_noop("The file is protected by a password. Save a copy without one.")
TOO_LARGE = gettext_noop("Unpacked, the file is larger than %(limit)s MB.")
_TOO_MANY = gettext_noop("The ZIP holds more than %(limit)s files.")
_UNUSUAL = gettext_noop("The ZIP is compressed in an unusual way. Make it again as a plain ZIP.")
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, RuntimeError)


@contextmanager
def as_damage() -> Iterator[None]:
    """The libraries raise nearly anything for a damaged file."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            raise Unreadable(DAMAGED) from error


class Archive(Mapping[str, bytes]):
    """One that lies inside an `outer` one shares that one's room for unpacking."""

    def __init__(self, data: bytes, outer: "Archive | None" = None) -> None:
        if data.count(b"PK\x01\x02") > 2 * MAX_MEMBERS:
            raise OverLimit(_TOO_MANY, limit=f"{MAX_MEMBERS:,}")
        try:
            self.zip = zipfile.ZipFile(io.BytesIO(data))
        except ZIP_ERRORS as error:
            raise Unreadable(DAMAGED) from error
        members = [info for info in self.zip.infolist() if not info.filename.endswith("/")]
        self.members = {_name(info): info for info in members}
        # A member never yields more than the size that it declares.
        self.size = sum(info.file_size for info in members)
        if outer is not None:
            self.size = outer.size = outer.size + self.size
        if len(members) > MAX_MEMBERS:
            raise OverLimit(_TOO_MANY, limit=f"{MAX_MEMBERS:,}")
        if self.size > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise OverLimit(TOO_LARGE, limit=MAX_UNPACKED_MEGABYTES)
        if any(info.flag_bits & 1 for info in members):
            raise Unreadable(LOCKED)
        if any(i.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for i in members):
            raise Unreadable(_UNUSUAL)

    def __getitem__(self, name: str) -> bytes:
        """Cut just past the limit for a file, so that whoever reads it refuses it."""
        return next(self.chunks(name, MAX_FILE_MEGABYTES * MEGABYTE + 1), b"")

    def chunks(self, name: str, size: int = MEGABYTE) -> Iterator[bytes]:
        info = self.members[name]
        try:
            with self.zip.open(info) as member:
                while chunk := member.read(size):
                    yield chunk
        except ZIP_ERRORS as error:
            raise Unreadable(DAMAGED) from error

    def __contains__(self, name: object) -> bool:
        return name in self.members

    def __iter__(self) -> Iterator[str]:
        return iter(self.members)

    def __len__(self) -> int:
        return len(self.members)


def _name(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & 0x800 and not name.isascii():
        # macOS writes UTF-8 without saying so, and Polish Windows its own code page.
        raw = name.encode("cp437", errors="replace")
        try:
            name = raw.decode()
        except UnicodeDecodeError:
            name = name if all(c.isascii() or c in "àèéìòù" for c in name) else raw.decode("cp852")
    return unicodedata.normalize("NFC", name.replace("\\", "/"))
