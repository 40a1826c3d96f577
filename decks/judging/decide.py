"""From a typed answer to a verdict."""

from decks.judging.amounts import in_unit
from decks.judging.answers import (
    is_only_talk,
    last_thought,
    means_none,
    unstretched,
    with_numbers_mended,
    without_flourishes,
    without_lead_ins,
)
from decks.judging.card import STRICTEST, Card, card_for
from decks.judging.compare import compare_synonyms
from decks.judging.findings import ADDS, DOUBTFUL, SAME, SIMILAR, WRONG, Finding, Grade, best_of
from decks.judging.items import weigh_items
from decks.judging.keys import split_alternatives, split_items
from decks.judging.languages import LANGUAGES
from decks.judging.languages.frequencies import frequency
from decks.judging.people import names_of_person
from decks.judging.phrases import Phrase, read_phrase
from decks.judging.symbols import spelt_out, with_symbols_named
from decks.judging.talk import Talk
from decks.judging.tokens import Token, squash, tidy, tokenise
from decks.judging.verdicts import AnswerKey, Judgement, Reason, Strictness, Verdict
from decks.judging.writing import is_mostly_signs, is_punctuated_otherwise, writing_allows

MOST_CHARACTERS = 300
_MOST_ALTERNATIVES = 4
_AT_BEST = {"sure": SAME, "right": ADDS, "doubtful": DOUBTFUL}  # by what the talk comes to
_ZERO = [Token("0", "0", "")]


def _is_echo(card: Card, answer: Phrase) -> bool:
    """Whether the answer has only words of the question, while the key has others."""
    question = card.question
    small, joining = card.language.small_words, card.language.and_words

    def is_in_question(phrase: Phrase) -> bool:
        texts = {token.text for token in phrase.tokens}
        return (texts - small - joining or texts) <= question.words

    if card.items or not is_in_question(answer):
        return False
    is_choice = any(question.offered & {term.text, *term.stems} for term in answer.content)
    return not (is_choice or any(is_in_question(reading.phrase) for reading in card.right))


def _alternatives(card: Card, tokens: list[Token]) -> list[list[Token]]:
    """The answers of "Paris or Rome", "Paris/Rome" and "Paris, maybe Rome"."""
    language = card.language
    an_or = next(iter(language.or_words), "")
    marked = [t._replace(text=an_or) if t.text in language.second_thoughts else t for t in tokens]
    return split_alternatives(marked, card.question)


def _find(card: Card, tokens: list[Token]) -> tuple[list[Phrase], list[Finding]]:
    """The readings of one typed answer, and every way in which they match the key."""
    language = card.language
    steps = without_lead_ins(tokens, language, card.own_words)
    answers = [read_phrase(step, language) for step in steps]
    if means_none(answers[-1], card.question):
        answers.insert(0, read_phrase(_ZERO, language))
    findings = card.findings(card.right, answers)
    has_number = any(reading.phrase.has_number for reading in card.right)
    mended = has_number and not findings and with_numbers_mended(answers[-1].tokens, language)
    for found in card.findings(card.right, [mended]) if mended else ():
        if found.grade is Grade.RIGHT:
            distance = max(found.distance, 0) + 1
            findings.append(found._replace(misspelt=True, distance=distance, reason=Reason.TYPO))
    if all(found.grade < Grade.PROBABLE for found in findings):
        for reading in card.right:
            findings += compare_synonyms(reading, answers[-1], card.question)
    return answers, findings


def _names_a_wrong_option(card: Card, answer: Phrase) -> bool:
    """Whether a wrong option stands in the answer beside the right one."""
    right = {stem for r in card.right for t in r.phrase.terms for stem in t.stems or [t.text]}
    added = {stem for term in answer.content for stem in term.stems or [term.text]} - right
    for reading in card.wrong:
        own = [t.stems or {t.text} for t in reading.phrase.content if t.text not in right]
        own = own[-1:] if names_of_person(reading.phrase, card.question) else own
        if own and all(stems & added for stems in own):
            return True
    return False


