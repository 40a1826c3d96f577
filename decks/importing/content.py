"""A question as files hold it: plain values, cheap to keep by the hundred thousand."""

import hashlib
import io
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson
from django.db.models import F, IntegerField, Model, QuerySet, TextField, Value
from django.db.models.functions import Cast

from decks.importing.tables import Message
from decks.importing.words import squeezed
from decks.models import Import, ImportMemory, Question
from decks.models.question import LIST_FIELDS
from decks.text.parts import write_parts

# A field's base, or a card's, where no record of it is left.
NOT_KNOWN, UNKNOWN_CARD = "\0", -1
_DATES = ("recheck_on", "written_on", "last_checked")
_ENTRIES_IN_LINE = 500


class Content(NamedTuple):
    """Stored by position in each import's memory, so a new field goes last."""

    text: str = ""
    answer: str = ""
    also_accept: tuple[str, ...] = ()
    wrong_answers: tuple[str, ...] = ()
    explanation: str = ""
    category: str = ""  # Its slug.
    difficulty: int | None = None
    tags: tuple[str, ...] = ()
    source: str = ""
    status: str = ""
    picture: str = ""
    sound: str = ""
    names: str = ""
    year_margin: int | None = None
    number_margin: float | None = None
    typos: bool | None = None
    strictness_note: str = ""
    needs_options_override: bool | None = None
    recheck_on: str | None = None
    kind: str = ""
    parts: str = ""  # As decks.text.parts writes them.
    parts_needed: int | None = None
    written_by: str = ""
    written_on: str | None = None
    last_checked: str | None = None
    sound_start: float | None = None
    sound_length: float | None = None

    def changed(self, values: dict[str, object]) -> "Content":
        return self._replace(**{n: frozen(value) for n, value in values.items() if n != "card"})

    def sharing(self, other: "Content") -> "Content":
        """The same, but with the other's own texts if they are equal, to spare memory."""
        texts = other[:_TEXTS]
        return Content._make(texts + self[_TEXTS:]) if self[:_TEXTS] == texts else self

    def wording(self) -> tuple[str, str]:
        return squeezed(self.text), squeezed(self.answer)

    def identity(self) -> str:
        """Equal for repeats. The same wording with other options is another question."""
        wrong = sorted(map(squeezed, self.wrong_answers))
        # Two passages of one recording are two questions.
        sound = self.sound and f"{self.sound} {self.sound_start or 0}"
        return "\0".join((*self.wording(), self.picture, sound, *wrong))

    def digest(self) -> str:
        """Stored names and review differ from site to site, so they do not count."""
        portable = self._replace(
            picture=self.picture[:1] and "+", sound=self.sound[:1] and "+", status=""
        )
        # Release 1 had no kinds, and its exports' digests must still fit.
        counted = portable[: 22 if self.kind else 19]
        if self.sound_start or self.sound_length:
            counted += (float(self.sound_start or 0), float(self.sound_length or 0))
        return hashlib.sha256(orjson.dumps(counted)).hexdigest()[:8]


_TEXTS = Content._fields.index("explanation") + 1
_LISTS = [Content._fields.index(name) for name in LIST_FIELDS]


def frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


class Stored(NamedTuple):
    """A question as the database has it, now or in its history."""

    pk: int
    revision: int
    key: str
    card: int | None
    content: Content


def stored(questions: QuerySet[Question]) -> Iterator[Stored]:
    return _read(questions.order_by("pk"), F("card__number"))


def revisions(history: QuerySet[Model]) -> Iterator[Stored]:
    """Records of the questions' history, oldest first. It does not know their cards."""
    return _read(history.order_by("history_id"), Value(None, IntegerField()))


def _read(source: QuerySet[Model], card_number: F | Value) -> Iterator[Stored]:
    # JSON is read as text, since Django's decoding would take most of the time.
    special = {name: Cast(name, TextField()) for name in (*LIST_FIELDS, "parts")}
    columns = [special.get(n, "category__slug" if n == "category" else n) for n in Content._fields]
    rows = source.values_list("id", "revision", "file_key", card_number, *columns)
    category, parts, *dates = map(Content._fields.index, ("category", "parts", *_DATES))
    for pk, revision, key, card, *values in rows.iterator(2000):
        for at in _LISTS:
            values[at] = () if values[at] == "[]" else tuple(orjson.loads(values[at]))
        values[category] = values[category] or ""
        for at in dates:
            values[at] = values[at] and values[at].isoformat()
        values[parts] = "" if values[parts] == "[]" else write_parts(orjson.loads(values[parts]))
        yield Stored(pk, revision, key, card, Content._make(values))


class Candidate(NamedTuple):
    """A sound row of the file."""

    row: int
    sheet: str
    id: str
    card: int | None
    content: Content
    # The title of its round, if the file has rounds.
    round: str = ""
    # While it has any, it arrives as a flagged draft.
    doubts: tuple[Message, ...] = ()
    # Fields whose cells could not be read, and are empty for that reason alone.
    unread: tuple[str, ...] = ()


class Entry(NamedTuple):
    """A row as its import left it."""

    key: str
    id: str
    content: Content
    # False where the row only repeated a question that came from elsewhere.
    owns: bool = True
    # For a field whose change was not taken, the value that the file and the question last shared.
    held_back: dict[str, object] | None = None
    is_gone: bool = False
    # Its card's number in the file, as last taken.
    card: int | None = UNKNOWN_CARD

    def base(self) -> Content:
        return self.content.changed(self.held_back) if self.held_back else self.content


@dataclass
class Memory:
    entries: list[Entry] = field(default_factory=list)
    # The stored name of each picture or clip, by the digest of the bytes that it was made from.
    media: dict[str, str] = field(default_factory=dict)

    def save(self, record: Import) -> None:
        """As lines of JSON, since reading one takes several times the room of its entries."""
        packer, packed = zlib.compressobj(1), bytearray()
        for at in range(0, len(self.entries) or 1, _ENTRIES_IN_LINE):
            entries = self.entries[at : at + _ENTRIES_IN_LINE]
            part = {"entries": entries, "media": {} if at else self.media}
            packed += packer.compress(orjson.dumps(part, default=tuple) + b"\n")
        packed += packer.flush()
        ImportMemory.objects.update_or_create(record=record, defaults={"packed": bytes(packed)})

    @classmethod
    def of(cls, record: Import, current: Mapping[str, Stored] | None = None) -> "Memory":
        """Its entries share what they can with the `current` questions, by key."""
        memory, packed = cls(), ImportMemory.objects.get(record=record).packed
        for part in map(orjson.loads, io.BytesIO(zlib.decompress(packed))):
            memory.media |= part["media"]
            for key, file_id, content, *rest in part["entries"]:
                for place in _LISTS:
                    content[place] = tuple(content[place])
                content = Content(*content)
                if current and (now := current.get(key)):
                    key, content = now.key, content.sharing(now.content)
                memory.entries.append(Entry(key, file_id, content, *rest))
        return memory
