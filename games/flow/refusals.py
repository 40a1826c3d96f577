"""Every reason for which a command can be refused. The codes are part of the protocol."""

from enum import Enum


def gettext_noop(message: str) -> str:
    return message


class Refusal(Enum):
    BAD_COMMAND = gettext_noop("That command, or one of its details, makes no sense.")
    FORBIDDEN = gettext_noop("That is not yours to do.")
    NOT_NOW = gettext_noop("That cannot be done right now.")
    STALE = gettext_noop("Too late: the game has moved on.")
    TOO_LATE = gettext_noop("Too late: the time ran out.")
    PAUSED = gettext_noop("The game is paused.")
    ILLEGAL = gettext_noop("The rules do not allow that now.")
    EMPTY = gettext_noop("Type something first.")
    NAME_TOO_LONG = gettext_noop("A name can have 30 characters at most.")
    TEXT_TOO_LONG = gettext_noop("That is too long: 200 characters at most.")
    OPTION_TRIED = gettext_noop("That option has already been tried.")
    ALREADY_ANSWERED = gettext_noop("You have already answered this question.")
    NOT_AN_OPTION = gettext_noop("The answer must be one of the question's options.")
    NO_JOKER = gettext_noop("This seat has no joker for that round.")
    NO_SPARE_QUESTION = gettext_noop("The decks have no other question to put in its place.")
    NAME_TAKEN = gettext_noop("Someone here already has that name.")
    PAWN_TAKEN = gettext_noop("Someone else has taken that pawn.")
    NO_SUCH_ROOM = gettext_noop("No open room has that code. Check it with the host.")
    NO_SUCH_SEAT = gettext_noop("No seat in this room has that code.")
    NO_SUCH_PLAYER = gettext_noop("That player is not in this room.")
    ALREADY_SEATED = gettext_noop("That phone already has a seat in this game.")
    ROOM_LOCKED = gettext_noop("The host has locked this room.")
    ROOM_FULL = gettext_noop("This room has no place left.")
    SEATS_FULL = gettext_noop("A board game has 20 seats at most, and a pub quiz 200.")
    TEAM_FULL = gettext_noop("A team has 12 phones at most.")
    BARRED = gettext_noop("The host has barred this phone from the room.")
    TOO_FEW_SEATS = gettext_noop("A game needs two seats. Wait for a team, or add a bot.")
    NO_QUESTIONS = gettext_noop(
        "The chosen decks have no approved question that suits these rules."
    )
    NO_QUIZ = gettext_noop("A pub quiz needs a quiz to play. Choose one.")
    BAD_ADDRESS = gettext_noop("Give an address such as https://quiz.example.org, with no path.")
    NOT_A_DECISION = gettext_noop("The game cannot go back to that moment.")
    THROTTLED = gettext_noop("Too many wrong codes from this network. Try again in a minute.")
    STORAGE = gettext_noop("The server could not store that, so nothing changed. Try again.")
    NEWER_FORMAT = gettext_noop(
        "A newer version of quiznight stored this game. Upgrade this site to open it."
    )
    FAULT = gettext_noop("The server hit a fault, so nothing changed. Its log has the details.")

    @property
    def code(self) -> str:
        return self.name.lower()


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