def _against_wrong_options(
    card: Card, answers: list[Phrase], given: str, findings: list[Finding]
) -> list[Finding]:
    """Strike out what fits a wrong option as well as it fits the key.

    A margin is the players' own agreement, so it holds even for a number among the wrong options.
    """
    by_margin = [found for found in findings if found.needs_margin]
    ours = best_of([found for found in findings if not found.needs_margin])
    if given in card.wrong_texts:
        return by_margin
    if ours.reason is Reason.EXACT:
        return findings
    if _names_a_wrong_option(card, answers[-1]) and len(answers[-1].content) > 1:
        return by_margin if ours.distance > 0 else findings
    theirs = best_of([f for f in card.findings(card.wrong, answers) if not f.needs_margin])
    if not ours.grade or theirs.rank < ours.rank:
        return findings
    if theirs.grade is Grade.RIGHT and theirs.rank > ours.rank:
        return by_margin
    return [found if found.needs_margin else found.capped(DOUBTFUL) for found in findings]


def _why_wrong(card: Card, answer: Phrase, strictness: Strictness) -> Reason:
    """The reason for a rejection, which is the same for a near miss as for a wild guess."""
    if len(_alternatives(card, answer.tokens)) > 1:
        return Reason.HEDGED
    if answer.negated and len(answer.content) > 1:
        return Reason.NEGATED
    if any(term.number for term in answer.content):
        has_margin = (strictness.year_margin or strictness.number_margin) and not answer.content[1:]
        return Reason.OUTSIDE_MARGIN if has_margin else Reason.DIFFERENT
    if _is_echo(card, answer):
        return Reason.REPEATS_QUESTION
    one_name = sum(len(t.text) > 1 and "title" not in t.tags for t in answer.content) <= 1
    people = (names_of_person(reading.phrase, card.question) for reading in card.right)
    if strictness.names == "full" and one_name and any(people):
        return Reason.FULL_NAME_NEEDED
    return Reason.DIFFERENT if strictness.typos else Reason.NOT_AS_SPELT


def _findings(card: Card, given: str, tokens: list[Token]) -> tuple[Phrase, list[Finding]]:
    """One answer without its lead-ins, and the findings that survive every guard."""
    answers, findings = _find(card, tokens)
    plain = answers[-1]
    if findings and best_of(findings).reason is not Reason.EXACT:
        if (count := len(_alternatives(card, plain.tokens))) > 1:
            # An "or" is a hedge unless it is the key's own.
            own = any(len(_alternatives(card, r.phrase.tokens)) >= count for r in card.right)
            is_slashed = card.language.or_words.isdisjoint(token.text for token in plain.tokens)
            own = own or (is_slashed and any(r.phrase.joined for r in card.right))  # "blue/white"
            findings = [f for f in findings if own and f.grade is Grade.RIGHT]
        elif _is_echo(card, plain):
            findings = [found for found in findings if found.needs_margin]
        if "spelling" in card.question.asks:
            findings = [found for found in findings if not found.misspelt]
    if findings and card.wrong_texts:
        findings = _against_wrong_options(card, answers, given, findings)
    if findings:
        same = [r for r in card.right if r.phrase.squashed == plain.squashed] or card.right
        asked = card.question, card.writing_counts
        most = writing_allows(same[0].phrase, plain, *asked)
        if most is not SAME:  # another accepted answer may be written as this one is
            most = best_of([writing_allows(reading.phrase, plain, *asked) for reading in same])
        if "full_name" in card.question.asks:  # no pet form, and no guess at an initial
            findings = [f.capped(DOUBTFUL) if f.short_name else f for f in findings]
            findings = [f if f.misspelt or f.distance <= 0 else f.capped(SIMILAR) for f in findings]
        findings = [found.capped(most) for found in findings]
    return plain, findings


