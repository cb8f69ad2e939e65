import { Text } from "@codemirror/state";
import { DraftLock, newId } from "./draft-lock.ts";
import {
  type Content,
  deleteDraft,
  listDrafts,
  readDraft,
  type Settings,
  type Stored,
  sameContent,
  stampOf,
  writeDraft,
} from "./draft-store.ts";
import type { UndoHistory } from "./editor.ts";

export function plainSettings(name: string): Settings {
  return { name, download: "", document: 0, macros: [], files: [] };
}

/**
 * One document that the editor holds or has held, and its place in storage.
 * It overwrites only the version that its text came from; anything else goes to a new place.
 */
export class Draft {
  settings: Settings;
  doc = Text.empty;
  /** The line that was last edited, which tells it from other drafts of its name. */
  excerpt = "";
  /** What can be had again, and so is not worth storing. */
  example: Content | undefined;
  /** Those of its files that are not in the editor, by name. */
  readonly histories = new Map<string, UndoHistory>();
  /** The version that was last read or written. */
  #stored: Stored | undefined;
  #lock: DraftLock | undefined;
  /** The next save is of a text that has just arrived, which may be stored already. */
  #arriving = false;
  #madeItsPlace = false;
  #busy: Promise<unknown> | undefined;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  static fromStorage(stored: Stored): Draft {
    const draft = new Draft(stored.settings);
    draft.#stored = stored;
    draft.excerpt = stored.excerpt;
    return draft;
  }

  /** Empty while it is not stored. */
  get id(): string {
    return this.#stored?.id ?? "";
  }

  /** Whether storage still has the version that this text came from. */
  isUpToDate(): boolean {
    return this.#stored !== undefined && stampOf(this.id) === this.#stored.stamp;
  }

  /** It is now in the editor. */
  enter(): void {
    void this.#inOrder(async () => {
      this.#arriving = true;
      if (this.id) this.#lock = new DraftLock(this.id);
    });
  }

  leave(): void {
    void this.#inOrder(async () => this.#lock?.release());
  }

  /** Stores the text if it is news. A short one, as a rule, is stored before this returns. */
  save(): Promise<void> {
    const content = { settings: this.settings, text: this.doc.toString() };
    return this.#inOrder(() => this.#store(content));
  }

  /** Removes from storage what only this draft put there. */
  withdraw(): Promise<void> {
    return this.#inOrder(async () => {
      if (this.#madeItsPlace) await this.#remove();
    });
  }

  async #store(content: Content): Promise<void> {
    const arriving = this.#arriving;
    this.#arriving = false;
    if (this.#stored && this.isUpToDate() && sameContent(this.#stored, content)) return;
    if (this.#lock?.pending) await this.#lock.pending;
    const { text, settings } = content;
    if ((text.trim() === "" && settings.files.length === 0) || this.#isExample(content)) return this.#remove();
    // Files that are put together again, after being opened one by one, may be stored together already.
    const gathered = this.#madeItsPlace && settings.files.length > (this.#stored?.settings.files.length ?? 0);
    if (this.#mayWrite() && !gathered) return this.#write(this.id, content);

    const alike = ({ length, name }: { length: number; name: string }) =>
      length === text.length && name === settings.name;
    for (const { id } of arriving || gathered ? listDrafts().filter(({ draft }) => draft && alike(draft)) : []) {
      const twin = await readDraft(id).catch(() => undefined);
      if (!twin || !sameContent(twin, content)) continue;
      if (gathered) await this.#remove();
      return this.#adopt(twin);
    }
    if (this.#mayWrite()) return this.#write(this.id, content);
    const id = newId();
    this.#moveTo(new DraftLock(id, true), undefined);
    this.#madeItsPlace = true;
    await this.#write(id, content);
  }

  /** Another document or other macros do not make an example the user's own; another name or other files do. */
  #isExample({ text, settings: { name, files } }: Content): boolean {
    const { example } = this;
    return example !== undefined && sameContent(example, { text, settings: { ...example.settings, name, files } });
  }

  async #adopt(twin: Stored): Promise<void> {
    this.#moveTo(new DraftLock(twin.id), twin);
    this.excerpt = twin.excerpt;
    await this.#lock?.pending;
    if (this.#mayWrite()) await this.#write(twin.id, twin); // so that it is the newest
  }

  async #write(id: string, content: Content): Promise<void> {
    const { excerpt } = this;
    this.#stored = { ...content, id, excerpt, stamp: await writeDraft(id, content, excerpt) };
  }

  async #remove(): Promise<void> {
    if (this.#mayWrite()) await deleteDraft(this.id);
    this.#moveTo(undefined, undefined);
  }

  #mayWrite(): boolean {
    return this.#lock?.held === true && this.isUpToDate();
  }

  #moveTo(lock: DraftLock | undefined, stored: Stored | undefined): void {
    this.#lock?.release();
    this.#lock = lock;
    this.#stored = stored;
    this.#madeItsPlace = false;
  }

  /** Runs work at once if it can, since a closing tab waits for nothing. */
  #inOrder(work: () => Promise<void>): Promise<void> {
    const run = this.#busy ? this.#busy.then(work) : work();
    const idle = () => {
      if (this.#busy === busy) this.#busy = undefined;
    };
    const busy: Promise<unknown> = run.then(idle, idle);
    this.#busy = busy;
    return run;
  }
}
