// Hands text and files to the phone's share sheet or, with none, to the clipboard and downloads.
// Sheets and kits are made for the chosen paper.

import { onIosHomeScreen } from "../app/platform.js";
import { catalogue } from "../state/catalogue.js";
import { attempt, dismiss, mention, notify } from "../state/notices.js";
import { Records } from "../state/records.js";
import { redraw } from "../state/redraw.js";
import { select } from "./controls.js";

const KEEP_DOWNLOAD_MS = 60000;

/**
 * Opens the share sheet. A browser only does so soon after a tap, so slow work asks for another.
 * @param {ShareData} data @param {() => unknown} otherwise Sends it without a share sheet.
 */
async function share(data, otherwise, isSecondTap = false) {
  dismiss("share");
  if (!navigator.canShare?.(data)) return otherwise();
  const failure = await navigator.share(data).catch((error) => error.name);
  if (!failure || failure === "AbortError") return; // It was sent, or the user cancelled.
  if (failure !== "NotAllowedError" || isSecondTap) return otherwise();
  const again = () => attempt("Sending…", () => share(data, otherwise, true));
  const text = `${data.files?.[0].name ?? "The text"} is ready.`;
  notify("share", { text, tone: "plain", action: ["Save or send", again] });
}

/** @param {Blob} blob @param {string} name */
function saveToDownloads(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** @param {Blob} blob @param {string} name */
export const sendFile = (blob, name) =>
  share({ files: [new File([blob], name, { type: blob.type })] }, () =>
    saveToDownloads(blob, name),
  );

/**
 * Saves a file. On the iOS home screen that takes the share sheet, since a download there does
 * nothing, or opens a preview with no way back.
 * @param {Blob} blob @param {string} name
 */
export const download = (blob, name) =>
  onIosHomeScreen() ? sendFile(blob, name) : saveToDownloads(blob, name);

/** A page on plain HTTP has no clipboard, but may copy a selection. @param {string} text */
function copySelected(text) {
  const box = Object.assign(document.createElement("textarea"), { value: text });
  box.className = "unseen";
  document.body.append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  if (!copied) throw new Error("This browser cannot copy it. Select the link, and copy that.");
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copySelected(text);
  }
  mention("Copied.");
}

/** @param {string} text */
export const sendText = (text) => share({ text }, () => copy(text));

/** @type {Records<string>} */
const settings = new Records("setting", 1);
let chosen = settings.get("paper");

/** @param {string[]} offered */
export const paper = (offered = Object.keys(catalogue.papers)) =>
  chosen && offered.includes(chosen) ? chosen : catalogue.paper;

/** @param {string[]} offered */
export function paperChoice(offered) {
  const options = offered.map((id) => [id, catalogue.papers[id]]);
  return select("Paper", options, paper(offered), (id) => {
    chosen = id;
    settings.put("paper", id);
    redraw();
  });
}
