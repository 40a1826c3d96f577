from decks.judging import Reason
from tests.decks.judging.marking import accepted, cases, left_to_the_host, mark, refused


@cases("""
    en | Isaac Newton | Newton
    en | Sir Isaac Newton | newton
    en | Isaac Newton | I. Newton
    en | Stephen King | King
    en | Vincent van Gogh | van Gogh
    en | Ludwig van Beethoven | Beethoven
    en | Leonardo da Vinci | da Vinci | Who painted the Mona Lisa?
    en | Martin Luther King Jr. | King
    en | J. K. Rowling | Rowling
    en | Akira Kurosawa | Kurosawa | Which director made Seven Samurai?
    en | John Ronald Reuel Tolkien | JRR Tolkien
    pl | Adam Mickiewicz | Mickiewicz
    pl | Jan III Sobieski | Sobieski
    pl | Fryderyk Chopin | Szopen
    en | Bram Stoker | Dracula is by Stoker | Who wrote Dracula?
    pl | Maria Skłodowska-Curie | Curie
    pl | Fryderyka Chopina | F. Chopin
    it | Giuseppe Verdi | Verdi
    it | Gabriele D'Annunzio | d'annunzio
    it | Alessandro Manzoni | A. Manzoni
""")
def test_q3_a_surname_is_enough_unless_full_names_are_agreed(case):
    assert accepted(case)
    assert refused(case, names="full")


@cases("""
    en | Sir Isaac Newton | Isaac Newton
    en | Isaac Newton | Sir Isaac Newton
    en | Isaac Newton | Newton, Isaac
    en | John F. Kennedy | John Kennedy
    en | John F. Kennedy | President John Kennedy
    en | Wolfgang Amadeus Mozart | Wolfgang Mozart
    en | Bill Clinton | William Clinton
    en | J. K. Rowling | JK Rowling
    en | Edwin "Buzz" Aldrin | Buzz Aldrin
    en | Madonna | madonna!
    en | Queen Victoria | Victoria
    pl | Mikołaj Kopernik | Kopernika Mikołaja
    pl | Karol Darwin | Charles Darwin
    pl | Jan III Sobieski | Jan Sobieski
    pl | św. Wojciech | święty Wojciech
    it | Giuseppe Garibaldi | il generale Giuseppe Garibaldi
""")
def test_q3_a_full_name_needs_no_title_or_middle_name(case):
    assert accepted(case, names="full")


@cases("""
    en | Isaac Newton | John Newton
    en | Isaac Newton | J. Newton
    en | Isaac Newton | Isaac
    en | Isaac Newton | Isaac Asimov
    en | Stephen King | Stephen
    en | Serena Williams | Venus Williams
    en | John F. Kennedy | Robert F. Kennedy
    en | George W. Bush | George H. Bush
    en | George H. W. Bush | George W. Bush
    en | Robert Downey Jr. | Robert Downey Sr.
    en | Alexander the Great | the Great
    en | Wolfgang Mozart | Mozart Beethoven
    pl | Lech Kaczyński | Jarosław Kaczyński
    pl | Adam Mickiewicz | Adam
    pl | Zygmunt III Waza | Zygmunt II Waza
    pl | Kazimierz Wielki | Wielki
    it | Giuseppe Verdi | Giovanni Verdi
    it | Mario Rossi | Maria Rossi
""")
def test_a_wrong_first_name_is_wrong_and_a_first_name_alone_is_not_enough(case):
    assert refused(case)


def test_q3_the_player_is_told_that_a_full_name_is_needed():
    assert mark("en | Isaac Newton | Newton", names="full").reason is Reason.FULL_NAME_NEEDED


def test_q3_a_surname_that_the_editor_lists_is_right_under_full_names():
    assert accepted("en | Isaac Newton | newton", also=["Newton"], names="full")


@cases("""
    en | Newton | Isaac Newton | Who described gravity?
    en | Marie Curie | Madame Curie
    en | Luther Ingram | Colonel Ingram | Who sang it?
    en | Luther Ingram | Mrs Luther Ingram
    it | Gary Oak | Professor Oak
    pl | Józef Piłsudski | marszałek Piłsudski
    en | Lady Macbeth | Macbeth | Who sleepwalks?
    en | John XXIII | King John XXIII | Which pope called the council?
    en | Harry Truman | Harry S. Truman
    en | John F. Kennedy | John Fitzgerald Kennedy
    en | Mariah Carey | Maria H. Carey
    en | Henry Ford | Harry Ford
    en | Goffin and King | Gerry Goffin and Carole King
    en | Mao Zedong | Mao | Who led the Long March?
    en | Napoleon | Napoleon I | Who lost at Waterloo?
    pl | Kazimierz Wielki | Kazimierz III Wielki | Kto założył Akademię Krakowską?
    it | Dante Alighieri | Dante | Chi scrisse la Commedia?
""")
def test_the_host_decides_on_a_name_that_the_key_cannot_confirm(case):
    assert left_to_the_host(case, likely=True)


@cases("""
    en | Ernő Rubik | Rubik | Which Hungarian invented a puzzle cube?
    en | Nadia Comăneci | Comaneci | Which gymnast scored the first 10?
    en | Kanye West | West | Who made The College Dropout?
    en | Gabriel García Márquez | García Márquez | Who wrote of Macondo?
    pl | Włodzimir Nowacki | Nowacki | Który fizjolog to opisał?
    it | Eugenio Monti | Monti | Quale bobbista prestò un bullone ai rivali?
    it | Primo Carnera | Carnera | Quale gigante divenne campione?
""")
def test_q3_a_surname_will_do_whatever_else_it_means(case):
    assert accepted(case)
    assert refused(case, names="full")


@cases("""
    en | Kubrick | Kubrick Lumet | Who directed The Shining?
    en | Stephen Hawking | Hawking Newton
    en | Bruce W. Smith | Will Smith
    en | Zeus | son of Zeus
    en | Zeus's son | Zeus
    pl | Hades | żona Hadesa
    it | Dante | Dante Petrarca
    it | Michelangelo | Michelangelo Raffaello
    it | Vittorio De Sica | Brando De Sica
    it | Primo triumvirato | triumvirato
    it | San Marino | Marino
""")
def test_another_person_or_a_second_one_never_stands(case):
    assert refused(case)


@cases("""
    en | King | Martin Luther King
    en | Martin Luther King | Martin Luther King Jr
    en | Leonardo | Leonardo da Vinci
    en | Mother Teresa | Teresa
    en | Wright brothers | the Wrights
    pl | Mickiewicz | Mickiewicz Adam | Kto napisał Dziady?
    it | San Francesco | Francesco | Quale santo è patrono d'Italia?
""")
def test_more_or_less_of_one_name_stands(case):
    assert mark(case).likely
