from tests.decks.judging.marking import accepted, cases, left_to_the_host, mark, refused


@cases("""
    en | The Beatles | beatles
    en | Beatles | THE BEATLES!!!
    en | Spider-Man | spiderman
    en | Icecream | ice cream
    en | O'Brien | obrien
    en | Rock 'n' roll | rock and roll
    en | Simon & Garfunkel | Garfunkel and Simon
    en | São Paulo | sao paulo
    en | R2-D2 | r2d2
    en | Romeo and Juliet | romeo + juliet
    en | White and blue | blue/white
    en | Simon & Garfunkel | simon+garfunkel
    en | Gödel | Goedel
    en | The Who | who
    en | It | "it"
    en | Paris | it's Paris
    en | Paris | I think it’s paris, probably
    en | Paris | Paris 🎉
    en | Paris | The capital of France is Paris | What is the capital of France?
    en | It's a Wonderful Life | I think its a wonderful life
    en | Maybe Baby | maybe baby?
    en | True | yes
    en | False | I think no
    pl | Łódź | lodz
    pl | Żółć | ZOLC
    pl | Gdańsk | chyba gdansk
    pl | Gdańsk | no to chyba Gdańsk
    pl | Gdańsk | wydaje mi się, że to Gdańsk
    pl | Bielsko-Biała | bielsko biala
    pl | żubr europejski | europejski żubr
    pl | tak | prawda
    it | Perù | peru'
    it | L'Aquila | aquila
    it | L'Aquila | laquila
    it | La Gioconda | credo sia la gioconda
    it | Torino | è Torino
    it | Torino | secondo me Torino
    it | I promessi sposi | promessi sposi
    it | Vero | sì
    de | Köln | koln
    ru | Москва | moskva
    xx | Rio Grande | grande rio
    en-GB | The Nile | nile
""")
def test_case_accents_punctuation_articles_order_and_lead_ins_do_not_matter(case):
    assert accepted(case, typos=False)


@cases("""
    en | Mississippi | Missisipi
    en | Tchaikovsky | Chaikovski
    en | Shakespeare | shakespere
    en | Philadelphia | filadelfia
    en | Portugal | Portugsl
    en | Portugal | Protugal
    en | London | Londn
    en | Paris | Prais
    en | Colour | color
    en | Sulphur | sulfur
    en | Schwarzenegger | shwarzeneger
    en | Mediterranean | Mediteranian
    en | Albert Einstein | einstien
    en | United States | unitde states
    en | 17 | seventen
    en | Liverpool | liver pooll
    pl | Kraków | Krakuw
    pl | Chorwacja | Horwacja
    pl | Rzeszów | Żeszów
    pl | Mickiewicz | Mickiewcz
    pl | Szczebrzeszyn | szczebrzezsyn
    it | Cappuccino | capucino
    it | Michelangelo | Mikelangelo
    it | Acquedotto | aquedotto
    it | Garibaldi | Garibakdi
""")
def test_q3_typos_pass_unless_they_are_turned_off(case):
    assert accepted(case)
    assert refused(case, typos=False)


@cases("""
    en | Austria | Australia
    en | Australia | Austria
    en | Iran | Iraq
    en | Iceland | Ireland
    en | Slovakia | Slovenia
    en | Niger | Nigeria
    en | Gambia | Zambia
    en | Prussia | Russia
    en | Monet | Manet
    en | Methanol | ethanol
    en | Sodium nitrate | sodium nitrite
    en | Hypertension | hypotension
    en | Vertebrates | invertebrates
    en | Henry VIII | Henry VII
    en | Henry VIII | Henry
    en | Louis XVIII | Louis XVII
    en | Sixteen | sixty
    en | Cat | car
    en | Basketball | baseball
    en | Carbon dioxide | carbon
    en | Sodium | sodium chloride
    pl | I wojna światowa | wojna światowa
    pl | I wojna światowa | II wojna światowa
    pl | dwutlenek węgla | węgiel
    en | Vitamin A | vitamin C
    en | Vitamin B12 | vitamin B6
    en | C++ | C
    en | C | C#
    en | O- | O+
    en | North Korea | South Korea
    en | South Korea | Korea
    en | Virginia | West Virginia
    en | New York | York
    en | Lake Victoria | Victoria Falls
    en | Manchester United | Manchester City
    en | Apollo 11 | Apollo 13
    en | Rocky | Rocky II
    en | True | false
    en | HTTPS | HTTP
    en | Symmetric | asymmetric
    en | V = I * R | I = V * R
    en | V = I * R | V = I / R
    pl | Austria | Australia
    pl | Irak | w Iranie
    pl | Islandia | Irlandia
    pl | Lublin | Lubin
    pl | Słowacja | Słowenia
    pl | dziewięć | dziesięć
    pl | Zygmunt III Waza | Zygmunt II
    pl | Korea Północna | Korea Południowa
    pl | parzysta | nieparzysta
    pl | kot | koc
    pl | raz w roku | raz na tydzień
    it | Islanda | Irlanda
    it | Austria | Australia
    it | Lecce | Lecco
    it | Bernini | Bellini
    it | Solfato | solfito
    it | Carlo V | Carlo VI
    it | sessanta | settanta
""")
def test_a_real_difference_is_never_a_typo(case):
    assert refused(case)


