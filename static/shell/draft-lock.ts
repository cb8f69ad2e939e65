// Every tab that shows a draft holds its Web Lock or waits for it. Only the holder writes.

import { KEY_PREFIX } from "./draft-store.ts";

// A page served by plain HTTP from another host has no locks, and so writes only the drafts that it made.
const madeHere = new Set<string>();

export function newId(): string {
  const id = crypto.getRandomValues(new BigUint64Array(1)).join();
  madeHere.add(id);
  return id;
}

export class DraftLock {
  held: boolean;
  /** Set until the browser has said whether the lock is free. */
  pending: Promise<unknown> | undefined;
  readonly #leaving = new AbortController();

  /** No other tab can know a new ID, so its lock counts as held at once. */
  constructor(id: string, isNew = false) {
    this.held = isNew || (!navigator.locks && madeHere.has(id));
    if (!navigator.locks) return;
    const name = KEY_PREFIX + id;
    const { signal } = this.#leaving;
    const asked = new Promise((answered) => {
      const take = (lock: Lock | null) => {
        answered(undefined);
        if (lock) return this.#keep();
        return navigator.locks.request(name, { signal }, () => this.#keep());
      };
      navigator.locks.request(name, { ifAvailable: true }, take).catch(answered);
    });
    if (isNew) return;
    this.pending = asked.then(() => {
      this.pending = undefined;
    });
  }

  release(): void {
    this.held = false;
    this.#leaving.abort();
  }

  #keep(): Promise<unknown> | undefined {
    const { signal } = this.#leaving;
    if (signal.aborted) return undefined;
    this.held = true;
    return new Promise((released) => signal.addEventListener("abort", released));
  }
}

/** The ID of each draft that a tab shows, once for each such tab. */
export async function shownDrafts(): Promise<string[]> {
  const { held = [], pending = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return [...held, ...pending].map(({ name = "" }) => name.slice(KEY_PREFIX.length));
}
