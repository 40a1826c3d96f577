"""What an import would do to its deck. Nothing here writes."""

from collections.abc import Iterator
from typing import NamedTuple

from decks.importing.content import Candidate, Content, Entry, Memory, Stored, stored
from decks.importing.merging.card_places import CardPlaces
from decks.importing.merging.deck_past import DeckPast
from decks.importing.merging.fields import Merged, Merger
from decks.importing.merging.pairing import Pair, Pairing
from decks.importing.merging.versions import earlier_version, latest_versions
from decks.importing.options import EVERY, Options
from decks.importing.own_export import EXPORT_ID, export_id
from decks.importing.reading import Reading, Remark
from decks.importing.tables import Message, gettext_noop
from decks.importing.words import squeezed
from decks.models import Import, ImportState, Question, Status
from decks.models.imports import new_file_key
from decks.models.question import SHELVED
from decks.services import Editor

_REPEAT = gettext_noop("It repeats row %(row)s.")
_CARD_TAKEN = gettext_noop("Card %(card)s already has a question of this category.")
_FATES = {
    "deleted": gettext_noop("This row has changed, but its question has been deleted."),
    "moved": gettext_noop("This row has changed, but its question is now in another deck."),
}


class Addition(NamedTuple):
    candidate: Candidate
    key: str
    card: int | None
    status: str


class Change(NamedTuple):
    row: int
    question: Stored
    # By the fields of Content, and "card" for a card's number.
    values: dict[str, object]


def deck_version(deck_id: int | None) -> list[int]:
    """Changes whenever an import into the deck is made or taken back."""
    done = Import.objects.filter(deck=deck_id, state=ImportState.DONE)
    return list(done.values_list("pk", flat=True)) if deck_id else []


def _current_questions(deck_id: int | None, rows: list[Candidate]) -> dict[str, Stored]:
    """By key. A file that comes again has most of their texts, which need not be held twice."""
    contents = {row.content.text: row.content for row in rows} if deck_id else {}
    current = {}
    for question in stored(Question.with_private.filter(deck=deck_id or 0)):
        if alike := contents.get(question.content.text):
            question = question._replace(content=question.content.sharing(alike))
        current[question.key] = question
    return current


