"""People's names: surnames, initials, titles and pet forms (rules P6 and Q3)."""

from itertools import takewhile

from decks.judging.alignment import Alignment
from decks.judging.findings import ADDS, CONTRADICTS, DOUBTFUL, PARTIAL, WRONG, Finding, Grade
from decks.judging.languages.frequencies import EVERYDAY, FAMILIAR, frequency, may_be_name
from decks.judging.languages.names import (
    GIVEN_NAMES,
    KNOWN_BY_FIRST,
    NAMESAKES,
    OTHER_FORMS,
    PARTICLES,
    SAINTS,
    SURNAMES,
)
from decks.judging.phrases import Phrase, Term
from decks.judging.questions import Question
from decks.judging.spelling import skeletons
from decks.judging.verdicts import Reason

SUFFIXES = frozenset(("junior", "senior"))
_FIRST_NAMES_ALONE = frozenset(first for first, _ in KNOWN_BY_FIRST)
_MOST_NAMES = 5
_SHORTENED = Finding(Grade.RIGHT, Reason.EQUIVALENT, 0.5)
_PET_FORM = Finding(Grade.PROBABLE, Reason.SIMILAR, 1)
_PART_OF_NAME = Finding(Grade.PROBABLE, Reason.PARTIAL, 2, short_name=True)


def is_given_name(term: Term) -> bool:
    return not term.stems.isdisjoint(GIVEN_NAMES)


def is_famous(term: Term) -> bool:
    return not term.stems.isdisjoint(SURNAMES)


def adds_another_name(extra: list[Term], typed: list[Term], answer: Phrase, code: str) -> bool:
    """Whether an added word is a second name: Mozart Haydn, or Martin Luther and then King."""
    name = typed[-1]
    if any("team" in term.tags for term in extra) and "city" in name.tags:
        return True
    # A given name or a town is rightly followed by more: Donna Summer, Denver Broncos.
    if answer.terms[-2:] == [name, *extra] and not (is_given_name(name) or name.tags):
        is_new = not (is_given_name(extra[0]) or extra[0].tags or extra[0].text in SUFFIXES)
        both = all(may_be_name(code, term.text) and not term.number for term in (name, *extra))
        is_plain = frequency(code, extra[0].text) >= EVERYDAY or (
            name.capitalised and not extra[0].capitalised and name is not answer.terms[0]
        )
        if is_new and both and not is_plain and name.text not in _FIRST_NAMES_ALONE:
            return True
    if not is_famous(name) and name.text not in _FIRST_NAMES_ALONE:
        return False
    for term in extra:
        if term.number or term.text in PARTICLES | SUFFIXES:
            continue
        if (name.text, term.text) in KNOWN_BY_FIRST:
            continue
        after = answer.terms.index(term) - answer.terms.index(name)
        is_forename = is_given_name(term) and term.text not in _FIRST_NAMES_ALONE
        if after == 1 == len(typed) and not is_forename:
            return True
        is_middle_name = after < 0 and is_given_name(answer.content[0])
        if is_famous(term) and not is_middle_name:
            return True
    return False


def names_of_person(phrase: Phrase, question: Question) -> list[Term]:
    """The forenames and surname of a key that names one person; otherwise nothing."""
    names = [term for term in phrase.content if term.text not in SUFFIXES]
    titled = False
    asks_who = "person" in question.asks
    while len(names) > 1 and not names[0].tags.isdisjoint(("title", "calling")):
        titled = titled or names[0].text not in SAINTS
        names = names[1:]
    # The numeral of Jan III Sobieski is like a middle name.
    names = [t for t in names if not (t.number and t.number.ordinal) or t in (names[0], names[-1])]
    if not 2 <= len(names) <= _MOST_NAMES or names[0].item != names[-1].item:
        return []
    if any("/" in token.gap for token in phrase.tokens):
        return []
    if any(not t.text.isalpha() or (t.number and t.text not in GIVEN_NAMES) for t in names):
        return []
    between = phrase.terms[phrase.terms.index(names[0]) : phrase.terms.index(names[-1])]
    if any(term.small and term.text not in PARTICLES for term in between):
        return []  # Joan of Arc has no surname
    first, *middle, last = names
    names = [first, *(t for t in middle if t.text not in PARTICLES or len(t.text) == 1), last]
    if "epithet" in last.tags or len(last.text) == 1 or first.capitalised != last.capitalised:
        return []
    if first.number or last.number:
        is_person = first.capitalised and not (last.number or last.tags)  # Primo Levi
    elif is_given_name(first) or len(first.text) == 1:
        is_thing = last.tags & {"generic", "qualifier"} or "work" in question.asks
        is_person = asks_who or not is_thing
    else:
        is_person = (
            all(term.capitalised for term in names)
            and first.tags.isdisjoint(("generic", "qualifier"))
            and (titled or asks_who or (last.text in SURNAMES and "work" not in question.asks))
        )
    return names if is_person else []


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
            # Bill Clinton is William, but nobody calls Henry Ford Harry.
            is_sure = is_cut or is_famous(names[-1]) if is_form else typed.text == name.text[0]
            is_near = any(len(way) > 1 for way in skeletons(name.text) & skeletons(typed.text))
            is_near = (is_near and may_be_name(code, typed.text)) or long[:3] == short[:3]
            # An initial may be spelt out, but Fred Kennedy is not John F. Kennedy.
            fills = is_cut and len(name.text) == 1 and names[0] in {name, *alignment.pairs}
            if is_sure or is_form or fills or (is_near and not is_given_name(typed)):
                alignment.pair([name], [typed], _SHORTENED if is_sure else _PET_FORM)
                break
    return {name for name in waiting if len(alignment.pairs.get(name, name).text) == 1}


