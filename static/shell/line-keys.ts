// A line is one instruction or key, so Home and End go to its ends, and not to where it happens to wrap.

import { cursorLineEnd, selectLineEnd } from "@codemirror/commands";
import { EditorSelection } from "@codemirror/state";
import type { Command, KeyBinding } from "@codemirror/view";
import { indentOf } from "./assembly-block.ts";

/** Goes to a line's first word, or from there to its margin. */
function toLineStart(extend: boolean): Command {
  return (view) => {
    const { anchor, head } = view.state.selection.main;
    const { from, text } = view.state.doc.lineAt(head);
    const word = from + indentOf(text);
    const to = head === word ? from : word;
    const selection = EditorSelection.single(extend ? anchor : to, to);
    view.dispatch({ selection, scrollIntoView: true, userEvent: "select" });
    return true;
  };
}

export const lineKeys: KeyBinding[] = [
  { key: "Home", run: toLineStart(false), shift: toLineStart(true) },
  { key: "End", run: cursorLineEnd, shift: selectLineEnd, preventDefault: true },
];
