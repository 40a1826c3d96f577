// The question as a printed card, and its reveal.

import { clipPlayer } from "../../config/clip.js";
import { html } from "../../config/dom.js";
import { colours, icon, pawn } from "../../config/symbols.js";
import { describeEvent } from "./events.js";
import { say, subjectOf } from "./room.js";

/** @import { Wording } from "../all-seats" */
/** @import { Question, Try } from "../messages" */
/** @import { Room } from "../kinds/kind" */

const LONG_TEXT = 100;
const NO_SUBJECT = { slug: "", colour: "#1f5547" };

/** @type {(index: number) => string} */
export const optionLetter = (index) => String.fromCharCode(65 + index);

/**
 * Q1: with mixed categories a question goes under its own category, or under none.
 * @param {Room} room
 * @param {Question} question
 */
export function questionSubject({ setup, view: { quiz } }, { category, label }) {
  if (quiz) {
    const name =
      quiz.kind === "tie_break"
        ? gettext("Tie-break")
        : say(gettext("Question %(position)s of %(questions)s"), quiz);
    return { ...NO_SUBJECT, name, symbol: "flag" };
  }
  return (
    setup.subjects[label ?? -1] ?? {
      ...(setup.subjects[category ?? -1] ?? NO_SUBJECT),
      name: gettext("Any category"),
      symbol: "flag",
    }
  );
}

/** M7: what a wrong take-over has cost. @param {Question} question @param {Try} attempt */
export function pointsLost({ difficulty: points }, { takeover, right }) {
  if (!takeover || right || !points) return "";
  return say(ngettext("That costs %(points)s point.", "That costs %(points)s points.", points), {
    points,
  });
}

/**
 * The card of the present question, or null.
 * @param {Room} room
 * @param {object} [parts] What to leave out, for a page that shows it in its own way.
 * @param {boolean} [parts.options]
 * @param {boolean} [parts.sound] The player of a sound clip.
 * @param {boolean} [parts.reveal] The verdicts, and the answer once it is shown.
 */
export function questionCard(room, { options = true, sound = true, reveal = true } = {}) {
  const { question } = room.view;
  if (!question) return null;
  const subject = questionSubject(room, question);
  return html(
    "article",
    { class: "question-card paper", "data-key": question.number, ...colours(subject) },
    html(
      "div",
      { class: "question-band" },
      icon(subject.symbol),
      html("strong", {}, subject.name),
      stakes(room, question),
    ),
    html(
      "div",
      { class: "question-body" },
      question.stand_in !== null &&
        html("p", { class: "question-note muted" }, standIn(room, question)),
      html(
        "p",
        {
          class: question.text.length > LONG_TEXT ? "question-text long" : "question-text",
          lang: question.language,
          dir: "auto",
        },
        question.text,
      ),
      questionPicture(question),
      sound && questionSound(room, question),
      options && question.options.length > 0 && optionList(room, question),
      reveal && revealPanel(room),
    ),
  );
}

/**
 * A player, unless the big screen is there to play the clip to the whole room.
 * @param {Room} room
 * @param {Wording} question
 */
export function questionSound({ view: { room, playback, you } }, question) {
  const isBigScreen = you.role === "host" && room.one_screen;
  const hasFailed = playback?.trouble === "no_clip";
  if (!question.sound || (room.has_screen && !hasFailed && !isBigScreen)) return null;
  return clipPlayer(question, { "aria-label": gettext("The sound for this question") });
}

/** @type {(address: string, size: "small" | "large") => string} */
export const pictureAt = (address, size) =>
  `${address}${address.includes("?") ? "&" : "?"}size=${size}`;

/**
 * @param {{picture: string | null}} question
 * @param {"small" | "large"} [size]
 */
export function questionPicture({ picture }, size = "small") {
  return (
    picture &&
    html("img", {
      class: "question-picture",
      "data-key": picture,
      src: pictureAt(picture, size),
      alt: gettext("The picture for this question"),
    })
  );
}

/**
 * The verdicts so far and, once shown, the answer, its explanation (R5) and how the room did.
 * @param {Room} room
 */
export function revealPanel(room) {
  const { question, reveal, seats } = room.view;
  if (!question || (!reveal && !question.tries.length)) return null;
  const language = { lang: question.language, dir: "auto" };
  // A seat may have been removed for what it typed.
  const typedBy = (/** @type {Try} */ { seat, text }) => (seats[seat].removed ? "" : text);
  return html(
    "div",
    { class: "reveal" },
    reveal &&
      html(
        "p",
        { class: "reveal-answer" },
        html("span", { class: "eyebrow" }, gettext("The answer")),
        html("strong", language, reveal.answer),
      ),
    reveal?.explanation &&
      html("p", { class: "reveal-explanation", ...language }, reveal.explanation),
    question.tries.length > 0 &&
      html(
        "ul",
        { class: "tries plain" },
        question.tries.map((attempt) =>
          html(
            "li",
            { class: attempt.right ? "right" : "wrong" },
            icon(attempt.right ? "tick" : "cross"),
            pawn(seats[attempt.seat].pawn),
            html(
              "span",
              {},
              describeEvent({ kind: "judged", ...attempt, text: typedBy(attempt) }, room),
              " ",
              pointsLost(question, attempt),
            ),
          ),
        ),
      ),
    reveal && reveal.room.answered > 0 && howTheRoomDid(reveal.room),
  );
}

/** @param {{answered: number, right: number}} count */
export function howTheRoomDid({ answered, right }) {
  const sentence = say(gettext("Right in the room: %(right)s of %(answered)s"), {
    right,
    answered,
  });
  return html(
    "p",
    { class: "room-result" },
    sentence,
    html("span", { class: "bar", "--share": right / answered }),
  );
}

/** @type {(room: Room, question: Question) => HTMLElement} */
export function optionList({ view }, question) {
  return html(
    "ol",
    { class: "options plain" },
    question.options.map((option, index) => {
      const right = view.reveal?.option === index;
      const tried = !right && question.tried.includes(index);
      return html(
        "li",
        { class: right ? "right" : tried && "tried" },
        html("b", {}, optionLetter(index)),
        html("span", { lang: question.language, dir: "auto" }, option),
        right && icon("tick", gettext("The answer")),
        tried && icon("cross", gettext("Already tried")),
      );
    }),
  );
}

/** @type {(room: Room, question: Question) => HTMLElement | null} */
export function stakes(room, question) {
  const { difficulty } = question;
  const words =
    room.kind.stakes?.(room, question) ??
    (difficulty && say(gettext("Difficulty %(difficulty)s"), { difficulty }));
  return words ? html("span", { class: "stakes" }, words) : null;
}

/** @type {(room: Room, question: Question) => string} */
export function standIn(room, question) {
  const category = subjectOf(room, question.stand_in);
  return category
    ? say(gettext("This category has run out, so %(category)s stands in."), { category })
    : gettext("This category has run out, so another stands in.");
}
