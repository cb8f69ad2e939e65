import { history, historyField, isolateHistory, redo, undo } from "@codemirror/commands";
import { type Diagnostic, diagnosticCount, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
  Text,
  Transaction,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, type ViewUpdate } from "@codemirror/view";
import { editorSetup } from "./editor-setup.ts";
import { foldsUnder, unfoldsAt } from "./folding.ts";
import { isKeystroke } from "./gestures.ts";
import { toBytes, toUnits } from "./offsets.ts";
import type { AppEvent, Range, Span } from "./protocol.ts";
import { arrivesIntact, RemoteCopy } from "./remote-copy.ts";

interface Extent {
  from: number;
  to: number;
}

/** The steps that lead to a text, kept while another is in the editor. */
export interface UndoHistory {
  doc: Text;
  steps: unknown;
}

const undoing = new Compartment();
const reveal = StateEffect.define<Extent>();
const knownToGo = Annotation.define<boolean>();
const revealMark = Decoration.mark({ class: "revealed" });

// An editor without the focus draws no caret, so what a byte led to is marked instead.
const revealed = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const extent = transaction.effects.find((effect) => effect.is(reveal))?.value;
    if (extent && extent.from < extent.to) return Decoration.set(revealMark.range(extent.from, extent.to));
    return transaction.selection || transaction.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface EditorListener {
  /** A key is about to change the text. If the listener asks for the changes, that stands for `edited`. */
  typing(changes: () => Partial<AppEvent>): void;
  edited(): void;
  caretMoved(): void;
}

/** The text. All offsets in and out are in UTF-8, and of the text as it was last sent. */
export class Editor {
  readonly #view: EditorView;
  /** Called with the index of a problem whose fix was chosen. */
  onFix: (index: number) => void = () => {};
  readonly #copy = new RemoteCopy();
  #sent: Text | undefined;

  constructor(parent: HTMLElement, listener: EditorListener) {
    let sentEarly: Transaction | undefined;
    // Go starts on a key before the editor has drawn it, so that both may be ready for the same frame.
    const dispatchTransactions = (transactions: readonly Transaction[], view: EditorView) => {
      const [key, more] = transactions;
      if (key && !more && isKeystroke(key)) {
        listener.typing(() => {
          sentEarly = key;
          this.#copy.follow(key.changes);
          return this.#changesTo(key.state);
        });
      }
      view.update(transactions);
    };
    const notify = (update: ViewUpdate) => {
      if (sentEarly && update.transactions[0] === sentEarly) return;
      this.#copy.follow(update.changes);
      const byGo = update.transactions.some((transaction) => transaction.annotation(knownToGo));
      if (byGo) return;
      if (update.docChanged) listener.edited();
      else if (update.selectionSet) listener.caretMoved();
    };
    const extensions = [editorSetup, undoing.of(history()), revealed, EditorView.updateListener.of(notify)];
    this.#view = new EditorView({ parent, extensions, dispatchTransactions });
  }

  /** Adds to CodeMirror, for good. */
  extend(extension: Extension): void {
    this.#view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
  }

  text(): string {
    return this.#view.state.doc.toString();
  }

  /** Returns, for a "text" event, what has changed since the last one. */
  changes(): Partial<AppEvent> {
    return this.#changesTo(this.#view.state);
  }

  #changesTo({ doc, selection }: EditorState): Partial<AppEvent> {
    this.#sent = doc;
    return { ...this.#copy.update(doc), start: toBytes(doc, selection.main.head) };
  }

  /** Makes the next changes the whole text. */
  forgetSent(): void {
    this.#copy.forget();
  }

