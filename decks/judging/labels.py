"""Words that only say what a name is, and when leaving one out or adding one is surely harmless."""

from decks.judging.languages.base import LABELS, tags
from decks.judging.languages.frequencies import FAMILIAR, frequency
from decks.judging.people import SUFFIXES, is_famous, is_given_name
from decks.judging.phrases import Phrase, Term
from decks.judging.questions import Question


def is_label(term: Term, phrase: Phrase) -> bool:
    """As in "River" Nile and "King" John, but not Stephen King, the King of Spain or Cape Town."""
    if not term.tags & LABELS:
        return False
    names = [t for t in phrase.content if t.item == term.item and t.text not in SUFFIXES]
    if term not in names or (phrase.terms[-1].item and len(names) == 1):
        return False  # "Queen - Innuendo"
    after = names[names.index(term) + 1 :]
    if after and "animal" in after[0].tags and ("generic" in term.tags or after[0].raw.islower()):
        return False  # a sea lion is no lion
    if "generic" in term.tags:
        return len(names) == 1 or any("generic" not in other.tags for other in names)
    return bool(after) and not phrase.leading(after[0])


def is_idle(term: Term, phrase: Phrase, shared: list[Term], question: Question) -> bool:
    """Whether a label or a word of the question surely changes nothing beside the `shared` words.

    Mount Everest is Everest, but Colonel Ingram may be no Ingram of ours, nor is Mario Kart Mario.
    """
    language, names = question.language, [t for t in shared if not t.number]
    beside = [other in names for other in phrase.beside(term) if other is not term]
    compares = names and "bound" in term.tags  # "più veloce del ghepardo"
    if question.gives(term) and not compares and (not any(beside) or term.stems & question.subject):
        return True
    if not is_label(term, phrase) or "work" in question.asks or beside == [True, True]:
        return False
    is_generic = "generic" in term.tags
    roles = {"generic", "place", "species"} if is_generic else term.tags & {"title"}
    words = question.subject if is_generic else question.words
    own = language.kind_of(term.stems)
    if asked := language.kind_of(word for word in words if tags(language, word) & roles):
        # Not "Which city?" "New York State", nor "Which pope?" "King John".
        return bool(own & asked)
    if not is_generic:
        return not names or (any(beside) and len(shared) > 1 and "consort" not in term.tags)
    is_rare = all(frequency(language.code, t.text) < FAMILIAR for t in names)
    is_named = is_rare or len(names) > 1 or any(own & t.tags for t in names)
    return question.gives(term) or (is_named and "person" not in question.asks)


def is_needless_title(term: Term, key: Phrase, question: Question) -> bool:
    """Whether the key's name is whole without it, as Dr. Evil's and Lady Macbeth's are not."""
    names = [t for t in key.content if not is_label(t, key)]
    if term.tags.isdisjoint(("title", "calling")) or term in names or not names:
        return False
    is_rare = frequency(question.language.code, names[0].text) < FAMILIAR
    is_person = is_rare and "person" in question.asks and "consort" not in term.tags
    is_named = len(names) > 1 or is_given_name(names[0]) or is_famous(names[0])
    return "work" not in question.asks and (is_person or is_named)
