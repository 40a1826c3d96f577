"""A question's options, and the ways in which people say which one is right."""

import ast
import json
import re
import warnings
from collections.abc import Sequence

from anyascii import anyascii

from decks.importing.tables import Cell, Line
from decks.importing.words import TRUE_AND_FALSE, squeezed, truth, whole_number

LETTERS = "abcdefghijkl"
_OPTION_WORD = (
    r"(?:(?:option|opt|choice|answer|ans|odpowied[zź]|odp|opcja|risposta|risp|opzione)[\s_.-]*)"
)
_POINTER = re.compile(
    rf"{_OPTION_WORD}?[(#\[]?([a-l]|[0-9]{{1,2}})(?:\.0+)?[.):\]]?", re.IGNORECASE
)
_LABELLED = re.compile(
    rf"{_OPTION_WORD}?\(?((?-i:[a-lA-L])|[0-9]{{1,2}})(?:\)\s*|[.:/]\s+|\s[-–]\s)(\S.*)",
    re.DOTALL | re.IGNORECASE,
)
_LOOSELY_LABELLED = re.compile(r"([A-L]) \(?(.+?)\)?")
_DECIMAL = re.compile(r"-?\d{1,15}\.\d{0,15}")
_TICK = r"[✓✔✅☑]\ufe0f?"
_RIGHT_WORD = (
    r"(?:correct(?: answer)?|right(?: answer)?|poprawn[ae](?: odpowied[zź])?|prawid[lł]owa|dobra"
    r"|(?:risposta )?(?:corretta|giusta|esatta))"
)
_MARK_BEFORE = re.compile(rf"(?:\*(?!\*)|\+(?=\s|[^\d+])|\[[+xX*]\]|\([+xX*]\)|>>>|{_TICK})\s*")
_MARK_AFTER = re.compile(
    rf"(?:(?<!\*)\*|\s\+|\[[+xX*]\]|\s\([+xX*]\)|{_TICK}|[(\[]{_RIGHT_WORD}[)\]]"
    rf"|(?:<-+|-+>|[←→]|\s[-–])\s*{_RIGHT_WORD}|<-+|<<+|←)$",
    re.IGNORECASE,
)
_OPPOSITES = {a.lower(): b for pair in TRUE_AND_FALSE for a, b in (pair, pair[::-1])}
_ARROW_OR_DASH = re.compile("[-–←→]")
_UNMARK = re.compile(r"^(?:\[[- ]?\]|\([- ]\)|[✗✘❌☐])\s*|\s*(?:\[-\]|[✗✘❌])$")


def as_list(cell: Cell, separators: Sequence[str] = ("|", "\n", ";")) -> list[str]:
    """A cell's items: written as JSON or Python, or parted by the first separator that it has."""
    if not isinstance(cell, str):
        return cell
    text = cell.strip()
    if text.startswith("[") and text.endswith("]") and (items := _written_list(text)):
        return items
    if text in ("", "[]"):
        return []
    separator = next((separator for separator in separators if separator in text), None)
    return [item.strip() for item in text.split(separator)] if separator else [text]


