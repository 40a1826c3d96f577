"""Answers that are not with their questions: in a list, or told with the question again."""

from difflib import SequenceMatcher
from functools import lru_cache
from itertools import compress, groupby

from decks.importing.columns.choices import places_by_letter, places_by_text, pointers, take_mark
from decks.importing.prose.answer_lists import BY_PLACE
from decks.importing.prose.document import Gap
from decks.importing.prose.items import TWO_ANSWERS, Found, Item
from decks.importing.prose.labels import ROUND
from decks.importing.prose.same_line import part_lines
from decks.importing.tables import Role, gettext_noop
from decks.importing.words import LISTS, asks, plain_words, squeezed, word_set

_UNEVEN = gettext_noop(
    "The list of answers does not match its questions one for one. Has each the right answer?"
)
_NOT_OF_A_TITLE = word_set(LISTS["other"]["not_of_a_title"])
# Questions, or answers, that count up without starting again.
Run = list[Item]


def with_all_answers(items: list[Item]) -> list[Item]:
    if not any(_is_open(item) or item.head.is_listed for item in items):
        return items
    items = _told_once(_answered_under_their_numbers(items))
    joined, by_order, spare = _join_lists(_runs(items))
    items = [item for item in items if item not in joined]
    for _, run in groupby(items, lambda item: item.round):
        part_lines(list(run))
    # With a round or a list to spare, those that went by their order may be out of step.
    for item in by_order if any(run[0].head.is_listed or _is_open(run[0]) for run in spare) else ():
        item.doubt(_UNEVEN)
    return _told_once(items)


def _is_open(item: Item) -> bool:
    return item.found is Found.NOWHERE


def _answered_under_their_numbers(items: list[Item]) -> list[Item]:
    """The slide after a question has its number again, and only the answer."""
    kept = items[:1]
    for item in items[1:]:
        asked = kept[-1]
        is_twin = item.label == asked.label != "" and _is_open(asked) and not item.head.is_listed
        is_retold = is_twin and squeezed(item.question) == squeezed(asked.question)
        lines = [token for token in item.tokens if token.text] if is_twin and not is_retold else []
        if asked.options and lines:
            texts = [option.text for option in asked.options]
            named = [token for token in lines if places_by_text(take_mark(token.text)[0], texts)]
            if len(named) == len(texts):  # All are told again.
                named = list(compress(item.options, item.marks))
                lines = []
            is_other = "?" in item.question and lines
            given = named[0] if len(named) == 1 and not is_other else None
        else:
            is_answer = lines and item.head.gap is Gap.PAGE and not any(t.asks for t in lines)
            given = lines[0] if is_answer and not item.options else None
        if given is None:
            kept.append(item)
            continue
        asked.answer, asked.found = take_mark(given.text)[0], Found.LABELLED
        asked.key, asked.cells = item.tokens, []
        asked.explain("\n".join(token.line for token in lines if token is not given))
    return kept


def _runs(items: list[Item]) -> list[Run]:
    runs: list[Run] = []
    for item in items:
        last = runs[-1][-1] if runs else item
        if item.label and last.label:
            goes_on = int(item.label) > int(last.label)
        else:
            goes_on = item.round == last.round and item.label != "1"
        if goes_on and runs and item.head.is_listed == last.head.is_listed:
            runs[-1].append(item)
        else:
            runs.append([item])
    return runs


def _labels(run: Run) -> list[str]:
    """Questions with no numbers count from 1."""
    if any(item.label for item in run):
        return [item.label.lstrip("0") for item in run]
    return [str(number) for number in range(1, len(run) + 1)]


def _is_namesake(run: Run, other: Run) -> bool:
    """Whether the two titles give one number or one subject, as "Round 2: Art" and "Art" do."""
    first, second = _name(run[0].round), _name(other[0].round)
    if first[0] and second[0]:
        return first[0] == second[0]
    return first[1] == second[1] and bool(first[1] or first == second)