def test_spelling_counts_when_the_question_asks_for_it():
    assert refused("en | Necessary | neccessary | How do you spell the word for 'needed'?")


@cases("""
    pl | Kraków | w Krakowie
    pl | w Krakowie | Kraków
    pl | Praga | w Pradze
    pl | Polska | w Polsce
    pl | Malta | na Malcie
    pl | Włochy | we Włoszech
    pl | Węgry | na Węgrzech
    pl | Niemcy | w Niemczech
    pl | Francja | z Francji
    pl | Odra | nad Odrą
    pl | pies | psa
    pl | lew | lwem
    pl | orzeł | orła
    pl | las | w lesie
    pl | miasto | w mieście
    pl | dąb | z dębu
    pl | Morze Czarne | nad Morzem Czarnym
    pl | Adam Mickiewicz | Adama Mickiewicza
    pl | Henryk Sienkiewicz | przez Sienkiewicza
    it | gatto | i gatti
    it | le api | ape
    it | fungo | funghi
    it | arancia | arance
    it | uovo | le uova
    it | azzurro | azzurra
    en | Wolf | wolves | Which animal howls?
    en | Cherries | a cherry | What fruits go into kirsch?
    en | mouse | mice
    en | Sweet potato | sweet potatoes
    en | bacterium | bacteria
""")
def test_inflection_and_plurals_are_not_even_typos(case):
    assert accepted(case, typos=False)


@cases("""
    en | River Nile | Nile | Which river flows through Cairo?
    en | Nile | the river Nile | Which river flows through Cairo?
    en | Mount Everest | Everest
    en | Cheddar cheese | cheddar | Which cheese is named after a Somerset village?
    en | Abraham Lincoln | Lincoln | Who was taller, Lincoln or Washington?
    pl | Morze Bałtyckie | Bałtyckie | Nad jakim morzem leży Sopot?
    pl | Śniardwy | jezioro Śniardwy | Które jezioro jest największe?
    pl | ssakiem | ssak | Delfin jest rybą czy ssakiem?
    it | Lago di Garda | Garda | Qual è il lago più grande?
    it | Po | il fiume Po | Quale fiume bagna Torino?
""")
def test_words_that_the_question_gave_are_not_needed(case):
    assert accepted(case)


@cases("""
    en | River Nile | river | Which river flows through Cairo?
    en | River Nile | River Congo | Which river flows through Cairo?
    en | Pacific Ocean | ocean
    en | Michael Douglas | Douglas | Which actor is the son of Kirk Douglas?
    en | Mice | mouse | What is the plural of mouse?
    en | XIV | 14 | How is 14 written in Roman numerals?
    en | Deoxyribonucleic acid | DNA | What does DNA stand for?
    pl | Morze Bałtyckie | morze | Nad jakim morzem leży Sopot?
    pl | ssakiem | rybą | Delfin jest rybą czy ssakiem?
    it | Lago di Garda | il lago | Qual è il lago più grande?
""")
def test_words_that_the_question_gave_are_not_enough(case):
    assert refused(case)


