// Installs the app for use with no connection, and offers each new version.

import { catalogue } from "../state/catalogue.js";
import { mention, notify } from "../state/notices.js";
import { redraw } from "../state/redraw.js";

const READY = "citydeck now works with no connection.";
const UNABLE =
  "Here citydeck needs a connection: this browser or this address cannot keep it on the device.";
const FAILED =
  "citydeck could not be stored for use with no connection: the download broke, or storage is " +
  "full. Your tables are kept. It tries again on your next visit.";

/** A sentence on whether the app works offline, for the list of tables. */
export let offlineState = "";
let begun = false;

/** @param {string} words */
function setState(words) {
  offlineState = words;
  redraw();
}

/** @param {ServiceWorker} next */
function offerUpdate(next) {
  /** @type {[string, () => void]} */
  const action = ["Update", () => next.postMessage("take over")];
  notify("update", { text: "A new version is ready. Your tables stay.", tone: "plain", action });
}

/** Reports how its installation ends. @param {ServiceWorker | null} next @param {boolean} isUpdate */
function follow(next, isUpdate) {
  next?.addEventListener("statechange", () => {
    if (isUpdate) {
      if (next.state === "installed") offerUpdate(next);
    } else if (next.state === "activated") {
      setState(READY);
      mention(READY);
    } else if (next.state === "redundant" && offlineState !== READY) {
      setState(FAILED);
      notify("offline", { text: FAILED, tone: "bad" });
    }
  });
}

async function install() {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  // Every open tab moves to a new version together, so none runs a mix of two.
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  const registration = await workers.register("service-worker.js");
  const watch = () => follow(registration.installing, Boolean(registration.active));
  setState(registration.active ? READY : "citydeck is being stored for use with no connection…");
  if (registration.waiting && registration.active) offerUpdate(registration.waiting);
  registration.addEventListener("updatefound", watch);
  watch();
  navigator.storage?.persist?.();
}

/** Called once there is a first answer, so that the rest of the download does not hold it up. */
export function offlineSoon() {
  if (begun || !catalogue.app) return;
  begun = true;
  install().catch(() => setState(UNABLE));
}
