// What every control needs: the room as it is now, and a way to send commands that says how they went.

import { html } from "../../config/dom.js";
import { reloadSoon } from "../shared/loading.js";
import { asksAll, roomOf } from "../shared/room.js";

/** @import { AllSeats, Places } from "./all-seats/all-seats.js" */
/** @import { Connection } from "../connection.js" */
/** @import { Ability, Command, Details, Presence } from "../messages" */
/** @import { Room } from "../kinds/kind" */

/** @typedef {{seat: number, player: number, name: string, verdict: number, to: number, round: number, question: number}} TaskDetails */

const TOAST_MS = 7000;

export class Host {
  /** @type {Presence | null} */
  presence = null;
  /** Where to choose the quiz, while the lobby has none. */
  quizChooser = "";
  /** What the buttons that are not plain commands do, by name. Each gets its button's `details`. @type {Record<string, (details: TaskDetails) => unknown>} */
  tasks = {};

  /** @type {((room: Room) => void)[]} */
  #drawings = [];
  #toast = html("p", { class: "toast paper", role: "alert" });
  #toastTimer = 0;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {AllSeats | null} */
  #allSeats = null;
  #places;

  /**
   * @param {Connection} connection
   * @param {Places} places For what such a game adds.
   * @param {{onBigScreen?: boolean}} [options]
   */
  constructor(connection, places, { onBigScreen = false } = {}) {
    this.#places = places;
    this.connection = connection;
    this.onBigScreen = onBigScreen;
    connection.on("view", () => this.redraw());
    connection.on("presence", (presence) => {
      this.presence = presence;
      this.redraw();
    });
    document.addEventListener("click", (event) => this.#press(event));
    document.querySelector("main")?.append(this.#toast);
  }

  /** Only for code that runs once there is a view. */
  get room() {
    return /** @type {Room} */ (roomOf(this.connection));
  }

  /** The answer and its note, unless the whole room is looking on and has not been shown it. */
  get key() {
    const { view } = this.room;
    return this.isWatched && !view.reveal ? null : (view.you.key ?? null);
  }

  /** Null unless the game puts its questions to every seat, which the lobby may change. */
  get allSeats() {
    return asksAll(this.room) ? this.#allSeats : null;
  }

  /** Whether the players can see this page. */
  get isWatched() {
    return this.onBigScreen || this.room.view.room.one_screen;
  }

  /** @param {Ability} command */
  can(command) {
    return this.room.view.you.can.includes(command);
  }

  /** @param {(room: Room) => void} draw Runs now if it can, and after every change. */
  follow(draw) {
    this.#drawings.push(draw);
    if (this.#isReady()) draw(this.room);
  }

  redraw() {
    if (!this.#isReady()) return;
    for (const draw of this.#drawings) draw(this.room);
    this.allSeats?.draw();
  }

  /** Whether there is a view, and all that its game needs. */
  #isReady() {
    const room = roomOf(this.connection);
    if (!room || this.#allSeats || !asksAll(room)) return Boolean(room);
    this.#loading ??= this.#loadAllSeats().catch(reloadSoon);
    return false;
  }

  async #loadAllSeats() {
    const { AllSeats, styles } = await import("./all-seats/all-seats.js");
    await styles;
    this.#allSeats = new AllSeats(this, this.#places);
    this.redraw();
  }

  /**
   * Resolves to whether the server accepted the command.
   * @template {Command} Name
   * @param {Name} command
   * @param {Details<Name>} [details]
   */
  async send(command, details) {
    const reply = await this.connection.send(command, details);
    this.complain(reply.ok ? "" : (reply.message ?? ""));
    return reply.ok;
  }

  /**
   * Asks for one of the room's addresses with this page's key. Resolves to null if it could not.
   * @param {string} path
   * @param {Record<string, string>} [form] Makes it a POST.
   * @param {{wasAskedFor?: boolean}} [options] Whether the host is waiting, and must hear of a failure.
   */
  async fetch(path, form, { wasAskedFor = Boolean(form) } = {}) {
    const token = /** @type {HTMLInputElement | null} */ (
      document.querySelector("[name=csrfmiddlewaretoken]")
    );
    const headers = { "X-Room-Key": this.connection.config.key, "X-CSRFToken": token?.value ?? "" };
    const request = form ? { method: "POST", body: new URLSearchParams(form) } : {};
    const response = await fetch(path, { headers, ...request }).catch(() => null);
    if (response?.ok) return response;
    if (response?.status === 409) this.complain(await response.text());
    else if (wasAskedFor)
      this.complain(gettext("That did not get through. Reload the page and try again."));
    return null;
  }

  /**
   * The address of one of the room's pages.
   * @param {string} pattern With CODE in place of the room code.
   * @param {Record<string, string>} [query]
   */
  url(pattern, query = {}) {
    const { code } = this.connection.config;
    const search = String(new URLSearchParams(query));
    return pattern.replace("CODE", code) + (search && `?${search}`);
  }

  /** The address by which other devices reach this server. */
  get site() {
    return new URL(this.connection.joinUrl()).origin;
  }

  /** @param {string} text Empty to clear it. */
  complain(text) {
    // An open dialog hides the rest of the page from eyes and screen readers alike.
    const dialog = [...document.querySelectorAll("dialog[open]")].pop();
    const place = dialog?.querySelector(".dialog-error") ?? this.#toast;
    this.#toast.textContent = "";
    place.textContent = text;
    if (dialog && text) place.scrollIntoView({ block: "nearest" });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (this.#toast.textContent = ""), TOAST_MS);
  }

  /** @param {MouseEvent} event */
  async #press({ target, detail: clicks }) {
    const button = target instanceof Element && target.closest("[data-command], [data-task]");
    if (!(button instanceof HTMLElement) || button.hasAttribute("aria-busy")) return;
    // The second half of a double tap would land on whatever the first has brought up.
    if (clicks > 1 && !("repeatable" in button.dataset)) return;
    if (clicks > 0 && "settling" in button.dataset) return;
    const { command, task = "" } = button.dataset;
    const details = JSON.parse(button.dataset.details ?? "{}");
    button.setAttribute("aria-busy", "true");
    try {
      // A command that has a task too is sent by it.
      await (command && !task
        ? this.send(/** @type {Command} */ (command), details)
        : this.tasks[task](details));
    } finally {
      button.removeAttribute("aria-busy");
    }
  }
}
