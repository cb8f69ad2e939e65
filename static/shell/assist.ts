// Completion, hover, hints and quick fixes. Go knows what they are; components/assist.go explains the messages.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  insertCompletionText,
  pickedCompletion,
  selectedCompletion,
  selectedCompletionIndex,
  startCompletion,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { countEdit, unlessEdited } from "./actions.ts";
import { blockAt } from "./assembly-block.ts";
import { hints } from "./hints.ts";
import { type AppEvent, appEvent, type Effect, type Completion as Offered } from "./protocol.ts";
import { placeContent } from "./regions.ts";
import type { Feature } from "./shell.ts";

// Go reads the text up to the caret for each question, so in a longer one it waits to be asked.
const MAX_EAGER_LENGTH = 2 << 20;

// What makes completions appear unasked, and what may be typed on without asking Go again.
const YAML_WORDS = { start: /[A-Za-z]\w*$|: $/, rest: /^[\w-]*$/ };
const ASSEMBLY_WORDS = { start: /(?:(?<![\w.])[A-Za-z]|[%@!])[\w.]*$/, rest: /^[%@!]?\w+$/ };

export const assist: Feature = (shell) => {
  const { engine, editor } = shell;
  const waiting = new Map<string, (answer: Effect | undefined) => void>();
  const answered = (answer: Effect) => waiting.get(answer.kind)?.(answer);

  // Go takes one event at a time, so an answer is to the last question of its kind.
  const ask = (action: string, fields: () => Partial<AppEvent> | undefined) =>
    new Promise<Effect | undefined>((resolve) =>
      engine.send(() => {
        const given = fields();
        waiting.get(action)?.(undefined);
        waiting.set(action, resolve);
        if (!given) resolve(undefined);
        return given && appEvent(action, given);
      }),
    );

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { doc } = context.state;
    const words = blockAt(doc, context.pos) ? ASSEMBLY_WORDS : YAML_WORDS;
    if (!context.explicit && (doc.length > MAX_EAGER_LENGTH || !context.matchBefore(words.start))) return null;
    // Go answers for the newest text, so after another key CodeMirror must ask again.
    context.addEventListener("abort", () => {}, { onDocChange: true });
    const answer = await ask("complete", () => {
      const start = context.aborted ? undefined : editor.offsetOf(context.pos);
      return start === undefined ? undefined : { start };
    });
    const word = answer?.ranges[0] && editor.extent(answer.ranges[0]);
    if (!word) return null;
    return {
      from: word.from,
      options: answer.completions.map((offered, index) => option(offered, index, word.to - context.pos)),
      validFor: words.rest,
    };
  }

  async function explain(position: number): Promise<Tooltip | null> {
    const answer = await ask("hover", () => {
      const start = editor.offsetOf(position);
      return start === undefined ? undefined : { start };
    });
    const extent = answer?.ranges[0] && editor.extent(answer.ranges[0]);
    if (!extent) return null;
    const dom = document.createElement("div");
    dom.className = "help-card";
    placeContent(dom, answer.value);
    return { pos: extent.from, end: extent.to, create: () => ({ dom }) };
  }

  const fixHere = () => {
    engine.send(() => appEvent("fix-here", { start: editor.caret() ?? 0 }));
    return true;
  };

  editor.onFix = (index) => engine.send(unlessEdited(() => appEvent("fix", { value: String(index) })));
  editor.extend([
    Prec.highest(keymap.of([{ key: "Enter", run: closeIfTypedOut }])),
    autocompletion({ override: [complete], activateOnTypingDelay: 0, interactionDelay: 0, maxRenderedOptions: 60 }),
    hoverTooltip((_, position) => explain(position), { hideOnChange: true }),
    Prec.high(
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "Mod-.", run: fixHere },
      ]),
    ),
  ]);
  return {
    complete: answered,
    hover: answered,
    hints: hints(shell),
    "edit-text": ({ ranges }) => {
      countEdit();
      editor.edit(ranges);
    },
  };
};

/** Lets Enter start a new line when the word that it would complete is already whole. */
function closeIfTypedOut(view: EditorView): boolean {
  const { state } = view;
  const chosen = selectedCompletion(state);
  const { head } = state.selection.main;
  if (!chosen) return false;
  const typed = state.sliceDoc(state.doc.lineAt(head).from, head);
  const isWhole = typed.endsWith(chosen.label);
  // A register or a value may be whole without being on the list, unless another was picked from it.
  const isOperand = selectedCompletionIndex(state) === 0 && /(?:\d|\.[xyzw]+)$/.test(typed);
  if (blockAt(state.doc, head) ? isWhole || isOperand : isWhole && chosen.type === "value") closeCompletion(view);
  return false;
}

/** Makes a completion that also replaces the tail of the word, after the caret. */
function option({ label, kind, detail, doc, text, more }: Offered, index: number, tail: number): Completion {
  return {
    label,
    sortText: String(index).padStart(3, "0"), // Go lists them in the order that the format has.
    type: kind,
    detail,
    ...(doc && { info: doc }),
    apply(view, completion, from, to) {
      view.dispatch({
        ...insertCompletionText(view.state, text, from, to + tail),
        annotations: pickedCompletion.of(completion),
      });
      if (more) startCompletion(view);
    },
  };
}
