// What the user meant by a change to the text.

import { Transaction } from "@codemirror/state";

// On-screen keyboards paste by typing all the text at once.
const LONGEST_KEYSTROKE = 32;

/** Where a change put the text that it pasted, if it is a paste. */
export function pasted(transaction: Transaction): { from: number; to: number } | undefined {
  const typed = transaction.isUserEvent("input.type");
  if (!typed && !transaction.isUserEvent("input.paste") && !transaction.isUserEvent("input.drop")) return undefined;
  const extents: { from: number; to: number }[] = [];
  transaction.changes.iterChangedRanges((_fromBefore, _toBefore, from, to) => extents.push({ from, to }));
  const [only, second] = extents;
  return only && !second && only.to - only.from > (typed ? LONGEST_KEYSTROKE : 0) ? only : undefined;
}

/** Whether a change is plain typing or deleting, which nothing else in the page has a say in. */
export function isKeystroke(transaction: Transaction): boolean {
  const typed = transaction.isUserEvent("input.type") || transaction.isUserEvent("delete");
  return typed && transaction.docChanged && transaction.effects.length === 0 && !pasted(transaction);
}

// A selection made by hand often misses a line break or two at its ends.
const LONGEST_MARGIN = 64;

/** Whether a change leaves nothing of the document before it: it was selected, and then pasted over, cut or typed over. */
export function startsAfresh(transaction: Transaction): boolean {
  const { doc, selection } = transaction.startState;
  if (doc.length === 0) return pasted(transaction) !== undefined;
  const { from, to } = selection.main;
  if (from === to || from + doc.length - to > LONGEST_MARGIN) return false;
  if ((doc.sliceString(0, from) + doc.sliceString(to)).trim() !== "") return false;
  if (transaction.isUserEvent("delete.dedent")) return false;
  if (transaction.isUserEvent("delete")) return transaction.docChanged;
  if (transaction.annotation(Transaction.userEvent) === "input") return true; // Enter
  // The browser reports typing without the ends that it has in common with the selection.
  return transaction.docChanged && ["input.type", "input.paste"].some((event) => transaction.isUserEvent(event));
}
