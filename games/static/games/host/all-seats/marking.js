// The host's marking lists (N7), as rows. A mark shows at once, so the next key is for the next row.

import { changeMarks } from "../corrections.js";

/** @import { AnswerGroup, MarkingList } from "../../all-seats" */
/** @import { Commands } from "../../messages" */
/** @import { Host } from "../host.js" */

/**
 * Something to mark: a group of equal answers, a seat with no phone, or a late answer.
 * @typedef {object} Row
 * @property {string} key
 * @property {"group" | "seat" | "late"} kind
 * @property {MarkingList} list
 * @property {number[]} seats
 * @property {string[]} texts
 * @property {number | null} share
 * @property {boolean} isDue Whether it waits for the host.
 * @property {AnswerGroup} [group]
 * @property {boolean} [isSending]
 * @property {boolean} [isGone] It is kept only to hold its place.
 */

/** @param {MarkingList} list */
export const isUnrevealed = ({ state }) => state === "open" || state === "closed";

export class Marking {
  /** The earlier questions that the host has asked to see. @type {number[]} */
  reviewing = [];
  /** @type {MarkingList[]} */
  #lists = [];
  #seq = -1;
  /** By row: marks that no list shows yet. @type {Map<string, {share: number, seq: number}>} */
  #given = new Map();
  /** @type {Set<string>} */
  #ignored = new Set();
  #host;
  #onChange;

  /** @param {Host} host @param {() => void} onChange */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
    host.connection.on("marking", ({ seq, questions }) => {
      [this.#seq, this.#lists] = [seq, questions];
      this.#changed();
    });
    // It is kept by socket. It also brings the lists that came before this module did.
    host.connection.on("status", (status) => status === "live" && this.review(this.reviewing));
    this.review([]);
  }

  /** Only those whose answer is out, if the room can see this page. */
  get lists() {
    const { question, reveal } = this.#host.room.view;
    const isOut = (/** @type {MarkingList} */ list) =>
      !isUnrevealed(list) || (reveal && list.number === question?.number);
    return this.#host.isWatched ? this.#lists.filter(isOut) : this.#lists;
  }

  /** @param {number[]} questions */
  review(questions) {
    this.reviewing = questions;
    this.#host.connection.send("review", { questions }, "review");
  }

  /** @param {MarkingList} list @returns {Row[]} */
  rowsOf(list) {
    // A paper team's sheet is read after the round, but in a board game its answer is said now.
    // And a nearest question's reveal waits for its number.
    const asksSeats = this.#host.room.isQuiz
      ? list.kind === "nearest" && list.state === "closed"
      : isUnrevealed(list);
    /** @type {(kind: Row["kind"], name: string | number, more: Omit<Row, "key" | "kind" | "list">) => Row} */
    const row = (kind, name, more) => {
      const key = `${list.number} ${kind} ${name}`;
      const given = this.#given.get(key);
      const marked = given && { share: given.share, isDue: false, isSending: true };
      return { key, kind, list, ...more, ...marked };
    };
    return [
      ...list.by_seat.map(({ seat, share }) =>
        row("seat", seat, { seats: [seat], texts: [], share, isDue: asksSeats && share === null }),
      ),
      ...list.groups.map((group) => {
        const { seats, texts, share, needs_a_look: isDue } = group;
        return row("group", group.name, { seats, texts, share, isDue, group });
      }),
      ...list.late.map(({ seat, texts }) => {
        const late = row("late", seat, { seats: [seat], texts, share: null, isDue: true });
        return this.#ignored.has(late.key) ? { ...late, share: 0, isDue: false } : late;
      }),
    ];
  }

  /** For a late answer, 1 lets it count and 0 leaves it. @param {Row} row @param {number} share */
  mark(row, share) {
    const { list, seats, group } = row;
    const details = { question: list.number, seats, share, group: group?.name };
    const give = () => this.#give(row, details).then(() => true);
    return isUnrevealed(list) ? give() : changeMarks(this.#host, "set_mark", details, give);
  }

  /** @param {Row} row @param {Commands["set_mark"]} details */
  async #give({ key, kind, seats }, details) {
    const { question, share } = details;
    if (kind === "late" && !share) {
      this.#ignored.add(key);
      return this.#changed();
    }
    this.#ignored.delete(key);
    const given = { share, seq: Infinity };
    this.#given.set(key, given);
    this.#changed();
    const { connection } = this.#host;
    const reply = await (kind === "late"
      ? connection.send("allow_late", { question, seat: seats[0] }, key)
      : connection.send("set_mark", details, key));
    if (this.#given.get(key) !== given) return;
    given.seq = reply.seq ?? -1;
    this.#host.complain(reply.ok ? "" : (reply.message ?? ""));
    if (given.seq <= this.#seq) this.#changed();
  }

  #changed() {
    for (const [key, { seq }] of this.#given) if (seq <= this.#seq) this.#given.delete(key);
    this.#onChange();
  }
}
