"""Measures the judge beside exact match and a plain fuzzy ratio.

Run `QUIZNIGHT_CORPUS=folder python -m benchmarks.judging`. docs/judging.md explains the figures.
"""

import html
import json
import os
import random
import re
import subprocess
import sys
import time
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii
from rapidfuzz import fuzz

from decks.judging import AnswerKey, Strictness, Verdict, judge

LANGUAGES = ("en", "pl", "it")
DEVELOPMENT_TALK = ("phone_talk.txt", "phone_talk_pub.txt", "phone_talk_wide.txt")
USUAL = Strictness()
FUZZY_THRESHOLD = 80
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
SLIPS = ("neighbour", "swap", "drop", "double", "extra")
LONG_WORD = re.compile(r"[^\W\d_]{7,}")


class Case(NamedTuple):
    key: AnswerKey
    given: str
    correct: bool

    @property
    def held_out(self) -> bool:
        """Half of the questions, whose cases are for measuring and never for reading."""
        return zlib.crc32(self.key.question.encode()) % 2 == 1


class Score(NamedTuple):
    """Each in percent."""

    accuracy: float
    wrongly_accepted: float  # of the wrong answers
    wrongly_guessed: float  # of the wrong answers: accepted, or referred with a guess of right
    referred: float


def labelled_cases(corpus: Path, name: str) -> list[Case]:
    cases = []
    for row in map(json.loads, (corpus / "judge" / f"{name}.jsonl").read_bytes().splitlines()):
        others = row.get("also_accept", ()), row.get("wrong_answers", ())
        key = AnswerKey(row["answer"], *others, row["question"], row["lang"])
        cases.append(Case(key, row["given"], row["correct"]))
    return cases


def phone_talk(name: str) -> list[Case]:
    """Our own model-labelled cases."""
    cases = []
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines():
        if line[0].isalpha():
            language, question, answer, *options = line.split(" | ")
            wrong = tuple(options[0].split(" ; ")) if options else ()
            key = AnswerKey(answer, (), wrong, question, language)
        elif line[0] != "#":
            cases += [Case(key, given, line[0] == "+") for given in line[2:].split(" ; ")]
    return cases


def _open_trivia_qa(path: Path) -> Iterator[AnswerKey]:
    question, answer = "", ""
    options: list[str] = []
    for raw in [*path.read_bytes().splitlines(), b"#Q "]:
        try:
            line = raw.decode()
        except UnicodeDecodeError:
            line = raw.decode("cp1252", "replace")
        if line.startswith("#Q "):
            if answer:
                yield AnswerKey(answer, (), tuple(o for o in options if o != answer), question)
            question, answer, options = line[3:], "", []
        elif line.startswith("^ "):
            answer = line[2:].strip()
        elif answer and re.match("[A-Z] ", line):
            options.append(line[2:].strip())


def bank_keys(corpus: Path) -> Iterator[AnswerKey]:
    """Every question of every bank."""
    banks = corpus / "banks"
    for row in json.loads((banks / "opentdb/opentdb.json").read_bytes())["results"]:
        texts = row["question"], row["correct_answer"], *row["incorrect_answers"]
        question, answer, *wrong = map(html.unescape, texts)
        yield AnswerKey(answer, (), tuple(wrong), question)
    for path in sorted((banks / "opentriviaqa/categories").iterdir()):
        yield from _open_trivia_qa(path)
    questions, answers = (
        (banks / "poleval2021/dev-0" / name).read_text("utf-8").splitlines()
        for name in ("in.tsv", "expected.tsv")
    )
    for question, line in zip(questions, answers, strict=True):
        answer, *others = filter(None, line.split("\t"))
        yield AnswerKey(answer, tuple(others), (), question, "pl")
    for row in json.loads((banks / "lupogames/domande.json").read_bytes()):
        wrong = row["risposte_sbagliate"]
        yield AnswerKey(row["risposta_corretta"], (), tuple(wrong), row["domanda"], "it")


