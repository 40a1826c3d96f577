"""Settles the lines that only their neighbours, or the habits of the whole text, explain."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, takewhile

from decks.importing.columns.choices import LETTERS
from decks.importing.columns.highlights import standing_out
from decks.importing.prose.answer_lists import with_entries_marked
from decks.importing.prose.document import Block, Gap
from decks.importing.prose.labels import FIRST_IS_RIGHT, ROUND, RULE, pattern
from decks.importing.prose.numbering import settle_numbers
from decks.importing.prose.own_signs import relabelled
from decks.importing.prose.tokens import HEADINGS, Kind, Token, read_block, read_line, read_ordinary
from decks.importing.prose.wrapping import unwrapped
from decks.importing.tables import Role
from decks.importing.words import built_in_category

_LOOK_AHEAD = 6
_CERTAIN = (Kind.PLAIN, Kind.NUMBERED, Kind.BULLET, Kind.ANSWER)
_RULES_TITLE = pattern(r"\W*<rules>\W*")
_TALK = pattern(r"\W*<talk>.*(?<![?:…])(?<!\.\.\.)")
_CAPTION = re.compile(r"(?:\S+ ){0,3}\S*:")
_ASKING_TITLE = pattern(r"<round> \w+ ?[-–—:.] .{1,60}")


def read_tokens(blocks: list[Block]) -> list[Token]:
    tokens: list[Token] = []
    gap, title = Gap.NONE, ""
    uses = Counter(block.media for block in blocks if block.media)
    for block in unwrapped(relabelled(blocks)):
        gap = max(gap, block.gap) if gap else block.gap
        if token := read_ordinary(block, gap):
            tokens.append(token)
            gap = Gap.NONE
        elif RULE.fullmatch(block.text) and not block.is_code:
            gap = max(gap, Gap.BLANK if block.text.startswith(">") else Gap.PAGE)
        elif uses[block.media] < 4 and not _TALK.fullmatch(block.text):  # Four times is a logo.
            found = read_block(block, gap)
            if found[0].kind is Kind.HEADING and gap is Gap.PAGE:
                if found[0].text == title or (found[1:] and title.startswith(found[0].text)):
                    del found[0]  # Slide after slide repeats its round's title.
                    if not found:
                        continue
                    found[0].gap = gap
                else:
                    title = found[0].text
            tokens += found
            gap = Gap.NONE
    if sum([token.gap > 0 for token in tokens]) > 0.9 * len(tokens):
        for token in tokens:  # Where every line stands apart, that parts nothing.
            token.gap = Gap.NONE if token.gap is Gap.BLANK else token.gap
    tokens = _without_rules(_with_media_attached(tokens) if uses else tokens)
    has_letters = "b" in {token.label for token in tokens}
    for token in () if has_letters else tokens:
        if token.label == "a" and token.sign == ":":
            token.kind, token.label, token.text = Kind.ANSWER, "", token.starred or token.text
    tokens = _with_comments_joined(tokens) if has_letters else tokens
    tokens = [t if t.kind in _CERTAIN else _settled(tokens, at) for at, t in enumerate(tokens)]
    if has_letters:
        _mark_first_options(tokens)
    else:
        _find_questions_by_bold_answers(tokens)
    _keep_minus_signs(tokens)
    settle_numbers(tokens)
    _find_headings(tokens)
    _settle_slide_titles(tokens)
    return with_entries_marked(tokens)


def _without_rules(tokens: list[Token]) -> list[Token]:
    """The rules of the evening may be numbered like questions. They come early, and ask nothing."""
    start = next((at for at, t in enumerate(tokens[:30]) if _RULES_TITLE.fullmatch(t.line)), None)
    if start is None:
        return tokens
    end = start + 2
    for above, token in pairwise(tokens[start + 1 : start + 50]):
        if token.gap or token.kind is not above.kind or token.label == "1":
            break
        end += 1
    is_quiz = any("?" in t.text for t in tokens[start:end]) or end == start + 2
    is_answered = any(t.kind in (Kind.ANSWER, Kind.OPTION) for t in tokens[start : end + 1])
    return tokens if is_quiz or is_answered else tokens[:start] + tokens[end:]


def _is_question(token: Token) -> bool:
    return token.kind is Kind.NUMBERED or token.asks


def _with_media_attached(tokens: list[Token]) -> list[Token]:
    """Each picture goes to the line above it, unless all of them stand above their questions."""
    places = [at for at, token in enumerate(tokens) if token.block.media]
    leads = any(places) and all(
        any(_is_question(below) and below.gap is not Gap.PAGE for below in tokens[at + 1 : at + 2])
        and not (at and _is_question(tokens[at - 1]) and not tokens[at].gap)
        for at in places
    )
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        if not token.block.media:
            kept.append(token)
        elif leads:
            tokens[at + 1].media += (token.block.media,)
            tokens[at + 1].gap = max(token.gap, tokens[at + 1].gap)
        elif kept and token.gap is not Gap.PAGE:
            kept[-1].media += (token.block.media,)
        else:
            kept.append(replace(token, media=(token.block.media,)))
    return kept


def _settled(tokens: list[Token], at: int) -> Token:
    """A line such as "A. Huxley" is an option only if the letter before or after it is near."""
    token, before = tokens[at], tokens[at - 1]
    is_word = token.line == "Key" and not (token.gap or token.block.heading)
    if is_word and any(t.text.endswith("?") for t in tokens[at + 1 : at + _LOOK_AHEAD]):
        return token.as_plain()  # It opens locks, and heads no answers.
    is_initial = token.kind is Kind.OPTION and token.sign == "."
    is_note = token.kind is Kind.DETAIL and token.line.lower().startswith("note")
    if is_note and before.kind in (Kind.PLAIN, Kind.NUMBERED) and not (token.is_aside or token.gap):
        below = tokens[at + 1 : at + 2]
        is_unasked = before.kind is Kind.NUMBERED and not before.asks
        if any(t.label == "a" or (is_unasked and t.kind is Kind.PLAIN and t.asks) for t in below):
            return token.as_plain()  # The question goes on beneath, so it is for the players.
    opens_options = any(t.kind is Kind.OPTION and t.label == "a" for t in tokens[at + 1 : at + 2])
    is_label = token.kind in (Kind.DETAIL, *HEADINGS) and not token.is_aside
    is_after_all = before.kind in (Kind.ANSWER, Kind.OPTION) or at == 0
    if opens_options and is_after_all and (is_label or (is_initial and before.kind is Kind.ANSWER)):
        return token.as_plain()  # Above the options lies a question, however it starts.
    if token.kind is not Kind.OPTION or token.sign[:1] not in (".", ":", "-", "="):
        return token
    near = [t for t in tokens[max(at - _LOOK_AHEAD, 0) : at + _LOOK_AHEAD] if t.kind is Kind.OPTION]
    letters = [t.label for t in near if token.sign == ":" or t.sign[:1] == token.sign[:1]]
    if any(abs(ord(letter) - ord(token.label)) == 1 for letter in letters):
        return token
    others = [t for t in tokens[max(at - 12, 0) : at + 12] if t.label == "a" and t is not token]
    is_habit = any(other.text != token.text for other in others) and _is_question(before)
    is_habit = is_habit and not opens_options
    if token.label == "a" and (token.sign == ":" or is_habit or before.line.startswith("Q.")):
        return replace(token, kind=Kind.ANSWER, text=token.starred or token.text, label="")
    found = read_line(token.block, token.line, token.gap, may_be_option=False)
    return replace(found, media=token.media)


def _with_comments_joined(tokens: list[Token]) -> list[Token]:
    """Options that come again right after their key, with comments, are the explanation."""
    firsts = [at for at, token in enumerate(tokens) if token.label == "a" and at > 2]
    for at in reversed([at for at in firsts if tokens[at - 1].kind in (Kind.ANSWER, Kind.DETAIL)]):
        start = at - (tokens[at - 1].label == Role.EXPLANATION and not tokens[at - 1].text)
        last, key = tokens[start - 2 : start]
        if not (key.kind is Kind.ANSWER and key.text and last.kind is Kind.OPTION):
            continue
        run = takewhile(lambda t: t.kind in (Kind.OPTION, Kind.PLAIN), tokens[at : at + 30])
        step = next((n for n, token in enumerate(run) if token.label == "b"), 1)
        letters = LETTERS[: LETTERS.index(last.label) + 1]
        lines = tokens[at : at + len(letters) * step]
        is_even = [t.label for t in lines] == [x for n in letters for x in [n] + [""] * (step - 1)]
        if is_even and letters[1:] and not any(token.text.endswith("?") for token in lines):
            text = "\n".join(token.line for token in lines)[:2000]
            joined = replace(tokens[at], kind=Kind.DETAIL, label=Role.EXPLANATION, text=text)
            tokens[start : at + len(lines)] = [joined]
    return tokens


def _mark_first_options(tokens: list[Token]) -> None:
    """A sentence above the questions may say that the right answer is always the first."""
    opening = takewhile(lambda t: t.kind not in (Kind.OPTION, Kind.NUMBERED), tokens[:30])
    said = next((token for token in opening if FIRST_IS_RIGHT.fullmatch(token.line)), None)
    if said and not any(t.is_marked or t.kind is Kind.ANSWER for t in tokens if t is not said):
        tokens.remove(said)
        for token in tokens:
            token.is_marked = token.kind is Kind.OPTION and token.label == "a"


def _find_questions_by_bold_answers(tokens: list[Token]) -> None:
    """Nearly every second line is bold, and only the others ask anything."""
    if sum(bool(token.block.spans) for token in tokens) * 4 < len(tokens):
        return
    pairs = [(a, b) for a, b in pairwise(tokens) if b.look.is_bold > a.look.is_bold]
    pairs = [(a, b) for a, b in pairs if a.kind is b.kind is Kind.PLAIN and b.gap <= a.gap]
    asking, asked_back = (sum(pair[side].asks for pair in pairs) for side in (0, 1))
    if len(pairs) <= max(len(tokens) / 4, 3) or asking <= max(len(pairs) / 5, 5 * asked_back):
        return
    if asking == len(pairs) or any(token.kind is Kind.NUMBERED for token in tokens):
        return  # The questions show themselves.
    ends = {at + 1 for at, token in enumerate(tokens) if token.look.is_bold and not token.gap}
    cuts = sorted({0, len(tokens), *ends, *(at for at, token in enumerate(tokens) if token.gap)})
    for start, end in pairwise(cuts):
        lines = tokens[start:end]
        are_pairs = len(lines) % 2 == 0 and not any(t.text.endswith("?") for t in lines[1::2])
        for token in (
            lines[::2] if are_pairs else lines[: len(lines) > 1 or len(lines[0].text) > 40]
        ):
            token.kind = Kind.NUMBERED if token.kind is Kind.PLAIN else token.kind


def _keep_minus_signs(tokens: list[Token]) -> None:
    """Where hardly a line has a bullet, "-cos(x)" has none either."""
    bullets = [at for at, token in enumerate(tokens) if token.kind is Kind.BULLET]
    for at in bullets if len(bullets) * 50 < len(tokens) else ():
        before = tokens[at - 1]
        if re.match(r"-\S", tokens[at].line) and before.kind is Kind.PLAIN and not before.asks:
            tokens[at] = tokens[at].as_plain()


def _find_headings(tokens: list[Token]) -> None:
    """Above a round's first question, "Films:", "2. Films" and "Round 2: Who am I?" are titles."""
    numbered = [at for at, token in enumerate(tokens) if token.kind is Kind.NUMBERED]
    labels = ["", *(tokens[at].label for at in numbered)]
    for place, at in enumerate(numbered):
        first, above = tokens[at], tokens[numbered[place - 1]]
        if first.label == "1":
            for token in tokens[max(at - 2, 0) : at]:
                is_name = token is tokens[at - 1] and bool(_CAPTION.fullmatch(token.text))
                is_name = is_name and (first.line[0].isalpha() or first.text.endswith("?"))
                if token.kind is Kind.PLAIN and (is_name or _ASKING_TITLE.fullmatch(token.text)):
                    token.kind, token.text = Kind.HEADING, token.text.rstrip(":")
        # The count starts again after it, or goes on from before it.
        if not (place and first.label in ("1", _next(labels[place - 1])) and above.sign):
            continue
        between = tokens[numbered[place - 1] + 1 : at]
        is_name = above.text[:1].isupper() and above.text.count(" ") < 4 and above.asks < first.asks
        is_name &= all(token.kind is Kind.PLAIN and token.text[-1:] == "." for token in between)
        is_apart = above.gap and above.label != _next(labels[place - 1]) and not above.is_aside
        is_outer = above.block.heading or above.block.depth < first.block.depth
        is_set_off = is_apart or is_outer or above.look.is_bold
        if is_name and (is_set_off or built_in_category(above.text)):
            above.kind, above.label = Kind.HEADING, ""


