// Stores the app for use with no connection, checks that it is still there, and offers updates.

import { catalogue } from "../state/catalogue.js";
import { dismiss, mention, notify } from "../state/notices.js";
import { redraw } from "../state/redraw.js";
import { route } from "../state/route.js";
import { ON_IOS, onIosHomeScreen } from "./platform.js";

const IN_IOS_BROWSER = ON_IOS && !onIosHomeScreen();
const STORING = "citydeck is being stored for use with no connection…";
const READY = `${IN_IOS_BROWSER ? "In this browser, " : ""}citydeck now works with no connection.`;
const UNABLE =
  "Here citydeck needs a connection: this browser or this address cannot keep it on the device.";
const FAILED =
  "citydeck could not be stored for use with no connection: the download broke, or storage is " +
  "full. Your tables are kept. It tries again on your next visit.";
const HOW_TO_INSTALL =
  "To use citydeck from the home screen: choose Add to Home Screen in the browser's share menu, " +
  "open it there, then wait until it says that it works with no connection.";
const HOW_TO_MOVE_A_TABLE =
  "Safari and the home-screen app keep separate tables, and a link always opens in the browser. " +
  "To bring a table across, copy its link under Share, and paste it under Open in the other.";

/** What the list of tables says about using the app with no connection. */
export let offlineState = "";
/** One of the sentences from STORING to FAILED, once the first check has found out. */
let state = "";
let checking = false;
/** @type {Route | undefined} The screen on which the last check began. */
let checkedOn;
/** @type {ServiceWorker | undefined} */
let offeredUpdate;

/** @param {string} next */
function setState(next) {
  if (next === state) return;
  state = next;
  const advice = [IN_IOS_BROWSER && HOW_TO_INSTALL, ON_IOS && HOW_TO_MOVE_A_TABLE];
  offlineState = [state, ...advice].filter(Boolean).join(" ");
  if (state === FAILED) notify("offline", { text: FAILED, tone: "bad" });
  else dismiss("offline");
  redraw();
}

/** Waits while it installs. True if that succeeded. @param {ServiceWorker} worker */
async function installs(worker) {
  while (worker.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state !== "redundant";
}

/** @param {ServiceWorkerRegistration} registration */
async function offerUpdate({ active, installing, waiting }) {
  const next = installing ?? waiting;
  if (!active || !next || next === offeredUpdate) return;
  offeredUpdate = next;
  if (!(await installs(next))) return;
  /** @type {[string, () => void]} */
  const action = ["Update", () => next.postMessage("take over")];
  notify("update", { text: "A new version is ready. Your tables stay.", tone: "plain", action });
}

/**
 * @param {ServiceWorker} worker @param {"check" | "refill"} task
 * @returns {Promise<boolean>} Whether every file is stored after the task.
 */
function askWorker(worker, task) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(task, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Downloads whatever is not stored yet, or no longer. */
async function store() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  registration.onupdatefound = () => offerUpdate(registration);
  offerUpdate(registration);
  const { active, installing, waiting } = registration;
  if (active && (await askWorker(active, "check"))) return setState(READY);

  setState(STORING);
  const first = installing ?? waiting;
  const stored = active ? await askWorker(active, "refill") : first && (await installs(first));
  if (!stored) return setState(FAILED);
  await navigator.serviceWorker.ready;
  setState(READY);
  if (IN_IOS_BROWSER && !active) notify("install", { text: HOW_TO_INSTALL, tone: "plain" });
  else mention(READY);
}

async function check() {
  if (checking) return;
  checking = true;
  await store().catch(() => setState(UNABLE));
  checking = false;
}

function start() {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers?.controller);
  // Every open tab moves to a new version together, so none runs a mix of two.
  workers?.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  addEventListener("online", check);
  navigator.storage?.persist?.();
  check();
}

/**
 * Called on each redraw once there is a first answer, so that the download does not hold that up.
 * A browser may clear the stored files at any time, so each new screen checks them again.
 */
export function offlineSoon() {
  if (!catalogue.app || route === checkedOn) return;
  if (!checkedOn) start();
  else if (state === READY) check();
  checkedOn = route;
}
