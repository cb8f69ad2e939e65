// Buttons for the editor's keys that an on-screen keyboard lacks.

import { startCompletion } from "@codemirror/autocomplete";
import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { type Command, EditorView } from "@codemirror/view";
import { element } from "./regions.ts";

const COMMANDS: Record<string, Command> = {
  suggest: startCompletion,
  indent: indentMore,
  unindent: indentLess,
  undo,
  redo,
};

export function listenToTouchKeys(): void {
  // If the editor lost the focus, the keyboard would close.
  element("touch-keys").addEventListener("mousedown", (event) => event.preventDefault());
  for (const [id, command] of Object.entries(COMMANDS)) {
    element(id).addEventListener("click", () => {
      const view = EditorView.findFromDOM(element("editor"));
      if (!view) return;
      view.focus();
      view.dispatch({ scrollIntoView: true });
      command(view);
    });
  }
}
