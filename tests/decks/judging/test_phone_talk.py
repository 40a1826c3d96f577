"""What phones add to an answer, and what is never accepted outright."""

from tests.decks.judging.marking import accepted, cases, left_to_the_host, mark, refused


@cases("""
    en | Tokyo | kyoto no wait tokyo
    en | Tokyo | Kyoto... actually, Tokyo
    en | Tokyo | Tokyo, not Kyoto
    en | Tokyo | not Kyoto but Tokyo
    en | 6 | 5 no 6
    en | Charles Darwin | Dave says Darwin
    en | Charles Darwin | no idea, darwin? hahaha
    en | 180 | one hundred and eightyyy
    en | Yes | yesss
    pl | Jan Matejko | kossak żartuję matejko
    en | Leo Tolstoy | tolstoy or however you spell it
    en | Madrid | barcelona jk madrid
    en | No Woman No Cry | i think no woman no cry
    en | Symphony 5 | symphony no 5
    pl | Jan Matejko | nie wiem, Matejko?
    pl | Jan Matejko | Kossak, nie, Matejko
    pl | Kraków | krakow a nie warszawa
    pl | Kraków | Kraków, nie?
    it | Romolo | Remo anzi no Romolo
    it | Guglielmo Marconi | non lo so forse Marconi al 100%
""")
def test_the_last_thought_counts_and_chatter_does_not(case):
    assert accepted(case, typos=False)


@cases("""
    en | Tokyo | tokyo no wait kyoto
    en | Tokyo | tokyo i mean kyoto
    en | Tokyo | tokyo no wait
    en | Tokyo | not tokyo, kyoto
    en | Tokyo | not kyoto, osaka, tokyo
    en | Tokyo | Tokyo, not Tokyo
    en | Tokyo | no way it's tokyo
    en | Tokyo | i really don't think it's tokyo
    en | Paris | Paris (or maybe it is Rome)
    en | Paris | somewhere south of Paris
    en | No | yes no
    en | 50% | 50% 100%
    en | Arsenal | arsenal chelsea
    en | Liverpool | everton liverpool
    en | Herzog | Herzog Wenders | Who directed Fitzcarraldo?
    pl | Jan Matejko | Matejko a nie, jednak Kossak
    it | Romolo | Romolo anzi Remo
""")
def test_an_answer_taken_back_or_set_beside_another_does_not_stand(case):
    assert refused(case)


@cases("""
    en | France | 🇫🇷
    pl | Japonia | 🇯🇵
    en | Haiti and the Dominican Republic | 🇭🇹🇩🇴
    it | Spagna | 🇪🇸!
    en | Hearts | ♥
    en | Elephant | 🐘
    en | Sigma | Σ
    en | Paris | 3. Paris <3
    en | 2,000,000 | 2m
    en | 16.00 | 4pm
    pl | wąż | wonsz
    en | P!nk | pink
    en | != | it's !=
    en | -40 | 40 below zero
    pl | -40 | 40 poniżej zera
    it | -5 °C | 5 gradi sotto zero
    en | 11:00 | 11am
    en | 15:00 | 3 p.m.
    en | 6.45 am | quarter to seven in the morning
    en | Midnight | 00:00
    en | Midnight | 12 at night
    pl | 23:00 | o jedenastej w nocy
    pl | 19:30 | wpół do ósmej wieczorem
    it | 20:15 | alle otto e un quarto di sera
    en | Yuri Gagarin | Гагарин
    pl | chrząszcz | hżonszcz
""")
def test_flags_symbols_and_times(case):
    assert accepted(case)


@cases("""
    en | France | 🇮🇹
    en | France | 🇫🇷🇮🇹
    en | != | =
    en | A* | A
    en | cos(x) | -cos(x)
    en | 3 pm | 3 am
    en | 11:00 | 11pm
    en | Midnight | 12 pm
    en | Contract | contact
    en | Stationery | stationary
    it | cappello | capello
    pl | kontrakt | kontakt
    it | contratto | contatto
    en | Gas to solid | solid to gas
    en | Man bites dog | dog bites man
    pl | z gazu w ciecz | z cieczy w gaz
    en | Ice cream | ice
    it | stella marina | stella | Quale animale ha cinque braccia?
    en | John Quincy Adams | John Adams
    pl | Stanisław August | August | Kto był ostatnim królem?
    en | XLIX | 49 | Write seven squared in Roman numerals.
    en | 0.5 | 1/2 | Write a half as a decimal.
    en | Cacti | cactus | Give the plural of that spiny plant.
    en | été | ete | Spell the French for summer.
    en | M | m | Which SI prefix means a million?
    pl | ó | o | Która litera brzmi jak u?
    pl | sad | sąd | Gdzie rosną jabłonie?
""")
def test_what_only_looks_like_the_answer_does_not_stand(case):
    assert refused(case)


