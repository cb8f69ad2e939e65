// Small stored values that no text depends on. Where storage fails, saving a draft reports it.

type Lifetime = "session" | "local";

export function remembered(lifetime: Lifetime, key: string): string | null {
  try {
    return window[`${lifetime}Storage`].getItem(key);
  } catch {
    return null;
  }
}

export function remember(lifetime: Lifetime, key: string, value: string | null): void {
  try {
    const storage = window[`${lifetime}Storage`];
    if (value === null) storage.removeItem(key);
    else storage.setItem(key, value);
  } catch {
    // The page works without it.
  }
}
