"""Takes off what nearly all questions, or all unlabelled answers, have around their words."""

import re

from decks.importing.prose.items import Found, Item
from decks.importing.prose.labels import filled

_LABEL = re.compile(
    filled(
        r"^(?:(?i:<answer>)|\d{0,3}[AaR](?: ?\d{1,3}(?=:))?(?=\W{2}|[.):] )|\d{1,3}[Aa])"
        r"(?:[.):]{0,2} ?[-–]? |[.):]-)(?=\S)"
    )
)
_SIGNS = re.compile(r"^(?:[>=~]+ ?|-(?=[^\W\d]))(?=[^\W\d]|(?<= )\d)")
_AROUND_QUESTION = (
    re.compile(r"^(?:(?:R\d{1,2})?Q\d{0,3}:?|\d{1,3}Q[.:)]|[-.]) (?=[A-Z])"),
    re.compile(r"^\d{1,3}(?:-|, )(?=[A-Z][a-z])"),
    # What it is worth, or a line to write on.
    re.compile(r"(?<=[?.]) (?:\[\d\]|\(\d\)|/\d|_{4,})$"),
)
_FEWEST, _GLANCE = 4, 200


def take_off_leads(items: list[Item]) -> None:
    for around in _AROUND_QUESTION:
        for item in items if _is_usual(around, [i.question for i in items[:_GLANCE]]) else ():
            item.question = around.sub("", item.question)
    bare = [item for item in items if item.is_bare]
    for lead in (_LABEL, _SIGNS):
        is_usual = _is_usual(lead, [item.answer for item in bare[:_GLANCE]])
        for item in bare if is_usual else ():
            if found := lead.match(item.answer):
                item.answer = item.answer[found.end() :]
                item.found = Found.LABELLED if lead is _LABEL else item.found


def _is_usual(pattern: re.Pattern[str], texts: list[str]) -> bool:
    return sum(bool(pattern.search(text)) for text in texts) >= max(0.8 * len(texts), _FEWEST)