@cases("""
    pl | Winston Churchill | czerczil
    pl | Michael Jackson | majkel dżekson
    it | Chruščëv | krusciov
    en | Germany | Deutschland
    pl | Japonia | Japan
    it | ungherese | Hungarian
    en | Jane Austen | jane austin
    en | Paris | Pairs
    en | 18:30 | half past six
    en | John Adams | Adam
    en | Charles Darwin | that Darwin bloke we did at school
    en | Paris | Paris (Lyon is the second city)
    en | Paris | paris paris paris
    en | September | sept
    it | San Francesco d'Assisi | san francesco | Chi è il patrono d'Italia?
    en | Fyodor Dostoevsky | dosto
    pl | ogórek | ogurki
    en | 1970s | 1974
    en | Making tea | brewing tea
    en | Deep frying | deep fried
    pl | Adam Mickiewicz | Adamek Mickiewicz
    pl | Peugeot | peżo
    pl | kot | kotek
    en | Charles Darwin | darwin, can't remember what his first name was
    en | Edgar Rice Burroughs | Edgar Burroughs
""")
def test_the_host_decides_on_a_name_heard_translated_or_shortened(case):
    assert left_to_the_host(case, likely=True)


def test_a_famous_surname_needs_no_middle_name():
    assert accepted("en | John Fitzgerald Kennedy | John Kennedy")


def test_wrong_options_show_what_must_not_be_folded_away():
    assert accepted("it | pèsca | pesca")
    assert mark("it | pèsca | pesca", wrong=["pésca"]).verdict != "accept"
    assert accepted("en | Co | co")
    assert mark("en | Co | co", wrong=["CO"]).verdict != "accept"


@cases("""
    en | Great Expectations | gr8 expectations
    en | I Will Always Love You | i will always luv u
    en | Blue whale | blue 🐋
    en | Question mark | ?
    en | # | hash
    en | Yes | of course
    en | 1/4 | 25%
    en | Knight | night
    en | Amazon | amazon rather than nile
    en | Amazon | was going to say nile but amazon
    en | Saffron | saffron, costs a fortune
    pl | Neil Armstrong | nil armstrong
    pl | Chicago | czikago
    it | Portogallo | 🇪🇸 no 🇵🇹
    it | Juventus | juve
""")
def test_shorthand_and_remarks_sway_the_guess_and_are_never_accepted(case):
    assert left_to_the_host(case, likely=True)


@cases("""
    en | Back to the Future | back to the future 2
    en | Madrid | madrid *barcelona
    en | Madrid | madrid jk barcelona
    en | Amazon | was going to say amazon but nile
    en | Saffron | saffron turmeric
    en | Kyiv | kyiv lviv | What is the capital of Ukraine?
    en | David beat Goliath | goliath beat david
    en | I Will Always Love You | love you | Which song closes The Bodyguard?
    en | Carbon dioxide | dioxide
    en | 10 feet | 10"
    en | Yes | not sure
    en | No | no idea
    pl | nie | nie wiem
    en | George W. Bush | george h w bush
    en | John Adams | john quincy adams
    en | i | 1
    en | 206 | 190 | How many bones has an adult? You can be 10 out.
    pl | ultrasonograf | ultrasonogram | Aparat to ultrasonograf czy ultrasonogram?
    it | Portogallo | 🇵🇹 no 🇪🇸
""")
def test_a_second_look_does_not_rescue_a_wrong_answer(case):
    assert refused(case)


@cases("""
    en | 11 | 1️⃣1️⃣
    en | Madrid | barcelona *madrid
    pl | The Beatles | beatles
""")
def test_keycaps_starred_corrections_and_english_articles_are_read(case):
    assert accepted(case)


@cases("""
    en | 206 | 200 | How many bones has an adult? You can be 10 out.
    en | 330 m | 350 | How tall is the Eiffel Tower? Answers within 10% count.
    it | 12:30 | mezzogiorno e mezzo
""")
def test_margins_and_times_are_read_as_they_are_said(case):
    assert accepted(case)


@cases("""
    en | Lisbon | pretty certain this one is lisbon
    en | Edvard Munch | Karen is adamant its Munch | Who painted The Scream?
    en | Portuguese | you'd think spanish but it's portuguese
    en | 6 | 8 is an octagon so 6 | How many sides has a hexagon?
    pl | Antonio Vivaldi | vivaldi ręki nie dam uciąć
    pl | Adam Mickiewicz | nasz mickiewicz
    pl | Johnny Depp | dżony dep
    it | ghepardo | il ghepardo l'ho visto in tv
    it | Oslo | oslo e via
    en | Munich | munich over berlin
    en | Jupiter | jupiter (dave wanted saturn)
    en | Fruit | fruit not veg
    pl | Antonio Vivaldi | bach? nie vivaldi
""")
def test_a_key_that_the_talk_around_it_leaves_standing_is_guessed_right(case):
    assert left_to_the_host(case, likely=True)


@cases("""
    en | Madrid | near madrid
    en | Madrid | madrid is wrong
    en | Mercury | we ruled out mercury
    en | Paris | paris but rome
    en | Paris | paris? not remotely
    en | Oslo | oslo is in sweden so bergen
    en | 11 | less than 11
    en | The Godfather | the godfather part ii
    pl | Jan Matejko | uczeń matejki | Kto namalował Stańczyka?
    pl | Budapeszt | koło budapesztu
    it | Po | affluente del po
    it | Oslo | oslo non è
    it | ghepardo | più veloce del ghepardo | Qual è l'animale più veloce?
""")
def test_a_key_that_is_only_mentioned_does_not_stand(case):
    assert refused(case)