@lru_cache(maxsize=256)
def _name(title: str) -> tuple[str, str]:
    words = " ".join(word for word in plain_words(title) if word not in _NOT_OF_A_TITLE)
    found = ROUND.fullmatch(words)
    number, _, name, kind = found.groups("") if found else ("", "", words, "")
    return number, (name or kind).strip()


def _join_lists(runs: list[Run]) -> tuple[set[Item], Run, list[Run]]:
    """Gives the entries used, the questions that only order matched, and what found no partner."""
    keys = [run for run in runs if run[0].head.is_listed]
    # Questions may be numbered straight through, and their answers round by round.
    rounds = [list(items) for _, items in groupby(runs[0], lambda item: item.round)]
    if keys[1:] and list(map(len, rounds)) == list(map(len, keys)):
        runs[:1] = rounds
    if keys and keys[0] is runs[0]:  # A key on the first line.
        runs.append(runs.pop(0))
    waiting: list[Run] = []
    by_order: Run = []
    joined: set[Item] = set()
    for above, run, below in zip([[], *runs], runs[:2000], [*runs[1:], []], strict=False):
        is_alone = above not in keys and below not in keys
        if fitting := _fitting(run, waiting[::-1] if is_alone else waiting, keys):
            is_sure = len(waiting) == 1 or (len(fitting) == 1 and _is_namesake(fitting[0], run))
            by_order += [] if is_sure else fitting[0]
            joined |= _join(fitting[0], run, is_sure=is_sure)
            waiting.remove(fitting[0])
        elif run[0].head.is_listed:
            if len(above) == len(run) and above not in waiting:  # The answers are told twice.
                joined |= {e for item, e in zip(above, run, strict=True) if _take_key(item, e)}
        elif sum(map(_is_open, run)) * 2 > len(run):
            is_greeting = len(run) < 3 and not any(i.label or asks(i.question) for i in run)
            waiting = waiting if is_greeting else [*waiting[-50:], run]
    sizes = {len(run) for run in runs if run[0] in joined}
    spare = [run for run in waiting if len(run) in sizes]
    return joined, by_order, spare + [key for key in keys if key[0] not in joined]


def _fitting(key: Run, waiting: list[Run], keys: list[Run]) -> list[Run]:
    """The rounds that a list may answer: those of its name, or else any. The likeliest is first."""
    labels = _labels(key)
    fitting = named = [run for run in waiting if _is_namesake(run, key)]
    if not key[0].head.is_listed:
        return [run for run in named if not keys and _labels(run) == labels and _answers(key, run)]
    if key[0].head.sign == BY_PLACE:
        fitting = [run for run in waiting if len(run) == len(key)]
        return [run for run in fitting if run in named] or fitting
    if not (named and any(_name(key[0].round))):
        # A round that has a list of its own name takes no other.
        titled = [other for other in keys[:100] if any(_name(other[0].round))]
        fitting = [run for run in waiting if not any(_is_namesake(run, k) for k in titled)]
    return sorted(fitting, key=lambda run: _labels(run) != labels)


def _answers(run: Run, questions: Run) -> bool:
    """With no heading to say so, a list of answers shows by asking nothing new."""
    asking = sum(bool(item.options) or item.question.endswith(("?", ":")) for item in questions)
    new = [a for a, q in zip(run, questions, strict=True) if not a.question.startswith(q.question)]
    others = sum(bool(item.options) or "?" in item.question for item in new)
    others += sum(a.question == q.question for a, q in zip(run, questions, strict=True))
    return bool(run[0].label) and asking * 2 > len(questions) and others * 5 <= len(run)


