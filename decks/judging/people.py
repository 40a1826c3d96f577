"""People's names: surnames, initials, titles and pet forms (rules P6 and Q3)."""

from itertools import takewhile

from decks.judging.alignment import Alignment
from decks.judging.findings import ADDS, CONTRADICTS, DOUBTFUL, PARTIAL, WRONG, Finding, Grade
from decks.judging.languages.common import GIVEN_NAMES, KNOWN_BY_FIRST, NAMES, OTHER_FORMS
from decks.judging.languages.frequencies import FAMILIAR, frequency, may_be_name
from decks.judging.phrases import Phrase, Term
from decks.judging.questions import Question
from decks.judging.spelling import skeletons
from decks.judging.verdicts import Reason

SUFFIXES = frozenset(("junior", "senior"))
_FIRST_NAMES_ALONE = frozenset(first for first, _ in KNOWN_BY_FIRST)
_PARTICLES, _PARTS = NAMES.particles, NAMES.particles | SUFFIXES
_MOST_NAMES = 5
_SHORTENED = Finding(Grade.RIGHT, Reason.EQUIVALENT, 0.5)
_PET_FORM = Finding(Grade.PROBABLE, Reason.SIMILAR, 1)
_PART_OF_NAME = Finding(Grade.PROBABLE, Reason.PARTIAL, 2, short_name=True)


def is_given_name(term: Term) -> bool:
    return not term.stems.isdisjoint(GIVEN_NAMES)


def is_famous(term: Term) -> bool:
    return not term.stems.isdisjoint(NAMES.surnames)


def adds_a_rival(extra: list[Term], shared: list[Term], answer: Phrase, question: Question) -> bool:
    """Whether an added word is a second answer: Mozart Haydn, "saffron turmeric"."""
    name, language = shared[-1], question.language
    is_known = is_famous(name) or name.text in _FIRST_NAMES_ALONE
    for term in extra:
        if term.number or term.text in _PARTS or (name.text, term.text) in KNOWN_BY_FIRST:
            continue
        after = answer.terms.index(term) - answer.terms.index(name)
        is_middle_name = after < 0 and is_given_name(answer.content[0])
        if (is_known and is_famous(term) and not is_middle_name) or "team" in term.tags:
            return True
        if after != 1 or (is_given_name(term) and term.text not in _FIRST_NAMES_ALONE):
            continue
        # A given name or a town is rightly followed by more: Donna Summer, Denver Broncos.
        is_town = name.tags & {"city", "region"} and "place" not in question.asks
        goes_on = is_given_name(name) or is_town or term.tags & {"country", "region"}
        # A word for the answer's class would be a commoner one.
        is_rare = frequency(language.code, term.text) < FAMILIAR and len(answer.terms) == 2
        is_noun = is_rare and not term.text.endswith(language.adjective_endings)
        if (is_known and len(shared) == 1) or (is_noun and not (goes_on or name.number)):
            return True
    return False


def names_of_person(phrase: Phrase, question: Question) -> list[Term]:
    """The forenames and surname of a key that names one person; otherwise nothing."""
    names = [term for term in phrase.content if term.text not in SUFFIXES]
    is_person = "person" in question.asks
    while len(names) > 1 and not names[0].tags.isdisjoint(("title", "calling")):
        is_person |= names.pop(0).text not in NAMES.saints
    # The numeral of Jan III Sobieski is like a middle name.
    names = [t for t in names if not (t.number and t.number.ordinal) or t in (names[0], names[-1])]
    if not 2 <= len(names) <= _MOST_NAMES or any("/" in token.gap for token in phrase.tokens):
        return []
    first, *middle, last = names
    between = phrase.terms[phrase.terms.index(first) : phrase.terms.index(last)]
    if first.item != last.item or any(t.small and t.text not in _PARTICLES for t in between):
        return []  # Joan of Arc has no surname
    is_spelt = all(t.text.isalpha() and (not t.number or t.text in GIVEN_NAMES) for t in names)
    is_surname = last.text[1:] and "epithet" not in last.tags and not last.number
    is_thing = last.tags & {"generic", "qualifier"} or "work" in question.asks
    if is_given_name(first) or len(first.text) == 1:
        is_person = (is_person or not is_thing) and (first.capitalised or not first.number)
    else:
        is_person = is_person or (is_famous(last) and not is_thing)
        is_person &= all(t.capitalised for t in names) and not first.tags & {"generic", "qualifier"}
    names = [first, *(t for t in middle if t.text not in _PARTICLES or len(t.text) == 1), last]
    is_name = is_spelt and is_surname and first.capitalised == last.capitalised
    return names if is_person and is_name else []