class Plan:
    def __init__(self, record: Import, reading: Reading, options: Options, by: Editor) -> None:
        self.record, self.reading, self.options = record, reading, options
        self.deck_version = deck_version(record.deck_id)
        self.current = _current_questions(record.deck_id, reading.candidates)
        self.memory = Memory(media=reading.attachments.names)
        self.additions: list[Addition] = []
        self.changes: list[Change] = []
        self.retirements: list[Change] = []
        # Where the file and an editor have both changed a question.
        self.conflicts: list[Change] = []
        self.duplicates: list[Candidate] = []
        self.repeats: list[Remark] = []
        self.warnings: list[Remark] = []
        self.gone: list[Stored] = []
        # By file key, the open doubts of what is added or reworded. Each becomes a flag.
        self.doubted: dict[str, tuple[Message, ...]] = {}
        # The file key of each of the reading's candidates, or "" if its question has left the deck.
        self.keys = [""] * len(reading.candidates)
        self.unchanged = self.deleted = 0

        self._overwrite = set(options.overwrite)
        self._past = DeckPast(record.deck_id, self.current)
        self._merger = Merger(
            by,
            set(Content._fields) - reading.fields,
            approve=record.approve,
            sources=self._past.sources(),
        )
        self._repeated: dict[int, int] = {}
        rows = list(self._without_repeats())
        self.previous = self._earlier_version([row for _, row in rows])
        self._brings_back = self._is_fresh_start()
        pairing = Pairing(
            rows,
            self._past.memory(self.previous).entries if self.previous else [],
            self._past,
            previous_id=self.previous.pk if self.previous else 0,
            silent=self._merger.silent,
            brings_back=self._brings_back,
        )
        here = [pair for pair in pairing.pairs if pair.fate == "here"]
        self._cards = CardPlaces(record.deck_id, self.current.values(), reading.candidates, here)
        made_again = self._merge(pairing.pairs)
        self._add(pairing.unpaired)
        self._add(made_again, is_asked_for=True)
        self._note_gone(pairing.left, pairing.replaced)
        for at, first in self._repeated.items():
            self.keys[at] = self.keys[first]

    def _without_repeats(self) -> Iterator[tuple[int, Candidate]]:
        firsts: dict[str, int] = {}
        for at, row in enumerate(self.reading.candidates):
            # An export may hold the same question twice, and loses neither.
            exported = row.id if row.id and EXPORT_ID.fullmatch(row.id) else ""
            first = firsts.setdefault(exported + row.content.identity(), at)
            if first == at:
                yield at, row
            else:
                self._repeated[at] = first
                message = Message(_REPEAT, row=self.reading.candidates[first].row)
                self.repeats.append(Remark(row.row, row.sheet, message))

    def _earlier_version(self, rows: list[Candidate]) -> Import | None:
        deck_id, name = self.record.deck_id, self.record.file_name
        if (chosen := self.options.version_of) is None:
            return earlier_version(rows, name, deck_id, self._past.memory)
        return next((r for r in latest_versions(deck_id, name) if r.pk == chosen), None)

    def _is_fresh_start(self) -> bool:
        """Whoever deleted all of a deck's questions, and imports their file again, wants them."""
        if self.options.bring_back or self.options.version_of == 0:
            return True
        rows = self.reading.candidates
        return not (self.current or self._past.moved or any(export_id(row.id) for row in rows))

    # Rows that have a question

    def _merge(self, pairs: list[Pair]) -> list[tuple[int, Candidate]]:
        """Returns the rows of deleted questions whose version the editor asked for."""
        touched, made_again = [], []
        for pair in pairs:
            row, key = pair.row, pair.question.key
            wants_to_move = self._wants_to_move(pair)
            if row.content == pair.base and not wants_to_move:
                self._note(pair, _NOTHING)
                continue
            overwrite = not self._overwrite.isdisjoint((EVERY, key))
            merged = self._merger.merge(pair, overwrite=overwrite and pair.fate != "deleted")
            if merged.clashing and pair.fate != "here":
                merged.warning = _FATES[pair.fate]
                if overwrite and pair.fate == "deleted":
                    unreviewed = row._replace(content=row.content._replace(status=""))
                    made_again.append((pair.at, unreviewed))
                    continue
            if wants_to_move:
                if is_clash := self._cards.editor_has_moved(pair):
                    merged.clashing["card"] = self._cards.number(row.card)
                if overwrite or not is_clash:
                    merged.taken["card"] = self._cards.number(row.card)
                else:
                    merged.held_back["card"] = pair.base_card
            touched.append((pair, merged))
        self._place(touched)
        for pair, merged in touched:
            self._note(pair, merged)
        return made_again

    def _wants_to_move(self, pair: Pair) -> bool:
        if pair.fate != "here" or pair.row.card == pair.base_card is None:
            return False
        may_move = self.reading.has_cards and self._merger.may_change
        return may_move and self._cards.wants_to_move(pair)

    def _place(self, touched: list[tuple[Pair, Merged]]) -> None:
        """All leave their cards before any arrives, since two may be changing places."""
        moving = [(pair, m) for pair, m in touched if m.taken.keys() & {"card", "category", "kind"}]
        for pair, _ in moving:
            if pair.fate == "here":
                self._cards.leave(pair.question)
        refused = []
        for pair, merged in moving:
            category = str(merged.taken.get("category", pair.question.content.category))
            card = merged.taken.setdefault("card", None)
            if isinstance(card, int) and not self._cards.take(card, category):
                self._warn(pair.row, Message(_CARD_TAKEN, card=card))
                merged.held_back["card"] = pair.base_card
                refused.append((merged, pair.question.card, category))
        for merged, card, category in refused:
            merged.taken["card"] = (
                card if card is not None and self._cards.take(card, category) else None
            )
        for pair, merged in moving:
            if merged.taken["card"] == pair.question.card:
                del merged.taken["card"]

    def _note(self, pair: Pair, merged: Merged) -> None:
        row, question = pair.row, pair.question
        if merged.clashing:
            self.conflicts.append(Change(row.row, question, merged.clashing))
        if merged.warning:
            self._warn(row, Message(merged.warning))
        if merged.taken:
            self.changes.append(Change(row.row, question, merged.taken))
            if row.doubts and merged.taken.get("status") == Status.DRAFT:
                self.doubted[question.key] = row.doubts
        elif pair.fate != "here":
            self.deleted += 1
        elif pair.owns:
            self.unchanged += 1
        else:
            self.duplicates.append(row)
        if pair.fate == "here":
            self.keys[pair.at] = question.key
        held_back = merged.held_back
        is_held = "card" in held_back or not self.reading.has_cards
        held_back.pop("card", None)
        card = pair.base_card if is_held else row.card
        self.memory.entries.append(
            Entry(question.key, row.id, row.content, pair.owns, held_back or None, False, card)
        )

    def _warn(self, row: Candidate, message: Message) -> None:
        self.warnings.append(Remark(row.row, row.sheet, message))

    # Rows that have none

    def _add(self, rows: list[tuple[int, Candidate]], *, is_asked_for: bool = False) -> None:
        known = self._identities() if rows else {}
        heeds_traces = not (is_asked_for or self._brings_back)
        for at, row in rows:
            content, exported = row.content, export_id(row.id) if row.id else None
            if known and (key := known.get(content.identity(), "")):
                self.duplicates.append(row)
                self.keys[at] = key
                self.memory.entries.append(Entry(key, row.id, content, False, card=row.card))
            elif heeds_traces and (trace := self._past.trace_of(content)):
                self.deleted += 1
                key = trace.key or new_file_key()
                self.memory.entries.append(Entry(key, row.id, content, False, card=row.card))
            else:
                key = self.keys[at] = exported.key if exported else new_file_key()
                card = self._cards.number(row.card)
                if card is not None and not self._cards.take(card, content.category):
                    self._warn(row, Message(_CARD_TAKEN, card=row.card))
                    card = None
                if row.doubts:
                    self.doubted[key] = row.doubts
                self.additions.append(
                    Addition(row, key, card, self._first_status(row, bool(exported)))
                )
                self.memory.entries.append(Entry(key, row.id, content, card=row.card))

    def _identities(self) -> dict[str, str]:
        changed = {change.question.key: change.values for change in self.changes}
        # What was rejected or retired does not come back in an earlier wording either.
        shelved = [q for q in self.current.values() if q.content.status in SHELVED]
        pasts = self._past.histories(shelved).values()
        known = {old.content.identity(): past[-1].key for past in pasts for old in past}
        for key, question in self.current.items():
            content = question.content.changed(changed[key]) if key in changed else question.content
            known[content.identity()] = key
            if content.wrong_answers:  # The same question and answer, given without options.
                known.setdefault(content._replace(wrong_answers=()).identity(), key)
        return known

    def _first_status(self, row: Candidate, is_exported: bool) -> str:
        status = row.content.status
        if status in (*SHELVED, Status.NEEDS_CHANGES):
            return status if self._merger.may_approve else Status.DRAFT.value
        if row.doubts:
            return Status.DRAFT.value
        if self.record.approve or (
            status == Status.APPROVED and self._merger.trusts_approval(is_exported=is_exported)
        ):
            return Status.APPROVED.value
        for_review = self.options.for_review or status == Status.IN_REVIEW
        return Status.IN_REVIEW.value if for_review else Status.DRAFT.value

    # Questions that have no row

    def _note_gone(self, entries: list[Entry], replaced: list[Stored]) -> None:
        # A row that has become faulty has not gone.
        faulty = {squeezed(str(cell)) for _, line in self.reading.faulty for cell in line.cells}
        present = set(self.keys) if entries else set()
        gone = {question.key: question for question in replaced}
        for entry in entries:
            if entry.owns and entry.key not in present:
                self.memory.entries.append(entry._replace(is_gone=True))
                if entry.key in self.current and squeezed(entry.content.text) not in faulty:
                    gone[entry.key] = self.current[entry.key]
        self.gone = [
            question for question in gone.values() if question.content.status not in SHELVED
        ]
        retire = set(self.options.retire) if self._merger.may_approve else set()
        self.retirements = [
            Change(0, question, {"status": Status.RETIRED.value})
            for question in self.gone
            if not retire.isdisjoint((EVERY, question.key))
        ]


_NOTHING = Merged()
