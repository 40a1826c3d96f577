"""Tells a misspelt word from a different word."""

import re
from enum import IntEnum
from functools import lru_cache

from anyascii import anyascii
from rapidfuzz.distance import OSA, Prefix

from decks.judging.languages.base import KINDS, Language, stems, tags
from decks.judging.languages.common import GIVEN_NAMES, LETTERS, SURNAMES
from decks.judging.languages.frequencies import COMMON, LISTED, RARE, frequency, may_be_name
from decks.judging.numbers import roman_value

_VOWELS = frozenset("aeiouy")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_DOUBLED = re.compile(r"(.)\1+")
_NEIGHBOURS = LETTERS.neighbours | {keys[::-1] for keys in LETTERS.neighbours}
_FINGER_SLIPS = ("doubled", "swapped", "stray", "dropped", "neighbour")
_CONSONANTS = [(re.compile(pattern), sounds) for pattern, sounds in LETTERS.consonants]
_LEAST_CONSONANTS = 3
_FOREIGN = re.compile("eau|au[lx]|eo|ou|ee|oo|kk|[qvx]")
_MISSPELLING_GAP = 1.5  # a common misspelling is still thirty times rarer than its word


class Likeness(IntEnum):
    DIFFERENT = 0
    FAINT = 1  # more likely another word
    ANOTHER = 2  # a slip away, but a word in its own right: contact, contract
    PROBABLE = 3  # more likely this one, or of its root: Egypt, Egyptian
    TYPO = 4
    FORM = 5  # a plural or a case


_STEPS = Likeness.TYPO, Likeness.PROBABLE, Likeness.FAINT


@lru_cache(maxsize=2048)
def _sound(language: Language, raw: str) -> str:
    return _DOUBLED.sub(lambda run: run[1], anyascii(language.sounds.apply(raw.lower())))


@lru_cache(maxsize=2048)
def skeletons(word: str) -> frozenset[str]:
    """The consonants that a word may be heard to have: Churchill and "czerczil" share "srsl"."""
    ways = {word}
    for pattern, sounds in _CONSONANTS:
        if pattern.search(word):
            ways = {pattern.sub(sound, way) for way in ways for sound in sounds}
    return frozenset(_DOUBLED.sub(lambda run: run[1], way.lower()).replace("-", "") for way in ways)


def _by_ear(wanted: str, typed: str, raws: tuple[str, str], language: Language) -> Likeness:
    """For two spellings far apart: a Polish word written as it sounds, or a foreign name."""
    shorter, longer = sorted((len(wanted), len(typed)))
    if shorter < 3 or longer > shorter * 1.8 or frequency(language.code, typed) >= COMMON:
        return Likeness.DIFFERENT
    sounds = _sound(language, raws[0]), _sound(language, raws[1])
    if sounds[0] == sounds[1]:
        return _as_a_word(wanted, typed, language) if longer > 4 else Likeness.PROBABLE
    if language.declines_names and stems(language, sounds[0]) & stems(language, sounds[1]):
        return Likeness.PROBABLE  # "ogurki" for ogórek
    # Of a lower-case word, only a borrowed one is spelt otherwise than it sounds.
    is_foreign = raws[0].istitle() or (language.declines_names and _FOREIGN.search(wanted))
    if not is_foreign or shorter < 4 or (wanted[0] in "aeio") != (typed[0] in "aeio"):
        return Likeness.DIFFERENT
    heard = skeletons(typed) | skeletons(anyascii(raws[1].lower().replace("ł", "w")))
    shared = max(map(len, skeletons(wanted) & heard), default=0)
    least = _LEAST_CONSONANTS - bool(_FOREIGN.search(wanted))
    return Likeness.PROBABLE if shared >= least else Likeness.DIFFERENT


def _as_a_word(wanted: str, typed: str, language: Language) -> Likeness:
    """The most that a near spelling can be, given how much it is used in its own right."""
    used = frequency(language.code, typed)
    gap = frequency(language.code, wanted) - used
    if not used or (used < LISTED and gap >= 1) or (used < RARE and gap >= _MISSPELLING_GAP):
        return Likeness.TYPO
    # A phone corrects Paris to "pairs".
    is_corrected = _is_known(wanted, language) and "real" not in tags(language, wanted)
    is_likely = is_corrected or used < RARE or gap + used < LISTED  # or the editor slipped
    return Likeness.PROBABLE if is_likely else Likeness.ANOTHER


