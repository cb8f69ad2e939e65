// Quiet remarks at the ends of lines. They are attributes, so they are never copied as text.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import type { Shell } from "./features.ts";
import type { Effect } from "./protocol.ts";

const setHints = StateEffect.define<DecorationSet>();

const hintMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setHints))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Asks for the hints of whatever is on screen, and returns what shows the answer. */
export function hints({ engine, editor }: Shell): (answer: Effect) => void {
  let view: EditorView | undefined;
  let shown = "";

  const request = () =>
    engine.sendNewest("hints", () => {
      const start = view && editor.offsetOf(view.viewport.from);
      const end = view && editor.offsetOf(view.viewport.to);
      if (start !== undefined && end !== undefined) return { start, end };
      if (engine.isWaiting("text")) request(); // Ask again after that.
      return undefined;
    });

  editor.extend([
    hintMarks,
    ViewPlugin.define((created) => {
      view = created;
      return {};
    }),
    EditorView.updateListener.of(({ docChanged, viewportChanged }) => {
      if (docChanged) shown = "stale";
      if (docChanged || viewportChanged) request();
    }),
  ]);

  return ({ ranges }) => {
    const wanted = JSON.stringify(ranges);
    if (!view || wanted === shown || editor.caret() === undefined) return;
    shown = wanted;
    const { doc } = view.state;
    const marks = ranges.map((range) =>
      Decoration.line({ attributes: { "data-hint": range.message } }).range(
        doc.lineAt(editor.extent(range)?.from ?? 0).from,
      ),
    );
    view.dispatch({ effects: setHints.of(Decoration.set(marks, true)) });
  };
}
