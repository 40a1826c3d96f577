// What the host's controls add when every seat answers: in a board game (E), and in a pub quiz (N).

import { html } from "../../../config/dom.js";
import { draw } from "../../../config/draw.js";
import { loadStyles } from "../../shared/loading.js";
import { namesOf, say } from "../../shared/room.js";
import { standingsList } from "../../shared/standings.js";
import { afterwards } from "../next-step.js";
import { commandButton, taskButton } from "../widgets.js";
import { MarkingPanel } from "./marking-panel.js";
import { Marking, isUnrevealed } from "./marking.js";
import { offerPaperNumbers, offerPaperRound, paperNumbersButton } from "./paper.js";
import { offerSkipping } from "./question-dialogs.js";
import { paperReminder, roundList, tieBreaks, whatComesNext, whereItIs } from "./running-order.js";

/** @import { Child } from "../../../config/dom.js" */
/** @import { AllSeatsMessages } from "../../all-seats" */
/** @import { Host } from "../host.js" */
/** @typedef {{marking: HTMLElement, rounds: HTMLElement}} Places */

export const styles = loadStyles(new URL("all-seats.css", import.meta.url));

/** @type {(label: string, warning?: string | false) => HTMLElement} */
const mainButton = (label, warning) =>
  commandButton("continue", [label, warning && html("small", {}, warning)], {
    look: "primary large",
    key: "N",
    symbol: "arrow",
    attributes: { "data-clicker": "on" },
  });

export class AllSeats {
  /** @type {AllSeatsMessages["answered"] | null} */
  #answered = null;
  #host;
  #marking;
  #panel;
  #places;
  #summary = "";