def _pair_forenames(names: list[Term], alignment: Alignment, code: str) -> set[Term]:
    """Pair initials and pet forms. Returns the forenames of which only an initial was typed."""
    waiting = [name for name in names[:-1] if name in alignment.missing]
    for typed in alignment.extra:
        if len(waiting) > 1 and typed.text == "".join(name.text[0] for name in waiting):
            alignment.pair(waiting, [typed], _SHORTENED)
            return set(waiting)
    for name in waiting:
        forms = frozenset().union(*(OTHER_FORMS.get(stem, ()) for stem in name.stems))
        for typed in alignment.extra:
            short, long = sorted((name.text, typed.text), key=len)
            is_form, is_cut = not forms.isdisjoint(typed.stems), long.startswith(short)
            # Bill Clinton is William and Darwin is Karol in Polish, but John Kennedy is no Jean.
            is_usual = code != "en" or {short, long} <= NAMES.english_forms
            is_sure = name.text.startswith(typed.text) or (is_usual and is_famous(names[-1]))
            is_sure = is_sure if is_form else typed.text == name.text[0]
            is_near = any(len(way) > 1 for way in skeletons(name.text) & skeletons(typed.text))
            is_near = (is_near and may_be_name(code, typed.text)) or long[:3] == short[:3]
            # An initial may be spelt out, but Fred Kennedy is not John F. Kennedy.
            fills = is_cut and len(name.text) == 1 and names[0] in {name, *alignment.pairs}
            if is_sure or is_form or fills or (is_near and not is_given_name(typed)):
                alignment.pair([name], [typed], _SHORTENED if is_sure else _PET_FORM)
                break
    return {name for name in waiting if len(alignment.pairs.get(name, name).text) == 1}


def _without_surname(
    names: list[Term], key: Phrase, alignment: Alignment, question: Question
) -> Finding:
    *forenames, surname = names
    typed = [term for term in alignment.pairs if not term.small]
    if {*typed}.isdisjoint(forenames) or any("title" not in t.tags for t in alignment.extra):
        return WRONG
    if (forenames[0].text, surname.text) in KNOWN_BY_FIRST:
        return alignment.note(_PART_OF_NAME)
    if all(is_given_name(t) or len(t.text) == 1 for t in typed if t in forenames):
        is_styled = any(term.number or term.text in NAMES.saints for term in typed)
        if is_styled or (len(typed) > 1 and question.is_about_ruler):
            return alignment.note(_PART_OF_NAME)  # Jan III, San Francesco, Stanisław August
        # With another kind of question the key may only look like a person: Lech Poznań.
        return DOUBTFUL if question.texts and "person" not in question.asks else WRONG
    # Some surnames come first or in two parts. But Martin Luther is not Martin Luther King.
    is_double = any(token.gap == "-" and token.text == surname.text for token in key.tokens)
    if not is_double and any(map(is_famous, (surname, *typed[1:]))):
        return DOUBTFUL
    return alignment.note(_PART_OF_NAME)


def _other_names(names: list[Term], answer: Phrase, alignment: Alignment, code: str) -> list[Term]:
    """The typed names that are not the key's. Before a known name, "nasz" or "dear" is none."""
    surname = alignment.pairs[names[-1]]
    before = reversed(answer.terms[: answer.terms.index(surname)])
    leading = [*takewhile(lambda term: term.item == surname.item and not term.small, before)]
    if is_given_name(names[0]) or is_famous(names[-1]):
        leading = [term for term in leading if may_be_name(code, term.text)]
    words = (t for t in alignment.extra if not (t.number or t.tags & {"title", "calling"}))
    return [term for term in words if is_given_name(term) or term in leading]