def _is_double_surname(names: list[Term], key: Phrase) -> bool:
    """Whether a hyphen or particle joins the last name: Skłodowska-Curie, Tomasi di Lampedusa."""
    before = key.terms[key.terms.index(names[-1]) - 1]
    hyphened = any(token.gap == "-" and token.text == names[-1].text for token in key.tokens)
    return hyphened or before.text in PARTICLES


def _without_surname(
    names: list[Term], key: Phrase, alignment: Alignment, question: Question
) -> Finding:
    *forenames, surname = names
    typed = [term for term in alignment.pairs if not term.small]
    if not any(term in forenames for term in typed):
        return WRONG
    if any("title" not in term.tags for term in alignment.extra):
        return WRONG
    if (forenames[0].text, surname.text) in KNOWN_BY_FIRST:
        return alignment.note(_PART_OF_NAME)
    if all(is_given_name(t) or len(t.text) == 1 for t in typed if t in forenames):
        if any(term.number for term in typed) or (len(typed) > 1 and question.is_about_ruler):
            return alignment.note(_PART_OF_NAME)  # Jan III, Stanisław August
        # With another kind of question the key may only look like a person: Lech Poznań.
        return DOUBTFUL if question.texts and "person" not in question.asks else WRONG
    # Some surnames come first or in two parts. But Martin Luther is not Martin Luther King.
    if not _is_double_surname(names, key) and any(map(is_famous, (surname, *typed[1:]))):
        return DOUBTFUL
    return alignment.note(_PART_OF_NAME)


def _other_names(
    answer: Phrase, surname: Term, extra: list[Term], question: Question
) -> list[Term]:
    """The typed words that stand where a forename would, and are not the key's."""
    before = answer.terms[: answer.terms.index(surname)]
    leading = list(takewhile(lambda t: not t.small or t.text in PARTICLES, reversed(before)))
    return [
        term
        for term in extra
        if term.tags.isdisjoint(("title", "calling"))
        and not term.number
        and (
            (term in leading and term.item == surname.item)
            or (is_given_name(term) and not question.gives(term))
        )
    ]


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
    spelt_out = [alignment.pairs[n] for n in forenames if len(n.text) == 1 and n in alignment.pairs]
    if any(len(t.text) > 1 and t is answer.terms[-1] and not is_given_name(t) for t in spelt_out):
        alignment.note(DOUBTFUL)  # Lewis Carroll is not C. S. Lewis
    particles = PARTICLES - GIVEN_NAMES
    alignment.extra = [t for t in alignment.extra if t.text not in particles or len(t.text) == 1]
    strangers = _other_names(answer, alignment.pairs[surname], alignment.extra, question)
    is_known = is_given_name(forenames[0]) or is_famous(surname)
    may_name = (not t.text[1:] or is_given_name(t) or may_be_name(code, t.text) for t in strangers)
    if strangers and is_known and not any(may_name):
        strangers = []
        alignment.note(ADDS)  # "nasz Mickiewicz" is no other man
    left_out = [name for name in forenames if name not in alignment.pairs]
    given = [name for name in forenames if name in alignment.pairs]
    if strangers and left_out:
        return DOUBTFUL if forenames[0] in left_out and given else CONTRADICTS
    is_shared = (forenames[0].text, surname.text) in NAMESAKES
    if strangers and is_shared:
        return DOUBTFUL  # John Quincy Adams is not John Adams
    following = answer.terms[answer.terms.index(alignment.pairs[surname]) + 1 :][:1]
    if not given and any(t in alignment.extra and not question.gives(t) for t in following):
        alignment.note(DOUBTFUL)  # a second surname may be a second try
    suffixes = {t.text for t in (*alignment.missing, *alignment.extra) if t.text in SUFFIXES}
    if len(suffixes) > 1:
        return WRONG
    if suffixes and given and not is_famous(surname):
        alignment.note(PARTIAL)  # it may be the father

    alignment.missing = [t for t in alignment.missing if "title" in t.tags and t not in names]
    for initial in [term for term in alignment.extra if len(term.text) == 1 and not term.number]:
        alignment.pair([], [initial], ADDS)
    in_full = any(
        name not in by_initial and (name is forenames[0] or is_given_name(name)) for name in given
    )
    reason = Reason.EQUIVALENT if in_full else Reason.SURNAME
    alignment.note(Finding(Grade.RIGHT, reason, len(left_out), short_name=not in_full))
    is_thing = question.texts and "person" not in question.asks and not is_famous(surname)
    is_plain = "animal" in surname.tags or (is_thing and frequency(code, surname.text) >= FAMILIAR)
    if is_plain and by_initial.issuperset(given):
        alignment.note(_PART_OF_NAME)  # the Victoria Cross only looks like a person
    if not given and is_given_name(surname) and not is_famous(surname):
        # Stanisław August has two given names, and Henry James only looks as if he had.
        if question.is_about_ruler:
            alignment.note(DOUBTFUL)
        elif question.language.declines_names:
            alignment.note(_PART_OF_NAME)
    if given == forenames[:1] and left_out:
        if is_shared:
            alignment.note(DOUBTFUL)  # John Adams is not John Quincy Adams
        elif not is_famous(surname) and any(len(name.text) > 1 for name in left_out):
            alignment.note(PARTIAL)
    skips = left_out and given and forenames.index(left_out[0]) < forenames.index(given[-1])
    if skips and len(alignment.pairs[given[-1]].text) == 1:
        alignment.note(DOUBTFUL)  # George W. Bush is not George H. W. Bush
    return None if alignment.missing or alignment.extra else alignment.finding