def without_accents(text: str) -> str:
    """Other alphabets are left alone: D is no Δ without its accent."""
    return "".join(anyascii(c) if unicodedata.name(c, "").startswith("LATIN") else c for c in text)


def _keys_beside(letter: str) -> str:
    row = next(at for at, keys in enumerate(KEYBOARD) if letter in keys)
    column = KEYBOARD[row].index(letter)
    above = KEYBOARD[row - 1][column : column + 2] if row else ""
    below = KEYBOARD[row + 1][max(0, column - 1) : column + 1] if row < 2 else ""
    return (KEYBOARD[row][max(0, column - 1) : column + 2] + above + below).replace(letter, "")


def with_slip(answer: str, slip: str, chance: random.Random) -> str | None:
    """The answer with one slip anywhere in a word of seven letters or more, if it has one."""
    text = answer.lower()
    places = [
        at
        for word in LONG_WORD.finditer(text)
        for at in range(word.start(), word.end() - (slip == "swap"))
        if text[at].isascii() and (slip != "swap" or text[at] != text[at + 1])
    ]
    if not places:
        return None
    at = chance.choice(places)
    letter, beside = text[at], chance.choice(_keys_beside(text[at]))
    if slip == "swap":
        return text[:at] + text[at + 1] + letter + text[at + 2 :]
    typed = {"neighbour": beside, "drop": "", "double": letter * 2, "extra": letter + beside}[slip]
    return text[:at] + typed + text[at + 1 :]


def percent(outcomes: list[bool]) -> float:
    return 100 * sum(outcomes) / len(outcomes)


def is_accepted(key: AnswerKey, given: str) -> bool:
    return judge(key, USUAL, given).verdict is Verdict.ACCEPT


def slips_accepted(keys: list[AnswerKey], slip: str) -> float:
    chance = random.Random(1)
    typed = [(key, with_slip(key.answer, slip, chance)) for key in keys]
    return percent([is_accepted(key, given) for key, given in typed if given])


def score(cases: list[Case]) -> Score:
    marked = [(case, judge(case.key, USUAL, case.given)) for case in cases]
    return Score(
        percent([found.likely == case.correct for case, found in marked]),
        percent([found.verdict is Verdict.ACCEPT for case, found in marked if not case.correct]),
        percent([found.likely for case, found in marked if not case.correct]),
        percent([found.verdict is Verdict.REFER for _, found in marked]),
    )


def fuzzy_ratio(case: Case) -> float:
    answers = case.key.answer, *case.key.also_accept
    return max(fuzz.ratio(case.given.lower(), answer.lower()) for answer in answers)


def report_accuracy(corpus: Path) -> None:
    print("Labelled answers        cases  exact  fuzzy  judge  wrong: accepted  guessed  referred")
    for name in LANGUAGES:
        every = labelled_cases(corpus, name)
        for half, held_out in (("development", False), ("held out", True)):
            cases = [case for case in every if case.held_out == held_out]
            exact = percent([(fuzzy_ratio(c) == 100) == c.correct for c in cases])
            fuzzy = percent([(fuzzy_ratio(c) >= FUZZY_THRESHOLD) == c.correct for c in cases])
            ours = score(cases)
            print(
                f"{name:10} {half:11} {len(cases):6} {exact:6.1f} {fuzzy:6.1f} {ours.accuracy:6.1f}"
                f"{ours.wrongly_accepted:17.2f} {ours.wrongly_guessed:8.2f} {ours.referred:9.1f}"
            )
    print("\nPhone talk              cases  judge  wrong: accepted  guessed  referred")
    talk = {
        "written blind": phone_talk("phone_talk_blind.txt"),
        "hard cases": labelled_cases(corpus, "phone-talk"),
        "our own": [case for name in DEVELOPMENT_TALK for case in phone_talk(name)],
    }
    for name, cases in talk.items():
        row = "{:6.1f} {:16.2f} {:8.2f} {:9.1f}".format(*score(cases))
        print(f"{name:22} {len(cases):6} {row}")