def _consonants(word: str) -> str:
    return "".join([letter for letter in word if letter not in _VOWELS])


def _is_known(word: str, language: Language) -> bool:
    """Whether the word is one that means something in its own right."""
    known = tags(language, word)
    is_name = word in GIVEN_NAMES or word in SURNAMES
    return bool("real" in known or known & KINDS or is_name or language.numerals.get(word))


def _are_opposed(one: str, other: str, language: Language) -> bool:
    """One root with affixes that change the meaning: hyper- and hypo-, -ate and -ite."""
    shorter, longer = sorted((one, other), key=len)
    if longer.removesuffix(shorter) in language.negating_starts:
        return not tags(language, longer) & KINDS
    ways = (str.removeprefix, language.opposite_starts), (str.removesuffix, language.opposite_ends)
    return any(
        {cut(one, affix) for affix in group} & {cut(other, affix) for affix in group} - {one, other}
        for cut, groups in ways
        for group in groups
    )


def _kind_of_edit(wanted: str, typed: str) -> str:
    """As letters.toml calls the one edit that parts two words."""
    at, longer = Prefix.similarity(wanted, typed), max(wanted, typed, key=len)
    if len(typed) != len(wanted):
        is_stray = any(longer[at] + key in _NEIGHBOURS for key in wanted[max(0, at - 1) : at + 1])
        kind = "dropped" if longer is wanted else "stray" if is_stray else "added"
        kind = "doubled" if longer[at] == longer[at - 1 : at] else kind
    elif wanted[at + 1 :] != typed[at + 1 :]:
        kind = "swapped"
    else:
        kind = "vowel" if {wanted[at], typed[at]} <= _VOWELS else "other"
        kind = "neighbour" if wanted[at] + typed[at] in _NEIGHBOURS else kind
    placed = kind + {len(longer) - 1: " last", 0: " first"}.get(at, "")
    return placed if placed in LETTERS.edits else kind


def _several_edits(wanted: str, typed: str, edits: int, sounds: tuple[str, str]) -> Likeness:
    size = len(wanted)
    if size < 6:
        return Likeness.DIFFERENT
    if sounds[0][:1] != sounds[1][:1]:
        return Likeness.FAINT if edits <= size // 5 else Likeness.DIFFERENT
    same_consonants = _consonants(sounds[0]) == _consonants(sounds[1])
    by_ear = OSA.distance(*sounds)
    if size >= 9 and same_consonants and min(edits, by_ear) <= 2 - (size < 11 and by_ear > 1):
        return Likeness.TYPO
    if min(edits, by_ear) <= size // 5 and abs(len(sounds[0]) - len(sounds[1])) <= 1:
        return Likeness.PROBABLE
    return Likeness.FAINT if min(edits, by_ear) <= (size + 2) // 4 else Likeness.DIFFERENT


def _share_root(one: str, other: str, language: Language, *, is_name: bool) -> bool:
    is_cut = one.startswith(other) and 3 < len(other) < len(one) - 2
    if is_cut and frequency(language.code, other) < RARE:  # "dosto", "kili"
        return True
    if tags(language, one) & KINDS and other.endswith(language.pet_endings):
        return other.startswith(one.rstrip("aeio")) and len(other) - len(one) < 5
    roots = [{*stems(language, w), *language.derivations.swapped(w)} for w in (one, other)]
    if not is_name and any(len(root) > 2 for root in roots[0] & roots[1]):
        return True
    root = Prefix.similarity(one, other)
    shorter, longer = sorted(min(map(len, stems(language, word))) for word in (one, other))
    return root >= 5 and shorter - root <= 1 + (root >= 7) and longer - root <= 4