def _best(card: Card, strictness: Strictness, tokens: list[Token]) -> Finding:
    return best_of([f for f in _findings(card, "", tokens)[1] if f.stands_under(strictness)])


def _weigh_each(card: Card, strictness: Strictness, answer: Phrase, *, exactly: bool) -> Finding:
    """Several answers at once are as good as the worst of them: "Holland/Netherlands"."""
    choices = _alternatives(card, answer.tokens)
    parts = [item for choice in choices for item in split_items(choice, card.question)]
    if not 1 < len(parts) <= _MOST_ALTERNATIVES:
        return WRONG
    if exactly and not {*map(squash, parts)} <= {r.phrase.squashed for r in card.right}:
        return WRONG
    worst = SAME
    for part in reversed(parts):  # the last is the likeliest to be no answer at all
        best = _best(card, strictness, part)
        if best.grade < Grade.PROBABLE or best.needs_margin or best.reason is Reason.PARTIAL:
            return WRONG
        is_cut = best.reason is Reason.EQUIVALENT and best.distance >= 1  # "Kansas City, Kansas"
        worst = worst.capped(ADDS if is_cut else best)
    return worst


def _weigh_core(card: Card, strictness: Strictness, tokens: list[Token]) -> Finding:
    """The part of some talk that may be the answer. Another spelling or a shorter name will do."""
    best = _best(card, strictness, tokens)
    is_name = "person" in card.question.asks and (best.short_name or best[:2] == ADDS[:2])
    return best if best.grade is Grade.RIGHT or best.reason is Reason.SIMILAR or is_name else WRONG


def _is_in_span(card: Card, answer: Phrase) -> bool:
    """Whether the answer is one number, inside the margin that the key or the question sets."""
    number = answer.content[0].number
    if not card.key.span or not number or (value := in_unit(number, card.key.unit)) is None:
        return False
    low, high = card.key.span
    rest = all(not term.number and card.question.gives(term) for term in answer.content[1:])
    eras = {term.number.era for term in card.right[0].phrase.content if term.number}
    return rest and number.era in {"", *eras} and low <= value <= high


def _weigh(card: Card, strictness: Strictness, given: str, tokens: list[Token]) -> Finding:
    answer, findings = _findings(card, given, tokens)
    best = best_of([found for found in findings if found.stands_under(strictness)])
    if best.grade < Grade.RIGHT and _is_in_span(card, answer):
        return Finding(Grade.RIGHT, Reason.WITHIN_MARGIN)
    if best.grade < Grade.RIGHT and given not in card.wrong_texts:
        # An answer that already stands is worth only a quick second look.
        stands = any(f.grade is Grade.PROBABLE and f.stands_under(STRICTEST) for f in findings)
        best = best_of([best, _weigh_each(card, strictness, answer, exactly=stands)])
        if card.items:
            listed = [weigh_items(card, strictness, answer.tokens)]
            best = best_of([best, *_against_wrong_options(card, [answer], given, listed)])
    is_open = best.grade < Grade.PROBABLE or best.reason is Reason.EXTRA_WORDS
    is_open = is_open and len(answer.tokens) > 1 and given not in card.wrong_texts
    if is_open and card.near(answer, card.right):
        talk = Talk(card, answer.tokens)
        if (outcome := talk.outcome()) == "elsewhere":
            best = best.capped(DOUBTFUL)
        elif best.grade < Grade.PROBABLE and outcome in _AT_BEST:
            core = _weigh_core(card, strictness, talk.core)
            best = best_of([best, core.capped(_AT_BEST[outcome])])
    return best if best.grade else Finding(Grade.WRONG, _why_wrong(card, answer, strictness))


