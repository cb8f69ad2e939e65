// Where drafts lie. docs/drafts.md describes the format, which is promised for ever.

const VERSION = 1;
const KEY_PREFIX = "dxplay.draft.";

// localStorage is written at once, even as a tab closes, but holds only a few megabytes.
export const LONG_TEXT = 100_000;

/** What Go must know of a document besides its text. */
export interface Settings {
  name: string;
  download: string;
  document: number;
  macros: string[];
}

interface StoredDraft extends Settings {
  version: number;
  saved: number;
  length: number;
  /** Absent if it is long. */
  text?: string;
}

export interface Entry {
  id: string;
  /** Absent if it is damaged, or of a version unknown here. */
  draft?: StoredDraft;
}

/** Lists the drafts, newest first. Like all that follows, it throws if storage is blocked. */
export function listDrafts(): Entry[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(KEY_PREFIX))
    .map((key) => key.slice(KEY_PREFIX.length))
    .map((id) => ({ id, draft: readRecord(id) }))
    .sort((a, b) => (b.draft?.saved ?? 0) - (a.draft?.saved ?? 0));
}

export async function readDraft(id: string): Promise<{ settings: Settings; text: string }> {
  const draft = readRecord(id);
  const text = draft && (draft.text ?? (await longTexts("readonly", (texts) => texts.get(id))));
  if (!draft || typeof text !== "string") throw new Error(`there is no draft ${id}`);
  const { name, download, document, macros } = draft;
  return { settings: { name, download, document, macros }, text };
}

/** A short text is stored before this returns. If it fails, the last version stays. */
export async function writeDraft(id: string, settings: Settings, text: string): Promise<void> {
  const draft: StoredDraft = { version: VERSION, ...settings, saved: Date.now(), length: text.length };
  if (text.length > LONG_TEXT) {
    const before = localStorage.getItem(KEY_PREFIX + id);
    await longTexts("readwrite", (texts) => texts.put(text, id));
    // A short version may have overtaken this one.
    const overtaken = localStorage.getItem(KEY_PREFIX + id) !== before && !isLong(id);
    if (!overtaken) localStorage.setItem(KEY_PREFIX + id, JSON.stringify(draft));
    return;
  }
  const wasLong = isLong(id);
  localStorage.setItem(KEY_PREFIX + id, JSON.stringify({ ...draft, text }));
  if (wasLong) await longTexts("readwrite", (texts) => texts.delete(id));
}

export async function deleteDraft(id: string): Promise<void> {
  const wasLong = isLong(id);
  localStorage.removeItem(KEY_PREFIX + id);
  if (wasLong) await longTexts("readwrite", (texts) => texts.delete(id));
}

const claimed = new Set<string>();

/** Takes the sole right to write a draft until this tab closes, unless another tab has it. */
export function claim(id: string): Promise<unknown> {
  // A page served by plain HTTP from another host has no locks, and so writes only its own drafts.
  if (claimed.has(id) || !navigator.locks) return Promise.resolve();
  return new Promise((answered) => {
    const hold = (lock: Lock | null) => {
      if (lock) claimed.add(id);
      answered(undefined);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(KEY_PREFIX + id, { ifAvailable: true }, hold).catch(answered);
  });
}

export function isClaimed(id: string): boolean {
  return claimed.has(id);
}

export function claimNew(): string {
  const id = crypto.getRandomValues(new BigUint64Array(1)).join();
  void claim(id);
  claimed.add(id);
  return id;
}

function readRecord(id: string): StoredDraft | undefined {
  const json = localStorage.getItem(KEY_PREFIX + id);
  try {
    const draft = JSON.parse(json ?? "");
    const named = typeof draft.name === "string" && typeof draft.download === "string";
    const counted = [draft.document, draft.saved, draft.length].every(Number.isSafeInteger);
    return draft.version === VERSION && named && counted && Array.isArray(draft.macros) ? draft : undefined;
  } catch {
    return undefined;
  }
}

function isLong(id: string): boolean {
  const draft = readRecord(id);
  return draft !== undefined && draft.text === undefined;
}

function longTexts(mode: IDBTransactionMode, use: (texts: IDBObjectStore) => IDBRequest): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("dxplay");
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("texts", mode);
      const request = use(transaction.objectStore("texts"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}
