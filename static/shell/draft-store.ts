// Where drafts lie. docs/drafts.md describes the format, which is promised for ever.

const VERSION = 1;
export const KEY_PREFIX = "dxplay.draft.";

// localStorage is written at once, even as a tab closes, but holds only a few megabytes.
const LONG_TEXT = 100_000;

/** What Go must know of a document besides its text. */
export interface Settings {
  name: string;
  download: string;
  document: number;
  macros: string[];
  /** The files that are checked together, as Go spells them; empty if the document is alone. */
  files: string[];
}

export interface Content {
  settings: Settings;
  text: string;
}

/** Tells one stored version of a draft from the next. It is null if there is no such draft. */
export type Stamp = string | null;

interface StoredDraft extends Omit<Settings, "files"> {
  version: number;
  saved: number;
  length: number;
  fileCount?: number;
  excerpt?: string;
  /** Both are absent if the draft is long. */
  text?: string;
  files?: string[];
}

export interface Entry {
  id: string;
  /** Absent if it is damaged, or of a version unknown here. */
  draft?: StoredDraft;
}

export function isLong(textLength: number, { files }: Settings): boolean {
  return files.reduce((total, file) => total + file.length, textLength) > LONG_TEXT;
}

export function sameContent(a: Content, b: Content): boolean {
  const flat = ({ settings: { name, download, document, macros, files }, text }: Content) => [
    ...[name, download, Math.max(document, 1), text],
    ...[macros.length, ...macros, ...files],
  ];
  const [first, second] = [flat(a), flat(b)];
  return first.length === second.length && first.every((value, i) => value === second[i]);
}

/** Lists the drafts, newest first. Like all that follows, it throws if storage is blocked. */
export function listDrafts(): Entry[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(KEY_PREFIX))
    .map((key) => key.slice(KEY_PREFIX.length))
    .map((id) => ({ id, draft: readRecord(id) }))
    .sort((a, b) => (b.draft?.saved ?? 0) - (a.draft?.saved ?? 0));
}

export function stampOf(id: string): Stamp {
  return localStorage.getItem(KEY_PREFIX + id);
}

export interface Stored extends Content {
  id: string;
  stamp: Stamp;
  excerpt: string;
}

export async function readDraft(id: string): Promise<Stored> {
  const stamp = stampOf(id);
  const draft = readRecord(id);
  if (!draft) throw new Error(`there is no draft ${id}`);
  const [text, files = []] =
    draft.text === undefined
      ? await longTexts("readonly", (texts) => longKeys(id).map((key) => texts.get(key)))
      : [draft.text, draft.files];
  if (typeof text !== "string" || !Array.isArray(files)) throw new Error(`draft ${id} has no text`);
  const { name, download, document, macros, excerpt = "" } = draft;
  return { id, stamp, excerpt, settings: { name, download, document, macros, files }, text };
}

/** A short draft is stored before this returns. If it fails, the last version stays. */
export async function writeDraft(id: string, { settings, text }: Content, excerpt: string): Promise<Stamp> {
  const { files, ...rest } = settings;
  const record = {
    version: VERSION,
    ...rest,
    saved: Date.now(),
    length: text.length,
    fileCount: files.length,
    excerpt,
  };
  if (isLong(text.length, settings)) {
    const [textKey, filesKey] = longKeys(id);
    await longTexts("readwrite", (texts) => [texts.put(text, textKey), texts.put(files, filesKey)]);
    return writeRecord(id, record);
  }
  const dropLongTexts = longTextRemover(id);
  const stamp = writeRecord(id, { ...record, text, files });
  await dropLongTexts();
  return stamp;
}

export function renameDraft(id: string, name: string): void {
  const draft = readRecord(id);
  if (draft) writeRecord(id, { ...draft, name });
}

export async function deleteDraft(id: string): Promise<void> {
  const dropLongTexts = longTextRemover(id);
  localStorage.removeItem(KEY_PREFIX + id);
  await dropLongTexts();
}

function writeRecord(id: string, draft: StoredDraft): Stamp {
  const json = JSON.stringify(draft);
  localStorage.setItem(KEY_PREFIX + id, json);
  return json;
}

function readRecord(id: string): StoredDraft | undefined {
  const json = stampOf(id);
  try {
    const draft = JSON.parse(json ?? "");
    const named = typeof draft.name === "string" && typeof draft.download === "string";
    const counted = [draft.document, draft.saved, draft.length].every(Number.isSafeInteger);
    return draft.version === VERSION && named && counted && Array.isArray(draft.macros) ? draft : undefined;
  } catch {
    return undefined;
  }
}

function longKeys(id: string): [text: string, files: string] {
  return [id, `${id}.files`];
}

/** Returns what clears up after a draft's record, as it stands now, has been replaced. */
function longTextRemover(id: string): () => Promise<unknown> | undefined {
  const draft = readRecord(id);
  if (!draft || draft.text !== undefined) return () => undefined;
  return () => longTexts("readwrite", (texts) => longKeys(id).map((key) => texts.delete(key)));
}

function longTexts(mode: IDBTransactionMode, use: (texts: IDBObjectStore) => IDBRequest[]): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("dxplay");
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("texts", mode);
      const requests = use(transaction.objectStore("texts"));
      transaction.oncomplete = () => resolve(requests.map((request) => request.result));
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}