@lru_cache(maxsize=4096)
def likeness(wanted: str, typed: str, raws: tuple[str, str], language: Language) -> Likeness:
    """How a typed word stands to the key's. `raws` are the two as written, for their sound."""
    size = max(len(wanted), len(typed))
    most = max(2, size * 2 // 5)
    edits = OSA.distance(wanted, typed, score_cutoff=most)
    is_form = not stems(language, wanted).isdisjoint(stems(language, typed))
    if edits > most and wanted[:2] != typed[:2] and not is_form:
        return _by_ear(wanted, typed, raws, language)
    numerals = language.numerals.get(wanted), language.numerals.get(typed)
    if numerals[0] and numerals[1]:
        return Likeness.FORM if numerals[0].value == numerals[1].value else Likeness.DIFFERENT
    is_code = raws[0].isupper() and (_consonants(wanted) == wanted or roman_value(wanted))
    if is_code or not (wanted + typed).isalpha():
        return Likeness.DIFFERENT  # HTTP and HTTPS, XVIII and XVII
    if is_form:
        is_false = not {(wanted, typed), (typed, wanted)}.isdisjoint(language.false_forms)
        return Likeness.ANOTHER if is_false or {wanted, typed} <= GIVEN_NAMES else Likeness.FORM
    if raws[0].lower().translate(_UMLAUTS) == raws[1].lower().translate(_UMLAUTS):
        return Likeness.FORM
    is_name = raws[0].istitle() and may_be_name(language.code, wanted)
    related = wanted[:2] == typed[:2] and _share_root(wanted, typed, language, is_name=is_name)
    if len(wanted) < 3 or len(typed) < 3 or (edits > most and not related):
        return _by_ear(wanted, typed, raws, language)
    variants = language.spelling_variants
    if variants.apply(wanted) == variants.apply(typed) and size >= 5:
        return Likeness.TYPO
    typed_is_known = _is_known(typed, language)
    at_best = _as_a_word(wanted, typed, language)
    kind = _kind_of_edit(wanted, typed) if edits == 1 else ""
    # All of a rare term's meaning is in the short root before its ending: mycology, myology.
    is_term = any(2 < wanted.rfind(end) < 7 and end in typed for end in language.term_endings)
    if is_term and frequency(language.code, wanted) < COMMON and kind not in _FINGER_SLIPS[:3]:
        at_best = min(at_best, Likeness.PROBABLE)
    # No list could tell a rare name from another, such as Enkidu from Enkimdu.
    is_slip = kind.startswith(_FINGER_SLIPS) and (len(wanted) >= 7 or kind in _FINGER_SLIPS[:2])
    if not is_slip and frequency(language.code, wanted) < RARE:
        at_best = min(at_best, Likeness.PROBABLE)
    sounds = _sound(language, raws[0]), _sound(language, raws[1])
    if sounds[0] == sounds[1]:
        vowels = {"".join(filter(_VOWELS.__contains__, word)) for word in (wanted, typed)}
        is_heard = len(vowels) == 1 and _DOUBLED.findall(wanted) == _DOUBLED.findall(typed)
        # Dictation hears "night" for "knight", and "tór" is no "tor".
        if (is_heard and not typed_is_known) or frequency(language.code, raws[1].lower()) < RARE:
            at_best = max(at_best, Likeness.PROBABLE)
        if all("real" in tags(language, word) for word in (wanted, typed)):
            return Likeness.ANOTHER
        return min(at_best, Likeness.TYPO if size >= 5 else Likeness.PROBABLE)
    if typed_is_known and _is_known(wanted, language):
        return Likeness.DIFFERENT
    if kind:
        steps = zip(LETTERS.edits[kind], _STEPS, strict=True)
        found = next((step for least, step in steps if len(wanted) >= least), Likeness.DIFFERENT)
    else:
        found = _several_edits(wanted, typed, edits, sounds)
    if found is Likeness.FAINT and edits == 1 and size >= 5 and wanted in SURNAMES:
        found = Likeness.PROBABLE  # few other words are so near to a famous name
    if found < Likeness.PROBABLE and (edits > 1 or (size > 5 and wanted[0] != typed[0])):
        found = max(found, _by_ear(wanted, typed, raws, language))
    found = max(min(found, at_best), Likeness.PROBABLE if related else Likeness.DIFFERENT)
    if found > Likeness.FAINT and wanted not in SURNAMES and _are_opposed(wanted, typed, language):
        return Likeness.FAINT
    return min(found, Likeness.PROBABLE) if typed_is_known else found
