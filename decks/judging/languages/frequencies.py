"""How common a word is, by wordfreq's lists, on the Zipf scale: 3 is once in a million words."""

import unicodedata
from collections import defaultdict
from functools import cache, lru_cache

_LEAST = 1.2  # rarer words are left out, to save memory
LISTED = 2.0  # below this, misspellings outnumber words
RARE = 2.5
COMMON = 3.0
FAMILIAR = 4.0
EVERYDAY = 5.0
_CODES = ("en", "pl", "it")
_MOST_NAME_GAP = 1.2


@cache
def _shelves(code: str) -> dict[tuple[str, int], bytearray]:
    """From a word's first letters and length to " word412 ...": a tenth of the size of a dict."""
    from wordfreq import available_languages, cB_to_zipf, read_cBpack

    shelves: dict[tuple[str, int], bytearray] = defaultdict(bytearray)
    for rank, band in enumerate(read_cBpack(available_languages("large")[code])):
        if (zipf := cB_to_zipf(-rank)) < _LEAST:
            break
        # Contractions are looked up as the judge folds them: "cant".
        spelt = [word.replace("'", "") for word in band] if zipf > FAMILIAR else band
        written = " ".join(filter(str.isalpha, spelt))
        bare = unicodedata.normalize("NFD", written.replace("ł", "l")).encode("ascii", "ignore")
        mark = f"{zipf * 100:.0f}"
        for word in {*written.split(), *bare.decode().split()}:
            shelves[word[:2], len(word)] += f" {word}{mark}".encode()
    return dict(shelves)


@lru_cache(maxsize=8192)
def frequency(code: str, word: str) -> float:
    """Of a lower-case word, or 0. One without accents counts as the commonest that it could be."""
    if code not in _CODES:
        return 0
    shelf = _shelves(code).get((word[:2], len(word)), b"")
    entry = f" {word}".encode() if word.isalpha() else b"?"
    end = shelf.find(entry) + len(entry)
    return int(shelf[end : end + 3]) / 100 if end >= len(entry) else 0


def may_be_name(code: str, word: str) -> bool:
    """A name is about as common in other languages as in this one; an ordinary word is not."""
    elsewhere = min(frequency(other, word) for other in _CODES)
    return frequency(code, word) - max(elsewhere, LISTED) < _MOST_NAME_GAP
