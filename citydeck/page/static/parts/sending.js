// Hands text and files to the phone's share sheet or, with none, to the clipboard and downloads.

import { mention } from "../state/notices.js";

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Opens the share sheet. True if the data was sent, or the user cancelled. @param {ShareData} data */
async function tryShare(data) {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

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
export async function sendText(text) {
  if (await tryShare({ text })) return;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copySelected(text);
  }
  mention("Copied.");
}

/** @param {Blob} blob @param {string} name */
export async function sendFile(blob, name) {
  if (!(await tryShare({ files: [new File([blob], name, { type: blob.type })] })))
    download(blob, name);
}