def _weigh_talk(card: Card, strictness: Strictness, given: str) -> Finding:
    """Judge the answer that a text comes to, past its symbols, stretches and second thoughts."""
    language, own = card.language, card.own_words
    signs = [text for text in card.key.answers if is_mostly_signs(text)]
    talk, _, last = given.rpartition(" ")
    is_last = last in signs and talk[-1:].isalpha() and is_only_talk(talk, language)
    if is_last or given.replace(" ", "") in signs:
        return SAME
    text = without_flourishes(with_symbols_named(given, card.question), language, own)
    tokens = tokenise(text, language)
    texts = tuple([token.text for token in tokens])
    if not texts or (texts in language.passes and not own.issuperset(texts)):
        return Finding(Grade.WRONG, Reason.EMPTY) if texts else WRONG  # "no idea" is no "no"
    if "spelling" not in card.writing_counts:
        tokens = [unstretched(token, language, own) for token in tokens]
    taken_back, tokens = last_thought(tokens, language, own)
    found = _weigh(card, strictness, given, tokens)
    is_strict = found.grade and "spelling" in card.writing_counts
    is_respelt = is_strict and is_punctuated_otherwise(card.key.answers, given)
    if is_respelt or (found.grade and len(signs) == len(card.right_texts)):
        return DOUBTFUL
    if not found.grade and taken_back and not Talk(card, tokens).is_another_answer():
        # "Paris, sorry for the spelling" takes nothing back.
        return DOUBTFUL if _weigh_core(card, strictness, taken_back).grade else found
    return found


def _names_the_sign(card: Card, given: str) -> bool:
    """As "hash" does #, unless the question has given that name away."""
    language, sign = card.language, card.right_texts[0]
    names = [n for n in language.long_forms.get(sign, ()) if sign in language.symbols.get(n, "")]
    names = [name for name in names if not card.question.words.issuperset(name.split())]
    cards = (card_for(AnswerKey(name, language=language.code)) for name in names)
    return any(_weigh_talk(each, STRICTEST, given).grade >= Grade.PROBABLE for each in cards)


def judge(key: AnswerKey, strictness: Strictness, given: str) -> Judgement:
    """Mark one typed answer."""
    card = card_for(key)
    if len(given) > MOST_CHARACTERS + 2 * max(map(len, card.right_texts)):
        return Judgement(Verdict.REJECT, False, Reason.TOO_LONG)
    given = tidy(given)
    if not given:
        return Judgement(Verdict.REJECT, False, Reason.EMPTY)
    is_same = given.casefold() in map(str.casefold, card.right_texts)
    if given in card.right_texts or (is_same and card.writing_counts.isdisjoint(("case", "short"))):
        return Judgement(Verdict.ACCEPT, True, Reason.EXACT)
    found = _weigh_talk(card, strictness, given)
    found = SIMILAR if not found.grade and given[1:] and _names_the_sign(card, given) else found
    if found.grade < Grade.PROBABLE and strictness.typos and given not in card.wrong_texts:
        in_full = spelt_out(given, card.language, card.own_words)
        if in_full != given and card.writing_counts <= {"short", "translation"}:
            second = _weigh_talk(card, strictness, in_full)
            found = SIMILAR if second.grade is Grade.RIGHT or second[:2] == SIMILAR[:2] else found
    verdict = {Grade.RIGHT: Verdict.ACCEPT, Grade.WRONG: Verdict.REJECT}.get(found.grade)
    reason = Reason.UNSURE if found.grade is Grade.DOUBTFUL else found.reason
    return Judgement(verdict or Verdict.REFER, found.grade >= Grade.PROBABLE, reason)


def load_word_lists() -> None:
    """Takes about a second, which the first answers would otherwise have to wait."""
    for code in LANGUAGES:
        frequency(code, "word")  # these first, which leaves less memory in use
    for code in LANGUAGES:
        key = AnswerKey("Łódź Castle (1 km) and more", (), (), "Which castle?", code)
        for given in ("Ten forts", "lodź kastel"):
            judge(key, Strictness(), given)
        judge(AnswerKey("1", language=code), Strictness(), "12 kilometerz")
