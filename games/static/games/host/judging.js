// What the host needs to be fair: the answer and its note, unsure verdicts, appeals and the flip (Q2, Q5).

import { html } from "../../config/dom.js";
import { draw } from "../../config/draw.js";
import { icon } from "../../config/symbols.js";
import { describeEvent } from "../shared/events.js";
import { optionLetter } from "../shared/question-card.js";
import { nameOf, namesOf, say } from "../shared/room.js";
import { strictnessList } from "../shared/strictness.js";
import { addCorrections } from "./corrections.js";
import { commandButton, field, form, taskButton } from "./widgets.js";

/** @import { Host } from "./host.js" */
/** @import { Room } from "../kinds/kind" */

const ASKS_FIRST = { "data-task": "flip" };

/**
 * The answer card, until the reveal shows everyone as much.
 * @param {HTMLElement} element
 * @param {Host} host
 */
export function mountKey(element, host) {
  host.tasks.trustJudge = () =>
    host.send("mark", { right: Boolean(host.room.view.you.referral?.likely) });
  host.follow((room) => {
    const { question, reveal, you } = room.view;
    if (!question || room.isRevealing) return draw(element);
    const { key } = host;
    const words = { lang: question.language, dir: "auto" };
    const notes = key && [
      key.also_accept.length > 0 &&
        html(
          "p",
          {},
          html("b", {}, gettext("Also right:")),
          " ",
          html("span", words, key.also_accept.join("; ")),
        ),
      key.note &&
        html(
          "p",
          { class: "key-note" },
          html("b", {}, gettext("Note:")),
          " ",
          html("span", words, key.note),
        ),
    ];
    const lockedIn = you.locked_in ?? [];
    draw(
      element,
      question.pending !== null && referral(host, room),
      key && reveal && notes,
      key &&
        !reveal &&
        html(
          "div",
          { class: "answer-key" },
          html("p", { class: "eyebrow" }, icon("lock"), " ", gettext("For your eyes only")),
          html("p", { class: "key-answer", ...words }, key.answer),
          notes,
          key.explanation && html("p", { class: "muted", ...words }, key.explanation),
          !question.options.length &&
            question.kind !== "nearest" &&
            strictnessList(key.strictness, { spoken: question.spoken }),
        ),
      lockedIn.length > 0 &&
        html(
          "p",
          { class: "muted" },
          say(gettext("Locked in: %(names)s"), { names: namesOf(room, lockedIn) }),
        ),
    );
  });
}

/** @type {(host: Host, room: Room) => HTMLElement} */
function referral(host, room) {
  const { question, you } = room.view;
  // The judge's leaning would tell the other seats something about the answer.
  const doubt = host.key && you.referral;
  return html(
    "div",
    { class: "notice warning referral" },
    html(
      "p",
      { class: "eyebrow" },
      say(gettext("The answer of %(name)s"), { name: nameOf(room, question?.seat ?? null) }),
    ),
    // Q5: others in the room may still answer.
    host.key && html("p", { class: "key-answer", dir: "auto" }, question?.pending),
    doubt &&
      html(
        "p",
        {},
        host.connection.config.reasons[doubt.reason],
        " ",
        html(
          "b",
          {},
          doubt.likely
            ? gettext("The judge's best guess: right.")
            : gettext("The judge's best guess: wrong."),
        ),
      ),
  );
}

/**
 * Lets the judge mark what a seat without a phone has said, which keeps the answer hidden.
 * @param {HTMLElement} element
 * @param {Host} host
 */
export function mountTypedAnswer(element, host) {
  host.follow((room) => {
    const { question, reveal } = room.view;
    const wanted =
      question?.spoken && question.reader === null && !reveal && host.can("answer") && !host.key;
    if (!question || !wanted) return draw(element);
    const name = nameOf(room, question.seat);
    // Not by prompt: a pause, or added time, must leave a half-typed answer alone.
    const key = `${question.number} ${question.seat}`;

    if (!question.options.length) {
      const input = html("input", {
        name: "text",
        required: true,
        maxlength: 200,
        autocomplete: "off",
        spellcheck: "false",
        placeholder: host.onBigScreen && gettext("Type their answer"),
        lang: question.language,
      });
      return draw(
        element,
        form(
          ({ text }) => host.send("answer", { text }),
          { class: "inline-form", "data-key": key },
          field(say(gettext("Or type the answer of %(name)s"), { name }), input),
          html("button", {}, gettext("Judge it")),
        ),
      );
    }
    const options = question.options.map((text, option) =>
      commandButton(
        "answer",
        [optionLetter(option), html("span", { class: "option-words" }, `: ${text}`)],
        {
          details: { option },
          key: option < 9 ? String(option + 1) : undefined,
          attributes: {
            disabled: question.tried.includes(option),
            "aria-label": `${optionLetter(option)}: ${text}`,
          },
        },
      ),
    );
    draw(
      element,
      html(
        "div",
        { class: "row" },
        html("b", {}, say(gettext("Or pick the answer of %(name)s"), { name })),
        options,
      ),
    );
  });
}

/**
 * The latest verdict, which one tap reverses (F3), and any appeals.
 * @param {HTMLElement} element
 * @param {Host} host
 */
export function mountVerdicts(element, host) {
  element.classList.add("verdicts");
  host.follow((room) => {
    const { you, table } = room.view;
    const { appeals = [] } = you;
    // Answers that all seats gave are changed in the marking list.
    const verdict = host.allSeats && !table?.sudden_death ? null : you.verdict;
    const isAppealed = appeals.some(({ seq }) => seq === verdict?.seq);
    draw(
      element,
      appeals.map((appeal) => appealCard(host, appeal)),
      verdict &&
        !isAppealed &&
        html(
          "div",
          { class: `verdict notice ${verdict.right ? "success" : "error"}` },
          html(
            "p",
            {},
            html("span", { class: "eyebrow" }, gettext("The latest verdict")),
            describeEvent({ kind: "judged", ...verdict }, room),
          ),
          commandButton(
            "flip",
            verdict.right ? gettext("Make it wrong") : gettext("Make it right"),
            { details: { verdict: verdict.seq }, key: "V", attributes: ASKS_FIRST },
          ),
        ),
    );
  });
  addCorrections(host);
}

/** @type {(host: Host, appeal: import("../messages").Appeal) => HTMLElement} */
function appealCard(host, { seq, seat, text, question, answer, number, reward }) {
  const { room } = host;
  const details = { verdict: seq };
  const isEarlier = number !== room.view.question?.number;
  const canReward = isEarlier && reward && host.can("uphold_appeal");
  const isSecret = !answer || (room.view.question?.text === question && !host.key);
  return html(
    "div",
    { class: "verdict appeal notice warning", "data-key": seq },
    html(
      "p",
      {},
      html("span", { class: "eyebrow" }, describeEvent({ kind: "appealed", seat }, room)),
      html("span", { dir: "auto" }, question),
      text && html("b", {}, say(gettext("They answered “%(text)s”."), { text })),
      !isSecret && html("span", {}, say(gettext("The answer is “%(answer)s”."), { answer })),
    ),
    canReward &&
      taskButton("uphold", gettext("Uphold, and give the reward"), { details, look: "right" }),
    commandButton("flip", canReward ? gettext("Go back to it") : gettext("Make it right"), {
      details,
      look: canReward ? undefined : "right",
      key: seq === room.view.you.verdict?.seq ? "V" : undefined,
      attributes: ASKS_FIRST,
    }),
    commandButton("dismiss_appeal", gettext("Dismiss"), { details }),
  );
}
