// A paste never waits for Go. If Go then finds containers, a listing or a link in it, it is taken back and opened.

import { isolateHistory, undo } from "@codemirror/commands";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { blockOfPaste } from "./assembly-paste.ts";
import { withdrawal } from "./drafts.ts";
import { pasted } from "./gestures.ts";
import { appEvent } from "./protocol.ts";
import type { Feature } from "./shell.ts";

export const paste: Feature = ({ engine, editor }) => {
  let last: { view: EditorView; doc: Text; text: string } | undefined;
  const current = () => (last?.view.state.doc === last?.doc ? last : undefined);

  editor.extend([
    EditorState.transactionExtender.of((transaction) =>
      pasted(transaction) ? { annotations: isolateHistory.of("full") } : null,
    ),
    EditorView.updateListener.of(({ view, state: { doc }, transactions }) => {
      const extent = transactions[0] && !blockOfPaste(transactions[0]) && pasted(transactions[0]);
      if (!extent) return;
      const text = doc.sliceString(extent.from, extent.to);
      last = { view, doc, text };
      engine.sendNewest("paste", () => {
        const [start, end] = [editor.offsetOf(extent.from), editor.offsetOf(extent.to)];
        return current() && start !== undefined ? { start, end } : undefined;
      });
      engine.postpone("paste");
    }),
  ]);

  const takeBack = (then: (text: string) => void) => {
    const untouched = current();
    if (!untouched) return;
    untouched.view.dispatch({ annotations: withdrawal.of(true) });
    undo(untouched.view);
    then(untouched.text);
  };
  return {
    "open-paste": ({ value }) => takeBack((text) => engine.send(() => appEvent("open", { value, data: utf8(text) }))),
    "follow-paste": ({ value }) => takeBack(() => location.assign(`#${value}`)),
  };
};

function utf8(text: string) {
  return new TextEncoder().encode(text);
}
