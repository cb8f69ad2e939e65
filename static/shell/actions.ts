// Turns the use of any element with a data-action into an event for Go. A button
// sends its data-value, a checkbox "on" or "", and any other control its value.
// A form sends its one text field when submitted, and a dialog when it closes.
// The arrow keys press the neighbours of a tab.

import type { EventMaker } from "./engine.ts";
import { fileEvent } from "./files.ts";
import { appEvent } from "./protocol.ts";

let edits = 0;
let editsAtPress = 0;

/** Tells that Go has edited the text. */
export function countEdit(): void {
  edits++;
}

/**
 * Drops the event of a click if Go edits the text between the first press and the event's turn.
 * The second half of a double click would else act on whatever the edit moved under the pointer.
 */
export function unlessEdited(make: EventMaker): EventMaker {
  const seen = editsAtPress;
  return () => (edits === seen ? make() : undefined);
}

export function listenForActions(send: (make: EventMaker) => void): void {
  const sendFrom = (source: HTMLElement, value: string, repeated = false) => {
    const { action } = source.dataset;
    const name = source.getAttribute("name") ?? "";
    if (!action) return;
    const make = () => appEvent(action, { name, value });
    send(repeated || action === "fix" ? unlessEdited(make) : make);
  };

  const pressed = ({ detail }: UIEvent) => {
    if (detail <= 1) editsAtPress = edits;
  };
  document.addEventListener("mousedown", pressed, true);
  document.addEventListener("keydown", pressed, true);

  document.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>("button[data-action]") : null;
    if (!button) return;
    button.closest<HTMLElement>("[popover]")?.hidePopover();
    sendFrom(button, button.dataset.value ?? "", detail > 1);
  });

  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement) sendFrom(target, target.value);
    if (!(target instanceof HTMLInputElement) || target.type === "file") return;
    sendFrom(target, target.type === "checkbox" && !target.checked ? "" : target.value);
  });

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.action) return;
    const files = [...(target.files ?? [])];
    if (files.length === 0) return;
    target.closest<HTMLElement>("[popover]")?.hidePopover();
    target.value = ""; // Choosing the same file again is then a change too.
    for (const [start, file] of files.entries()) send(async () => ({ ...(await fileEvent(target, file)), start }));
  });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target instanceof HTMLFormElement)
      sendFrom(event.target, event.target.querySelector("input")?.value ?? "");
  });

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || target.role !== "tab" || event.altKey) return;
    const tabs = [...(target.parentElement?.querySelectorAll<HTMLElement>('[role="tab"]') ?? [])];
    const at = tabs.indexOf(target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to)?.focus();
    tabs.at(to)?.click();
  });

  // This event does not bubble.
  document.addEventListener("close", ({ target }) => target instanceof HTMLElement && sendFrom(target, ""), true);
}
