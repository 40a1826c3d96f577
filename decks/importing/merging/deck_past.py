"""What a deck remembers: its questions' revisions, those that have left it, and its imports."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from django.db.models import QuerySet

from decks.importing.content import Candidate, Content, Entry, Memory, Stored, revisions, stored
from decks.importing.own_export import EXPORT_ID, ExportId
from decks.models import Change, Import, ImportState, Question
from decks.services.bulk import BATCH_SIZE


class DeckPast:
    """Each part is read only when a row calls for it."""

    def __init__(self, deck_id: int | None, current: Mapping[str, Stored]) -> None:
        self.deck_id, self.current = deck_id, current
        self._memories: dict[int, Memory] = {}

    def memory(self, record: Import) -> Memory:
        if record.pk not in self._memories:
            self._memories[record.pk] = Memory.of(record, self.current)
        return self._memories[record.pk]

    def sources(self) -> set[str]:
        return set(self._imports(ImportState.DONE).values_list("source", flat=True))

    def histories(self, questions: Collection[Stored]) -> dict[int, list[Stored]]:
        """By primary key, oldest first."""
        found: dict[int, list[Stored]] = {question.pk: [] for question in questions}
        for ids in _slices(list(found)):
            for revision in revisions(Question.history.filter(id__in=ids)):
                found[revision.pk].append(revision)
        for question in questions:
            found[question.pk].append(question)
        return found

    def exported_revisions(
        self, rows: Sequence[tuple[Stored, Candidate, ExportId]]
    ) -> dict[int, Content | None]:
        """By primary key, what each question said when its row was exported."""
        found: dict[int, Content | None] = {}
        revised = {}
        for question, _, exported in rows:
            if (
                exported.revision == question.revision
                and exported.digest == question.content.digest()
            ):
                found[question.pk] = question.content
            else:
                revised[question.pk] = exported
        for ids in _slices(list(revised)):
            named = {revised[pk].revision or 0 for pk in ids}
            for old in revisions(Question.history.filter(id__in=ids, revision__in=named)):
                exported = revised[old.pk]
                if exported.revision == old.revision and exported.digest == old.content.digest():
                    found[old.pk] = old.content
        rest = [each for each in rows if each[0].pk not in found]
        histories = self.histories([question for question, _, _ in rest])
        for question, row, exported in rest:
            found[question.pk] = exported_revision(exported, row.content, histories[question.pk])
        return found

    def earlier_rows(
        self, questions: Collection[Stored], *, after: int = 0
    ) -> dict[str, list[Entry]]:
        """By file key and newest first: their rows in the imports that made or changed them."""
        done = self._imports(ImportState.DONE).filter(pk__gt=after)
        if not questions or not done.exists():
            return {}
        wanted: set[int | None] = set()
        for ids in _slices([question.pk for question in questions]):
            changes = Change.objects.filter(change_set__import_record__in=done, question_id__in=ids)
            wanted.update(changes.values_list("change_set__import_record", flat=True).distinct())
            wanted.update(
                Question.with_private.filter(pk__in=ids).values_list("imported_in", flat=True)
            )
        keys, rows = {question.key for question in questions}, defaultdict(list)
        for record in done:
            for entry in self.memory(record).entries if record.pk in wanted else ():
                if entry.key in keys and not entry.is_gone:
                    rows[entry.key].append(entry)
        return rows

    # Questions that have been deleted, or moved to another deck

    @cached_property
    def _departed(self) -> list[Stored]:
        here = Question.with_private.filter(deck=self.deck_id).values("pk")
        traces = Question.history.filter(deck=self.deck_id).exclude(id__in=here)
        return list(revisions(traces)) if self.deck_id else []

    @cached_property
    def moved(self) -> dict[int, Stored]:
        """By primary key, as they are now."""
        ids = list({trace.pk for trace in self._departed})
        rows = (Question.with_private.filter(pk__in=part) for part in _slices(ids))
        return {question.pk: question for part in rows for question in stored(part)}

    @cached_property
    def _departed_by_key(self) -> dict[str, list[Stored]]:
        found = defaultdict(list)
        for trace in self._departed:
            # The history has no key for a question that release 1 deleted.
            found[trace.key or trace.content.digest()].append(trace)
        return found

    @cached_property
    def _departed_by_identity(self) -> dict[str, Stored]:
        return {trace.content.identity(): trace for trace in self._departed}

    @cached_property
    def _taken_back(self) -> set[str]:
        entries = (e for r in self._imports(ImportState.TAKEN_BACK) for e in Memory.of(r).entries)
        return {entry.key for entry in entries if not EXPORT_ID.fullmatch(entry.id)}

    def traces(self, key: str) -> list[Stored]:
        """The revisions that a question had in this deck before it left, oldest first."""
        return self._departed_by_key.get(key, [])

    def traces_of_export(self, exported: ExportId, row: Content) -> list[Stored] | None:
        """None for a question that never was here. One whose import was taken back has none."""
        namesakes = self.traces(exported.digest)
        alike = [
            t for t in namesakes if row.text == t.content.text or row.answer == t.content.answer
        ]
        return (
            self.traces(exported.key) or alike or ([] if exported.key in self._taken_back else None)
        )

    def trace_of(self, row: Content) -> Stored | None:
        return self._departed_by_identity.get(row.identity()) if self._departed else None

    def _imports(self, state: ImportState) -> QuerySet[Import]:
        return Import.objects.filter(deck=self.deck_id or 0, state=state).defer("report")


def exported_revision(
    exported: ExportId, row: Content, history: Sequence[Stored]
) -> Content | None:
    """What an exported row said when it was written, if that is in the history."""
    alike = [old for old in history if old.content.digest() == exported.digest]
    for old in reversed(alike):
        if old.revision == exported.revision:
            return old.content

    # The id is release 1's or another site's, and the digest is blind to these three.
    def likeness(old: Stored) -> int:
        return sum(
            getattr(old.content, n) == getattr(row, n) for n in ("status", "picture", "sound")
        )

    return max(reversed(alike), key=likeness).content if alike else None


def _slices(ids: list[int]) -> list[list[int]]:
    return [ids[start : start + BATCH_SIZE] for start in range(0, len(ids), BATCH_SIZE)]
