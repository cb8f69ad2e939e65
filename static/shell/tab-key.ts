// Tab indents for someone who is editing, and moves on for someone who is only passing through the page.

import { indentLess, indentMore } from "@codemirror/commands";
import type { Command, KeyBinding } from "@codemirror/view";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

export function tabKey(): KeyBinding {
  // Tab or F6 has moved the focus, and nothing else has happened since.
  let passing = false;
  const stay = () => {
    passing = false;
  };
  const follow = ({ key, target }: KeyboardEvent) => {
    const inText = target instanceof Element && target.matches(".cm-content");
    if (key === "F6" || (key === "Tab" && !inText)) passing = true;
    else if (key !== "Tab" && !MODIFIERS.includes(key)) stay();
  };
  addEventListener("keydown", follow, true);
  addEventListener("pointerdown", stay, true);
  addEventListener("beforeinput", stay, true);

  const whileEditing =
    (command: Command): Command =>
    (view) =>
      !passing && view.state.doc.length > 0 && command(view);
  return { key: "Tab", run: whileEditing(indentMore), shift: whileEditing(indentLess) };
}