  /** The caret's offset, unless the text has changed since it was sent. */
  caret(): number | undefined {
    return this.offsetOf(this.#view.state.selection.main.head);
  }

  /** The same for any position. */
  offsetOf(position: number): number | undefined {
    return this.isSent() ? toBytes(this.#view.state.doc, position) : undefined;
  }

  /** Replaces the text, in a step that can be undone unless it is the first text. */
  load(text: string, ...effects: StateEffect<unknown>[]): void {
    this.#view.dispatch({
      changes: {
        from: 0,
        to: this.#view.state.doc.length,
        insert: Text.of(text.split(text.includes("\r") ? /\r\n?|\n/ : "\n")),
      },
      effects,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: [isolateHistory.of("full"), Transaction.addToHistory.of(this.#sent !== undefined)],
    });
  }

  /** Loads a text that Go has kept, and so need not be sent. */
  loadFromGo(text: string, ...effects: StateEffect<unknown>[]): void {
    this.load(text, ...effects);
    if (arrivesIntact(text)) this.#copy.set(this.#view.state.doc);
  }

  /** Shows another file, whose steps to undo are its own. It returns those of the file that leaves. */
  swap(text: string, earlier: UndoHistory | undefined): UndoHistory {
    const { state } = this.#view;
    this.#view.dispatch({ effects: undoing.reconfigure([]) });
    this.load(text);
    const steps = earlier?.doc.eq(this.#view.state.doc) ? historyField.init(() => earlier.steps) : [];
    this.#view.dispatch({ effects: undoing.reconfigure([history(), steps]) });
    return { doc: state.doc, steps: state.field(historyField) };
  }

  /** Whether Go has been given the text as it stands. */
  isSent(): boolean {
    return this.#sent === this.#view.state.doc;
  }

  /** Makes, as one step to undo, edits that Go has made to its own copy. Each range's message is its new text. */
  edit(ranges: Range[]): void {
    if (!this.isSent()) {
      this.#copy.forget(); // A key came first, and it wins.
      return;
    }
    const changes = ranges.flatMap((range) => {
      const extent = this.extent(range);
      return extent ? [{ ...extent, insert: range.message }] : [];
    });
    this.#view.dispatch({ changes, annotations: [isolateHistory.of("full"), knownToGo.of(true)] });
    this.#sent = this.#view.state.doc;
    if (ranges.every(({ message }) => arrivesIntact(message))) this.#copy.set(this.#sent);
    else this.#copy.forget();
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  /** Underlines problems. One that has a fix gets a button. */
  underline(ranges: Range[]): void {
    if (!this.isSent() || ranges.length + diagnosticCount(this.#view.state) === 0) return;
    const diagnostics = ranges.flatMap((range, index): Diagnostic[] => {
      const extent = this.extent(range);
      const severity = range.level === "error" || range.level === "warning" ? range.level : "info";
      const actions = range.fix ? [{ name: range.fix, apply: () => this.onFix(index) }] : [];
      return extent ? [{ ...this.#widen(extent), severity, message: range.message, actions }] : [];
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** Moves the caret to a span and marks it, without taking the focus. */
  reveal(span: Span): void {
    const extent = this.extent(span);
    if (!extent) return;
    const effects = unfoldsAt(this.#view.state, extent.from);
    if (effects.length > 0) this.#view.dispatch({ effects });
    const { scrollTop, clientHeight } = this.#view.scrollDOM;
    const line = this.#view.lineBlockAt(extent.from);
    const inView = line.top >= scrollTop && line.bottom <= scrollTop + clientHeight;
    this.#view.dispatch({
      selection: { anchor: extent.from },
      effects: [reveal.of(extent), EditorView.scrollIntoView(extent.from, { y: inView ? "nearest" : "center" })],
      annotations: knownToGo.of(true),
    });
  }

  /** Folds what lies under the line of each span. */
  fold(headings: Span[]): void {
    const positions = headings.flatMap((heading) => this.extent(heading)?.from ?? []);
    this.#view.dispatch({ effects: foldsUnder(this.#view.state, positions) });
  }

  focus(): void {
    this.#view.focus();
  }

  /** A span of Go's as the editor counts it. One of an earlier text is dropped: the newer is on its way to Go. */
  extent({ start, end }: Span): Extent | undefined {
    const { doc } = this.#view.state;
    return this.isSent() ? { from: toUnits(doc, start), to: toUnits(doc, end) } : undefined;
  }

  // Something missing has no text to underline, so its line stands in for it.
  #widen(extent: Extent): Extent {
    if (extent.from < extent.to) return extent;
    const line = this.#view.state.doc.lineAt(extent.from);
    return { from: line.to - line.text.trimStart().length, to: line.to };
  }
}