def _written_list(text: str) -> list[str]:
    if len(text) > 20_000:
        return []
    for parse in (json.loads, ast.literal_eval):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                items = parse(text)
        except (ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
            continue
        if isinstance(items, list) and all(isinstance(i, str | int | float) for i in items):
            return [str(item) for item in items]
    return []


def options_of(line: Line, columns: Sequence[int]) -> list[str]:
    """Empty cells keep their place, since a letter or a number counts them."""
    if len(columns) == 1:
        cell = line.cell(columns[0])
        if isinstance(cell, str) and len(inline := inline_options(cell)) > 1:
            return inline
        return [option.strip() for option in as_list(cell, ("|", "\n", ";", ", ", ","))]
    options: list[str] = []
    for column in columns:
        cell = line.cell(column)
        options += [cell.strip()] if isinstance(cell, str) else [item.strip() for item in cell]
    return options


def inline_options(text: str, first_letter: str = "a") -> list[str]:
    """The parts of "a) red b) green c) blue", each with its label."""
    first = re.match(rf"\s*\*?(\(?)({first_letter})([.):]| [-=])", text, re.IGNORECASE)
    if not first:
        return []
    starts = [0]
    for letter in LETTERS[LETTERS.index(first_letter) + 1 :]:
        label = first[1] + (letter.upper() if first[2].isupper() else letter) + first[3]
        found = re.compile(rf"\s\*?{re.escape(label)}").search(text, starts[-1] + 3)
        if not found:
            break
        starts.append(found.start())
    ends = [*starts[1:], len(text)]
    return [text[start:end].strip(" \t\n,;|") for start, end in zip(starts, ends, strict=True)]


def options_within(question: str) -> tuple[str, list[str]]:
    """A question and the lettered options that follow it in the same cell."""
    start = re.search(r"\s(?=\(?[aA][.)])", question[:5000])
    options = inline_options(question[start.end() : 5000]) if start else []
    return (question[: start.start()].strip(), options) if start and options[1:] else (question, [])


def by_own_letters(options: list[str]) -> list[str]:
    """Options "b) red" and "a) blue" in the places that their letters name, if those differ."""
    if not options or options[0][1:2] != ")":
        return options
    lettered = {option[0].lower(): option for option in options if option[1:2] == ")"}
    if len(lettered) < sum(map(bool, options)) or not set(lettered) <= set(LETTERS):
        return options
    return [lettered.get(letter, "") for letter in LETTERS if letter <= max(lettered)]


def without_labels(options: list[str]) -> list[str]:
    """Only labels that run a, b, c go: "L. Suarez" keeps his initial."""
    if len(options) < 2 or not _LABELLED.match(options[0] or options[1]):
        return options
    bare = []
    for place, option in enumerate(options):
        found = _LABELLED.match(option)
        if option and not (found and found[1].lower() in (LETTERS[place:][:1], str(place + 1))):
            return options
        bare.append(found[2] if found else "")
    return bare if sum(map(bool, bare)) > 1 else options


def take_mark(option: str) -> tuple[str, bool]:
    """The option without its mark, and whether that mark says it is right."""
    if option[:1].isalnum() and option[-1].isalnum() and not _ARROW_OR_DASH.search(option):
        return option, False
    is_marked = False
    if bold := re.fullmatch(r"\*\*([^*]+)\*\*", option):
        option, is_marked = bold[1], True
    if (found := _MARK_BEFORE.match(option)) and found.end() < len(option):
        option, is_marked = option[found.end() :], True
    if (found := _MARK_AFTER.search(option, max(len(option) - 40, 1))) is not None:
        option, is_marked = option[: found.start()].rstrip(), True
        option = re.sub(rf"\s+{_TICK}$", "", option)  # A tick, and "(correct)" too.
    return (option if is_marked else _UNMARK.sub("", option)), is_marked


def pointers(key: str) -> list[str]:
    """The letters or numbers of "B", "option_2", "1, 3" or "a and c"; none if it is other text."""
    if len(key) > 30:
        return []
    if single := _POINTER.fullmatch(key):
        return [single[1].lower()]
    parts = re.split(r"\s*[,;|/&]\s*|\s+(?:and|i|e)\s+|\s+", key.strip("[] ,;"))
    found = [_POINTER.fullmatch(part.strip("'\"")) for part in parts]
    labels = [label[1].lower() for label in found if label]
    is_uniform = len({label.isdigit() for label in labels}) == 1
    return labels if all(found) and is_uniform else []


def places_by_letter(key: str, options: Sequence[str]) -> list[int]:
    labels = pointers(key)
    if not labels and re.fullmatch(r"A?B?C?D?E?F?", key):
        labels = list(key.lower())
    if labels and not labels[0].isdigit():
        return _existing([LETTERS.index(label) for label in labels], options)
    return []


def places_by_number(key: str, options: Sequence[str], first: int) -> list[int]:
    numbers = [whole_number(label) for label in pointers(key)]
    return _existing([number - first for number in numbers if number is not None], options)


def _existing(places: list[int], options: Sequence[str]) -> list[int]:
    return places if all(0 <= place < len(options) and options[place] for place in places) else []


def _loosely(text: str) -> str:
    return "".join(anyascii(text).lower().split()).strip("\"'").rstrip(".!,;")


def _without_last_zeros(text: str) -> str:
    """A spreadsheet turns the answer 2.50 into 2.5."""
    return text.rstrip("0").rstrip(".") if _DECIMAL.fullmatch(text) else text


def places_by_text(key: str, options: Sequence[str]) -> list[int]:
    """The option that the key spells out, allowing for case, accents and its label."""
    if not key:
        return []
    if key in options:
        return [options.index(key)]
    if len(key) == 1 and key.isalpha() and all(len(option) > 4 for option in options):
        return []
    for simplify in (squeezed, _loosely, _without_last_zeros):
        wanted = simplify(key)
        places = [at for at, option in enumerate(options) if option and simplify(option) == wanted]
        if wanted and places:
            return places[:1] if len({options[at] for at in places}) == 1 else []
    if labelled := _LABELLED.match(key) or _LOOSELY_LABELLED.fullmatch(key):
        label, wanted = labelled[1].lower(), _loosely(labelled[2])
        place = int(label) - 1 if label.isdigit() else LETTERS.index(label)
        if 0 <= place < len(options) and _loosely(options[place]) == wanted:
            return [place]
    if key.lower() in ("true", "false") and _are_true_and_false(options):
        return [at for at, option in enumerate(options) if truth(option) == truth(key)]
    return []


def _are_true_and_false(options: Sequence[str]) -> bool:
    filled = [option for option in options if option]
    return len(filled) == 2 and {truth(o) for o in filled if len(o) > 1} == {True, False}


def opposite(answer: str) -> str:
    """The other option of a true-or-false question, in the answer's language and case."""
    other = _OPPOSITES.get(answer.lower(), "")
    return other.upper() if answer.isupper() else other.lower() if answer.islower() else other
