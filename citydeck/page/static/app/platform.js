// What the app must know about the browser that it runs in. docs/page.md gives the reasons.

import { t } from "../state/catalogue.js";

const agent = navigator.userAgent;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const ON_IOS =
  /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);

export const onIosHomeScreen = () => ON_IOS && Reflect.get(navigator, "standalone") === true;

// Pyodide needs Safari 16.4 or Chrome 112, and a module worker needs Firefox 114.
const OLDEST = { safari: 16.4, chrome: 112, firefox: 114 };

/** @param {"chrome" | "firefox"} browser */
const isOld = (browser) =>
  Number(agent.toLowerCase().match(`${browser}/(\\d+)`)?.[1]) < OLDEST[browser];

/** Why Python cannot run in this browser, or "" if it can. */
export function whyUnsupported() {
  if (!self.Worker || !self.WebAssembly) {
    return t("This browser lacks WebAssembly or web workers, so it cannot score.");
  }
  // Browsers on iOS hide which Safari they are built on. OffscreenCanvas came with its 16.4.
  if (self.OffscreenCanvas && !isOld("chrome") && !isOld("firefox")) return "";
  return t(
    "This browser is too old to score. It takes iOS or Safari {safari}, Chrome {chrome} or Firefox {firefox}.",
    OLDEST,
  );
}
