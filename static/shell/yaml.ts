// How YAML folds and indents. Inside a block of assembly, its rules do not hold.

import { foldService, indentService } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { blockAt, depthOf, headerDepth, indentIn } from "./assembly-block.ts";
import { highlighting } from "./highlight.ts";

// Looking further for the end of a block would slow the scrolling of a huge text.
const MAX_FOLDED_LINES = 100_000;

/** Where a line's first mark is, or -1 if it has none that counts. */
function depth(line: string): number {
  const at = depthOf(line);
  return at === Infinity ? -1 : at;
}

function fold({ doc }: EditorState, start: number): { from: number; to: number } | null {
  const line = doc.lineAt(start);
  const own = depth(line.text);
  const holdsList = /^\s*\w+:\s*$/.test(line.text); // A list may be level with its key.
  const isInside = (text: string) => depth(text) > own || (holdsList && depth(text) === own && text[own] === "-");
  const below = () => doc.iterLines(line.number + 1, Math.min(doc.lines, line.number + MAX_FOLDED_LINES) + 1);
  if (own < 0 || line.number === doc.lines) return null;
  for (const text of below()) {
    if (depth(text) < 0) continue;
    if (!isInside(text)) return null;
    break;
  }
  if (blockAt(doc, start)) return null;
  // The gutter asks on every key, but only folding needs the end.
  return {
    from: line.to,
    get to() {
      let [end, at] = [line.to, line.to];
      for (const text of below()) {
        at += text.length + 1;
        if (isInside(text)) end = at;
        else if (depth(text) >= 0) break;
      }
      return end;
    },
  };
}

export const yaml: Extension = [
  highlighting,
  foldService.of(fold),
  // A new line lines up with the key before it, or goes under a key that has no value yet.
  indentService.of((context, position) => {
    const { doc } = context.state;
    const block = blockAt(doc, position);
    if (block) return indentIn(doc, block, doc.lineAt(position));
    const { text } = context.lineAt(position, -1);
    const [header, key] = [doc.lineAt(position), headerDepth(text)];
    if (key !== undefined) return indentIn(doc, { header, depth: key }, header);
    return text.search(/[^\s-]|-\S|$/) + (/:\s*[|>]?\s*$/.test(text) ? context.unit : 0);
  }),
  EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
];
