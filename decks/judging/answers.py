"""From what was typed on a phone to the answer that was meant."""

import re
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from decks.judging.languages.base import Language
from decks.judging.languages.frequencies import frequency
from decks.judging.numbers import roman_value
from decks.judging.phrases import Phrase, read_phrase
from decks.judging.questions import Question
from decks.judging.tokens import Token, tokenise

_LONGEST_LEAD_IN = 5
_SHORTEST_MENDED = 5
_MOST_STRETCHES = 3
_STRETCH = re.compile(r"([a-z])\1{2,}")
_LAUGHTER = re.compile(r"a?(?:h+[ae]+){2,}h*|x+d+|l+o+l+")
_BREAK = re.compile(r"[,.;:!?()-]")
_FLOURISH = re.compile(r"^[Qq]? ?\d\d?[.):] (?!\d|.*\d[.)])|(?: <3| [:;]-?[DPp]|(?<=!)[!1]+)$")
_NUMBERED = re.compile(r"1[.)]\D+2[.)]")
_ITEM_NUMBER = re.compile(r",? ?\b\d[.)] ?")
_NOTHING: frozenset[str] = frozenset()


def is_only_talk(text: str, language: Language) -> bool:
    """Whether a text has no words but lead-ins."""
    with_answer = [*tokenise(text, language), Token("0", "0", " ")]
    return len(without_lead_ins(with_answer, language)[-1]) == 1


def unstretched(token: Token, language: Language, own: frozenset[str]) -> Token:
    """ "Pariiiis" as "Paris". `own` are the key's words, here and below."""
    text = token.text
    if text in own or token.is_digits:
        return token
    if _LAUGHTER.fullmatch(text):
        return token._replace(text="haha")
    pieces = _STRETCH.split(text)
    is_initials = len(set(text)) == 1 or (len(text) < 5 and token.raw.isupper())
    if not 0 < len(pieces) // 2 <= _MOST_STRETCHES or is_initials or roman_value(text):
        return token
    choices = [(piece, piece * 2) if at % 2 else (piece,) for at, piece in enumerate(pieces)]
    words = map("".join, product(*choices))
    best = max(words, key=lambda word: (word in own, frequency(language.code, word)))
    is_slip = best not in own and any(OSA.distance(text, word) == 1 for word in own)
    return token if is_slip else token._replace(text=best, raw=best)


def _less_one_lead_in(tokens: list[Token], language: Language, own: frozenset[str]) -> list[Token]:
    texts = tuple([token.text for token in tokens])
    most = 0 if texts in language.compounds else _LONGEST_LEAD_IN  # a think tank is no tank
    for size in range(min(most, len(tokens) - 1), 0, -1):
        if texts[:size] in language.lead_ins and texts[size - 1] not in own:
            return tokens[size:]
        is_word = size > 1 or len(texts[-1]) > (2 if texts[-1] in language.small_words else 1)
        if texts[-size:] in language.lead_ins and is_word and texts[-1] not in own:
            return tokens[:-size]
    for at, text in enumerate(texts[:-1][:3]):  # "Dave says"
        if text in own or (at and tokens[at].gap.strip()):
            break
        if text in language.reports:
            return tokens[at + 1 :]
    return tokens


def without_lead_ins(
    tokens: list[Token], language: Language, own: frozenset[str] = _NOTHING
) -> list[list[Token]]:
    """The answer after each lead-in in turn is taken off: "I think | it's | Paris | maybe"."""
    steps = [tokens]
    while (shorter := _less_one_lead_in(steps[-1], language, own)) is not steps[-1]:
        steps.append(shorter)
    # A title may begin like a lead-in, so the last steps are all worth trying.
    return steps if len(steps) <= 3 else [steps[0], *steps[-2:]]


def without_flourishes(text: str, language: Language, own: frozenset[str]) -> str:
    """Less a smiley, any numbering, and the tag of "Verdi, no?", which denies nothing."""
    if not any(word[0].isdigit() for word in own):
        text = _FLOURISH.sub("", text) or text
        if _NUMBERED.match(text):
            text = _ITEM_NUMBER.sub(", ", text)[2:]
    rest, _, last = text.rstrip("?! ").rpartition(" ")
    is_tag = text.endswith("?") and last.lower() in language.question_tags - own
    return rest if is_tag and rest else text


def last_thought(
    tokens: list[Token], language: Language, own: frozenset[str] = _NOTHING
) -> tuple[list[Token], list[Token]]:
    """What was taken back and what stands: "Kyoto, no wait, Tokyo"."""
    plain = without_lead_ins(tokens, language, own)[-1]
    texts = tuple([token.text for token in plain])
    denies = bool(texts) and texts[0] in language.negations
    for end in range(len(plain) - 1, 0, -1):
        last, following = texts[end - 1], plain[end]
        if last in own:
            continue
        if last in language.negations:
            # Not the "no" of "no idea", "No Woman No Cry" or "symphony no 5".
            numbers = following.is_digits and end > 1 and not plain[end - 2].is_digits
            chats = texts[end - 1 : end + 1] in language.lead_ins
            chats = chats or texts[end - 2] in language.contrasts | language.and_words  # "but no"
            is_bare = (last,) in language.corrections and end > 1 and not (denies or chats)
            size = int((bool(_BREAK.search(following.gap)) or is_bare) and not numbers)
        else:
            sizes = range(min(3, end) if end > 1 or len(last) > 2 else 0, 0, -1)  # JK Rowling
            size = next((n for n in sizes if texts[end - n : end] in language.corrections), 0)
        if size:
            return plain[: end - size], plain[end:]
    return [], tokens


def with_numbers_mended(tokens: list[Token], language: Language) -> Phrase | None:
    """The answer with a typo in a number word or a month put right, if it has one."""
    mended = []
    for token in tokens:
        text = token.text
        is_known = text in language.numerals or text in language.months
        if len(text) >= _SHORTEST_MENDED and not is_known:
            near = process.extract(text, language.mendable, scorer=OSA.distance, score_cutoff=1)
            meanings = {language.numerals.get(word) or language.months[word] for word, _, _ in near}
            if len(meanings) == 1:
                text = near[0][0]
        mended.append(token._replace(text=text))
    return read_phrase(mended, language) if mended != tokens else None


def means_none(phrase: Phrase, question: Question) -> bool:
    """Whether it answers "How many legs has a snake?" with "no legs"."""
    rest = (term for term in phrase.content if term.text not in question.language.negations)
    is_denial = phrase.negated and "count" in question.asks and len(phrase.terms) > 1
    return is_denial and all(not term.number and question.gives(term) for term in rest)
