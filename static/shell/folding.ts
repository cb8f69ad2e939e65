// Folds that Go asks for. The caret opens one by landing inside it, which CodeMirror sees to.

import { foldable, foldEffect, foldedRanges, unfoldEffect } from "@codemirror/language";
import type { EditorState, StateEffect } from "@codemirror/state";

/** Folds what lies under the line of each position, unless the caret is there. */
export function foldsUnder(state: EditorState, positions: number[]): StateEffect<unknown>[] {
  const { head } = state.selection.main;
  return positions.flatMap((position) => {
    const line = state.doc.lineAt(position);
    const { from, to } = foldable(state, line.from, line.to) ?? { from: 0, to: 0 };
    return from === to || (from < head && head <= to) ? [] : [foldEffect.of({ from, to })];
  });
}

/** Opens the folds that hide a position, or that start on its line. */
export function unfoldsAt(state: EditorState, position: number): StateEffect<unknown>[] {
  const effects: StateEffect<unknown>[] = [];
  foldedRanges(state).between(position, state.doc.lineAt(position).to, (from, to) => {
    effects.push(unfoldEffect.of({ from, to }));
  });
  return effects;
}
