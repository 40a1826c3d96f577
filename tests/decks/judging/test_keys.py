import pytest

from tests.decks.judging.marking import accepted, cases, left_to_the_host, refused


@cases("""
    en | Mercury (the planet) | Mercury
    en | Mercury (the planet) | planet mercury
    en | (Isaac) Newton | Newton
    en | Canberra [since 1927] | Canberra
    en | Paris, France | Paris
    en | Paris, France | Paris in France
    en | Everest, at 8,849 m | Everest
    en | Cat(s) | cats
    en | Netherlands (not Holland) | Netherlands
    pl | Wisła (1047 km) | Wisła
    pl | Rysy, w Tatrach | Rysy
    it | Etna (Sicilia) | l'Etna
    it | Roma, nel Lazio | Roma
""")
def test_p6_extra_information_need_not_be_given(case):
    assert accepted(case, names="full", typos=False)


@cases("""
    en | Mercury (the planet) | planet
    en | Paris (France) | France
    en | Paris, France | France
    en | Paris, France | Paris, Texas
    en | Netherlands (not Holland) | Holland
    pl | Wisła (1047 km) | 1047 km
    it | Etna (Sicilia) | Sicilia
""")
def test_p6_extra_information_alone_is_not_the_answer(case):
    assert refused(case)


def test_the_host_decides_on_a_name_in_brackets():
    assert left_to_the_host("en | Mark Twain (Samuel Clemens) | Samuel Clemens", likely=True)


@cases("""
    en | Holland/Netherlands | netherlands
    en | Puma / cougar / mountain lion | cougar
    en | Puma or cougar | puma
    en | Puma or cougar | cougar or puma
    en | Puma, cougar or panther | cougar
    en | Puma, or cougar | cougar
    en | Myanmar (or Burma) | Burma
    en | Myanmar (also accept Burma) | Burma
    en | 6 or 7 | seven
    pl | kartofel lub ziemniak | ziemniaki
    pl | Mumbaj (dawniej Bombaj) | Bombaj
    it | anguria o cocomero | cocomero
""")
def test_any_alternative_will_do(case):
    assert accepted(case)


@cases("""
    en | AC/DC | AC
    en | 3/4 | 3
    en | 100 km/h | h
    en | Puma or cougar | puma or lynx
""")
def test_not_every_slash_parts_alternatives(case):
    assert refused(case)


def test_every_listed_answer_is_judged_like_the_first():
    also = ["Holland", "The Low Countries"]
    for typed in ("Hollnad", "low countries", "Holland / the Netherlands"):
        assert accepted(f"en | Netherlands | {typed}", also=also)
    assert refused("en | Netherlands | Holland or Belgium", also=also)


@cases("""
    en | Red, white and blue | blue, red, white
    en | Red, white and blue | white blue red
    en | Spain and Portugal | Portugal & Spain
    en | 2, 3 and 5 | 5, 3, 2
    pl | Lech, Czech i Rus | Rus, Lech oraz Czech
    it | Romolo e Remo | Remo e Romolo
""")
def test_a_list_may_be_in_any_order(case):
    assert accepted(case)


@cases("""
    en | Red, white and blue | red
    en | Red, white and blue | red and white
    en | Red, white and blue | red, white, green
    en | Red, white and blue | red, white, blue, green
    en | Athos, Porthos, Aramis | Athos
    en | Spain, Portugal | Spain | Which two countries share Iberia?
    en | Gold, silver, bronze | silver, gold, bronze | Name the medals in order.
    pl | Lech, Czech i Rus | Lech i Czech
    it | Romolo e Remo | Romolo
""")
def test_a_list_must_be_whole(case):
    assert refused(case)


@cases("""
    en | United States of America | USA
    en | USA | the United States
    en | U.S. | usa
    en | United Kingdom | U.K.
    en | World War II | WW2
    en | The Second World War | world war two
    en | Saint Petersburg | St. Petersburg
    en | St Petersburg | Saint Petersburg
    en | Mount Fuji | Mt Fuji
    en | Baker Street | Baker St
    en | New York City | NYC
    pl | Stany Zjednoczone | w USA
    pl | ONZ | Organizacja Narodów Zjednoczonych
    pl | Związek Radziecki | ZSRR
    it | Stati Uniti d'America | USA
    it | Unione Europea | UE
""")
def test_common_abbreviations(case):
    assert accepted(case)


def test_the_host_decides_on_other_initials():
    assert left_to_the_host("en | World Health Organization | WHO", likely=True)


@pytest.mark.parametrize(
    ("answer", "short", "typed"),
    [
        ("Jan Paweł II", "Jan Paweł", "Jan Paweł I"),
        ("Otton III", "Otton", "Otton I"),
        ("bocian biały", "bocian", "bocian czarny"),
        ("Stanisław August Poniatowski", "Poniatowski", "Józef Poniatowski"),
    ],
)
def test_a_short_accepted_answer_does_not_let_in_what_the_full_one_rules_out(answer, short, typed):
    assert accepted(f"pl | {answer} | chyba {short}", also=[short])
    assert refused(f"pl | {answer} | {typed} | Kto to?", also=[short])


