// Keeps what the editor holds in storage, and carries out the Drafts dialog's requests.

import { invertedEffects } from "@codemirror/commands";
import { StateEffect, type Text, type Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { Draft } from "./draft.ts";
import { claim, deleteDraft, type Entry, LONG_TEXT, listDrafts, readDraft } from "./draft-store.ts";
import { embedded } from "./embed.ts";
import type { Shell } from "./features.ts";
import { type AppEvent, appEvent, type Bytes, type Effects } from "./protocol.ts";

const TAB_KEY = "dxplay.tab";
const OPENING_KEY = "dxplay.opening";
const LONG_TEXT_PAUSE_MS = 400;

// Undoing a load goes back to the earlier draft, or its text would be saved over the later one.
const turn = StateEffect.define<{ from: Draft; to: Draft }>();

export class Drafts {
  readonly #shell: Shell;
  #current = new Draft("untitled.yaml");
  /** The draft that is giving way, while a load is under way. */
  #leaving: Draft | undefined;
  /** What the last link opened. Until it is edited, the tab's own draft is still the one before. */
  #linked: Draft | undefined;
  #unsaved: Text | undefined;
  #doc: Text | undefined;
  #timer: number | undefined;
  #writes = 0;
  #trouble: "" | "full" | "blocked" = "";

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.editor.extend([
      invertedEffects.of((transaction) => this.#turnsBack(transaction)),
      EditorView.updateListener.of((update) => this.#follow(update)),
    ]);
    document.addEventListener("visibilitychange", () => this.#flush());
    addEventListener("beforeunload", (event) => {
      const slow = this.#unsaved !== undefined || this.#writes > 0;
      this.#flush();
      if (slow) event.preventDefault();
    });
  }

  readonly effects: Effects = {
    "load-text": ({ value, data }) => this.#load(new Draft(value), data),
    "mark-example": ({ value }) => {
      if (value === "link") this.#linked = this.#current;
      this.#current.example = this.#shell.editor.text();
    },
    "keep-settings": ({ value, offset, ranges: [macros] }) => {
      const { name } = this.#current.settings;
      this.#current.settings = { name, download: value, document: offset, macros: macros?.texts ?? [] };
      this.#saveSoon();
    },
    "list-drafts": () => this.#sendList(),
    "restore-draft": ({ value }) =>
      this.#shell.engine.send(async () => ((await this.restore(value)) ? undefined : appEvent("draft-missing"))),
    "delete-draft": ({ value }) =>
      this.#inTurn(async () => {
        await deleteDraft(value).catch((error) => this.#report(error));
        if (this.#trouble) this.#saveSoon();
        this.#sendList();
      }),
  };

  /** Tells Go, which may know nothing, whose text comes next. */
  resumeEvent(): AppEvent {
    const { name, download, document, macros } = this.#current.settings;
    const data = new TextEncoder().encode(macros.join("\n"));
    return appEvent("resume", { value: name, name: download, start: document, data });
  }

  sendTrouble(): void {
    this.#shell.engine.sendNewest("storage", () => ({ value: this.#trouble }));
  }

  /** The draft that this tab last showed or, in a new tab, the newest. */
  last(): (Entry & { stalled: boolean }) | undefined {
    if (embedded) return undefined;
    try {
      const id = sessionStorage.getItem(TAB_KEY);
      const entry = listDrafts().find((entry) => entry.draft && (id === null || id === entry.id));
      return entry && { ...entry, stalled: localStorage.getItem(OPENING_KEY) === entry.id };
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  /** Puts a stored draft in the editor, and reports whether it could. */
  async restore(id: string): Promise<boolean> {
    await claim(id);
    const stored = await readDraft(id).catch(() => undefined);
    if (!stored) return false;
    this.#load(Draft.fromStorage(id, stored), new TextEncoder().encode(stored.text));
    // The mark stays if this text takes the whole tab down.
    this.#inTurn(() => hint(() => localStorage.setItem(OPENING_KEY, id)));
    this.#announce();
    this.#inTurn(() => hint(() => localStorage.removeItem(OPENING_KEY)));
    return true;
  }

  #load(draft: Draft, text: Bytes): void {
    this.#leaving = this.#current;
    this.#turnTo(draft);
    this.#shell.editor.load(text);
    this.#leaving = undefined;
  }

  #turnTo(draft: Draft): void {
    this.#flush();
    this.#current = draft;
    document.title = `${draft.settings.name} - dxplay`;
  }

  #announce(): void {
    const event = this.resumeEvent();
    this.#shell.engine.send(() => event);
    this.#shell.engine.postpone("text");
  }

  #turnsBack({ effects, docChanged }: Transaction): StateEffect<unknown>[] {
    if (this.#leaving && docChanged) return [turn.of({ from: this.#current, to: this.#leaving })];
    return effects.filter((effect) => effect.is(turn)).map(({ value }) => turn.of({ from: value.to, to: value.from }));
  }

  #follow({ transactions, docChanged, state }: ViewUpdate): void {
    const turned = transactions.flatMap(({ effects }) => effects).findLast((effect) => effect.is(turn));
    if (turned?.value.from === this.#current) {
      this.#turnTo(turned.value.to);
      this.#current.forget();
      this.#announce();
    }
    this.#doc = state.doc;
    if (docChanged) this.#saveSoon();
  }

  // Even a short text waits for the rest of Go's reply, which may say more of it.
  #saveSoon(): void {
    if (embedded) return;
    this.#unsaved = this.#doc;
    clearTimeout(this.#timer);
    if ((this.#doc?.length ?? 0) > LONG_TEXT) this.#timer = setTimeout(() => this.#flush(), LONG_TEXT_PAUSE_MS);
    else queueMicrotask(() => this.#flush());
  }

  #flush(): void {
    if (!this.#unsaved) return;
    const text = this.#unsaved.toString();
    this.#unsaved = undefined;
    this.#writes++;
    this.#current
      .save(text)
      .then(
        () => this.#report(undefined),
        (error) => this.#report(error),
      )
      .finally(() => this.#writes--);
    if (this.#current === this.#linked && !this.#current.id) return;
    hint(() => sessionStorage.setItem(TAB_KEY, this.#current.id));
  }

  #report(error: unknown): void {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const trouble = error === undefined ? "" : full ? "full" : "blocked";
    // Saving an untouched example succeeds without trying storage.
    if (trouble === this.#trouble || (!trouble && !this.#current.id && this.#trouble === "blocked")) return;
    this.#trouble = trouble;
    this.sendTrouble();
  }

  #sendList(): void {
    this.#flush();
    this.#shell.engine.send(() => {
      let rows: string[] = [];
      try {
        rows = listDrafts().map((entry) => row(entry, entry.id === this.#current.id));
      } catch (error) {
        this.#report(error);
      }
      return appEvent("draft-list", { data: new TextEncoder().encode(rows.join("\n")) });
    });
  }

  /** Does work between two of Go's events. The page is busy until it is done. */
  #inTurn(work: () => unknown): void {
    this.#shell.engine.send(async () => void (await work()));
  }
}

function row({ id, draft }: Entry, current: boolean): string {
  if (!draft) return "unknown";
  const saved = new Date(draft.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const cells = [current ? "current" : "", id, draft.name, saved, String(draft.length)];
  return cells.map((cell) => cell.replace(/[\t\n]/g, " ")).join("\t");
}

function hint(write: () => void): void {
  try {
    write();
  } catch {
    // No text is lost without it, and saving a draft reports the trouble.
  }
}
