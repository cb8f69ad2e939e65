// Turns the use of any element with a data-action into an event for Go.

import type { EventMaker } from "./engine.ts";
import { fileEvent } from "./files.ts";
import { appEvent } from "./protocol.ts";

export function listenForActions(send: (make: EventMaker) => void): void {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>("button[data-action]") : null;
    if (!button) return;
    const { action = "", value = "" } = button.dataset;
    send(() => appEvent(action, { value }));
  });

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.action) return;
    const file = target.files?.[0];
    if (!file) return;
    target.value = ""; // Choosing the same file again is then a change too.
    send(() => fileEvent(target, file));
  });
}