def _next(label: str) -> str:
    return str(int(label or -1) + 1)


def _settle_slide_titles(tokens: list[Token]) -> None:
    """On slides a title is often the question or the answer, and heads nothing."""
    titles = Counter(token.text for token in tokens if token.kind is Kind.HEADING)
    own = [at for at, t in enumerate(tokens) if t.kind is Kind.HEADING and titles[t.text] < 3]
    own = [at for at in own if not ROUND.fullmatch(tokens[at].text)]
    answering = [at for at in own if at and (tokens[at - 1].asks or tokens[at - 1].block.heading)]
    is_habit = len(answering) > 1 and len(answering) * 2 > sum(map(_is_question, tokens))
    for at in own:
        below = tokens[at + 1] if at + 1 < len(tokens) else tokens[at]
        listed = list(takewhile(lambda t: t.kind is Kind.BULLET, tokens[at + 1 : at + 9]))
        is_marked = any(t.is_marked for t in listed) or standing_out([t.look for t in listed])
        is_long = listed and not below.asks and len(tokens[at].text) > 30
        is_answered = is_marked or is_long or below.kind in (Kind.OPTION, Kind.ANSWER)
        is_noted = below.is_aside and tokens[at].gap is Gap.PAGE and len(tokens[at].text) > 20
        if is_answered or is_noted or (is_habit and at):
            tokens[at].kind = Kind.PLAIN