def _join(questions: Run, key: Run, *, is_sure: bool) -> set[Item]:
    """Gives the entries that found their questions."""
    own, labels = _labels(questions), _labels(key)
    # One of two equal lists may start at 0, or count on from the round before.
    is_apart = is_sure and len(own) == len(labels) and (not own[0] or set(own).isdisjoint(labels))
    labels = own if is_apart or key[0].head.sign == BY_PLACE else labels
    by_label = dict(zip(own, questions, strict=True))
    pairs = zip(labels, key, strict=True)
    joined = {entry for n, entry in pairs if n in by_label and _take_key(by_label[n], entry)}
    # With a number skipped or added on one side, the rest may be out of step.
    is_merged = len(key) < len(questions) and any(entry.tokens[1:] for entry in key)
    is_uneven = labels[-1] != max(own, key=lambda n: int(n or 0)) or set(labels) - set(own)
    for item in questions if is_merged or is_uneven else ():
        item.doubt(_UNEVEN)
    return joined


def _take_key(item: Item, entry: Item) -> bool:
    if item.found is Found.LABELLED and item.answer:
        own, listed = pointers(item.answer), pointers(entry.question)
        if own and listed and own != listed:
            item.key = entry.tokens
            item.doubt(TWO_ANSWERS)
        return True
    places = places_by_letter(entry.question, [option.text for option in item.options])
    marked = list(compress(item.options, item.marks))
    is_named = places or places_by_text(entry.question, [option.text for option in item.options])
    if marked and item.found is Found.LABELLED and not is_named:
        return False
    if places and marked and not item.marks[places[0]] and "*" not in marked[0].starred:
        item.key = entry.tokens
        item.doubt(TWO_ANSWERS, marked[0].text)
    text = entry.question
    if item.question and text.startswith(item.question):
        text = text.removeprefix(item.question).strip(" -–—:\t\n") or entry.answer
    elif "?" in text and entry.answer and not _is_like(text, item.question):
        return False  # It tells another question again.
    elif entry.found is Found.LABELLED or (entry.answer and asks(text)):
        text = entry.answer
    elif entry.answer and not item.options and entry.answer[0].islower():
        text = f"{text} {entry.answer}"
    elif entry.answer and not any(token.gap is Gap.PAGE for token in entry.tokens[1:2]):
        item.explain(entry.answer)
    if not text:
        return False
    if item.found is Found.BENEATH:  # What seemed its answer was more of the question.
        item.question += f"\n{item.answer}"
    if explanation := entry.details.get(Role.EXPLANATION):
        item.explain(explanation)
    item.answer, item.marks, item.found, item.key = text, [], Found.LABELLED, entry.tokens
    item.cells = []
    _keep_only_true_options(item)
    return True


def _is_like(text: str, other: str) -> bool:
    return SequenceMatcher(None, plain_words(text[:500]), plain_words(other[:500])).ratio() > 0.4


def _keep_only_true_options(item: Item) -> None:
    """Unlabelled lines that the answer does not point to are part of the question."""
    texts = [option.text for option in item.options if not option.label]
    if texts and item.answer and not (pointers(item.answer) or places_by_text(item.answer, texts)):
        item.question, item.options = "\n".join([item.question, *texts]), []


def _told_once(items: list[Item]) -> list[Item]:
    """A question that comes again with its answer, as on the next slide, keeps its first place."""
    if len(set(map(_is_open, items))) < 2:
        return items
    waiting: dict[str, list[Item]] = {}
    kept = []
    for item in items:
        wording = squeezed(item.question)
        earlier = waiting.get(wording, [])
        if earlier and not _is_open(item):
            first = next((other for other in earlier if other.label == item.label), earlier[0])
            texts = [[squeezed(o.text) for o in each.options] for each in (first, item)]
            if not all(texts) or texts[0] == texts[1]:
                waiting[wording] = [other for other in earlier if other is not first]
                first.answer, first.marks, first.found = item.answer, item.marks, item.found
                first.details |= item.details
                first.options = item.options or first.options
                _keep_only_true_options(first)
                first.doubts += item.doubts
                first.key, first.cells = item.tokens, []
                continue
        if _is_open(item) and len(earlier) < 50:
            waiting.setdefault(wording, []).append(item)
        kept.append(item)
    return kept
