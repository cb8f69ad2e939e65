// The user's choices of how the page looks. If storage is blocked or full, a choice lasts for this visit only.

export function preference(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no value, goes back to the default. */
export function setPreference(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The page shows the choice all the same.
  }
}
