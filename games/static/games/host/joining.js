// Getting the phones in: the code to scan, whether any has got through, and the ways out if none has (C11).

import { html } from "../../config/dom.js";
import { draw } from "../../config/draw.js";
import { icon } from "../../config/symbols.js";

import { isThisComputerOnly, qrCode } from "../shared/qr-code.js";
import { say } from "../shared/room.js";
import { wifiCard } from "../shared/wifi-card.js";
import { field, form, openDialog, select, tabLink, taskButton } from "./widgets.js";

/** @import { Host } from "./host.js" */

const OTHER = "other";

/** @param {Host} host */
export function joinCard(host) {
  const { view } = host.room;
  const hasScreen = host.presence?.screen;
  return html(
    "div",
    { class: "beside-qr join-card" },
    qrCode(host.connection.joinUrl(), gettext("QR code to join this room")),
    html(
      "div",
      {},
      html(
        "p",
        {},
        gettext("Scan the code, or open this address:"),
        html("strong", { class: "join-address" }, host.site.replace(/^http:\/\//, "")),
      ),
      html("p", { class: "room-code" }, host.connection.config.code),
      html(
        "p",
        { class: "row" },
        screenLink(host, "button"),
        view.you.owner && venueLink(host),
        hasScreen &&
          html("span", { class: "badge success" }, icon("tick"), gettext("A big screen is on")),
        view.room.locked &&
          html("span", { class: "badge warning" }, icon("lock"), gettext("The room is locked")),
      ),
    ),
    wifiCard(host.room),
  );
}

/** @param {Host} host */
export const venueLink = (host) =>
  html("a", { class: "button", href: host.url("/host/CODE/venue/") }, gettext("Name and logo"));

/** @type {(host: Host, look: string) => HTMLElement} */
export function screenLink(host, look) {
  const { room, you } = host.room.view;
  const { code } = host.connection.config;
  const url = room.one_screen
    ? host.url("/screen/CODE/", { controls: "1" })
    : `/screen/${code}/?key=${you.screen_key}`;
  return tabLink(url, gettext("Open the big screen"), look);
}

/**
 * @param {HTMLElement} element
 * @param {Host} host
 */
export function mountPhoneCheck(element, host) {
  let gotThrough = false;
  host.follow(({ view, inLobby }) => {
    gotThrough ||= Boolean(host.presence?.players.length || host.presence?.spectators);
    if (!inLobby) return draw(element);
    const settings = taskButton("phoneSettings", gettext("Address and Wi-Fi"), { look: "small" });
    if (gotThrough) {
      return draw(
        element,
        html(
          "p",
          { class: "notice success row spread" },
          html("b", {}, icon("tick"), " ", gettext("A phone has got through.")),
          settings,
        ),
      );
    }
    const list = html(
      "ul",
      {},
      causes(host).map(([cause, cure]) => html("li", {}, html("b", {}, cause), " ", cure)),
    );
    const title = html("b", {}, gettext("No phone has got through yet."));
    return draw(
      element,
      // One screen needs no phones, so there the advice waits to be asked for.
      view.room.one_screen
        ? html(
            "details",
            { class: "notice" },
            html("summary", {}, gettext("Phones are optional. If one cannot get in…")),
            list,
            settings,
          )
        : html(
            "div",
            { class: "notice warning" },
            html("p", {}, title, " ", gettext("If one cannot open the address:")),
            list,
            settings,
          ),
    );
  });
}

/** @param {Host} host */
function causes(host) {
  const noNetwork = [
    gettext("No network."),
    gettext(
      "This address works only on this computer. Join a Wi-Fi network or start a hotspot, then reload this page.",
    ),
  ];
  const notListening = [
    gettext("Closed to other devices."),
    gettext(
      "quiznight was started for this computer only. Stop it, start it again without --host, and reload this page.",
    ),
  ];
  // Nothing that a phone does can help then.
  if (isThisComputerOnly(host.site))
    return [host.connection.config.local_only ? notListening : noNetwork];
  return [
    [
      gettext("Mobile data."),
      gettext("The phone must be on the same Wi-Fi as this computer, with no VPN."),
    ],
    [
      gettext("A guest network."),
      gettext(
        "These often keep devices apart. Put this computer and the phones on a phone's hotspot or a travel router.",
      ),
    ],
    [
      gettext("A firewall."),
      gettext(
        "Let Python accept incoming connections. On Windows, make the network a private one.",
      ),
    ],
    [gettext("The wrong address."), gettext("This computer may have several, so try another.")],
  ];
}

/** @param {Host} host */
export function addPhoneSettings(host) {
  host.tasks.phoneSettings = () => {
    const { room, you } = host.room.view;
    const { addresses } = host.connection.config;
    const isOwn = room.address !== "" && !addresses.some(({ url }) => url === room.address);
    /** @type {[string, string][]} */
    const known = addresses.map(({ url, label }) => [
      url,
      label ? say("%(url)s (%(label)s)", { url, label }) : url,
    ]);
    const picker = select(
      "picked",
      [...known, [OTHER, gettext("A public address…")]],
      isOwn ? OTHER : room.address,
    );
    const own = html("input", {
      name: "own",
      inputmode: "url",
      value: isOwn && room.address,
      placeholder: "https://quiz.example.org",
      autocapitalize: "none",
      spellcheck: "false",
    });
    const ownField = field(
      gettext("Public address"),
      own,
      gettext("A tunnel or a proxy that leads to this server."),
    );
    const showOwn = () => {
      own.required = picker.value === OTHER;
      ownField.hidden = !own.required;
    };
    picker.addEventListener("change", showOwn);
    showOwn();
    const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
    openDialog(
      gettext("Address and Wi-Fi"),
      form(
        ({ picked, own, ...wifi }) => {
          // Left empty, the best address is found afresh whenever this computer changes network.
          const address =
            picked === OTHER
              ? withScheme(own.trim())
              : picked === addresses[0]?.url && !room.address
                ? ""
                : picked;
          return host.send("set_room", { address, ...wifi });
        },
        {},
        field(gettext("The address in the QR code"), picker),
        ownField,
        field(
          gettext("Wi-Fi name"),
          html("input", { name: "wifi_name", value: you.wifi?.name, maxlength: 32, ...plain }),
          gettext("The big screen then shows a QR code that joins this Wi-Fi."),
        ),
        field(
          gettext("Wi-Fi password"),
          html("input", {
            name: "wifi_password",
            value: you.wifi?.password,
            maxlength: 63,
            ...plain,
          }),
        ),
        html("button", { class: "primary large" }, gettext("Save")),
      ),
    );
  };
}

/** A bare name is taken for a public site, and a bare number for a computer nearby. @param {string} address */
function withScheme(address) {
  if (address.includes("://")) return address;
  return /^[\d.:]+\/?$/.test(address) ? `http://${address}` : `https://${address}`;
}
