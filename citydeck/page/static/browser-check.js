// A plain script in old syntax, so that a browser too old for the page can still say so.
// The app needs more than the served page does: app/platform.js checks that.

if (!("structuredClone" in self && "timeout" in AbortSignal && "hasOwn" in Object)) {
  document.getElementsByTagName("div")[0].textContent =
    "This browser is too old for citydeck. Update it, or open this address in another.";
}
