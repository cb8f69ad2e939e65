// Quiet remarks at the ends of lines, and within those of assembly. They are attributes, so they are never copied as text.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, WidgetType } from "@codemirror/view";
import { blockAt } from "./assembly-block.ts";
import type { Effect } from "./protocol.ts";
import type { Shell } from "./shell.ts";

// Hints are asked for with room to spare, so that most keys need not ask again.
const SLACK = 1000;

const setHints = StateEffect.define<DecorationSet>();

const hintMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setHints))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

class InlineHint extends WidgetType {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: InlineHint): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    const hint = document.createElement("span");
    hint.className = "inline-hint";
    hint.dataset.hint = this.text;
    return hint;
  }
}

function hintAt(doc: Text, position: number, text: string) {
  const line = doc.lineAt(position);
  return doc.sliceString(position, line.to).trim() && blockAt(doc, position)
    ? Decoration.widget({ widget: new InlineHint(text), side: 1 }).range(position)
    : Decoration.line({ attributes: { "data-hint": text } }).range(line.from);
}

/** Makes a change that adds rows, without letting it push the caret's line out of sight. */
function keepLineInSight(view: EditorView, change: () => void): void {
  const measure = () => {
    const { head } = view.state.selection.main;
    view.coordsAtPos(head); // This brings the heights up to date.
    const { top, bottom } = view.lineBlockAt(head);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const start = scrollTop - view.documentPadding.top;
    return { above: top - start, below: start + clientHeight - bottom };
  };
  const before = measure();
  change();
  if (before.above < 0 || before.below < 0) return;
  const { above, below } = measure();
  if (below < 0) view.scrollDOM.scrollTop += Math.min(-below, above);
}

/** Asks for the hints of whatever is on screen, and returns what shows the answer. */
export function hints({ engine, editor }: Shell): (answer: Effect) => void {
  let view: EditorView | undefined;
  let shown = "";
  let asked = { from: 0, to: -1 };

  const request = () =>
    engine.sendNewest("hints", () => {
      const start = view && editor.offsetOf(view.viewport.from);
      const end = view && editor.offsetOf(view.viewport.to);
      if (view && start !== undefined && end !== undefined) {
        asked = view.viewport;
        return { start: start - SLACK, end: end + SLACK };
      }
      if (engine.isWaiting("text")) request(); // Ask again after that.
      return undefined;
    });

  editor.extend([
    hintMarks,
    ViewPlugin.define((created) => {
      view = created;
      return {};
    }),
    EditorView.updateListener.of(({ docChanged, view: { viewport } }) => {
      if (docChanged) shown = "stale";
      const drift = Math.max(Math.abs(viewport.from - asked.from), Math.abs(viewport.to - asked.to));
      if (asked.to < 0 || drift > SLACK / 4) request();
    }),
  ]);

  return ({ ranges }) => {
    // While the text has an error, the old hints keep their room unseen, so that the lines hold still.
    if (ranges.length === 0 && document.body.classList.contains("stale-bytes")) return;
    const wanted = JSON.stringify(ranges);
    if (!view || wanted === shown || editor.caret() === undefined) return;
    shown = wanted;
    const { doc } = view.state;
    const marks = ranges.map((range) => hintAt(doc, editor.extent(range)?.from ?? 0, range.message));
    const show = () => view?.dispatch({ effects: setHints.of(Decoration.set(marks, true)) });
    // Measuring would slow each key.
    if (view.hasFocus) show();
    else keepLineInSight(view, show);
  };
}
