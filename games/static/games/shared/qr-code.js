// A QR code, which the server draws.

import { html } from "../../config/dom.js";

/** @type {(text: string, alt: string) => HTMLElement} */
export const qrCode = (text, alt) =>
  html("img", { class: "qr", src: `/qr.svg?text=${encodeURIComponent(text)}`, alt });

/** Whether a phone would take this address to mean itself. @param {string} url */
export const isThisComputerOnly = (url) =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
