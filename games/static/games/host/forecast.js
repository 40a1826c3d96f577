// How long the game will take, and settings that fit the evening. The server words both, after the page is up.

import { byId, fill, html } from "../../config/dom.js";
import { say } from "../shared/room.js";
import { loadEvening, saveEvening } from "./evening.js";

/** @import { Host } from "./host.js" */

const USUAL_SEATS = 4;
// Teams often arrive together, and each forecast is a simulation.
const GATHER_MS = 500;

/** @param {Host} host */
export function mountForecast(host) {
  const { code } = host.connection.config;
  const address = `/host/${code}`;
  const [forecast, proposals] = [piece(host, "forecast"), piece(host, "proposals")];
  const fit = /** @type {HTMLFormElement} */ (byId("fit"));
  const tables = /** @type {HTMLInputElement} */ (fit.elements.namedItem("seats"));
  const minutes = /** @type {HTMLInputElement} */ (fit.elements.namedItem("minutes"));
  const evening = loadEvening(code);
  tables.value = evening.seats ?? tables.value;
  minutes.value = evening.minutes ?? minutes.value;
  /** Whether the host has said how many tables to plan for. */
  let isPlanned = evening.seats !== undefined;
  let seated = 0;
  let timer = 0;

  function refresh(wait = GATHER_MS) {
    clearTimeout(timer);
    if (!host.connection.view || !host.room.inLobby) return;
    const seats = Math.max(seated, isPlanned && tables.validity.valid ? tables.valueAsNumber : 0);
    timer = setTimeout(async () => {
      await forecast(`${address}/forecast/?seats=${seats < 2 ? USUAL_SEATS : seats}`);
      const chooser = document.getElementById("lacks-quiz")?.dataset.chooser ?? "";
      if (chooser === host.quizChooser) return;
      host.quizChooser = chooser;
      host.redraw();
    }, wait);
  }

  let isFirst = true;
  let lastSeq = -1;
  host.follow(({ view }) => {
    const count = view.seats.filter(({ removed }) => !removed).length;
    // A move that was missed may have changed the rules too.
    const mayHaveChanged =
      view.seq > lastSeq + 1 || view.events.some(({ kind }) => kind === "rules_changed");
    const isStale = view.seq !== lastSeq && (mayHaveChanged || count !== seated);
    [seated, lastSeq] = [count, view.seq];
    if (!isPlanned && count >= 2 && document.activeElement !== tables) tables.value = String(count);
    if (isFirst || isStale) refresh(isFirst ? 0 : GATHER_MS);
    isFirst = false;
    showChosen();
  });

  /** For as long as the rules are those that it proposed. */
  function showChosen() {
    const { chosen } = evening;
    const rules = new Map(Object.entries(host.room.setup.rules));
    const isInForce =
      chosen &&
      Object.entries(JSON.parse(chosen.changes)).every(
        ([name, value]) => JSON.stringify(value) === JSON.stringify(rules.get(name)),
      );
    byId("in-force").hidden = !isInForce;
    byId("in-force").textContent = isInForce ? say(gettext("In force: %(title)s"), chosen) : "";
  }

  fit.addEventListener("input", ({ target }) => {
    if (target === tables) evening.seats = tables.value;
    else evening.minutes = minutes.value;
    saveEvening(code, evening);
  });

  tables.addEventListener("input", () => {
    isPlanned = true;
    refresh();
  });
  fit.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(byId("proposals"), html("p", { class: "muted" }, gettext("Trying settings out…")));
    proposals(
      `${address}/proposals/?${new URLSearchParams([...new FormData(fit)].map(([name, value]) => [name, String(value)]))}`,
    );
  });
  byId("proposals").addEventListener("click", apply);
  byId("forecast").addEventListener("click", apply);

  /** @param {Event} event */
  async function apply({ target }) {
    const button = /** @type {Element} */ (target).closest("[data-changes]");
    const changes = button?.getAttribute("data-changes");
    if (!changes || !(await host.fetch(`${address}/proposals/apply/`, { changes }))) return;
    evening.chosen = { title: button?.querySelector("strong")?.textContent ?? "", changes };
    saveEvening(code, evening);
    fill(byId("proposals"));
    showChosen();
    byId("in-force").hidden = false; // The new rules may be a moment behind the reply.
    byId("in-force").focus();
  }
}

/**
 * Returns a function that fills an element from an address. Only the latest request counts.
 * @param {Host} host
 * @param {string} id
 */
function piece(host, id) {
  let latest = 0;
  /** @param {string} url */
  return async (url) => {
    const request = ++latest;
    byId(id).classList.add("stale");
    const markup = await (await host.fetch(url))?.text().catch(() => "");
    if (request !== latest) return;
    byId(id).classList.remove("stale");
    // The server's own template, in which it has escaped whatever people wrote.
    if (markup) byId(id).innerHTML = markup;
    else
      fill(
        byId(id),
        html("p", { class: "notice error" }, gettext("The forecast could not be made. Try again.")),
      );
  };
}