@cases("""
    en | Paris | Paris or Lyon
    en | Paris | Lyon/Paris
    en | Paris | Paris, maybe Lyon
    en | Paris | London Paris Rome
    en | Oak | oak, ash, elm
    en | Oak | oak and ash
    en | Oak | ash elm oak beech
    en | Mars | Mars Venus
    en | Cheetah | lion cheetah
    en | Atlantic Ocean | Atlantic Pacific
    en | Mozart | Mozart (or Haydn)
    en | 1914 | 1914 or 1915
    en | 1914 | 1913 1914 1915
    en | 1914 | 1910-1914
    en | Paris | not Paris
    en | Paris | anything but Paris
    en | Paris | it isn't Paris
    en | Not guilty | guilty
    en | Mammal | fish mammal | Is a whale a fish or a mammal?
    pl | Kraków | Kraków albo Gniezno
    pl | Kraków | na pewno nie Kraków
    pl | ssakiem | rybą ssakiem | Delfin jest rybą czy ssakiem?
    it | Roma | Roma o Milano
    it | Roma | non è Roma
    it | Verdi | Verdi oppure Puccini
""")
def test_f4_hedging_and_negation_are_not_accepted(case):
    assert refused(case)


@cases("""
    en | Trick or treat | trick or traet
    en | To be or not to be | to be, or not to be
    en | Dr. No | doctor no
    en | No Doubt | it's no doubt
    pl | Być albo nie być | byc albo nie byc
""")
def test_or_and_not_may_belong_to_the_answer(case):
    assert accepted(case)


def test_f4_every_option_at_once_is_rejected():
    options = ("Haydn", "Salieri", "Gluck")
    for typed in ("Mozart Haydn Salieri Gluck", "Haydn, Mozart, Gluck", "Haydn Mozart"):
        assert mark(f"en | Mozart | {typed}", wrong=options).verdict == "reject"


@cases("""
    en | Mozart | m
    en | True | t
    en | A Clockwork Orange | a
    en | Vitamin C | v
    en | J. K. Rowling | j
    en | Elizabeth I | i
    pl | w Krakowie | w
    it | L'Aquila | l
""")
def test_f4_one_letter_is_not_an_answer(case):
    assert refused(case)


def test_an_answer_closer_to_a_wrong_option_is_rejected():
    assert accepted("en | Covalent | covalemt")
    assert accepted("en | Palladium | palladiun", wrong=["Paladin"])
    assert mark("en | Carmine | carbine!", wrong=["Carbine"]).verdict == "reject"
    assert refused("pl | kontrakt | kontaktu", wrong=["kontakt"])
    assert refused("it | Cattedra | catedra", wrong=["Catedra"])
    assert refused("en | Co | CO", wrong=["CO"])


def test_an_answer_that_fits_a_wrong_option_equally_is_not_accepted():
    assert accepted("en | Charlotte Brontë | Bronte")
    assert refused("en | Charlotte Brontë | Bronte", wrong=["Emily Brontë"])
    assert accepted("en | Charlotte Brontë | C. Bronte", wrong=["Emily Brontë"])


@cases("""
    en | Golden retriever | retriever
    en | Oslo | Oslo, Norway
    en | Egypt | Egyptian
    en | Mexico City | Mexico
    pl | tenis stołowy | tenis
    pl | 5 | pięciokąt | Ile boków ma ta figura?
    it | aceto balsamico | aceto
""")
def test_the_host_decides_what_is_probably_right(case):
    assert left_to_the_host(case, likely=True)


def test_a_rejection_does_not_say_how_near_the_answer_came():
    for settings, key, near, far in (
        ({"typos": False}, "Portugal", "Protugal", "Belgium"),
        ({"names": "full"}, "Isaac Newton", "Newton", "Darwin"),
        ({}, "Isaac Newton", "John Newton", "John Smith"),
        ({"year_margin": 2}, "1914", "1917", "1066"),
        ({}, "Paris", "Paris or Rome", "Oslo or Rome"),
        ({}, "Paris", "not Paris", "not Rome"),
    ):
        marks = [mark(f"en | {key} | {typed}", **settings) for typed in (near, far)]
        assert marks[0] == marks[1]
        assert marks[0].verdict == "reject"
