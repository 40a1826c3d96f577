"""Answers that have the key's words and still say something else."""

from tests.decks.judging.marking import accepted, cases, mark, refused


@cases("""
    en | Jaws | jaw | Which film has a shark?
    en | Alien | aliens | Which film is set on the Nostromo?
    en | Glasses | glass
    pl | sód | soda
    pl | jeż | jezioro
    pl | ul | ulica
    it | pesce | pesca
    pl | Rzeszów | pod Rzeszowem
    pl | na stole | pod stołem
    pl | 966 | po 966
    pl | 12:00 | po 12 | O której godzinie grają hejnał?
    pl | na północ | z północy
    en | To the north | from the north
    it | da solido a liquido | a solido da liquido
    it | Torino | intorno a Torino
    en | où | ou | What is the French for "where"?
    en | CO2 | carbon dioxide | What is the formula of dry ice?
    en | Jane Austen | Austen | Give the full name of the author of Emma.
    en | Mario Kart | mario | Which game has a plumber and go-karts?
    en | Lord of the Flies | flies | Which novel has Piggy?
    en | Import | imports and exports | What is the opposite of export?
    en | Prince (or The Artist) - Purple Rain | purple rain | Name the artist and the song.
    en | Orwell, 1949 | Orwell | Who wrote it, and in which year?
    en | G, D, A, E | A, D, E, G
    en | Meg, Chris, Stewie | Meg, Stewie, Chris | Name them, starting with the oldest.
    en | J. K. Rowling | J. R. Rowling
    en | Rod Stewart | Al Stewart
    en | C S Lewis | Lewis Carroll
    pl | Węgry | wągry
    it | Giotto | il maestro di Giotto | Chi dipinse la Cappella degli Scrovegni?
    en | His sister | her sister
    en | Almost a fantasy | just a fantasy
    en | Angels 1 Rangers 0 | Rangers 1, Angels 0
    en | Price will rise; demand will fall | price will fall; demand will rise
    en | Ann, Hope then Jane | Ann, Jane then Hope
    en | Ann was an aunt to both Tom and Jane | Tom was an aunt to both Ann and Jane
    en | Arthur Stanley Jefferson | Stanley Arthur Jefferson
    en | Less than one pound / 0.5 kg | one pound / 0.5 kg
    en | Dog | hot dog
    en | Tank | think tank
    en | H2O | HO2
    pl | lód | lody
    en | 50/50 | 1
    en | Your money or your life | your money
    en | Blue, white, red | red, white and blue | What are its colours, from the pole?
    en | résumé | resume | Which word for a CV has two accents?
    en | Tigris / Dijla; Euphrates / Furat | Tigris | Name both rivers.
    en | Giraffe (accept misspellings) | misspellings
    en | Pulp Fiction | fiction | Which film starts in a diner?
    en | Terbium | erbium
    en | Ireland | Northern Ireland
    en | Decomposition | recomposition
    en | Δr | dr | What is the symbol for displacement?
""")
def test_a_form_a_preposition_or_a_piece_can_make_another_answer(case):
    assert refused(case)


