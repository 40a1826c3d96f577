"""The ways in which an answer key can be read (rule P6)."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from decks.judging.findings import Grade
from decks.judging.languages.base import KINDS, tags
from decks.judging.languages.frequencies import EVERYDAY, FAMILIAR, frequency
from decks.judging.phrases import Phrase, read_phrase
from decks.judging.questions import Question
from decks.judging.spelling import Likeness, likeness
from decks.judging.synonyms import reworded
from decks.judging.tokens import Token, tokenise

_MARKS = re.compile(r'[(\[,;/|"”]| - ')
BRACKET = re.compile(r"[(\[]([^()\[\]]*)(?:[)\]]|$)")
_PLURAL_BRACKET = re.compile(r"(?<=\w)\((e?s)\)")
_NICKNAME = re.compile(r'(?<=\w )["“„](\w+)["”](?= \w)')
_REMARK = re.compile(r"(?<!\d),|,(?!\d)|;|(?<!\d) - | - (?!\d)")
_PLACES = frozenset(("country", "region", "city", "continent"))


class Part(Enum):
    WHOLE = auto()
    CORE = auto()  # without its extra information, or one of its alternatives
    ASIDE = auto()  # the extra information alone


@dataclass(slots=True, eq=False)
class Reading:
    phrase: Phrase
    part: Part
    whole: Phrase
    at_best: Grade = Grade.RIGHT  # less, where this may be only a piece of the answer


def split_alternatives(tokens: list[Token], question: Question) -> list[list[Token]]:
    """Cut at each "or", and at each slash but those of 1/2, km/h and AC/DC."""
    or_words = question.language.or_words
    parts: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        before = tokens[at - 1]
        inside = parts[-1] and at + 1 < len(tokens)
        if inside and token.text in or_words and "'" not in tokens[at + 1].gap[:1]:
            parts.append([])
            continue
        if parts[-1] and ("/" in token.gap or "|" in token.gap):
            short = max(len(before.text), len(token.text)) <= 2 or len(token.text) == 1
            if " " in token.gap or not (short or (before.is_digits and token.is_digits)):
                parts.append([])
        parts[-1].append(token)
    return parts


def split_items(tokens: list[Token], question: Question) -> list[list[Token]]:
    """Cut at each "and", comma and bracket."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text in question.language.and_words or not {*token.gap}.isdisjoint(",;()"):
            parts.append([])
        if token.text not in question.language.and_words:
            parts[-1].append(token)
    return [part for part in parts if part]


def _without_remark(text: str, question: Question) -> str:
    """What stands before the comma, unless the commas part the items of a list or of a date."""
    head, *rest = _REMARK.split(text)
    if not rest or question.wants_several:
        return text
    language = question.language
    head_words = [token.text for token in tokenise(head, language)]
    tail = tokenise(" ".join(rest), language)
    if not head_words or not tail:
        return text
    is_long = len(rest) > 1 and "place" not in question.asks
    is_list = is_long or any(token.text in language.and_words for token in tail)
    is_dated = head_words[-1][0].isdigit() or any(word in language.months for word in head_words)
    continues = is_dated and (tail[0].is_digits or tail[0].text in language.months)
    same_kind = len(head_words) == len(tail) == 1 and "colour" in tags(language, tail[0].text)
    is_choice = any(token.text in language.or_words for token in tail[1:])
    if is_choice and question.wants_title:
        return text
    if is_choice or (len(rest) == 1 and tail[0].text in language.or_words):
        return " / ".join([head, *rest]).replace(f" /  {tail[0].raw} ", " / ", not is_choice)
    return text if is_list or continues or same_kind else head


def _without_remark_is(core: str, text: str, question: Question) -> Grade:
    """How sure "Paris" is for "Paris, France", and "Good Morning" for "Good Morning, Vietnam"."""
    language = question.language
    remark = read_phrase(tokenise(text.removeprefix(core), language), language)
    if not text.startswith(core) or not remark.terms:
        return Grade.RIGHT
    if question.wants_title and not remark.has_number:
        return Grade.DOUBTFUL
    if remark.negated:
        return Grade.PROBABLE  # "Shaken, not stirred"
    places = remark.content[-1].tags & _PLACES or question.asks & {"place", "person"}
    return Grade.RIGHT if places or not remark.terms[0].capitalised else Grade.PROBABLE


