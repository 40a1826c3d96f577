// The one thing for the host to do now, in big buttons.

import { html, nodesOf } from "../../config/dom.js";
import { draw } from "../../config/draw.js";
import { pawn } from "../../config/symbols.js";
import { actionButton, actionPanel } from "../shared/action-buttons.js";
import { choiceOf, nameOf, namesOf, say, seatCount } from "../shared/room.js";
import {
  commandButton,
  form,
  keyHint,
  openDialog,
  select,
  field,
  tabLink,
  taskButton,
} from "./widgets.js";

/** @import { Child } from "../../config/dom.js" */
/** @import { Action } from "../messages" */
/** @import { Room } from "../kinds/kind" */
/** @import { Host } from "./host.js" */

const MAIN = { look: "primary large", key: "N" };
const LATE_PRESS_MS = 1500;

/**
 * @param {HTMLElement} element
 * @param {Host} host
 * @param {object} [options]
 * @param {{slug: string, name: string}[]} [options.rulesets] Those that a rematch may play.
 * @param {HTMLElement} [options.tray] Takes the buttons that are too many for a slim bar.
 */
export function mountNextStep(element, host, { rulesets = [], tray } = {}) {
  /** The prompt at which the host has stepped in for a seat that has a phone. */
  let steppedIn = -1;
  // A reveal may end by itself just before "Continue" is pressed. That press must show no answer.
  let isSettling = false;
  let wasRevealing = false;
  host.follow(({ isRevealing }) => {
    if (wasRevealing && !isRevealing) {
      isSettling = true;
      setTimeout(() => {
        isSettling = false;
        host.redraw();
      }, LATE_PRESS_MS);
    }
    wasRevealing = isRevealing;
  });
  element.classList.add("next-step");
  /** @type {Record<Room["view"]["phase"], () => Child>} */
  const steps = {
    lobby: () => inLobby(host),
    choice: () => choice(host.room, steppedIn === host.room.view.prompt),
    question: () => atQuestion(host, isSettling),
    referred: () => atQuestion(host, false),
    reveal: () => commandButton("continue", gettext("Continue"), { ...MAIN, symbol: "arrow" }),
    slide: () => null,
    over: () => afterwards(host),
  };
  const resume = () =>
    commandButton("resume", gettext("Go on with the game"), {
      ...MAIN,
      symbol: "play",
      attributes: { "data-clicker": Boolean(host.allSeats) && "on" },
    });
  host.follow(({ view }) => {
    const parts = nodesOf(
      host.can("resume") ? resume() : (host.allSeats?.nextStep() ?? steps[view.phase]()),
    );
    const many = parts.filter(
      (part) => tray && part instanceof Element && part.hasAttribute("data-many"),
    );
    draw(
      element,
      parts.filter((part) => !many.includes(part)),
    );
    if (tray) draw(tray, many);
  });

  host.tasks.stepIn = () => {
    steppedIn = host.room.view.prompt;
    host.redraw();
  };
  host.tasks.setUpAll = () => setUpAll(host);
  host.tasks.startOnScreen = async () => {
    if (await host.send("start")) location.assign(host.url("/screen/CODE/", { controls: "1" }));
  };
  host.tasks.rematch = () => offerRematch(host, rulesets);
}

/** @type {(host: Host) => Child} */
function inLobby(host) {
  const { room } = host.room.view;
  const { isQuiz } = host.room;
  if (host.quizChooser) {
    const link = { class: "button primary large", href: host.quizChooser };
    return html("a", link, gettext("Choose the quiz"));
  }
  const ready = seatCount(host.room) >= (isQuiz ? 1 : 2);
  const options = { ...MAIN, symbol: "play", attributes: { disabled: !ready } };
  const missing =
    !ready &&
    html(
      "p",
      { class: "muted" },
      isQuiz
        ? gettext("A quiz needs a team, with a phone or on paper.")
        : gettext("A game needs two seats: phones, teams without one, or bots."),
    );
  if (!room.one_screen || host.onBigScreen)
    return [commandButton("start", gettext("Start the game"), options), missing];
  return [
    taskButton("startOnScreen", gettext("Start on the big screen"), options),
    missing || commandButton("start", gettext("Start, and stay here"), { look: "quiet" }),
  ];
}

/** @type {(room: Room) => number[]} */
const hostedSeats = ({ view }) =>
  view.waiting_for.filter((seat) => view.seats[seat].kind === "hosted");

/** @type {(room: Room, seat: number) => Action[]} */
const actionsOf = ({ view }, seat) =>
  (view.you.actions ?? []).filter((action) => action.seat === seat);

