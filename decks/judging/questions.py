"""What a question tells the judge: the words it gives away and the sort of answer it wants."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from decks.judging.languages.base import Language, stems, tags
from decks.judging.numbers import unit_at
from decks.judging.phrases import Term
from decks.judging.tokens import Token, tidy, tokenise

_MOST_CHARACTERS = 1000
_FOCUS_WORDS = 3
_OPENING_WORDS = 3
_OPENING_CUES = ("person", "tally", "count", "time", "where", "clock", "object", "sequence")
_IMPLIED = {"short": "wording", "where": "place", "tally": "count", "object making": "work"}


class Question:
    """Each fact is worked out when it is first needed; most verdicts need few of them."""

    def __init__(self, text: str, language: Language, options: Sequence[str] = ()) -> None:
        self.text = tidy(text[-_MOST_CHARACTERS:])
        self._options = options
        self.language = language

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenise(self.text, self.language, rewrite=False)

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return tuple([token.text for token in self.tokens])

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.texts)

    def gives(self, term: Term) -> bool:
        """Whether the question has this word, in any form."""
        alike = [word for word in self.words if word[0] == term.text[0]]
        return term.text in alike or any(term.stems & stems(self.language, word) for word in alike)

    @cached_property
    def _focus(self) -> list[int]:
        """Where the question says what it asks for: "which [Italian painter] ..."."""
        language, texts = self.language, self.texts
        asking = [at for at, text in enumerate(texts) if text in language.which_words][:2]
        focus: list[int] = []
        for start in asking:
            ahead = range(start + 1, min(start + 8, len(texts)))
            focus += [at for at in ahead if texts[at] not in language.small_words][:_FOCUS_WORDS]
        return focus

    @cached_property
    def subject(self) -> frozenset[str]:
        """The stems of the words that say what is asked for."""
        language, found = self.language, set[str]()
        for before, at in pairwise([0, *self._focus] if "object" not in self.asks else ()):
            between = self.texts[before + 1 : at] if found else ()
            if between and between[0] not in language.possessives:
                break
            found |= stems(language, self.texts[at])
        return frozenset(found)

    @cached_property
    def asks(self) -> frozenset[str]:
        """The cues and roles that say what sort of answer is wanted."""
        language, texts = self.language, self.texts
        found: set[str] = set()
        for at in range(len(texts)):
            cue, length = language.cues.match(texts, at)
            if not cue:
                continue
            if cue == "deed":
                kinds = (tags(language, texts[n]) - {"language"} for n in self._focus if n < at)
                cue, counts = "person", at in self._focus and not any(kinds)
            elif cue in ("year", "day", "century"):
                counts = at == 0 or at in self._focus or texts[at - 1] in language.small_words
                counts = counts and (cue != "day" or at in self._focus[:1])
            else:
                opens = at < _OPENING_WORDS or self.tokens[at].gap.strip() != ""
                counts = opens or length > 1 or at + 1 == len(texts) or cue not in _OPENING_CUES
            if counts:
                found.add(cue)
        found |= {wider for cues, wider in _IMPLIED.items() if found.issuperset(cues.split())}
        for at in self._focus:
            roles = tags(language, texts[at]) & {"calling", "title", "work", "place", "species"}
            if len(texts[at]) > 6 and texts[at].endswith(language.calling_endings):
                roles = roles or frozenset(("calling",))
            following = tags(language, texts[at + 1]) if texts[at + 1 :] else frozenset()
            if roles and not ("work" in roles and following & {"calling", "species"}):  # film star
                found |= {"person" if role in ("calling", "title") else role for role in roles}
                break
        return frozenset(found)

    @cached_property
    def wants_title(self) -> bool:
        """Whether a comma, slash or "or" is likely to be part of the answer: "Trick or treat"."""
        or_words = self.language.or_words
        alike = sum("/" in o or not or_words.isdisjoint(o.split()) for o in self._options)
        return alike > 1 or not self.asks.isdisjoint(("work", "saying"))

    @cached_property
    def wants_a_kind(self) -> bool:
        """As in "Which animal...?" and "Which organs...?", where a capital makes no name."""
        is_plural = any(re.fullmatch("[a-z]+[si]", self.tokens[at].raw) for at in self._focus[:1])
        return "species" in self.asks or (is_plural and not self.asks & {"person", "place"})

    @cached_property
    def is_about_ruler(self) -> bool:
        return any("ruler" in tags(self.language, text) for text in self.texts)

    @cached_property
    def asks_two_things(self) -> bool:
        """As in "Name the artist and the song" and "Who wrote it, and when?"."""
        language, texts = self.language, self.texts
        for at in (at for at, text in enumerate(texts[:-1]) if text in language.and_words - {"a"}):
            after = next((t for t in texts[at + 1 :] if t not in language.small_words), "")
            is_noun = after != texts[at + 1] or after == texts[-1] or tags(language, after)
            asks = language.cues.get((after,)) in ("person", "time", "where")
            asks = asks or after in language.which_words - {"this"}
            if asks or (is_noun and ([at - 1] == self._focus[:1] or len(texts) < 5)):
                return True
        return False

    @cached_property
    def wants_several(self) -> bool:
        """As in "Which two countries...?"."""
        if self.asks_two_things or "several" in self.asks:
            return True
        texts = [self.texts[at] for at in self._focus]
        numerals = [self.language.numerals.get(text) for text in texts]
        counts = [numeral.value for numeral in numerals if numeral and not numeral.ordinal]
        return any(1 < count < 10 for count in counts) or any(t in tuple("2345") for t in texts)

    @cached_property
    def unit(self) -> str:
        """The unit that the answer is wanted in: "How many metres...?", "..., in metres?"."""
        places = [*self._focus[:1], *(at + 1 for at, text in enumerate(self.texts) if text == "in")]
        units = (unit_at(self.texts, at, self.language)[0] for at in places)
        return next(filter(None, units), "")

    @cached_property
    def offered(self) -> frozenset[str]:
        """The stems of the words that tell apart the choices of "A, B or C?"."""
        language, texts = self.language, self.texts
        ors = [at for at, text in enumerate(texts) if at > 0 and text in language.or_words]
        if not ors:
            return frozenset()
        after = [text for text in texts[ors[-1] + 1 :] if text not in language.small_words][:3]
        before = [at for at in range(ors[-1]) if texts[at] not in language.small_words]
        listed = [at for at in before[-6:-1] if "," in self.tokens[at + 1].gap]
        choices = [*after, *(texts[at] for at in (*listed, *before[-max(1, len(after)) :]))]
        distinct = [text for text in choices if choices.count(text) == 1]
        return frozenset().union(*(stems(language, text) for text in distinct))
