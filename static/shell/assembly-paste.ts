// What is pasted into a block of assembly is only text, and is indented so that it stays in the block.

import { EditorState, type Text, Transaction } from "@codemirror/state";
import { type Block, blockAt, headerDepth, indentIn, indentOf } from "./assembly-block.ts";
import { pasted } from "./gestures.ts";

/** The block that a paste went into. */
export function blockOfPaste(transaction: Transaction): Block | undefined {
  const extent = pasted(transaction);
  if (!extent) return undefined;
  const { doc, selection } = transaction.startState;
  // The browser reports typing without the start that it has in common with the selection.
  const from = transaction.isUserEvent("input.type") ? Math.min(selection.main.from, extent.from) : extent.from;
  const header = doc.lineAt(from);
  const depth = from === header.to ? headerDepth(header.text) : undefined;
  return depth === undefined ? blockAt(doc, from) : { header, depth };
}

export const indentPastes = EditorState.transactionFilter.of((transaction) => {
  const block = blockOfPaste(transaction);
  const userEvent = transaction.annotation(Transaction.userEvent);
  if (!block || !userEvent) return transaction;
  let changes = { from: 0, to: 0, insert: "" };
  transaction.changes.iterChanges((from, to, _from, _to, text) => {
    changes = fit(transaction.startState.doc, block, from, to, text.toJSON());
  });
  return { changes, selection: { anchor: changes.from + changes.insert.length }, userEvent, scrollIntoView: true };
});

function fit(doc: Text, block: Block, from: number, to: number, given: string[]) {
  const [line, last] = [doc.lineAt(from), doc.lineAt(to)];
  const indent = " ".repeat(indentIn(doc, block, line));
  const lines = line.number === block.header.number && given[0] ? ["", ...given] : given;
  if (lines.length === 1 && !lines[0]?.trim()) return { from, to, insert: lines.join("") };

  const fitted = dedent(lines, block).map((text) => text && indent + text);
  const startsLine = from - line.from <= indentOf(line.text);
  if (!startsLine) fitted[0] = lines[0] ?? "";
  // After a final line break, the rest of the line keeps its place.
  const column = to - last.from;
  if (!lines.at(-1)?.trim())
    fitted[lines.length - 1] = column <= indentOf(last.text) ? last.text.slice(0, column) : indent;
  return { from: startsLine ? line.from : from, to, insert: fitted.join("\n") };
}

/** Takes away the margin that lines have in common, and all of the first's, since no later line may be left of it. */
function dedent(lines: string[], block: Block): string[] {
  const first = lines.findIndex((text) => text.trim());
  const rest = lines.reduce(
    (least, text, i) => (i > first && text.trim() ? Math.min(least, indentOf(text)) : least),
    Infinity,
  );
  // A copy from a block often starts after its first line's indentation.
  const margin = rest > block.depth ? rest : Math.min(rest, indentOf(lines[first] ?? ""));
  return lines.map((text, i) => (i > first && text.trim() ? text.slice(margin) : text.trimStart()));
}
