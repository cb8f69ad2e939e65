// Keeps what the editor holds in storage, each document in a draft of its own.

import { invertedEffects, isolateHistory } from "@codemirror/commands";
import { Annotation, EditorState, StateEffect, Text, type Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { Draft, plainSettings } from "./draft.ts";
import { type Entry, isLong, KEY_PREFIX, listDrafts, readDraft, type Settings } from "./draft-store.ts";
import { embedded } from "./embed.ts";
import { startsAfresh } from "./gestures.ts";
import { type AppEvent, appEvent, type Effect, type Effects } from "./protocol.ts";
import { remember, remembered } from "./reminders.ts";
import type { Shell } from "./shell.ts";

const TAB_KEY = "dxplay.tab";
const EXAMPLE_KEY = "dxplay.example";
const OPENING_KEY = "dxplay.opening";
const PAUSE_MS = 400;
const EXCERPT_LENGTH = 80;

// A change of draft is a step in the editor's history. Otherwise undo would save one document over another.
const turn = StateEffect.define<{ from: Draft; to: Draft }>();

/** Says that the last change is about to be undone as if it had never been made. */
export const withdrawal = Annotation.define<boolean>();

export class Drafts {
  readonly #shell: Shell;
  #current = new Draft(plainSettings("untitled.yaml"));
  /** The draft that Go is working on, which lags behind after an undo. */
  #knownToGo: Draft | undefined;
  /** What the last link opened. Until it is edited, the tab's own draft is still the one before. */
  #linked: Draft | undefined;
  #lastChangeTurned = false;
  #unsaved = false;
  #timer: number | undefined;
  readonly #writes = new Set<Promise<void>>();
  #trouble: "" | "full" | "blocked" = "";

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.editor.extend([
      EditorState.transactionExtender.of((transaction) => (startsAfresh(transaction) ? this.#afresh() : null)),
      invertedEffects.of((transaction) => turnsOf(transaction).map(({ from, to }) => turn.of({ from: to, to: from }))),
      EditorView.updateListener.of((update) => this.#follow(update)),
    ]);
    document.addEventListener("visibilitychange", () => this.#flush());
    addEventListener("beforeunload", (event) => {
      const slow = (this.#unsaved && this.#isLong()) || this.#writes.size > 0;
      this.#flush();
      if (slow) event.preventDefault();
    });
    // What this tab shows stays stored, whatever another tab deletes.
    addEventListener("storage", ({ key, newValue }) => {
      if (key === KEY_PREFIX + this.#current.id && newValue === null) this.#saveSoon();
    });
  }

  readonly effects: Effects = {
    "load-text": ({ value, data }) => {
      this.#knownToGo = new Draft(plainSettings(value));
      this.#shell.editor.loadFromGo(new TextDecoder().decode(data), this.#turnTo(this.#knownToGo));
    },
    "mark-example": ({ value }) => {
      const draft = this.#current;
      if (value === "link") this.#linked = draft;
      draft.example = { text: draft.doc.toString(), settings: draft.settings };
    },
    "keep-settings": (effect) => {
      const draft = this.#knownToGo;
      if (!draft) return;
      // Those that come in the same reply as an example are its own.
      if (draft.example?.settings === draft.settings && !this.#shell.editor.isSent()) {
        draft.example.settings = settingsOf(effect);
      }
      draft.settings = settingsOf(effect);
      if (draft !== this.#current) return this.#save(draft);
      this.#showTitle();
      this.#saveSoon();
    },
    "switch-file": (effect) => this.#switchFile(settingsOf(effect), new TextDecoder().decode(effect.data)),
    "shelve-file": (effect) => {
      const draft = new Draft(settingsOf(effect));
      draft.doc = Text.of(new TextDecoder().decode(effect.data).split(/\r\n?|\n/));
      draft.enter();
      this.#save(draft);
      draft.leave();
    },
  };

  /** Tells Go, which may know nothing, whose text comes next. */
  resumeEvent(): AppEvent {
    this.#knownToGo = this.#current;
    const { name, download, document, macros, files } = this.#current.settings;
    const data = new TextEncoder().encode(macros.join("\n"));
    return appEvent("resume", { value: name, name: download, start: document, texts: files, data });
  }

  sendTrouble(): void {
    this.#shell.engine.sendNewest("storage", () => ({ value: this.#trouble }));
  }

  /** The draft that this tab last showed or, in a new tab, the newest. */
  last(): (Entry & { stalled: boolean }) | undefined {
    if (embedded) return undefined;
    try {
      const id = remembered("session", TAB_KEY);
      const entry = listDrafts().find((entry) => entry.draft && (id === null || id === entry.id));
      return entry && { ...entry, stalled: remembered("local", OPENING_KEY) === entry.id };
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** The name of the untouched example that this tab last showed, if it did. */
  lastExample(): string {
    return (!embedded && remembered("session", EXAMPLE_KEY)) || "";
  }

  /** Puts a stored draft in the editor, and reports whether it could. */
  async restore(id: string): Promise<boolean> {
    await this.saved();
    const stored = await readDraft(id).catch(() => undefined);
    if (!stored) return false;
    const { engine } = this.#shell;
    // The mark stays if this text takes the whole tab down.
    engine.send(() => void remember("local", OPENING_KEY, id));
    this.#shell.editor.load(stored.text, this.#turnTo(Draft.fromStorage(stored)));
    engine.send(() => void remember("local", OPENING_KEY, null));
    return true;
  }

  /** The current draft, once storage has had its newest text, and another try at what it refused. */
  async saved(): Promise<Draft> {
    if (this.#trouble === "full") this.#saveSoon();
    this.#flush();
    await Promise.all(this.#writes);
    return this.#current;
  }

  /** Saving reads the whole text, so after a key it waits until Go's answer is on show, or for a pause. */
  saveIfShort(): void {
    if (!this.#isLong()) this.#flush();
  }

  report(error: unknown): void {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const trouble = error === undefined ? "" : full ? "full" : "blocked";
    // Saving an untouched example succeeds without trying storage.
    if (trouble === this.#trouble || (!trouble && !this.#current.id && this.#trouble === "blocked")) return;
    this.#trouble = trouble;
    this.sendTrouble();
  }

  #turnTo(draft: Draft) {
    return turn.of({ from: this.#current, to: draft });
  }

  /** A text that replaces another is a new document. Among other files, it takes the old one's place. */
  #afresh() {
    const { name, files } = this.#current.settings;
    const to = new Draft(files.length > 0 ? { ...plainSettings(name), files } : plainSettings("untitled.yaml"));
    return { effects: turn.of({ from: this.#current, to }), annotations: isolateHistory.of("full") };
  }

  // Go has put its copy of the text among the other files, so that copy must be the newest.
  #switchFile(settings: Settings, text: string): void {
    const { editor } = this.#shell;
    const draft = this.#current;
    if (draft !== this.#knownToGo || !editor.isSent()) return;
    draft.histories.set(draft.settings.name, editor.swap(text, draft.histories.get(settings.name)));
    draft.settings = settings;
    this.#knownToGo = undefined;
    this.#announce();
  }

  #follow({ transactions, docChanged, changes, state }: ViewUpdate): void {
    if (this.#lastChangeTurned && transactions.some((transaction) => transaction.annotation(withdrawal))) {
      this.#unsaved = false;
      this.#track(this.#current.withdraw());
    }
    const next = transactions.flatMap(turnsOf).at(-1)?.to;
    if (!next && !docChanged) return;
    this.#lastChangeTurned = next !== undefined;
    if (next) {
      this.#flush();
      this.#current.leave();
      this.#current = next;
      next.enter();
      this.#announce();
    } else if (changes.touchesRange(0) === false || changes.touchesRange(changes.length) === false) {
      changes.iterChangedRanges((_from, _to, from) => {
        const line = state.doc.lineAt(from);
        this.#current.excerpt = `line ${line.number}: ${line.text.trim().slice(0, EXCERPT_LENGTH)}`;
      });
    }
    this.#current.doc = state.doc;
    if (next) this.#saveSoon();
    else this.#saveAfterPause();
  }

  #announce(): void {
    const { engine } = this.#shell;
    this.#showTitle();
    engine.sendNewest("resume", () => (this.#knownToGo === this.#current ? undefined : this.resumeEvent()));
    engine.postpone("text");
  }

  #showTitle(): void {
    document.title = `${this.#current.settings.name} - dxplay`;
  }

  // Even a short text waits for the rest of Go's reply, which may say more of it.
  #saveSoon(): void {
    this.#saveAfterPause();
    queueMicrotask(() => this.saveIfShort());
  }

  #saveAfterPause(): void {
    if (embedded) return;
    this.#unsaved = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#flush(), PAUSE_MS);
  }

  #isLong(): boolean {
    return isLong(this.#current.doc.length, this.#current.settings);
  }

  #flush(): void {
    if (!this.#unsaved) return;
    this.#unsaved = false;
    this.#save(this.#current);
  }

  #save(draft: Draft): void {
    if (embedded) return;
    this.#track(
      draft.save().then(() => {
        if (draft !== this.#current || (draft === this.#linked && !draft.id)) return;
        remember("session", TAB_KEY, draft.id);
        remember("session", EXAMPLE_KEY, draft.example && !draft.id ? draft.settings.name : null);
      }),
    );
  }

  #track(writing: Promise<void>): void {
    const write = writing
      .then(
        () => this.report(undefined),
        (error) => this.report(error),
      )
      .finally(() => this.#writes.delete(write));
    this.#writes.add(write);
  }
}

function turnsOf({ effects }: Transaction): { from: Draft; to: Draft }[] {
  return effects.filter((effect) => effect.is(turn)).map(({ value }) => value);
}

/** Reads what components/drafts.go's settingsEffect wrote. */
function settingsOf({ value, offset, ranges: [own, others] }: Effect): Settings {
  return {
    name: own?.message ?? "",
    download: value,
    document: offset,
    macros: own?.texts ?? [],
    files: others?.texts ?? [],
  };
}
