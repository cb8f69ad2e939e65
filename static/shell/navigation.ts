// Getting about the page: searching, shortcuts, menus, the tree, the splitters, and the keyboard in the hex view.

import { search, searchKeymap } from "@codemirror/search";
import { keymap } from "@codemirror/view";
import { listenForTyping } from "./hex-typing.ts";
import { listenToMenus } from "./menu-keys.ts";
import { element } from "./regions.ts";
import type { Feature } from "./shell.ts";
import { findInText, listenForShortcuts } from "./shortcuts.ts";
import { listenToSplitters } from "./splitters.ts";
import { listenToTouchKeys } from "./touch-keys.ts";
import { listenToTree } from "./tree.ts";

// The rest need several selections at once, or are the page's own shortcuts.
const SEARCH_KEYS = ["Mod-f", "F3", "Escape", "Mod-Alt-g"];

export const navigation: Feature = (shell) => {
  const { engine, editor, hex } = shell;
  editor.extend([search({ top: true }), keymap.of(searchKeymap.filter(({ key = "" }) => SEARCH_KEYS.includes(key)))]);
  // The same action as a plain move, so that the newer of the two replaces the other.
  hex.onExtend = (start, end) => engine.sendNewest("byte", () => ({ start, end, value: "extend" }));
  listenForTyping(shell);
  listenForShortcuts(shell);
  listenToTree(engine);
  listenToSplitters();
  listenToMenus();
  listenToTouchKeys();

  return {
    "focus-hex": () => element("hex").focus(),
    "find-text": findInText,
  };
};