def test_a_list_may_be_numbered():
    assert accepted("en | Spain and Portugal | 1. Portugal 2. Spain")
    assert refused("en | Spain | 1. Portugal 2. Spain")


@cases("""
    en | Romulus and Remus (accept either) | Remus
    en | (1 of) Phobos & Deimos | Phobos
    en | Either Phobos or Deimos | Deimos
    en | Any two of: Estonia, Latvia, Lithuania | lithuania estonia
    en | Red, green, blue (any 2) | blue & red
    en | Estonia, Latvia, Lithuania | Latvia and Estonia | Name two Baltic states.
    en | Haiti/Hayti and Cuba | Cuba, Hayti
    en | Holland (or Netherlands) and Spain | Spain and the Netherlands
    en | Netherlands (accept Holland; do not accept Belgium) | Holland
    en | South Korea - do not accept Korea | south korea
    en | Spain and Portugal (both needed) | portugal, spain
    en | 206 (+/- 5) | 211
    en | 200 ± 10% | 180
    en | 88 (accept 85-90) | 85
    en | 330 m | 340 | How tall is it, to within 10 metres?
    en | 2.5 m | 2.6 | How tall is it, give or take 10 cm?
    en | 2499 m (+/- 50) | 2.5 km
    en | 35 | 36 | How old was he? (allow 1 year each way)
    en | 1912 | 1910 | When did it sink? (2 years either way)
    en | 8849 | 8800 | How high is it, to the nearest hundred metres?
    pl | Romulus i Remus (wystarczy jeden) | Remus
    pl | dowolne dwa z: Belgia, Holandia, Luksemburg | Belgia i Luksemburg
    pl | 2499 | 2490 | Ile metrów mają Rysy, z dokładnością do 10 m?
    it | Romolo e Remo (ne basta uno) | Remo
    it | due tra: verde, bianco, rosso | rosso e verde
""")
def test_a_quizmasters_instructions_are_followed(case):
    assert accepted(case)


@cases("""
    en | Phobos or Deimos (accept either) | either
    en | Any two of: Estonia, Latvia, Lithuania | Latvia
    en | Any two of: Estonia, Latvia, Lithuania | Latvia, Latvia
    en | Any two of: Estonia, Latvia, Lithuania | Latvia, Estonia, Finland
    en | Haiti/Hayti and Cuba | Haiti
    en | Holland (or Netherlands) and Spain | Netherlands
    en | Guinea [do not accept Equatorial Guinea] | Equatorial Guinea
    en | 206 (+/- 5) | 212
    en | 206 (+/- 5) | 5
    en | 206 (+/- 5) | 205 or 300
    en | 2.5 m | 3 | How tall is it, give or take 10 cm?
    en | 4 | 5 | How many planets lie within 2 AU of the Sun?
    en | Trick or treat | Trick | What do children say at the door?
    en | Face/Off | face | Which film has Travolta and Cage?
    en | To be, or not to be | to be
    en | Good Morning, Vietnam | Good Morning | Which film has a radio host?
    en | Oasis - Wonderwall | Oasis | Name the artist and the song.
    en | Romeo and Juliet | Romeo | Name a play set in Verona.
    pl | Gwinea (nie uznawać: Gwinea Bissau) | Gwinea Bissau
    pl | 3,14 | 4 | Podaj pi z dokładnością do 2 miejsc po przecinku.
""")
def test_an_instruction_or_a_piece_of_a_title_is_not_the_answer(case):
    assert refused(case)


def test_the_host_decides_where_nothing_shows_that_an_or_parts_two_answers():
    assert left_to_the_host("en | Sink or swim | sink", likely=False)
    assert left_to_the_host("en | Tittle or jot | jot", likely=True)
    assert refused("en | Tittle or jot | jot", wrong=["Do or die", "Hit or miss"])
    assert accepted("en | Beak / bill | bill")


@cases("""
    en | Phobos, Deimos (need both) | deimos and phobos
    en | Haiti/Hayti and Cuba (both needed) | cuba, hayti
    en | Tom Jones (need both) | tom jones
    pl | Fobos, Deimos (wymagane oba) | deimos i fobos
    en | 2 out of 3: solid, liquid, gas | gas and solid
    pl | 2 z 3: Wisła, Odra, Warta | warta i odra
    it | 2 su 3: Po, Adige, Tevere | tevere e po
    en | 1946 (margin: 2) | 1948
    it | 1946 (tolleranza 2 anni) | 1947
    en | we're | we’re | What is the contraction of "we are"?
""")
def test_a_terse_note_says_how_much_is_needed(case):
    assert accepted(case)


@cases("""
    en | Phobos, Deimos (need both) | phobos
    en | Phobos / Deimos; both needed | phobos
    en | Mario, Luigi (need both) | luigi | Name the Mario brothers.
    pl | Fobos, Deimos (wymagane oba) | fobos
    it | Fobos, Deimos (servono entrambi) | fobos
    en | 2 out of 3: solid, liquid, gas | gas
    en | 1946 (margin: 2) | 1949
    en | we're | were | What is the contraction of "we are"?
""")
def test_less_than_a_terse_note_asks_for_is_not_enough(case):
    assert refused(case)
