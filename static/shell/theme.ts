// The theme is the system's until the user picks the other one.

import { preference, setPreference } from "./preferences.ts";

const STORAGE_KEY = "dxplay.theme";
const root = document.documentElement;

export function restoreTheme(): void {
  const theme = preference(STORAGE_KEY);
  if (theme) root.dataset.theme = theme;
}

export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  if (theme === system) delete root.dataset.theme;
  else root.dataset.theme = theme;
  setPreference(STORAGE_KEY, root.dataset.theme);
}
