// Asks Python: on the server that sent this page or, in the app, on this device.
// citydeck/page/answers.py lists the questions.

import { whyUnsupported } from "../app/platform.js";
import { catalogue, t } from "../state/catalogue.js";
import { messageOf, Unreachable } from "../state/notices.js";
import { newId } from "../state/records.js";
import { route } from "../state/route.js";
import { put } from "../state/signals.js";
import { signal } from "../vendor/signals.js";

/**
 * @param {string} question
 * @param {object} request
 * @param {Blob} [file]
 * @returns {Promise<any>} JSON, or a Blob where the answer is a file.
 */
export const ask = (question, request, file) =>
  (catalogue.app ? askDevice : askServer)(
    question,
    { ...request, language: catalogue.language },
    file,
  );

/** Lets Python start while the page is being drawn. */
export function wake() {
  if (!catalogue.app || worker || whyUnsupported()) return;
  worker = new Worker("static/worker/worker.js", { type: "module" });
  worker.onmessage = hear;
  worker.onerror = () =>
    stop(t("citydeck could not start. Check the connection, or try another browser."));
}

let photoExpected = false;

/** Lets the photo reader load before the photo is there. The photo itself reports any failure. */
export function expectPhoto() {
  if (catalogue.app && !photoExpected) askDevice("prepare", {}).catch(() => {});
  photoExpected = true;
}

const PATIENCE_MS = 120000; // Past the server's own limit, even for a long check.

/** @returns {never} */
function unreachable() {
  throw new Unreachable(
    t("The server cannot be reached. Your entry is kept, and is scored when it is back."),
  );
}

/** @param {string} question @param {{ language: string, learnt?: string }} request @param {Blob} [file] */
async function askServer(question, { learnt = "", ...request }, file) {
  // The learnt cards and a file take the body, so their request goes in the address.
  const cards = new Blob([learnt]);
  const body = (file || learnt) && new Blob([cards, file ?? ""]);
  const json = JSON.stringify({ ...request, learnt_bytes: cards.size || undefined });
  const query = body ? `?${new URLSearchParams({ request: json })}` : "";
  const response = await fetch(`api/${question}${query}`, {
    method: "POST",
    body: body || new Blob([json], { type: "application/json" }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const answer = await (isJson ? response.json() : response.blob()).catch(unreachable);
  if (response.ok) return answer;
  throw new Error(
    answer.error ?? t("The server refused this ({status}).", { status: response.status }),
  );
}

/** @type {Worker | undefined} The app's Python, so that the page takes taps while it starts or thinks. */
let worker;
/** @type {Map<string, { resolve(answer: unknown): void, reject(error: Error): void }>} */
const waiting = new Map();

/** @param {string} why */
const stopped = (why) => new Unreachable(t("{why} Your entry is kept.", { why }));

/** The next question starts a new worker. @param {string} why */
function stop(why) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(stopped(why));
  waiting.clear();
}

/** @param {MessageEvent} event */
function hear({ data: { id, answer, error, fatal } }) {
  /** @type {Record<string, string>} The worker names its own failures, and Python words the rest. */
  const failures = {
    download: t("Part of citydeck could not be downloaded. Check the connection."),
    crash: t("citydeck stopped working in this browser, perhaps for lack of memory."),
  };
  if (fatal) return stop(failures[error]);
  if (error) waiting.get(id)?.reject(new Error(failures[error] ?? error));
  else waiting.get(id)?.resolve(answer);
  waiting.delete(id);
}

/** @param {string} question @param {object} request @param {Blob} [file] */
async function askDevice(question, request, file) {
  const pdf = file && (await asPdf(file));
  wake();
  if (!worker) throw stopped(whyUnsupported());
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

/** @type {Signal<Map<string, Known>>} What views show, by what it is about, so answers may come in any order. */
export const answers = signal(new Map());

/** @param {unknown} about Any JSON. @returns {Known} */
export const known = (about) => answers.value.get(JSON.stringify(about)) ?? {};

/** @param {unknown} about @param {Known} found */
export const keep = (about, found) => put(answers, JSON.stringify(about), found);

/**
 * Keeps an answer that is on its way, unless another is asked for. The last one stays meanwhile.
 * @param {unknown} about @param {Promise<unknown>} coming @param {number | string} [version]
 */
export async function keepComing(about, coming, version) {
  const asked = { answer: known(about).answer, from: route.value, version, asking: true };
  keep(about, asked);
  const found = await coming.then(
    (answer) => ({ answer }),
    (error) => ({ error: messageOf(error) }),
  );
  if (known(about) === asked) keep(about, { ...asked, ...found, asking: false });
}

/** Asks once, when a view first needs it, and after a failure again on the next visit. @param {string} question @param {object} request */
export function lookUp(question, request) {
  const about = [question, request];
  const { answer, asking, from } = known(about);
  if (!answer && !asking && from !== route.value) keepComing(about, ask(question, request));
  return known(about);
}
