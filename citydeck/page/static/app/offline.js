// Stores the app for use with no connection, checks that it is still there, and offers updates.

import { catalogue, t } from "../state/catalogue.js";
import { dismiss, mention, notify, offer } from "../state/notices.js";
import { route } from "../state/route.js";
import { signal } from "../vendor/signals.js";
import { ON_IOS, onIosHomeScreen } from "./platform.js";

const IN_IOS_BROWSER = ON_IOS && !onIosHomeScreen();
/** Whether the app is stored, in words. Empty until the first check has found out. */
const state = signal("");
let checking = false;
let snapshotAskedFor = false;
/** @type {Route | undefined} The screen on which the last check began. */
let checkedOn;
/** @type {ServiceWorker | undefined} */
let offeredUpdate;

const ready = () =>
  IN_IOS_BROWSER
    ? t("In this browser, citydeck now works with no connection.")
    : t("citydeck now works with no connection.");

const howToInstall = () =>
  t(
    "To use citydeck from the home screen: choose Add to Home Screen in the browser's share menu, open it there, then wait until it says that it works with no connection.",
  );

/** What the list of tables says about using the app with no connection. */
export function offlineAdvice() {
  const moving = t(
    "Safari and the home-screen app keep separate tables, and a link always opens in the browser. To bring a table across, copy its link under Share, and paste it under Score a table in the other.",
  );
  const advice = [state.value, IN_IOS_BROWSER && howToInstall(), ON_IOS && moving];
  return state.value && advice.filter(Boolean).join(" ");
}

/** @param {string} text */
function setState(text, failed = false) {
  if (text === state.value) return;
  state.value = text;
  if (failed) notify("offline", { text, tone: "bad" });
  else dismiss("offline");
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
  const takeOver = () => next.postMessage("take over");
  offer("update", t("A new version is ready. Your tables stay."), t("Update"), takeOver);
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

/** Says that the app is stored, and then has the next opening made quick. */
function setReady() {
  setState(ready());
  if (!snapshotAskedFor) new Worker("static/worker/snapshot-worker.js", { type: "module" });
  snapshotAskedFor = true;
}

/** Downloads whatever is not stored yet, or no longer. */
async function store() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  registration.onupdatefound = () => offerUpdate(registration);
  offerUpdate(registration);
  const { active, installing, waiting } = registration;
  if (active && (await askWorker(active, "check"))) return setReady();

  setState(t("citydeck is being stored for use with no connection…"));
  const first = installing ?? waiting;
  const stored = active ? await askWorker(active, "refill") : first && (await installs(first));
  const failure = t(
    "citydeck could not be stored for use with no connection: the download broke, or storage is full. Your tables are kept. It tries again on your next visit.",
  );
  if (!stored) return setState(failure, true);
  await navigator.serviceWorker.ready;
  setReady();
  if (IN_IOS_BROWSER && !active) notify("install", { text: howToInstall(), tone: "plain" });
  else mention(ready());
}

async function check() {
  if (checking) return;
  checking = true;
  const unable = t(
    "Here citydeck needs a connection: this browser or this address cannot keep it on the device.",
  );
  await store().catch(() => setState(unable));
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
  check();
}

/**
 * Called on each drawing once there is a first answer, so that the download does not hold that up.
 * A browser may clear the stored files at any time, so each new screen checks them again.
 */
export function offlineSoon() {
  if (!catalogue.app || route.value === checkedOn) return;
  if (!checkedOn) start();
  else if (state.value === ready()) check();
  checkedOn = route.value;
}