/** @type {(room: Room, steppedIn: boolean) => Child} */
function choice(room, steppedIn) {
  const { view } = room;
  const people = view.waiting_for.filter((seat) => view.seats[seat].kind !== "bot");
  const hosted = hostedSeats(room);
  const seat = hosted[0] ?? (steppedIn ? people[0] : undefined);
  if (seat === undefined) {
    const names = namesOf(room, people);
    return (
      people.length > 0 && taskButton("stepIn", say(gettext("Choose for %(names)s"), { names }))
    );
  }
  const actions = actionsOf(room, seat);
  const forAll = hosted.length > 1 && choiceOf(room)?.forAll;
  const panel = actionPanel(actions, room, ({ action, face }, index) => {
    const digit = face.digit ?? index + 1;
    const key = actions.length === 1 && !forAll ? "N" : digit <= 9 && String(digit);
    const details = JSON.stringify({ kind: action.kind, args: action.args, seat });
    return actionButton(
      { action, face: forAll ? { ...face, look: "paper" } : face },
      room,
      { "data-command": "act", "data-details": details, "aria-keyshortcuts": key },
      key && keyHint(key),
    );
  });
  return [
    forAll && taskButton("setUpAll", forAll.label, { ...MAIN, symbol: forAll.symbol }),
    html(
      "div",
      {
        class: forAll ? "playing-for one-of-many" : "playing-for",
        "data-many": actions.length > 1 || Boolean(forAll),
      },
      html(
        "p",
        { class: "seat-name" },
        pawn(view.seats[seat].pawn),
        say(gettext("For %(name)s"), { name: nameOf(room, seat) }),
      ),
      panel,
    ),
  ];
}

/** Takes the set-up's one step for every seat that has no phone. @param {Host} host */
async function setUpAll(host) {
  const { room } = host;
  for (const seat of hostedSeats(room)) {
    const actions = actionsOf(room, seat);
    const { kind, args } = actions[seat % actions.length];
    if (!(await host.send("act", { kind, args, seat, prompt: room.view.prompt }))) return;
  }
}

/** Whether the game is waiting for the host's verdict. @param {Room} room */
export function needsMark({ view, isAsking, isReferred }) {
  if (view.question?.for_all) return false;
  return (
    isReferred || (isAsking && Boolean(view.question?.spoken) && view.question?.reader === null)
  );
}

/** @type {(look: string) => HTMLElement[]} */
export const markButtons = (look) => [
  commandButton("mark", gettext("Right"), {
    details: { right: true },
    look: `right ${look}`,
    key: "R",
    symbol: "tick",
  }),
  commandButton("mark", gettext("Wrong"), {
    details: { right: false },
    look: `wrong ${look}`,
    key: "W",
    symbol: "cross",
  }),
];

/** @type {(host: Host, isSettling: boolean) => Child} */
function atQuestion(host, isSettling) {
  const { room } = host;
  const { question, you } = room.view;
  const startsClock = host.can("start_clock");
  const clock =
    startsClock &&
    commandButton("start_clock", gettext("Start the clock"), { ...MAIN, symbol: "play" });
  if (!needsMark(room)) return clock;
  const pass =
    question?.takeover &&
    host.can("pass") &&
    commandButton("pass", gettext("They pass"), { look: "large", key: "X" });
  if (host.key) return [clock, html("div", { class: "marks" }, markButtons("large"), pass)];
  const show = commandButton("show_answer", gettext("Show the answer"), {
    look: startsClock ? "large" : MAIN.look,
    key: "A",

    // Its own node, so that it does not inherit the focus of "Continue".
    attributes: { "data-key": "show", "data-settling": isSettling },
  });
  return [
    html("div", { class: "marks" }, clock, show, pass),
    // Showing the answer would end the take-overs, so there is a way to go on without.
    you.referral && taskButton("trustJudge", gettext("Go by the judge's best guess")),
  ];
}

/** Best first. @param {Room} room */
export function sharedPlaces({ view: { standings } }) {
  return [...new Set(standings.map(({ place }) => place))]
    .map((place) => ({
      place,
      seats: standings.filter((each) => each.place === place).map(({ seat }) => seat),
    }))
    .filter(({ seats }) => seats.length > 1);
}

/** @type {(host: Host) => Child} */
export function afterwards(host) {
  const { room } = host;
  const { you } = room.view;
  const shared = room.isQuiz ? [] : sharedPlaces(room);
  return [
    html(
      "div",
      { class: "marks" },
      tabLink(host.url("/rooms/CODE/results/"), gettext("See the results"), "button primary large"),
      you.owner &&
        taskButton("rematch", gettext("Rematch"), { look: "large", symbol: "clockwise" }),
    ),
    shared.length > 0 &&
      html(
        "div",
        { class: "row", "data-many": true },
        shared.map(({ place, seats }) =>
          commandButton(
            "break_tie",
            say(gettext("Sudden death for place %(place)s: %(names)s"), {
              place,
              names: namesOf(room, seats),
            }),
            {
              details: { place },
            },
          ),
        ),
      ),
  ];
}

/** @type {(host: Host, rulesets: {slug: string, name: string}[]) => void} */
function offerRematch(host, rulesets) {
  const games = select("ruleset", [
    ["", gettext("The same rules again")],
    ...rulesets.map(({ slug, name }) => /** @type {[string, string]} */ ([slug, name])),
  ]);
  openDialog(
    gettext("Rematch"),
    form(
      // Every page of the room then reloads by itself, this one too.
      (values) => host.fetch(`/host/${host.connection.config.code}/rematch/`, values),
      {},
      html(
        "p",
        {},
        gettext(
          "The teams and the room code stay, and every phone follows by itself. This game's results are kept, and can no longer be changed.",
        ),
      ),
      rulesets.length > 0 && field(gettext("The game to play"), games),
      html("button", { class: "primary large" }, gettext("Rematch with the same teams")),
    ),
  );
}
