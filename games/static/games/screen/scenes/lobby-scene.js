// The night's name, the way in, and the teams as they arrive.

import { html } from "../../../config/dom.js";
import { icon, pawn } from "../../../config/symbols.js";
import { isThisComputerOnly, qrCode } from "../../shared/qr-code.js";
import { say } from "../../shared/room.js";
import { wifiCard } from "../../shared/wifi-card.js";
import { shortAddress } from "../edge.js";
import { fitted, headline } from "../fit.js";

/** @import { Scene, Show } from "../scene" */

const MOST_NAMES = 20;

/** @type {Scene} */
export const lobbyScene = {
  name: "lobby",
  when: (show) => show.inLobby,
  draw(show) {
    const [name, wifi] = [show.view.you.venue?.name, wifiCard(show)];
    return [
      html(
        "div",
        { class: "welcome" },
        html(
          "div",
          { class: "masthead" },
          logo(show),
          fitted("night-name", 6, headline(name || gettext("Quiz night"))),
        ),
        fitted("arrivals", 2.6, arrivals(show)),
      ),
      html("div", { class: "ways-in" }, joinCard(show), wifi && fitted("wifi", 1.6, wifi)),
    ];
  },
};

/** @param {Show} show */
export function logo({ view }) {
  const src = view.you.venue?.logo;
  return src && html("img", { class: "logo", src, alt: "" });
}

/** @param {Show} show */
function joinCard(show) {
  const { view, connection } = show;
  return html(
    "div",
    { class: "join-card paper" },
    html("h2", {}, view.room.locked ? gettext("The room is locked") : gettext("Scan to join")),
    qrCode(connection.joinUrl(), gettext("QR code to join this room")),
    fitted(
      "by-hand",
      2,
      html("p", {}, shortAddress(show)),
      html("p", { class: "room-code" }, connection.config.code),
    ),
  );
}

/** In a crowd, the latest to arrive. @param {Show} show */
function arrivals({ view, presence, connection }) {
  const seats = view.seats.flatMap((seat, number) => (seat.removed ? [] : [{ ...seat, number }]));
  const watching = presence?.spectators ?? 0;
  const counts = [
    seats.length > MOST_NAMES && say(gettext("At the table: %(count)s"), { count: seats.length }),
    watching > 0 && say(gettext("Playing along: %(count)s"), { count: watching }),
  ].filter(Boolean);
  return [
    html(
      "ul",
      { class: "plain" },
      seats
        .slice(-MOST_NAMES)
        .map(({ number, name, kind, pawn: piece }) =>
          html(
            "li",
            { "data-key": number, "data-seat": number },
            pawn(piece),
            html("span", {}, name),
            kind === "bot" && icon("bot", gettext("Bot")),
          ),
        ),
    ),
    counts.length > 0 && html("p", { class: "aside" }, counts.join(" · ")),
    !seats.some(({ members }) => members.length) &&
      seats.length < MOST_NAMES / 2 &&
      html(
        "p",
        { class: "aside" },
        isThisComputerOnly(connection.joinUrl())
          ? gettext("Phones cannot reach this address yet. The host’s console says why.")
          : gettext(
              "Page will not open? Join the host’s Wi-Fi, not a guest network, and turn off mobile data.",
            ),
      ),
  ];
}