def _are_one_thing(one: Phrase, other: Phrase, question: Question) -> bool:
    language = question.language
    if any(
        likeness(a.text, b.text, (a.raw, b.raw), language) >= Likeness.PROBABLE
        and frequency(language.code, a.text) < EVERYDAY
        for a in one.content
        for b in other.content
    ):
        return True
    names = [term.stems for term in other.content]
    return any(
        len(phrase.content) == len(names)
        and all(term.stems & stems for term, stems in zip(phrase.content, names, strict=True))
        for phrase in reworded(one, other, language)
    )


def _alternative_is(tokens: list[Token], pieces: list[Phrase], question: Question) -> Grade:
    """How sure "Puma" is for "Puma or cougar", and "Trick" for "Trick or treat"."""
    one, other = pieces[:2]
    if one.negated != other.negated:
        return Grade.DOUBTFUL
    sure_words = question.language.sure_or_words
    if any(t.gap.strip() == "|" or t.gap == " / " or t.text in sure_words for t in tokens):
        return Grade.RIGHT
    if _are_one_thing(one, other, question):
        return Grade.RIGHT
    if question.wants_title:
        return Grade.DOUBTFUL
    alike = one.content[-1].tags & other.content[-1].tags & KINDS
    if alike or (one.has_number and other.has_number):
        return Grade.RIGHT
    # A saying sets two plain words side by side. Of two names for a thing, one is seldom heard.
    zipf = min(frequency(question.language.code, t.text) for t in one.content + other.content)
    return Grade.DOUBTFUL if len(pieces) == 2 and zipf >= FAMILIAR - 0.5 else Grade.PROBABLE


def read_key(text: str, question: Question, *, listed: bool = False) -> list[Reading]:
    """Every reading of one tidy answer, the whole of it first. A `listed` one is a list's item."""
    language = question.language
    if _PLURAL_BRACKET.search(text):
        forms = (_PLURAL_BRACKET.sub(ending, text) for ending in ("", r"\1"))
        return [reading for form in forms for reading in read_key(form, question, listed=listed)]
    whole = read_phrase(tokenise(text, language), language)
    readings = [Reading(whole, Part.WHOLE, whole)]
    if not _MARKS.search(text) and language.or_words.isdisjoint([t.text for t in whole.tokens]):
        return readings
    seen = {"", whole.squashed}

    def add(tokens: list[Token], part: Part, at_best: Grade = Grade.RIGHT) -> None:
        found = [(read_phrase(tokens, language), at_best)]
        if len(cut := split_alternatives(tokens, question)) > 1:
            pieces = [read_phrase(piece, language) for piece in cut]
            sure = Grade.RIGHT if listed else _alternative_is(tokens, pieces, question)
            found += [(piece, min(at_best, sure)) for piece in pieces]
        for phrase, grade in found:
            if phrase.squashed not in seen:
                seen.add(phrase.squashed)
                readings.append(Reading(phrase, part, whole, grade))

    bare = _NICKNAME.sub("", BRACKET.sub(" ", text))
    core = _without_remark(bare, question)
    if text != bare != core:
        add(tokenise(bare, language), Part.CORE)
    if nickname := _NICKNAME.search(text):
        add(tokenise(text[nickname.start() :], language), Part.CORE)
    add(tokenise(core, language), Part.CORE, _without_remark_is(core, bare, question))
    for aside in BRACKET.findall(text):
        tokens = tokenise(aside, language)
        is_alias = len(tokens) > 1 and tokens[0].text in language.alias_words
        while len(tokens) > 1 and tokens[0].text in language.alias_words:
            tokens = tokens[1:]
        add(tokens, Part.CORE if is_alias else Part.ASIDE)
    return readings