@cases("""
    pl | Bolesław Prus | prusy
    pl | Maria Konopnicka | Konopnicki | Kto napisał Rotę?
    pl | Psy | pies | Jaki film nakręcił Pasikowski?
    it | Giuseppe Verdi | verdo
    en | Queens | queen | Which borough has JFK airport?
    en | Men in Black | man in black | Which film has Agent K?
    en | Captain America | america | Who carries a shield?
    en | World Cup | world
    en | New York | new york state | Which city is the Big Apple?
    en | Red | red sea
    en | Lion | lion king | Which animal is the king of the jungle?
    en | 8 | 8 pairs | How many legs has a spider?
    en | Co | CO | What is the symbol for cobalt?
    it | La dolce vita | la vita dolce | Quale film ha Anita Ekberg?
    en | Jaws | jaw
    en | Jaws | jaw | What did Spielberg direct in 1975?
    en | Alien | aliens
    en | Lord of the Flies | lord of the fly
    en | Lord of the Flies | lord of the fly | Which novel has Piggy?
    en | Pirates of the Caribbean | pirate of the carribean
    it | Amici | amico
    en | Men in Black | men and black
    en | Men in Black | men and black | Which film has Agent K?
    en | Gone with the Wind | gone in the wind
    it | Romeo e Giulietta | Romeo di Giulietta
    en | Some Hearts | hearts | Which album was her first?
    en | The Beginning | almost the beginning
    en | For the Love of Money | money | What followed their hit Love Train?
    en | Best actor in a drama series | best drama series
    en | The song Dazz is by the group Brick | the song Brick is by the group Dazz
    en | Vernon Dudley | Dudley Vernon | Who did Harry claim to be?
    en | Thomas Zorn Jr. | Thomas Zorn
    en | Harry S. Truman | Harry Simon Truman | What is the full name of the 33rd president?
    en | Kansas City, Missouri | Kansas City, Kansas | Which Kansas City is the larger?
    en | 8 | 8th | How many legs has a spider?
    en | 8 | 8% | How many legs has a spider?
    en | 8 | 8 kg | How many legs has a spider?
    pl | 8 | ósmy | Ile nóg ma pająk?
    it | 8 | 8% | Quante zampe ha un ragno?
    en | 7 | seventh heaven | Which song did Prince release in 1992?
    en | A4 | 4
    pl | 8 | 8 kg | Ile nóg ma pająk?
    en | Men in black | men and black
    en | Men in Black | men of black
    it | Guerra e pace | guerra di pace
    pl | Ogniem i mieczem | ogniem z mieczem
    en | Lord of the flies | lord of the fly | Which novel has Piggy?
    en | Ghostbusters | ghost buster
    pl | Waromierz | Watomierz
    pl | Waromierza | Watomierza
    en | Faramir | Baramir
    en | Enkidu | Enkimdu
    en | Nidorino | Nidorina
    pl | Szczęki | szczęka
    pl | Szczęki | szczęka | Za co Williams dostał Oscara?
    pl | Ateny | Atena | Jak nazywa się stolica Grecji?
    pl | wat | wata | Jaka jednostka mierzy moc?
    pl | Polka | półka | Kto mieszka nad Wisłą?
    pl | Maria Curie | Mario Curie
    pl | Jan Paweł II | Paweł Jan II
    it | pesce spada | spada di pesce
    it | Lo squalo | gli squali | Che cosa diresse Spielberg?
    en | jaws | jaw | What did Spielberg direct in 1975?
    en | St Lucia | Lucia
    en | Victoria Cross | cross | What is the highest award for valour?
    en | Gobi | Lake Gobi | Which desert is in Mongolia?
    en | Panama | Panama City | Which country has the canal?
    en | Salt Lake City | salt city
    en | King cobra | cobra | Which snake is the longest?
    en | Honey | honey bee | What do bees make?
    en | right | just right
    en | therapist | the rapist | Which word names a healer?
    en | 476 | 476 years ago | In which year did Rome fall?
    en | 9 | 9% | What is the square root of 81?
    en | 2x | 2/x
    en | England beat Germany | England was beat by Germany
    en | James Watt | James Watts
    en | John Kennedy | Jean Kennedy
    en | Red, amber, green | green amber red
    en | 6 | 6 lakh
    en | Fundamentally Oral Bill | Oral Bill | What was his name?
    en | Barophobia | basophobia
    en | Sinology | cynology
    en | Grunnings | greennings
    en | Brasil | Brasíl | What is the Portuguese for Brazil?
""")
def test_what_may_be_another_answer_is_for_the_host(case):
    assert mark(case).verdict == "refer"


@cases("""
    en | Lungs | lung | Which organs do we breathe with?
    en | Blue whale | blue | Which kind of whale is the largest?
    en | Dead Sea | dead | Which sea is the saltiest?
    en | Mount Everest | everest
    en | England | from England | Where did the pilgrims come from?
    en | Au | au | What is the symbol for gold?
    en | 12 | 12 pairs | How many pairs of ribs has a person?
    pl | pod Grunwaldem | Grunwald
    pl | niemiecki | po niemiecku
    pl | 123 | po 123 latach | Po ilu latach wróciła niepodległość?
    pl | Wisława Szymborska | Szymborskiej | Komu przyznano Nobla w 1996?
    it | Arno | sull'Arno
    en | 8 | VIII | How many legs has a spider?
    en | 71 | 71% | How many percent of the Earth is sea?
    en | 8849 | 8849 m | How high is Everest?
    en | Cassini's division | Cassini Division
    en | Romeo and Juliet | romeo & juliet
    en | Statue of Liberty | statue of the liberty
    en | Biology | bioligy
    pl | Węgry | wegry
    pl | 2499 | 2499 m | Ile wynosi wysokość Rysów?
    pl | Chorzów | Chożuw
    en | Faramir | Faramor
    en | Kilimanjaro | Mt Kilimanjaro | Which peak is Africa's highest?
    en | Henry VIII | King Henry VIII
    pl | Kopernik | Kopernika | Kogo uczczono pomnikiem?
    pl | pszczoła | pszczoły | Co zbiera nektar?
    it | 1966 | millenovecentosessantasei
    it | 108.000 | centottomila
""")
def test_what_only_fits_the_answer_to_its_question_is_accepted(case):
    assert accepted(case)


def test_a_denial_after_but_takes_nothing_back():
    assert not accepted("en | Milk | sugar but no milk")
