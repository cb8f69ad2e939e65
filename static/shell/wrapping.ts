// Long lines wrap, so that all of an instruction and its hint are in sight, unless the user would rather scroll.

import { Compartment, type Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { blockAt, depthOf, headerDepth, indentOf } from "./assembly-block.ts";
import { preference, setPreference } from "./preferences.ts";
import { element } from "./regions.ts";
import type { Feature } from "./shell.ts";

const STORAGE_KEY = "dxplay.lines";
const MAX_INDENT = 40;
const MAX_SEARCHED = 400;

const margin = Decoration.mark({ class: "margin" });
const unbroken = Decoration.mark({ class: "unbroken" });
const indents = Array.from({ length: MAX_INDENT + 1 }, (_, indent) =>
  Decoration.line({ attributes: { style: `--indent: ${indent}ch` } }),
);

/** Tells the styles how each line is indented, so that its later rows hang under its first. */
function markLines({ state: { doc }, visibleRanges }: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = [];
  let next = 0;
  for (const range of visibleRanges) {
    let block = blockAt(doc, range.from)?.depth;
    for (next = Math.max(next, range.from); next <= range.to; ) {
      const { from, to, text } = doc.lineAt(next);
      if (block !== undefined && depthOf(text) <= block) block = undefined;
      const indent = indentOf(text);
      const mark = indents[Math.min(indent, MAX_INDENT)];
      if (mark && indent > 0) marks.push(mark.range(from));
      if (block !== undefined && indent > 0) marks.push(margin.range(from, from + indent));
      // A comment's sign stays with its first word.
      const sign = text.slice(0, MAX_SEARCHED).search(/(?<=\S +\/?)[;#/] [!-~]/);
      if (sign > 0) marks.push(unbroken.range(from + sign, from + sign + 3));
      block ??= headerDepth(text);
      next = to + 1;
    }
  }
  return Decoration.set(marks, true);
}

export const wrapping: Feature = ({ editor }) => {
  const choice = new Compartment();
  let wraps = preference(STORAGE_KEY) !== "scroll";
  const chosen = () => (wraps ? [EditorView.lineWrapping, EditorView.decorations.of(markLines)] : []);
  editor.extend(choice.of(chosen()));
  return {
    "toggle-wrapping": () => {
      wraps = !wraps;
      setPreference(STORAGE_KEY, wraps ? undefined : "scroll");
      EditorView.findFromDOM(element("editor"))?.dispatch({ effects: choice.reconfigure(chosen()) });
    },
  };
};
