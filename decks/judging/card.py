"""An answer key, read once for all the teams that answer it."""

from functools import cached_property, lru_cache
from itertools import product

from decks.judging.answers import means_none
from decks.judging.compare import compare
from decks.judging.findings import CONTRADICTS, Finding, Grade
from decks.judging.instructions import parse_key
from decks.judging.keys import Part, Reading, read_key
from decks.judging.languages import language_for
from decks.judging.phrases import Phrase
from decks.judging.questions import Question
from decks.judging.tokens import tidy
from decks.judging.verdicts import AnswerKey, Reason, Strictness

STRICTEST = Strictness(names="full", typos=False)


class Card:
    def __init__(self, key: AnswerKey) -> None:
        self.language = language_for(key.language)
        self.right_texts = [tidy(text) for text in (key.answer, *key.also_accept)]
        options = [tidy(text) for text in key.wrong_answers]
        self.question = Question(key.question, self.language, options)
        self.key = parse_key(self.right_texts, self.question)
        self.wrong_texts = options + self.key.barred

    def _read(self, texts: list[str], *, listed: bool = False) -> list[Reading]:
        every = [r for text in texts for r in read_key(text, self.question, listed=listed)]
        # Lists of accepted answers repeat themselves. The surest reading of the same words is kept.
        distinct: dict[tuple[str, ...], Reading] = {}
        for reading in sorted(every, key=lambda reading: (reading.part.value, -reading.at_best)):
            distinct.setdefault(tuple([token.text for token in reading.phrase.tokens]), reading)
        readings = list(distinct.values())
        if any(means_none(reading.phrase, self.question) for reading in readings):
            readings += read_key("0", self.question)
        return readings

    @cached_property
    def right(self) -> list[Reading]:
        return self._read(self.key.answers)

    @cached_property
    def items(self) -> list[list[Reading]]:
        return [self._read(names, listed=True) for names in self.key.items]

    @cached_property
    def wrong(self) -> list[Reading]:
        return [r for r in self._read(self.wrong_texts) if r.part is not Part.ASIDE]

    @cached_property
    def own_words(self) -> frozenset[str]:
        """Words that would be chatter under another key."""
        readings = (*self.right, *self.wrong, *(r for item in self.items for r in item))
        own = {token.text for reading in readings for token in reading.phrase.tokens}
        if any(reading.phrase.has_number for reading in self.right):
            own.add("%")
        replies = self.language.kinds.get("reply", "").split()
        is_reply = any(reading.phrase.squashed in replies for reading in self.right)
        return frozenset(own.union(replies) if is_reply else own)

    @cached_property
    def writing_counts(self) -> set[str]:
        """What the question asks for, or what alone tells a wrong option from the key."""
        counts = {"form", "spelling", "case", "short", "translation"} & self.question.asks
        counts -= {"form"} if "any_form" in self.question.asks else set()
        if len(answer := self.right_texts[0]) > 3 and answer[1:].islower():
            counts.discard("case")  # the question is about capitals, and its answer a plain word
        for wrong, right in product(self.wrong, self.right if self.wrong else ()):
            if wrong.phrase.squashed == right.phrase.squashed:
                one, other = ("".join(t.raw for t in r.phrase.tokens) for r in (wrong, right))
                is_recased = one != other and one.lower() == other.lower()
                if one != other or wrong.part is right.part is Part.WHOLE:
                    counts.add("case" if is_recased else "spelling")
        return counts

    def near(self, answer: Phrase, readings: list[Reading]) -> list[Reading]:
        """The readings that have a number, or start a word as the answer does."""
        starts = {token.text[:2] for token in answer.tokens}
        phrases = ((reading, reading.phrase) for reading in readings)
        return [r for r, p in phrases if p.has_number or starts & {t.text[:2] for t in p.content}]

    def findings(self, readings: list[Reading], answers: list[Phrase]) -> list[Finding]:
        typed = {answer.squashed for answer in answers}
        same = [r for r in readings if r.part is Part.WHOLE and r.phrase.squashed in typed]
        sized: list[tuple[int, Finding]] = []
        # Once one reading stands, one that is not near cannot do better.
        near = self.near(answers[0], readings)
        for reading in same[:1] or [*near, *(r for r in readings if r not in near)]:
            earlier = () if reading in near else sized
            if earlier and any(f.grade >= Grade.PROBABLE and not f.needs_margin for _, f in sized):
                break
            for answer in answers:
                for found in compare(reading, answer, self.question):
                    # With no wrong option to weigh it against, a sure match cannot be bettered.
                    is_sure = found.grade is Grade.RIGHT and found.stands_under(STRICTEST)
                    if is_sure and not (same or self.wrong_texts):
                        return [found]
                    sized.append((len(reading.phrase.content), found))
        beaten = max([size for size, found in sized if found is CONTRADICTS], default=0)
        kept = (f for size, f in sized if size >= beaten or f.reason is not Reason.EXTRA_WORDS)
        return [found for found in kept if found.grade]


card_for = lru_cache(maxsize=128)(Card)
