// Asks Python: on the server that sent this page or, in the app, on this device.
// citydeck/page/answers.py lists the questions.

import { catalogue } from "../state/catalogue.js";
import { askDevice, wakeDevice } from "./device.js";
import { askServer } from "./server.js";

/**
 * @param {string} question
 * @param {object} request
 * @param {Blob} [file]
 * @returns {Promise<any>} JSON, or a Blob where the answer is a file.
 */
export const ask = (question, request, file) =>
  (catalogue.app ? askDevice : askServer)(question, request, file);

/** Lets Python start while the page is being drawn. */
export function wake() {
  if (catalogue.app) wakeDevice();
}

let photoExpected = false;

/** Lets the photo reader load before the photo is there. The photo itself reports any failure. */
export function expectPhoto() {
  if (catalogue.app && !photoExpected) askDevice("prepare", {}).catch(() => {});
  photoExpected = true;
}
