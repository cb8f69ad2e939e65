import { claimNew, deleteDraft, isClaimed, type Settings, writeDraft } from "./draft-store.ts";

/** One document that the editor holds or has held, and its place in storage. */
export class Draft {
  /** Empty until it is first stored. */
  id = "";
  settings: Settings;
  /** A text that can be had again, and so is not worth storing. */
  example = "";
  #stored: { settings: Settings; text: string } | undefined;

  constructor(name: string) {
    this.settings = { name, download: "", document: 0, macros: [] };
  }

  static fromStorage(id: string, stored: { settings: Settings; text: string }): Draft {
    const draft = new Draft(stored.settings.name);
    draft.id = id;
    draft.settings = stored.settings;
    draft.#stored = stored;
    return draft;
  }

  /** Stores the text if it is news: in a copy of the draft, if another tab is writing the original. */
  async save(text: string): Promise<void> {
    const { settings } = this;
    if (this.#stored?.text === text && this.#stored.settings === settings) return;
    this.#stored = undefined;
    if (!isClaimed(this.id)) this.id = "";
    if (text === "" || text === this.example) {
      if (this.id) await deleteDraft(this.id);
      return;
    }
    this.id ||= claimNew();
    const stored = { settings, text };
    this.#stored = stored;
    try {
      await writeDraft(this.id, settings, text);
    } catch (error) {
      if (this.#stored === stored) this.#stored = undefined;
      throw error;
    }
  }

  /** Its stored form is gone, so the next save writes it again. */
  forget(): void {
    this.#stored = undefined;
  }
}
