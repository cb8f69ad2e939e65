// The theme is the system's until the user picks the other one.

const STORAGE_KEY = "dxplay.theme";
const root = document.documentElement;

export function restoreTheme(): void {
  withStorage((storage) => {
    const theme = storage.getItem(STORAGE_KEY);
    if (theme) root.dataset.theme = theme;
  });
}

export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  if (theme === system) {
    delete root.dataset.theme;
    withStorage((storage) => storage.removeItem(STORAGE_KEY));
  } else {
    root.dataset.theme = theme;
    withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
  }
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // Storage is blocked or full, so the choice lasts for this visit only.
  }
}
