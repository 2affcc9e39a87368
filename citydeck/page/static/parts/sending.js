// Hands text and files to the phone's share sheet or, with none, to the clipboard and downloads.
// Sheets and kits are made for the chosen paper.

import { ask } from "../answers/ask.js";
import { onIosHomeScreen } from "../app/platform.js";
import { catalogue, t } from "../state/catalogue.js";
import { attempt, dismiss, mention, offer } from "../state/notices.js";
import { settings } from "../state/records.js";
import { home } from "../state/route.js";
import { button } from "./buttons.js";
import { select } from "./fields.js";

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
  const again = () => attempt(t("Sending…"), () => share(data, otherwise, true));
  const name = data.files?.[0].name;
  const text = name ? t("{name} is ready.", { name }) : t("The text is ready.");
  offer("share", text, t("Save or send"), again);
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
  if (!copied) throw new Error(t("This browser cannot copy it. Select the link, and copy that."));
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copySelected(text);
  }
  mention(t("Copied."));
}

/** @param {string} text */
export const sendText = (text) => share({ text }, () => copy(text));

/** @param {string[]} offered */
export const paper = (offered = Object.keys(catalogue.papers)) =>
  [settings.get("paper"), catalogue.paper].find((id) => offered.includes(id)) ?? offered[0];

/** @param {string[]} offered */
export function paperChoice(offered) {
  /** @type {Record<string, string>} */
  const names = { letter: t("Letter"), legal: t("Legal"), tabloid: t("Tabloid") };
  const options = offered.map((id) => [id, names[id] ?? catalogue.papers[id]]);
  return select(t("Paper"), options, paper(offered), (id) => settings.put("paper", id));
}

/** @param {string} question @param {object} request @param {string} name */
export async function downloadSheet(question, request, name) {
  // A server's address is gone by the time that the sheet is scanned. The app's stays.
  const url = catalogue.app ? home() : undefined;
  download(await ask(question, { ...request, url, paper: paper() }), name);
}

/** @param {View} label @param {() => Promise<unknown>} job Makes something, and sends or saves it. @param {object} [more] */
export const sendButton = (label, job, more) =>
  button(label, () => attempt(t("Preparing…"), job), more);