def compare_names(
    names: list[Term], key: Phrase, answer: Phrase, alignment: Alignment, question: Question
) -> Finding | None:
    """Judge a person's name. None leaves it to the general rules, with the name accounted for."""
    *forenames, surname = names
    if surname not in alignment.pairs:
        return _without_surname(names, key, alignment, question)
    if all(any(term.number for term in side) for side in (alignment.missing, alignment.extra)):
        return CONTRADICTS

    code = question.language.code
    by_initial = _pair_forenames(names, alignment, code)
    particles = _PARTICLES - GIVEN_NAMES
    alignment.extra = [t for t in alignment.extra if t.text not in particles or len(t.text) == 1]
    left_out = [name for name in forenames if name not in alignment.pairs]
    given = [name for name in forenames if name in alignment.pairs]
    strangers = _other_names(names, answer, alignment, code)
    if strangers and left_out:
        return DOUBTFUL if forenames[0] in left_out and given else CONTRADICTS
    is_shared = f"{forenames[0].text}/{surname.text}" in NAMES.namesakes
    if is_shared and (strangers or (given == forenames[:1] and left_out)):
        return DOUBTFUL  # John Adams is not John Quincy Adams
    following = answer.terms[answer.terms.index(alignment.pairs[surname]) + 1 :][:1]
    spelt_out = [alignment.pairs[name] for name in given if len(name.text) == 1]
    unknown = spelt_out if given else [t for t in alignment.extra if not question.gives(t)]
    if any(term in unknown and term.text[1:] and not is_given_name(term) for term in following):
        alignment.note(DOUBTFUL)  # a second surname: Lewis Carroll is not C. S. Lewis
    suffixes = {t.text for t in (*alignment.missing, *alignment.extra) if t.text in SUFFIXES}
    if len(suffixes) > 1:
        return WRONG
    is_unusual = given == forenames[:1] or not is_given_name(names[0])
    has_less = suffixes or (is_unusual and any(name.text[1:] for name in left_out))
    if has_less and given and not is_famous(surname):
        alignment.note(PARTIAL)  # it may be the father, or no person at all

    alignment.missing = [t for t in alignment.missing if "title" in t.tags and t not in names]
    for initial in [term for term in alignment.extra if len(term.text) == 1 and not term.number]:
        alignment.pair([], [initial], ADDS)
    in_full = any(t not in by_initial and (t is names[0] or is_given_name(t)) for t in given)
    reason = Reason.EQUIVALENT if in_full else Reason.SURNAME
    alignment.note(Finding(Grade.RIGHT, reason, len(left_out), short_name=not in_full))
    is_thing = question.texts and "person" not in question.asks and not is_famous(surname)
    is_plain = "animal" in surname.tags or (is_thing and frequency(code, surname.text) >= FAMILIAR)
    is_family = question.language.plural_articles & {*answer.leading(alignment.pairs[surname])}
    if (is_plain or (is_family and is_given_name(names[0]))) and by_initial.issuperset(given):
        alignment.note(_PART_OF_NAME)  # the Victoria Cross only looks like a person
    # Stanisław August has two given names, and Henry James only looks as if he had.
    is_forename = not given and is_given_name(surname) and not is_famous(surname)
    if is_forename and (question.is_about_ruler or question.language.declines_names):
        alignment.note(DOUBTFUL if question.is_about_ruler else _PART_OF_NAME)
    skips = left_out and given and forenames.index(left_out[0]) < forenames.index(given[-1])
    if skips and len(alignment.pairs[given[-1]].text) == 1:
        alignment.note(DOUBTFUL)  # George W. Bush is not George H. W. Bush
    return None if alignment.missing or alignment.extra else alignment.finding
