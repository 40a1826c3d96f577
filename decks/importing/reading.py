"""From a file's bytes to cleaned rows, with all that a person should know about the reading."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from decks.importing.attachments import Attachments
from decks.importing.columns.choices import as_list
from decks.importing.columns.difficulty import Scale
from decks.importing.columns.rows import read_rows
from decks.importing.content import Candidate
from decks.importing.doubts import Doubts, exchanged
from decks.importing.formats.recognising import read_file
from decks.importing.mappings import Categories, correct_columns
from decks.importing.options import Options
from decks.importing.own_export import EXPORT_ID
from decks.importing.resource import QuestionResource, Text
from decks.importing.tables import Doubt, Faulty, Line, Message, Role, Row, Table, gettext_noop
from decks.importing.words import guess_language, whole_number
from decks.models.question import MAX_NOTE_LENGTH

Progress = Callable[[float], None]
_OTHER_SCALE = gettext_noop(
    "Difficulties from %(bottom)s to %(top)s are put on the scale of 1 to 6."
)
_NO_DIFFICULTY = gettext_noop("The difficulty “%(value)s” is not understood, and is left empty.")
_LACKS = {
    "picture": gettext_noop("The picture is missing. Does the question work without it?"),
    "sound": gettext_noop("The sound clip is missing. Does the question work without it?"),
}
_LEFT_OUT = gettext_noop("It was in doubt, and the editor left it out.")
_LIST_SOURCES = {
    "also_accept": (Role.ALSO_ACCEPT, Role.OPTION),
    "wrong_answers": (Role.WRONG, Role.OPTION, Role.RIGHT_FIRST),
    "tags": (Role.TAGS, Role.CATEGORY),
}
_LINES_KEPT = 20
_NOTHING = frozenset(("", "-", "none", "null", "n/a", "brak", "no", "false", "0"))


class Remark(NamedTuple):
    row: int
    sheet: str
    message: Message


class Reading:
    """`doubt` is set, and no row is read, while a person has to say what a column is."""

    def __init__(self, data: bytes, file_name: str, options: Options) -> None:
        self.document = read_file(data, file_name)
        self.options = options
        self.tables = self.document.tables
        correct_columns(self.tables, options)
        self.doubt = next((table.doubt for table in self.tables if table.doubt), None)
        self.notes = self.document.notes + [note for table in self.tables for note in table.notes]
        self.categories = Categories(options, self.tables)
        self.resource = QuestionResource()
        self.candidates: list[Candidate] = []
        self.faulty: list[tuple[Table, Line]] = []
        self.warnings: list[Remark] = []
        self.doubts = Doubts(options.replies)
        # The fields that the file speaks of: it leaves the others alone.
        self.fields: set[str] = set()
        self.has_cards = False
        self.scale: Scale | None = None
        self.languages: Counter[str] = Counter()
        self.description = ""
        sample = (
            text[:300]
            for table in self.tables[:5]
            for line in table.lines[:50]
            for text in line.texts
        )
        # For a question that is only a picture or a clip.
        self._worded_in = guess_language(sample) or translation.get_language()

    def clean(
        self, known_media: Mapping[str, str], *, may_add_categories: bool, progress: Progress
    ) -> None:
        self.attachments = Attachments(self.document.media, known_media)
        self.may_add_categories = may_add_categories
        total, done = sum(len(table.lines) for table in self.tables), 0
        columns: set[str] = set()
        for table in self.tables:
            scale = self._scale(table)
            self._round = ("", "")
            # The report needs only a few lines, and a large file needs their room.
            shown = done + _LINES_KEPT
            for row in read_rows(table):
                done += 1
                if done % 500 == 0 or self.document.media:
                    progress(done / total)
                if isinstance(row, Line):
                    self.faulty.append((table, row))
                    continue
                try:
                    self.candidates.append(self._candidate(row, scale))
                    columns.update(row.values)
                    if done > shown:
                        row.line.cells.clear()
                except Faulty as fault:
                    row.line.fault = fault.message
                    self.faulty.append((table, row.line))
            del table.lines[_LINES_KEPT:]
        # A row has these lists whether or not the file has a column for them.
        roles = {role for table in self.tables for role in table.roles}
        columns -= {name for name, sources in _LIST_SOURCES.items() if roles.isdisjoint(sources)}
        self.has_cards = "card" in columns
        self.fields = {
            f.attribute for name, f in self.resource.by_column.items() if name in columns
        }
        for line in self.document.left_over:
            self.doubts.note(line.doubts[0], line)
        if len(self.tables) > 1:
            places = {sheet: at for at, sheet in enumerate(self.document.sheets)}
            self.candidates.sort(key=lambda c: (places.get(c.sheet, 0), 0 if c.sheet else c.row))

    @property
    def language(self) -> str:
        named = [
            code for code, _ in self.languages.most_common(1) if code in dict(settings.LANGUAGES)
        ]
        sample = self.candidates[:: len(self.candidates) // 300 + 1]
        return next(iter(named), "") or guess_language(c.content.text for c in sample) or "en"

    def _scale(self, table: Table) -> Scale:
        columns = table.columns(Role.DIFFICULTY)[-1:]
        values = Counter(line.text(column) for column in columns for line in table.lines)
        scale = Scale(values, "".join(map(table.title, columns)), self.options.scale)
        if scale.has_numbers:
            self.scale = scale
            if not scale.is_ours:
                ends = {"bottom": f"{scale.bottom:g}", "top": f"{scale.top:g}"}
                self.notes.append(Message(_OTHER_SCALE, **ends))
        return scale

    def _candidate(self, row: Row, scale: Scale) -> Candidate:
        line, values = row.line, dict[str, Any](row.values)
        file_id = _tidy(values.get("id", ""))
        exact = bool(EXPORT_ID.fullmatch(file_id))
        warnings = [row.warning] if row.warning else []
        unread: tuple[str, ...] = ()
        doubts = [*line.doubts, *row.doubts]
        title = self._round_title(line, _tidy(values.get("round", "")))
        if name := _tidy(values.get("category") or ("" if exact else line.topic)):
            if details := values.get("category_details"):
                self.categories.describe(name, as_list(details, ("|",)), self.may_add_categories)
            values["category"], tags = self.categories.find(name, exact=exact)
            values["tags"] = [*values.get("tags", ()), *tags]
            row.values.update(category="", tags="")
        else:
            values["category"] = ""
        if level := str(values.get("difficulty", "")).strip():
            values["difficulty"] = scale.levels.get(level)
            if values["difficulty"] is None and level.lower() not in _NOTHING:
                warnings.append(Message(_NO_DIFFICULTY, value=level))
                unread += ("difficulty",)
        else:
            values["difficulty"] = None
        if line.picture:
            values["picture"] = row.values["picture"] = line.picture
        for kind in ("picture", "sound"):
            if reference := values.pop(kind, ""):
                try:
                    if str(reference).strip().lower() not in _NOTHING:
                        values[kind] = self.attachments.stored_name(kind, str(reference).strip())
                except Faulty as fault:
                    warnings.append(fault.message)
                    unread += (kind,)
                    doubts.append(Doubt(Message(_LACKS[kind]), str(reference)[:200]))
        if not values.get("question") and not exact:
            with translation.override(self._worded_in):
                values["question"] = gettext("What is this?")
        content = self.resource.clean_row(values, exact=exact)
        doubts += [] if exact else exchanged(content)
        still_open: tuple[Message, ...] = ()
        if doubts:
            settled, still_open = self.doubts.settle(doubts, line, content)
            if settled is None:
                raise Faulty(_LEFT_OUT)
            content = settled
        if language := values.get("language"):
            self.languages[str(language).lower()[:2]] += 1
        if description := values.get("deck_description"):
            self.description = _NOTE.read(str(description)[:MAX_NOTE_LENGTH], True)
        self.warnings += [Remark(line.number, line.sheet, warning) for warning in warnings]
        card = whole_number(str(values["card"]).strip()) if "card" in values else None
        return Candidate(line.number, line.sheet, file_id, card, content, title, still_open, unread)

    def _round_title(self, line: Line, cell: str) -> str:
        """A round's column is often filled only where the round starts."""
        if (number := whole_number(cell)) is not None:
            cell = gettext("Round %(number)s") % {"number": number}
        if cell or line.sheet != self._round[0]:
            self._round = (line.sheet, cell)
        return self._round[1] or _tidy(line.round or line.topic or line.sheet)


_NOTE = Text(MAX_NOTE_LENGTH)


def _tidy(value: object) -> str:
    return _NOTE.read(str(value)[:200], False) if value else ""
