// Says why the page cannot run. It is a script of its own in old syntax, since
// the browsers that it is for cannot even parse the rest.

function lack(): string {
  if (location.protocol === "file:") return "it was opened as a file, and needs a web server, such as dxplay serve";
  if (typeof WebAssembly !== "object") return "this browser lacks WebAssembly, or has it switched off";
  if (typeof Worker !== "function") return "this browser lacks Web Workers";
  if (!CSS.supports("color", "light-dark(red, blue)") || !("popover" in HTMLElement.prototype)) {
    return `this browser is too old; it needs Chrome or Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox}, Safari ${OLDEST.safari}, or later`;
  }
  return "";
}

function say(reason: string): void {
  const failure = document.getElementById("failure");
  const place = document.getElementById("failure-reason");
  if (!reason || !failure || !place || !failure.hidden) return;
  place.textContent = reason;
  failure.hidden = false;
}

let lost = false;
addEventListener(
  "error",
  ({ target }) => {
    lost ||= target instanceof HTMLScriptElement;
  },
  true,
);
addEventListener("DOMContentLoaded", () => say(lack() || (lost ? "a part of it did not load" : "")));

export {};
