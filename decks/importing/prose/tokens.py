"""What one line is, taken alone: a question, an option, an answer or a heading."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import lru_cache

from decks.importing.columns.choices import inline_options, pointers, take_mark
from decks.importing.prose import labels
from decks.importing.prose.document import Block, Gap
from decks.importing.tables import Look, Role
from decks.importing.words import asks

_LONGEST_LINE = 5000


class Kind(IntEnum):
    PLAIN = auto()
    # It has a number, or says "Question". It may yet be a numbered option or answer.
    NUMBERED = auto()
    OPTION = auto()
    BULLET = auto()
    ANSWER = auto()
    DETAIL = auto()
    HEADING = auto()
    # "Answers": above a question's options, or above the answers to a whole list.
    KEY_HEADING = auto()


HEADINGS = (Kind.HEADING, Kind.KEY_HEADING)
_UNSETTLED = (Kind.PLAIN, Kind.BULLET, Kind.DETAIL, Kind.NUMBERED)


@dataclass(slots=True, eq=False)
class Token:
    kind: Kind
    block: Block
    gap: Gap
    # The line as written, and without its label.
    line: str
    text: str
    # A number, an option's letter, or a detail's role.
    label: str = ""
    # What follows the label, or the bullet itself.
    sign: str = ""
    is_marked: bool = False
    # An option with its own stars and pluses, in case they are not marks after all.
    starred: str = ""
    is_aside: bool = False
    # It is an entry in a list of answers.
    is_listed: bool = False
    media: tuple[str, ...] = ()

    @property
    def asks(self) -> bool:
        return not self.block.is_code and ("?" in self.text or asks(self.text))

    @property
    def look(self) -> Look:
        return self.block.look(self.text)

    @property
    def is_quiet(self) -> bool:
        """Whether it is set apart from what the players are asked."""
        return self.is_aside or self.block.is_code

    @property
    def is_title(self) -> bool:
        """Whether it could be one."""
        text = self.text
        is_short = 0 < len(text) < 60 and text.count(" ") < 8
        is_sentence = text.endswith((".", ",", "?")) or text[:1].islower()
        return self.kind is Kind.PLAIN and is_short and not is_sentence and not pointers(text)

    def as_plain(self) -> "Token":
        return replace(self, kind=Kind.PLAIN, text=self.line, label="", sign="")


def read_line(block: Block, line: str, gap: Gap, *, may_be_option: bool = True) -> Token:
    token = Token(Kind.PLAIN, block, gap, line, line, is_aside=block.is_aside)
    if len(line) > _LONGEST_LINE or block.is_code:
        return token
    if line.startswith(">") and not line.startswith(">>>"):
        line, token.is_aside = line.lstrip("> "), True
    if line[-1:] in "-=*~" and (ruled := labels.RULED.fullmatch(line)):
        token.kind = Kind.KEY_HEADING if labels.KEY_HEADING.fullmatch(ruled[1]) else Kind.HEADING
        token.text = ruled[1].strip()
        return token
    line = without_points(line) if line[-1:] in ")]" else line
    bullet, line = found.groups() if (found := labels.BULLET.fullmatch(line)) else ("", line)
    if wrapped := labels.WRAPPED_ANSWER.fullmatch(line):
        line = "".join(wrapped.groups(""))
    body, is_marked = take_mark(line)
    if may_be_option and (option := labels.OPTION.fullmatch(body)):
        # In "A* *" only the star that stands apart is the mark.
        text, has_own_mark = (option[3], False) if line.endswith(" *") else take_mark(option[3])
        token.kind, token.label, token.text = Kind.OPTION, option[1].lower(), text.strip()
        # A star or a plus may be a mark or a bullet. If every option has one, it is a bullet.
        token.sign = option[2].strip() + (bullet if bullet in "*+" else "")
        starred = token.line.partition(body.removesuffix(option[3]))[2].strip()
        token.starred = starred if starred.strip("*+ ") == token.text else ""
        token.is_marked = is_marked or has_own_mark
        return token
    token.kind, text, token.label, token.sign = _labelled(line) or _unlabelled(block, line, bullet)
    if token.kind is Kind.BULLET:
        is_box = line in ("[ ]", "[x]")  # Its option is on the lines beneath.
        text, token.is_marked = "" if is_box else body, is_marked or line == "[x]"
    token.text = text.strip()
    return token


def _labelled(line: str) -> tuple[Kind, str, str, str] | None:
    """The kind, text, label and sign of an answer or a numbered line."""
    if answer := labels.ANSWER.fullmatch(line):
        *numbers, text = answer.groups("")
        return Kind.ANSWER, "" if labels.BLANK.fullmatch(text) else text, "".join(numbers), ""
    if not (numbered := labels.NUMBERED.fullmatch(line)):
        return None
    named, number, sign, text = numbered.groups("")
    # "Question 2 answer: B" ends a question, and "Question 2 - Answer" tells it again.
    if named and (answer := labels.ANSWER.fullmatch(text.rstrip("✓✔✅! "))):
        return Kind.ANSWER if answer[4] else Kind.NUMBERED, answer[4], named, ""
    return Kind.NUMBERED, text, named or number, sign.strip()


def _unlabelled(block: Block, line: str, bullet: str) -> tuple[Kind, str, str, str]:
    detail = labels.DETAIL.match(line)
    is_wrong = detail and detail.lastgroup == Role.WRONG
    may_head = not bullet and labels.HEADING_WORD.search(line.lower())
    if may_head and not is_wrong and len(line) < 90 and labels.KEY_HEADING.fullmatch(line):
        return Kind.KEY_HEADING, line, "", ""
    if detail:
        return Kind.DETAIL, line[detail.end() :], detail.lastgroup or "", ""
    if bullet:
        return Kind.BULLET, line, "", bullet
    is_title = block.heading and not (asks(line) or (line.endswith(".") and line.count(" ") > 2))
    is_heading = is_title or (may_head and labels.ROUND.fullmatch(line))
    return Kind.HEADING if is_heading else Kind.PLAIN, line, "", ""


def kind_of(text: str) -> Kind:
    """A line that opens with a caption in capitals starts something, as a detail does."""
    kind = read_line(Block(0), text, Gap.NONE).kind
    return Kind.DETAIL if kind is Kind.PLAIN and labels.CAPTION.match(text) else kind


def without_points(text: str) -> str:
    return labels.POINTS.sub("", text) if "(" in text or "[" in text else text


def read_block(block: Block, gap: Gap) -> list[Token]:
    """One line may hold a question, its options and its answer, or a row of keys."""
    line = block.text
    if len(line) > _LONGEST_LINE or block.is_code:
        return [read_line(block, line, gap)]
    if line.endswith(":") and (stuck := labels.STUCK.fullmatch(line)):
        number = read_line(block, stuck[2], Gap.NONE)
        return [*read_block(replace(block, text=stuck[1].rstrip(":")), gap), number]
    title, line = titled.groups() if (titled := labels.TITLED.fullmatch(line)) else ("", line)
    before, *keys = labels.SHORT_KEY.split(line) if line[:1].isdigit() else [line]
    letters = [key.strip(" ,;") for key in keys[1::2]]
    if not before and len(letters) > (not title) and all(map(pointers, letters)):
        pieces = [f"{number}. {key}" for number, key in zip(keys[::2], letters, strict=True)]
    else:
        token = read_line(block, line, gap)
        pieces = _pieces(token, line)
        if not (title or pieces[1:]):
            return [token]
    pieces = [piece for piece in (title, *pieces) if piece]
    return [read_line(block, piece, Gap.NONE if at else gap) for at, piece in enumerate(pieces)]


def read_ordinary(block: Block, gap: Gap) -> Token | None:
    """Most lines are mere words, perhaps after a label that has been read before. This is quick."""
    line = block.text
    if block.is_code or not (found := labels.ORDINARY.fullmatch(line)):
        return None
    before, number, after, text = found.groups("")
    like = _read_label(f"{before}7{after}" if number else before + after)
    if not like or (block.heading and not like.label):
        return None
    may_head = text[-1] != "?" and len(text) > 2 and labels.HEADING_WORD.search(text.lower())
    if like.kind in _UNSETTLED and (may_head or (len(text) > 1 and labels.LABEL_START.match(text))):
        return None
    token = Token(like.kind, block, gap, line, text, number or like.label, like.sign)
    token.is_marked, token.is_aside = like.is_marked, block.is_aside
    return token


@lru_cache(maxsize=256)
def _read_label(label: str) -> Token | None:
    token, *others = read_block(Block(0, f"{label}Words"), Gap.NONE)
    is_label = token.text == "Words" and ("7" in label) == (token.label == "7")
    return token if is_label and not others else None


def _pieces(token: Token, line: str) -> list[str]:
    """The line, with any options and answer that follow its beginning set apart."""
    if token.kind is Kind.ANSWER:
        return [line]
    label = labels.ANSWER_IN_LINE.search(line) if ":" in line or "=" in line else None
    if not label or len(token.text) <= len(line) - label.start() + 1:  # Or only a number before it.
        return _with_options_apart(token, line)
    answer = line[label.end() : -1 if re.search(r"[(\[]", label[0]) else None].rstrip(";")
    return [*_with_options_apart(token, line[: label.start()]), f"Answer: {answer}"]


def _with_options_apart(token: Token, line: str) -> list[str]:
    if not labels.LATER_LETTER.search(line):
        return [line]
    if token.kind is Kind.OPTION:
        start = 0
    elif found := labels.FIRST_LETTER.search(line):
        start = found.end()
    else:
        return [line]
    parts = inline_options(line[start:], token.label if start == 0 else "a")
    if len(parts) < 2 and start == 0 and "\t" in token.text:  # In columns: a and c, then b and d.
        return re.split(r"\s*\t\s*(?=[b-hB-H][.)]\s)", line)
    if len(parts) < 2 or (len(parts) == 2 and not re.search(r"\t|  |\)", line)):
        return [line]
    if re.search(r"\b(?:and|or|i|oraz|lub|e|o)$|^\W*\w[.):,\s]*$", parts[0]):
        return [line]  # "d) both a) and b)" is one option.
    return [line[:start].strip(), *parts]
