// Asks Python in a web worker, so that the page takes taps while it starts or thinks.

import { whyUnsupported } from "../app/platform.js";
import { Unreachable } from "../state/notices.js";
import { newId } from "../state/records.js";

const KEPT = "Your entry is kept.";
const BROKEN = `citydeck could not start. Check the connection, or try another browser. ${KEPT}`;

/** @type {Worker | undefined} */
let worker;
/** @type {Map<string, { resolve(answer: unknown): void, reject(error: Error): void }>} */
const waiting = new Map();

/** The next question starts a new worker. @param {string} why */
function stop(why) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(new Unreachable(why));
  waiting.clear();
}

/** @param {MessageEvent} event */
function hear({ data: { id, answer, error, broken } }) {
  if (broken) return stop(`${broken} ${KEPT}`);
  if (error) waiting.get(id)?.reject(new Error(error));
  else waiting.get(id)?.resolve(answer);
  waiting.delete(id);
}

export function wakeDevice() {
  if (worker || whyUnsupported()) return;
  worker = new Worker("static/worker/worker.js", { type: "module" });
  worker.onmessage = hear;
  worker.onerror = () => stop(BROKEN);
}

/** @param {string} question @param {object} request @param {Blob} [file] */
export async function askDevice(question, request, file) {
  const pdf = file && (await asPdf(file));
  wakeDevice();
  if (!worker) throw new Unreachable(`${whyUnsupported()} ${KEPT}`);
  const id = newId();
  worker.postMessage({ id, question, request, file, pdf });
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

/** Python has no PDF renderer here, so the browser draws the pages. @param {Blob} file */
async function asPdf(file) {
  if (!(await file.slice(0, 4096).text()).includes("%PDF-")) return undefined;
  const { openPdf } = await import("../app/pdf.js");
  return openPdf(file);
}