def report_banks(keys: list[AnswerKey]) -> None:
    print("\nBank answers accepted:  no accents", *(f"{slip:>9}" for slip in SLIPS))
    for language in LANGUAGES:
        own = [key for key in keys if key.language == language]
        plain = [(key, without_accents(key.answer)) for key in own]
        accents = percent([is_accepted(key, text) for key, text in plain if text != key.answer])
        slips = (f"{slips_accepted(own, slip):9.1f}" for slip in SLIPS)
        print(f"{language} {len(own):6} questions {accents:14.1f}", *slips)
    print("\nThe banks' wrong options, typed for a key that does not list them")
    for language in ("en", "it"):
        wrong = [
            Case(replace(key, wrong_answers=()), option, False)
            for key in keys
            if key.language == language
            for option in key.wrong_answers
        ]
        ours = score(wrong)
        print(
            f"{language} {len(wrong):6} options: {ours.wrongly_accepted:.2f}% accepted, "
            f"{100 - ours.accuracy:.2f}% accepted or guessed right"
        )


def _forget_everything() -> None:
    for name, module in sys.modules.items():
        if name.startswith("decks.judging"):
            for value in vars(module).values():
                # A cache without a bound holds word lists, which a server loads as it starts.
                if hasattr(value, "cache_clear") and value.cache_info().maxsize:
                    value.cache_clear()


def _milliseconds(mark: Callable[[Case], object], cases: list[Case]) -> list[float]:
    """Each case's best of three passes, each pass begun with empty caches."""
    times = [float("inf")] * len(cases)
    for _ in range(3):
        _forget_everything()
        for at, case in enumerate(cases):
            start = time.thread_time_ns()
            mark(case)
            times[at] = min(times[at], (time.thread_time_ns() - start) / 1e6)
    return sorted(times)


def report_speed(corpus: Path) -> None:
    """Trailing spaces make every key new to the judge, as it is for the first team to answer."""
    cases = [case for language in LANGUAGES for case in labelled_cases(corpus, language)]
    cases = [
        case._replace(
            key=replace(
                case.key,
                also_accept=case.key.also_accept[:4],
                question=case.key.question + " " * (at % 200),
            )
        )
        for at, case in enumerate(cases)
    ]
    five = [case for case in cases if len(case.key.also_accept) == 4]
    for name, timed in (("up to five", cases), ("exactly five", five)):
        ours = _milliseconds(lambda case: judge(case.key, USUAL, case.given), timed)
        baseline = _milliseconds(fuzzy_ratio, timed)
        print(
            f"A verdict, {name} accepted answers: median {ours[len(ours) // 2]:.2f} ms of CPU, "
            f"99th percentile {ours[len(ours) * 99 // 100]:.2f} ms, "
            f"{sum(ours) / sum(baseline):.0f} times the fuzzy ratio"
        )


def report_loading() -> None:
    program = """
import psutil, time
from decks.judging import load_word_lists
before, start = psutil.Process().memory_info().rss, time.process_time()
load_word_lists()
print(psutil.Process().memory_info().rss - before, time.process_time() - start)
"""
    size, seconds = map(float, subprocess.check_output([sys.executable, "-c", program]).split())
    print(f"The word lists: {size / 1e6:.0f} MB, loaded in {seconds:.1f} s of CPU\n")


def main() -> None:
    corpus = Path(os.environ.get("QUIZNIGHT_CORPUS", ""))
    if not (corpus / "judge").is_dir():
        sys.exit("QUIZNIGHT_CORPUS must name the folder that holds judge/ and banks/.")
    report_speed(corpus)
    report_loading()
    report_accuracy(corpus)
    report_banks(list(bank_keys(corpus)))


if __name__ == "__main__":
    main()
