"""Each language's knowledge, word lists, and a module if its grammar takes code."""

from decks.judging.languages.base import Language, Vocabulary
from decks.judging.languages.lists import read_lists
from decks.judging.languages.polish import Polish

LANGUAGES = {
    code: grammar(**vars(read_lists(code, Vocabulary)), code=code)
    for code, grammar in (("en", Language), ("pl", Polish), ("it", Language))
}
NEUTRAL = Language()


def language_for(code: str) -> Language:
    """The language of a code such as "pl" or "en-GB"; one that knows no words if it is unknown."""
    return LANGUAGES.get(code.strip().lower().replace("_", "-").partition("-")[0], NEUTRAL)
