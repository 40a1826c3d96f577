"""Polish. Words are folded before they are looked up, so "ósmy" is listed as "osmy"."""

from collections.abc import Iterator

from decks.judging.languages.base import Language

# The i of "konia" and "Wrocławiu" only softens. After other letters it is the stem's: Lechia.
_SOFT_ENDINGS = tuple(letter + ending for letter in "bcfmnpswz" for ending in ("ia", "iu"))
_VOWELS = "aeiouy"


class Polish(Language):
    def inflect(self, word: str) -> Iterator[str]:
        """Strip each ending that the word may have. False stems meet nothing."""
        if word in self.irregular:
            yield self.irregular[word]
        found = [word[:-size] for size in range(1, 5) if word[-size:] in self.case_endings]
        if word.endswith(_SOFT_ENDINGS):
            found.append(word[:-2])
        if word[-1:] in "eiyh":
            found += self.endings.swapped(word)
        if word[-1:] not in _VOWELS:
            found.append(word)
            # The e of a last syllable drops out: pies, psa; orzeł, orła. "-" marks these.
            if word[-2:-1] == "e" and len(word) > 2:
                yield word[:-2].removesuffix("i") + word[-1] + "-"
                if word[:-2].endswith("rz"):
                    yield word[:-3] + word[-1] + "-"
        for stem in found:
            if len(stem) > 1 and stem != word and stem[-2] not in _VOWELS:
                yield stem + "-"
            if len(stem) < 2 or (len(stem) == 2 and (stem[0] not in _VOWELS or stem[1] in _VOWELS)):
                continue
            yield stem  # as short as that of oko or Ewa
            # The vowel changes too: miasto, w mieście; las, w lesie; dąb, dębu.
            if word.endswith(("ie", "le", "rze")) and (at := stem.rfind("e")) >= len(stem) - 3 > -1:
                yield f"{stem[:at]}a{stem[at + 1 :]}"
                if stem.endswith("iel"):  # kościół, w kościele
                    yield f"{stem[:-2]}ol"
            if stem.endswith(("eb", "ez", "ed")) and stem != word:
                yield f"{stem[:-2]}a{stem[-1]}"
