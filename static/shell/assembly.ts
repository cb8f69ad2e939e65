// Getting about a program: the uses of a register, and its definition. components/uses.go explains the messages.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, ViewPlugin } from "@codemirror/view";
import { blockAt } from "./assembly-block.ts";
import { indentPastes } from "./assembly-paste.ts";
import type { Feature } from "./shell.ts";

const setUses = StateEffect.define<DecorationSet>();
const useMark = Decoration.mark({ class: "use" });

const useMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setUses))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export const assembly: Feature = ({ engine, editor }) => {
  let view: EditorView | undefined;

  const goToDefinition = ({ state: { doc } }: EditorView, position: number | null) => {
    if (position === null || !blockAt(doc, position)) return false;
    engine.sendNewest("definition", () => {
      const start = view?.state.doc === doc ? editor.offsetOf(position) : undefined;
      return start === undefined ? undefined : { start };
    });
    return true;
  };

  editor.extend([
    useMarks,
    indentPastes,
    ViewPlugin.define((created) => {
      view = created;
      return {};
    }),
    keymap.of([{ key: "F12", run: (target) => goToDefinition(target, target.state.selection.main.head) }]),
    EditorView.domEventHandlers({
      mousedown: (event, target) =>
        event.button === 0 && (event.ctrlKey || event.metaKey) && goToDefinition(target, target.posAtCoords(event)),
    }),
  ]);

  return {
    "mark-uses": ({ ranges }) => {
      const marks = ranges.flatMap((range) => {
        const extent = editor.extent(range);
        return extent && extent.from < extent.to ? [useMark.range(extent.from, extent.to)] : [];
      });
      view?.dispatch({ effects: setUses.of(Decoration.set(marks, true)) });
    },
  };
};