  /** @param {Host} host @param {Places} places */
  constructor(host, places) {
    this.#host = host;
    this.#places = places;
    this.#marking = new Marking(host, () => this.#follow());
    this.#panel = new MarkingPanel(places.marking, host, this.#marking);
    host.connection.on("answered", (answered) => {
      this.#answered = answered;
      this.#follow();
    });
    host.tasks.paperNumbers = ({ question }) =>
      offerPaperNumbers(host, question, this.#marking.lists);
    host.tasks.paperRound = ({ round }) => offerPaperRound(host, round);
    host.tasks.skipQuestion = ({ question }) => offerSkipping(host, question);
  }

  /** Answers come several times a second, and mostly change only the list. */
  #follow() {
    const summary = JSON.stringify([this.#whoIsIn(), this.#warning(), this.due]);
    if (summary === this.#summary) return this.#panel.draw();
    this.#summary = summary;
    this.#host.redraw();
  }

  /** After the rest of the page, which decides where the list stands. */
  draw() {
    const { quiz } = this.#host.room.view;
    draw(this.#places.rounds, quiz && roundList(this.#host, quiz));
    this.#panel.draw();
  }

  /** How many answers need a look. */
  get due() {
    return this.#panel.due;
  }

  /** Empty leaves it to the page. */
  headline() {
    const { view, isAsking, isReferred } = this.#host.room;
    const { quiz, question } = view;
    if (quiz?.part === "standings") return gettext("Standings");
    if (quiz?.part === "places" && !this.#host.room.isOver) return gettext("The final places");
    if (quiz?.part === "last_call") return gettext("Last call");
    if (quiz?.kind === "break") return quiz.title || gettext("A break");
    if (!question?.for_all) return "";
    if (isReferred) return gettext("The answers are closed.");
    const { expected, missing } = this.#whoIsIn();
    if (!isAsking || !expected.length) return "";
    const count = { count: expected.length - missing.length, of: expected.length };
    return say(gettext("Answers in: %(count)s of %(of)s"), count);
  }

  /** The seats with phones, and those of them that owe an answer: at a last call, to any question. */
  #whoIsIn() {
    const { quiz, question, seats } = this.#host.room.view;
    const expected = (quiz?.tied.length ? quiz.tied : [...seats.keys()]).filter(
      (seat) => seats[seat].kind === "phone" && !seats[seat].removed,
    );
    const latest = this.#answered;
    const answered =
      quiz?.part === "last_call"
        ? this.#marking.lists
            .filter(isUnrevealed)
            .map((list) => list.groups.flatMap((group) => group.seats))
        : [latest && latest.question === question?.number ? latest.seats : []];
    const missing = expected.filter((seat) => answered.some((some) => !some.includes(seat)));
    return { expected, missing };
  }

  /** Empty leaves it to the page. */
  context() {
    const { view, isOver } = this.#host.room;
    return view.quiz && !isOver ? whereItIs(view.quiz) : "";
  }

  /** What the room is looking at or waiting for, if not a reveal. @returns {Child} */
  outcome() {
    const { room } = this.#host;
    const { quiz, question } = room.view;
    if (quiz?.part === "title")
      return quiz.text && html("p", { class: "slide-text", dir: "auto" }, quiz.text);
    // The host reads them out, but not to a room that can see the page.
    if (quiz?.part === "standings" || quiz?.part === "places")
      return !this.#host.isWatched && standingsList(room);
    if (!room.isAsking || !question?.for_all) return null;
    const { missing } = this.#whoIsIn();
    const words = say(gettext("Waiting for %(names)s."), { names: namesOf(room, missing) });
    return html("p", { class: "one-line muted waiting" }, missing.length > 0 && words);
  }

  /** What going on would settle unseen. */
  #warning() {
    if (!this.#host.room.isReferred && !this.#host.room.isRevealing) return "";
    const lists = this.#marking.lists.filter(isUnrevealed);
    const guessers = lists.flatMap(({ kind, by_seat }) => (kind === "nearest" ? by_seat : []));
    const lacking = guessers.filter(({ share }) => share === null).length;
    if (lacking)
      return say(gettext("Paper teams' numbers still missing: %(count)s"), { count: lacking });
    const due = lists.flatMap((list) => this.#marking.rowsOf(list)).filter(({ isDue }) => isDue);
    const unsure = due.filter(({ group }) => group?.unsure).length;
    const others = due.filter(({ group }) => !group).length;
    const [count, words] = others
      ? [
          others,
          ngettext(
            "%(count)s answer is not marked, and gets nothing",
            "%(count)s answers are not marked, and get nothing",
            others,
          ),
        ]
      : [
          unsure,
          ngettext("%(count)s best guess will stand", "%(count)s best guesses will stand", unsure),
        ];
    return count ? say(words, { count }) : "";
  }

  /** Null leaves it to the page. @returns {Child} */
  nextStep() {
    const host = this.#host;
    const { room } = host;
    const { quiz, question, reveal } = room.view;
    if (quiz) {
      const main = room.isOver
        ? afterwards(host)
        : mainButton(whatComesNext(room, quiz), this.#warning());
      const { question, reveal } = host.room.view;
      const numbers = question && !reveal && paperNumbersButton(host.room, question, "reminder");
      return [main, numbers, tieBreaks(host), paperReminder(host, quiz)];
    }
    if (!question?.for_all) return null;
    if (room.isRevealing) return mainButton(gettext("Continue"));
    if (room.isAsking) {
      const startsClock = host.can("start_clock") && !question.closes_at;
      return mainButton(startsClock ? gettext("Start the clock") : gettext("Close the answers"));
    }
    // On one screen the seats with no phone can be marked only once the answer is out.
    if (host.isWatched && !reveal) {
      const options = { look: "primary large", key: "N", attributes: { "data-clicker": "on" } };
      return commandButton("show_answer", gettext("Show the answer"), options);
    }
    return mainButton(
      reveal ? gettext("Score the question") : gettext("Reveal the answer"),
      this.#warning(),
    );
  }

  /** @returns {Child} */
  tools() {
    const host = this.#host;
    const { view } = host.room;
    return [
      host.can("back") &&
        commandButton("back", gettext("Back"), {
          look: "small",
          key: "Z",
          symbol: "anticlockwise",
          attributes: { "data-clicker": "back" },
        }),
      view.quiz?.part === "question" &&
        taskButton("skipQuestion", gettext("Skip the question"), {
          details: { question: view.question?.number },
          look: "small",
        }),
    ];
  }
}
