// Typing or pasting over bytes, and taking it back. All are edits to the text.

import type { EventMaker } from "./engine.ts";
import { appEvent } from "./protocol.ts";
import { element } from "./regions.ts";
import type { Shell } from "./shell.ts";

const HAS_OWN_UNDO = '.cm-content, textarea, input:not([type="checkbox"], [type="file"])';

export function listenForTyping({ engine, editor, hex }: Shell): void {
  // Each step works on the text that the last one left, so Go must hear of that text first.
  const steps: EventMaker[] = [];
  const takeStep: EventMaker = () => (engine.isWaiting("text") ? void engine.send(takeStep) : steps.shift()?.());
  const inTurn = (step: EventMaker) => {
    steps.push(step);
    engine.send(takeStep);
  };

  element("hex").addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !/^[0-9a-f]$/i.test(event.key)) return;
    event.preventDefault();
    const typed = hex.type(event.key.toLowerCase());
    if (typed) inTurn(() => appEvent("type-byte", { start: typed.offset, end: typed.value }));
  });

  // Browsers aim a paste at the selected text, which may be in the editor, and not at what has the focus.
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || document.activeElement !== element("hex")) return;
    event.preventDefault();
    event.stopPropagation();
    const start = hex.startPaste();
    inTurn(() => appEvent("paste-bytes", { start, data: new TextEncoder().encode(text) }));
  };
  document.addEventListener("paste", onPaste, { capture: true });

  // Buttons edit the text too, so undo works wherever the focus is, but for boxes that have their own.
  document.addEventListener("keydown", (event) => {
    if (document.activeElement?.matches(HAS_OWN_UNDO) || document.querySelector("dialog[open]")) return;
    const key = event.key?.toLowerCase(); // Autofill sends events that have none.
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (hex.cancelDigit()) return;
    inTurn(() => void (key === "y" || event.shiftKey ? editor.redo() : editor.undo()));
  });
}
