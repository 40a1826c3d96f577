// N9: a round's totals, jokers and nearest numbers for the teams that play on paper.

import { html } from "../../../config/dom.js";
import { say } from "../../shared/room.js";
import { checkbox, field, form, openDialog, taskButton } from "../widgets.js";

/** @import { MarkingList } from "../../all-seats" */
/** @import { Room } from "../../kinds/kind" */
/** @import { Host } from "../host.js" */

/** @param {Room} room */
export const paperSeats = ({ view }) =>
  view.seats.flatMap(({ kind, removed }, seat) => (kind === "hosted" && !removed ? seat : []));

/** @param {Host} host @param {number} round From 1. */
export function offerPaperRound(host, round) {
  const { view } = host.room;
  const record = view.you.quiz?.rounds[round - 1];
  if (!record) return;
  const hasBegun = round <= (view.quiz?.round ?? 0);
  // A team that has since taken to a phone may still have a total to correct.
  const seats = [...new Set([...paperSeats(host.room), ...record.totals.map(({ seat }) => seat)])];
  const totalOf = (/** @type {number} */ seat) =>
    record.totals.find((total) => total.seat === seat)?.points ?? null;

  /** Only what was changed here is sent, since a co-host may be entering the others. @param {Record<string, string>} values */
  async function save(values) {
    for (const seat of seats) {
      const [typed, on] = [values[`total ${seat}`], `joker ${seat}` in values];
      const points = typed ? Number(typed) : null;
      const isStored =
        (points === totalOf(seat) || (await host.send("set_total", { seat, round, points }))) &&
        (on === record?.jokers.includes(seat) || (await host.send("joker", { seat, round, on })));
      if (!isStored) return false;
    }
    return true;
  }
  const rows = seats.map((seat, index) => {
    const { name } = view.seats[seat];
    const total = html("input", {
      name: `total ${seat}`,
      type: "number",
      inputmode: "decimal",
      min: 0,
      max: 9999,
      step: "any",
      value: totalOf(seat),
      autofocus: index === 0,
      onkeydown: index < seats.length - 1 && goOnAtEnter,
    });
    const joker = checkbox(gettext("Joker"), {
      name: `joker ${seat}`,
      checked: record.jokers.includes(seat),
      "aria-label": say(gettext("%(name)s: joker"), { name }),
    });
    return html(
      "div",
      { class: "paper-row" },
      hasBegun ? field(name, total) : html("b", { class: "field" }, name),
      (record.takes_jokers || record.jokers.includes(seat)) && joker,
    );
  });
  openDialog(
    say(gettext("Paper teams, round %(round)s"), { round }),
    form(
      save,
      {},
      hasBegun &&
        html(
          "p",
          { class: "helptext" },
          gettext("A total is before any joker, and replaces the marks by question."),
        ),
      rows,
      html("button", { class: "primary large", "data-confirm": true }, gettext("Save")),
    ),
  );
}

/** In a tie-break, only those that are in it. @param {Room} room */
function paperGuessers(room) {
  const { quiz } = room.view;
  return paperSeats(room).filter((seat) => quiz?.kind !== "tie_break" || quiz.tied.includes(seat));
}

/**
 * N6: who is nearest cannot be marked sheet by sheet. For a question that is not revealed yet.
 * @param {Room} room
 * @param {{number: number, kind: string}} question
 * @param {string} look
 */
export const paperNumbersButton = (room, { number, kind }, look) =>
  kind === "nearest" &&
  paperGuessers(room).length > 0 &&
  taskButton("paperNumbers", gettext("Paper teams' numbers"), {
    details: { question: number },
    look,
  });

/** @param {Host} host @param {number} question @param {MarkingList[]} lists */
export function offerPaperNumbers(host, question, lists) {
  const { view } = host.room;
  const seats = paperGuessers(host.room);
  const list = lists.find(({ number }) => number === question);
  const entered = (/** @type {number} */ seat) =>
    list?.groups.find((group) => group.seats.includes(seat))?.texts[0] ?? "";

  /** @param {Record<string, string>} values */
  async function save(values) {
    // Corrections go first, since the last number that was missing may bring the reveal.
    for (const seat of [...seats.filter(entered), ...seats.filter((each) => !entered(each))]) {
      const text = values[`number ${seat}`].trim();
      if (!text || text === entered(seat)) continue;
      const reply = await host.connection.send("answer", { question, seat, text });
      // Sheets are handed in after the close.
      if (reply.code === "too_late") {
        if (!(await host.send("allow_late", { question, seat }))) return false;
      } else if (!reply.ok) return host.complain(reply.message ?? "");
    }
    return true;
  }
  const rows = seats.map((seat, index) => {
    const number = html("input", {
      name: `number ${seat}`,
      value: entered(seat),
      maxlength: 200,
      autocomplete: "off",
      autofocus: index === 0,
      onkeydown: index < seats.length - 1 && goOnAtEnter,
    });
    return html("div", { class: "paper-row" }, field(view.seats[seat].name, number));
  });
  const button = html("button", { class: "primary large", "data-confirm": true }, gettext("Save"));
  const asked = list && html("p", { dir: "auto" }, list.text);
  openDialog(gettext("Paper teams' numbers"), form(save, {}, asked, rows, button));
}

/** A pile of sheets is typed in without the mouse. @param {Event & {currentTarget: HTMLElement}} event */
function goOnAtEnter(event) {
  if (!(event instanceof KeyboardEvent) || event.key !== "Enter") return;
  event.preventDefault();
  event.currentTarget.closest(".paper-row")?.nextElementSibling?.querySelector("input")?.focus();
}
