"""The names of countries, languages and capitals, from Unicode's CLDR."""

from functools import cache

from decks.text import words

# A team may name a place in any of these.
_LOCALES = ("en", "pl", "it", "de", "es", "fr")
_NOT_COUNTRIES = ("ZZ", "XA", "XB", "QO", "EZ")
# Elsewhere many time zones are named after places that are better known as people or words.
_ZONES = ("Europe/", "Asia/", "Africa/")


def country(code: str, locale: str) -> str:
    from babel import Locale

    return "" if code in _NOT_COUNTRIES else Locale(locale).territories.get(code, "")


@cache
def names(locale: str) -> dict[tuple[str, str], str]:
    """From a kind of thing and its code to its folded name."""
    from babel import Locale

    known = Locale(locale)
    found = {
        **{("country", c): country(c, locale) for c in map(str, known.territories) if c.isalpha()},
        **{("language", c): known.languages[c] for c in map(str, known.languages) if len(c) == 2},
        **{
            ("city", zone): known.time_zones.get(zone, {}).get("city") or zone.rpartition("/")[2]
            for zone in map(str, Locale("pl").time_zones)
            if zone.startswith(_ZONES)
        },
    }
    folded = {thing: " ".join(words(name.partition("(")[0])) for thing, name in found.items()}
    return {thing: name for thing, name in folded.items() if len(name) > 3}


def translations(locale: str) -> list[list[str]]:
    """For each thing that has several names: its name in this locale, and then the others."""
    every = [names(each) for each in (locale, *_LOCALES)]
    groups = ([*dict.fromkeys(n[thing] for n in every if thing in n)] for thing in every[0])
    return [group for group in groups if len(group) > 1]
