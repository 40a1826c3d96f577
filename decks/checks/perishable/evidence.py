"""What in a question's wording may make its answer change, and what speaks for and against."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from decks.checks.perishable.cues import Cue, Cues, Sieve, cues_in, in_ascii, tokens_of

# Lists whose phrases are a reason by themselves, and those that depend on what they are said of.
OUTRIGHT = ("standing", "now")
PLAIN = (*OUTRIGHT, "post", "statistic", "record", "ranking", "so_far")
RANKS = ("size", "most", "quality", "favourite", "popular", "age", "only", "main")
NAMES = ("club", "company", "star")
HINTS = (
    *("office", "role", "how_many", "best", "more", "mostly", "amount", "place", "feat", "tie"),
    *("still", "never", "last", "trade", "lacks", "perfect", "roster", "habit", "union", *NAMES),
)
STRONG = (*PLAIN, *RANKS)
ALL = (*STRONG, *HINTS)
NAMED = (*PLAIN, *NAMES, "union", "roster", "favourite")  # These count even with a capital.
# What they may be said of.
CHANGING = ("trade", "population", "town", "built", "firm", "politics", "union", "of_people")
LASTING = ("geography", "nature", "lore", "measure", "history")
COMPETING = ("contest", "competitor", *NAMES)
THINGS = (*CHANGING, *COMPETING, "land", *LASTING, "kin")
# Without a word of these, a reason that is not plain hardly ever comes to enough.
SUPPORT = (*CHANGING, *COMPETING, "land", "tally", "office", "role", "popular", "real", "ever")
CONTEXT = (
    *THINGS,
    *("hint_of_fiction", "real", "year", "date", "ever", "scope", "opinion", "won", "rule", "made"),
    *("who", "departed"),
)
# Distances in tokens.
NEAR = 7
RIGHT_AFTER = 2
# In a longer question, a ranking or a post is one clue of several, and the answer outlives it.
LENGTHS = (11, 15, 22, 32)
LONG = 18  # Words, beyond which a hint is not worth the search. Nor is it beside a year.
VERY_LONG = 32  # Words, beyond which only what is said outright counts.
STEM = 5  # Letters.
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")


class Reason(NamedTuple):
    phrases: list[list[str]]
    signs: Mapping[str, Collection[str]]  # By their table in points.toml.


def reasons_in(text: str) -> Iterator[Reason]:
    text = in_ascii(text)
    if not (kinds := _worth_a_search(text)):
        return
    tokens = tokens_of(text)
    language, cues = cues_in(tokens)
    if "pinned" in cues or "fiction" in cues or "definition" in cues:
        return
    reasons = list(_reasons(kinds, cues, tokens))
    if not reasons:
        return
    things = [(kind, cue) for kind in filter(cues.__contains__, THINGS) for cue in cues[kind]]
    said = list(map(str.lower, tokens))
    stems = {word[:STEM] for word in filter(str.isalpha, said)}
    everywhere = [f"with {kind}" for kind in filter(cues.__contains__, CONTEXT)]
    everywhere += [f"over {length} tokens" for length in LENGTHS if len(tokens) > length]
    if said != tokens:
        everywhere.append("with a name")
    changing = min(2, sum(map(cues.__contains__, (*CHANGING, *COMPETING))))
    lasting = min(2, sum(map(cues.__contains__, LASTING)))
    found = {kind for kind, _ in reasons}
    for kind, cue in reasons:
        what, thing = _what_it_is_said_of(cue, things)
        family = "plain" if kind in PLAIN else "rank" if kind in RANKS else "hint"
        context = [*everywhere, *_context(cue, cues, tokens)]
        signs = {
            "reason": [kind, f"{kind} of {what}", f"in {language}"],
            f"things_with_{family}": [f"{changing} changing and {lasting} lasting", f"of {what}"],
            "beside": found - {kind},
            "context": context if kind in PLAIN else [*context, f"of {what}"],
            f"context_of_{kind}": context,
            "in_the_reason": set(filter(str.isalpha, said[cue.start : cue.end])),
            "anywhere": stems,
        }
        first, second = sorted((cue, thing))
        if second.start <= first.end:
            yield Reason([said[first.start : max(first.end, second.end)]], signs)
        else:
            yield Reason([said[first.start : first.end], said[second.start : second.end]], signs)


def _worth_a_search(text: str) -> tuple[str, ...]:
    """The kinds of reason to look for, which for most questions is none."""
    is_outright, is_plain, has_rank, has_hint, has_support = _sieve().sift(text)
    length = text.count(" ")
    if length > VERY_LONG:
        return OUTRIGHT if is_outright else ()
    if length > LONG or (has_hint and _YEAR.search(text)):
        return STRONG if is_plain or (has_support and has_rank) else ()
    return ALL if is_plain or (has_support and (has_rank or has_hint)) else ()


@cache
def _sieve() -> Sieve:
    return Sieve(OUTRIGHT, PLAIN, RANKS, HINTS, SUPPORT)


def _reasons(kinds: tuple[str, ...], cues: Cues, tokens: list[str]) -> Iterator[tuple[str, Cue]]:
    for kind in filter(cues.__contains__, kinds):
        for cue in cues[kind]:
            if kind in ("office", "role"):
                gaps = (cue.start - who.end for who in cues.get("who_is", ()))
                is_asked = any(0 <= gap <= RIGHT_AFTER for gap in gaps)
                is_asked = is_asked or _is_followed(cue, cues, "is_who")
                yield f"asked_{kind}" if is_asked else kind, cue
            elif kind == "tie" and any(who.end == cue.start for who in cues.get("who", ())):
                yield "asked_tie", cue
            elif kind == "how_many" and _is_followed(cue, cues, "tally", "perfect", "habit"):
                yield "running_count", cue
            elif kind in ("quality", "more") and _is_known_better(cue, cues):
                continue
            elif kind in NAMED or not tokens[cue.start].istitle():  # "The Longest Day"
                yield kind, cue


def _is_followed(cue: Cue, cues: Cues, *kinds: str) -> bool:
    others = (each for kind in kinds for each in cues.get(kind, ()))
    return any(each.sentence == cue.sentence and each.start >= cue.start for each in others)


def _is_known_better(cue: Cue, cues: Cues) -> bool:
    """A "most" counts by itself only where no list knows it with its adjective."""
    others = (each for kind in RANKS if kind != "quality" for each in cues.get(kind, ()))
    return any(each.start < cue.end <= each.end for each in others)


def _what_it_is_said_of(reason: Cue, things: list[tuple[str, Cue]]) -> tuple[str, Cue]:
    """The highest mountain keeps its place, and the highest building does not."""
    nearest, what, thing = (NEAR + 1.0, 0), "unknown", reason
    for kind, cue in things:
        gap = max(cue.start - reason.end, reason.start - cue.end + 0.5, 0)
        distance = gap, cue.start - cue.end  # The longer wins a tie: an amusement park is no park.
        if cue.sentence == reason.sentence and cue.end != reason.end and distance < nearest:
            nearest, what, thing = distance, kind, cue
    for kind, cue in things if what in LASTING else ():  # A sea port is a port.
        if kind in ("built", "firm") and reason.end < thing.end == cue.start:
            return kind, cue
    return what, thing


def _context(cue: Cue, cues: Cues, tokens: list[str]) -> Iterator[str]:
    if "past" in cues and any(past.sentence == cue.sentence for past in cues["past"]):
        # "Who was the youngest ever to win?" is about the past, but the past can be outdone.
        yield "past but ever" if "ever" in cues else "past"
    for kind in filter(cues.__contains__, ("aside", "asks")):
        if any(each.start < cue.start <= each.end + RIGHT_AFTER for each in cues[kind]):
            yield f"after {kind}"
    if "^" in tokens[cue.end :]:
        yield "before the last sentence"
