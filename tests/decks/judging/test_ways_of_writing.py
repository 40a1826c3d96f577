"""Signs, spellings and endings that change an answer, or do not. Model-written and labelled."""

from tests.decks.judging.marking import accepted, cases, left_to_the_host, mark, refused


@cases("""
    it | un po' | un po | Come si scrive la forma tronca di poco?
    it | un altro | un'altro | Va con l'apostrofo o senza?
    pl | na pewno | napewno | Piszemy to razem czy osobno?
    en | won't | wont | Spell the short form of will not.
    en | mother-in-law | mother in law | Spell the word for a wife's mum.
    pl | żółw | rzułw | Napisz bez błędu nazwę gada ze skorupą.
    en | 12 pounds | £12 | What did the cannonball weigh?
    en | £50 | 50 lbs | What was the fine?
    en | 80 minutes | 80 matches | How long do rugby matches last?
    en | Ileum | ilium | Which part of the gut follows the jejunum?
    pl | Kain zabił Abla | Kaina zabił Abel | Co zaszło między braćmi?
    pl | Polska pokonała Brazylię | Brazylia pokonała Polskę | Jak skończył się mecz?
    it | La Spagna batte la Germania | la Germania batte la Spagna | Come finisce la partita?
    it | gatto insegue topo | topo insegue gatto | Che cosa succede?
    en | Spain defeated Germany | Germany defeated Spain | How did the final end?
    en | Gold, silver | silver, gold | Name the first medal and then the next.
    it | Collodi - Pinocchio | collodi | Scrittore e libro?
    pl | morze | może ocean | Co oblewa Gdańsk?
    pl | nadczynność | niedoczynność | Co dolega tarczycy?
    en | Napoleon | napoleon's successor | Who lost at Waterloo?
    en | 7 | - 7 | How many hills has Rome?
    en | Holland (Belgium not accepted) | Belgium | Where is Gouda?
    pl | Holandia (Belgia się nie liczy) | Belgia | Gdzie leży Gouda?
    it | Olanda (Belgio non vale) | Belgio | Dove si trova Gouda?
    en | Rhythm and blues | R&B | What does R&B stand for?
""")
def test_another_thing_is_refused(case):
    assert refused(case)


@cases("""
    en | 3y | 3-y | What is y plus 2y?
    en | ab² | a²b | What is the volume of the box?
    en | 3/4 | 3 4 | What is left when a quarter is gone?
    en | 1980s | 80 | In which decade did the Wall fall?
    en | 753 | 753rd | In which year was Rome founded?
    en | Charles V | Karl V | Which French king was called the Wise?
    it | Vasco Rossi | i rossi | Chi canta Albachiara?
    en | Alabama | Alabame | Where is Mobile?
    pl | niebo | nie bo | Co jest nad nami?
""")
def test_what_may_be_another_thing_is_not_accepted(case):
    assert not accepted(case)


def test_an_apostrophe_counts_where_it_alone_tells_a_wrong_option_from_the_key():
    assert refused("en | whose | Who's", wrong=["who's"])
    assert refused("en | its | It's", wrong=["it's"])
    assert accepted("en | its | Its", wrong=["it's"])


@cases("""
    it | un po' | credo un po' | Come si scrive la forma tronca di poco?
    en | rhythm | r-h-y-t-h-m | Spell what a drummer keeps.
    en | 12 pounds | 12 lb | What did the cannonball weigh?
    en | 50 pounds | £50 | What was the fine?
    en | -273 | - 273 | What is absolute zero?
    en | -18 | eighteen below zero | How cold is a freezer?
    pl | -18 | osiemnaście poniżej zera | Jak zimno jest w zamrażarce?
    it | -18 | diciotto sotto zero | Quanto è freddo un congelatore?
    en | πr² | πr2 | What is the area of a disc?
    en | x² | x squared | What is x times x?
    it | x² | x al quadrato | Quanto fa x per x?
    en | Holland (Netherlands is fine too) | netherlands | Where is Gouda?
    pl | Holandia (Niderlandy też uznajemy) | Niderlandy | Gdzie leży Gouda?
    it | Olanda (Paesi Bassi va bene) | paesi bassi | Dove si trova Gouda?
    pl | Zygmunt Stary | Zygmunta Starego | Kogo poślubiła Bona?
    pl | Bolesław Wielki | Bolek Wielki | Jak zwano pierwszego króla?
    pl | Ludwig van Beethoven | Ludwiga van Beethovena | Czyja jest Oda do radości?
    pl | 1410 | 1401 źle 1410 | Kiedy była bitwa pod Grunwaldem?
    pl | Gniezno | nie Kruszwica tylko Gniezno | Gdzie koronowano Chrobrego?
    pl | A Rh- | a minus | Jaka to grupa krwi?
    en | B- | b -ve | Which blood group is it?
    pl | 1920 | 1922 | Kiedy to było? (3 lata w obie strony)
    it | 1920 | 1922 | Quando fu? (più o meno 3 anni)
    en | 0.5 | 1/2 | Give a half as a fraction or a decimal.
""")
def test_the_same_thing_is_accepted(case):
    assert accepted(case)


@cases("""
    en | Σ | sigma | Which symbol marks a sum?
    pl | @ | małpa | Jaki znak jest w każdym adresie?
    en | Marks and Spencer | M&S | Which shop sells Percy Pigs?
    en | Bed and breakfast | bnb | Where might a tourist sleep?
    en | E♭ | Eb | In which key is the Eroica?
    it | Mi bemolle | mib | In che tonalità è l'Eroica?
    pl | mur | mór | Co otacza zamek?
    pl | Nikita Chruszczow | khrushchev | Kto rządził po Stalinie?
    it | Firenze | florence | Dove sono gli Uffizi?
    en | Salt and pepper | saltnpepper | What stands on every table?
    en | ∞ | an infinity sign lol | Which symbol is an eight on its side?
    en | Peter the Great | pete the great | Who founded a city on the Neva?
""")
def test_another_way_to_write_it_is_guessed_right(case):
    assert left_to_the_host(case, likely=True)


@cases("""
    pl | funt | £ | Czym płaci się w Londynie?
    it | Yen | ¥ | Con che cosa si paga a Tokyo?
    en | Delta | Δ | Which letter follows gamma?
""")
def test_a_sign_stands_for_its_name(case):
    assert mark(case).likely
