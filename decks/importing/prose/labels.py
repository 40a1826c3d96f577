"""The labels by which a line is known. Their words are in labels.toml."""

import re
import tomllib
from pathlib import Path

from decks.importing.words import patterns

_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
HABITS = _DATA["habit"]
BESIDE = _DATA["beside"]


def filled(template: str) -> str:
    """With each <name> replaced by any of that phrase."""
    phrases = _DATA["phrase"]
    return re.sub(r"(?<![Pg])<(\w+)>", lambda n: f"(?:{filled('|'.join(phrases[n[1]]))})", template)


def pattern(template: str) -> re.Pattern[str]:
    return re.compile(filled(template), re.IGNORECASE | re.DOTALL)


# Its groups are the question's number, in one of three places, and the text.
ANSWER = pattern(
    r"(?:[✅✔✓👉➡→]\ufe0f?\s*)?(?:<reveal>(?:and )?<answer_label>"
    r"(?:\s?#?(\d{1,4})(?=\s?[:)]|\.\s)|(?<!\.)\s?#?(\d{1,3})$)?<after_answer_label>"
    r"|(?:a(\d{1,4})\s?(?:[.:)]|$)|<answer_sign>)\s*)(.*)"
)
WRAPPED_ANSWER = pattern(r"[(\[*_](<answer_label>:)(?:[*_](.*)|(.*)[)\]*_])")
ANSWER_IN_LINE = pattern(
    r"(?:\s[-–—|]{1,3}\s|\s|;;?;?)[(\[]?(?!(?<=\d\s)<right>:)(?:<answer_label>\s*:|(?-i:Answer) ="
    r"|(?<=[?:.]\s)(?-i:[AR]):|(?<=\?\s)[ar]:)\s*(?=\S)"
)
NUMBERED = pattern(
    r"(?:\[?<question>\.?\s?(?:nr\.?|no?[.°]?|#|[a-z]{1,3}\d{0,3}-(?=\d))?"
    r"\s?(?:\d{1,2}\.(?=\d{1,2}\b))?(\d{1,6})?(?:(?: of | z | di |/)\d{1,4}(?=:|$))?"
    r"\s*(?:[.:)\]]|[-–—]\s|(?<=\d)\s|(?<=\d)$)|[pd]:|\?\s(?!=)|question$"
    r"|(?!\(?\d{4}[.)\]]+$)[#(\[]?(\d{1,6})\s?(\.\)|[)\]]|[.:](?!\.?\d)|\s?(?:[-–→]|->)\s|\t))\s*"
    r"(?:(?:q|question|pytanie|domanda):\s*|\d{1,3}[.)]\s+(?=[^?]*\?))?(.*)"
)
OPTION = pattern(
    r"(?:<option>\s?)?[(\[]?([a-h])(\s?[)\]]|\.\)|[.:](?=\s|$|[^.]{3}|[^.a-z])|\s?[-–]\s"
    r"|(?-i:(?<=[A-H])) = |/\s|\t)\s*(.*)"
)
BULLET = re.compile(r"([•◦▪●○·‣–■□➢►▶\uf000-\uf0ff]|-(?![\d>])|[*+](?=\s)|o(?=\t))\s*(.+)")
DETAIL = pattern(
    "(?:" + "|".join(f"(?P<{role}>{labels})" for role, labels in patterns("detail")) + r")\s*:\s*"
)
KEY_HEADING = pattern(
    r"\W*<reveal>(?!.*\b(?:and|with|i|z|e|con|&) <answers>)(?:[^?.!]{1,40}\W(?!key))?<answers>"
    r"(?:\W*|\W+(?:(?:to|for|do|dla|al|del)\w{0,2} |<round>|quiz)[^?.]{0,40}| ?[(+].{1,50})"
)
ROUND = pattern(
    r"\W*(?:(?:(?:<round>|<part>)\s(\d{1,3}|[ivx]{1,4}|[a-h]|<ordinal>)|(<ordinal>) <round>)\b"
    r"\s*[-–—:.]?\s*(?P<name>[^?]{0,60})|(?P<kind>(?:\w+ ){1,3})round\W*(?:\([^()]*\))?"
    r"|<tie_break>\W*)"
)
# A title with its first line beside it: "Answers: 1. Lima" or "Round 2, question 5".
TITLED = pattern(
    r"(<answers>(?=\s*:)|<round> \d{1,3}\b)\W+(q?\d{1,4}\s?(?:[-:)=]|\.(?!\d)|[a-h]\b).*"
    r"|(?<!s: )(?:<question>|<answer_label>) ?\d.*)"
)
# Looking for one of these is far quicker than trying the patterns of headings on every line.
HEADING_WORD = re.compile(filled("<heading_stem>"))
POINTS = pattern(r"\s{0,3}(?:[(\[]\d{1,3}(?:[.,]5)? ?<points>\.?[)\]]|\(0[-–]\d\))")
# A line across the page, or one to write a name or an answer on.
RULE = pattern(
    r"[-=_*~#—\s]{3,}|[_.…\s]{3,}|```\w*|>+|(?:(?:<form>|<answer>):? ?[_.…]{3,}[\s/\d]*+)++"
)
RULED = re.compile(r"(?:@|[-=*~]{2,} ?(?=\w)|(?=.*===))(\w[^?=.][^?=]{0,80}?) ?[-=*~]{3,}")
SHORT_KEY = re.compile(r"(?:^|[\s,;]+)(\d{1,4})\s?[-.:)=–]?\s?(?=[a-hA-H]\b)")
FIRST_LETTER = re.compile(
    r"[?:=]\s+(?=\(?[aA][.)]|A = )|\D[.…_”\"]\s+(?=\(?[aA]\)|A\. .{1,99} B\. .{1,99} C\. )"
)
LATER_LETTER = re.compile(r"\s\*?\(?[b-lB-L](?:[.):]| [-=])")
ORDINARY = re.compile(
    r"(?:([^\d>.):\]]{0,12}+)(\d{1,5}+)?([.):\]] ))?"
    r"((?![a-hA-H],? \d)[^\W\d_][\w ,'’\"]{0,2000}+(?:-\w[\w ,'’\"]*+){0,5}+(?<!_)"
    r"(?:\? [-–] [\w ,]*\w|\?)?)"
)
LABEL_START = pattern(
    r"(?:and )?(?:<show> )?(?:the |la )?(?:<answer>|<right>|<question>(?![a-z])|a\d|<talk>)"
)
# The next question's number may be stuck to the end of a line.
STUCK = pattern(r"(.*\S)(?<! to)(?<! for)(?<! na)(?<! alla) ((?:question|pytanie|domanda) \d+:)")
# As in "BONUS: Who won?".
CAPTION = re.compile(r"[A-Z]{4}[A-Z ]{0,20}: ")
LEEWAY = pattern(r"(.+?)\s*[(\[]((?:<accept>|<refuse>|(?<=\[)or)\b.*)")
REASONED = pattern(r"(true|false|vero|falso|prawda|fałsz) (?:[-–—] |(?=\())(.+)")
COMMENTED = pattern(
    r"((?:[^\s:]+ ){0,3}[^\s:]+)(?: [-–—] |(?-i:(?<=\w{3}[a-z\d])\. (?=[A-Z])))(?!.* [-–—] )(.+)"
)
# What asks for two things, or for reasons, needs all of its answer.
IN_FULL = pattern(r"\b<in_full>\b")
ARE_RIGHT = pattern(r"^(?:both|options) |(?: (?:is|are|jest|są|è|sono) (?:all )?<right>e?)?\.?$")
FIRST_IS_RIGHT = pattern(r"[^?]{0,200}\b<right>(?: <is_answer>){0,3} <always> <first>\W*")
ACCEPTED = pattern(r"(?:^|; )(?:<accept>|or):? ((?:(?!\b<hedge>\b)[^;\[\]()])+)(?=[;)\]])")
# Left for a pupil or a team to write on.
BLANK = pattern(r"[_.…\s]{3,}|(?:true|vero|prawda|[tvp]) ?/ ?(?:false|falso|fałsz|f)")
