// The keys that work across the page. components/help.go lists them for the user.

import { openSearchPanel } from "@codemirror/search";
import { EditorView } from "@codemirror/view";
import { beginCopy } from "./clipboard.ts";
import { appEvent } from "./protocol.ts";
import { element } from "./regions.ts";
import type { Shell } from "./shell.ts";

/** Each bar and pane, and what takes the focus in it, unless that is its first control. */
const PANES: [pane: string, entry?: string][] = [
  ["#toolbar"],
  ["#parts"],
  ["#lesson", "#step-on"],
  ["#shelf"],
  ["#files"],
  ["#lit"],
  ["#programs"],
  [".cm-editor, #touch-keys", ".cm-content"],
  ["#starts"],
  ["#bytes, #editor-splitter", "#hex"],
  ["#inspector", "#inspector"],
  ["#panel, #panel-splitter", '#panel [role="tab"][aria-selected="true"]'],
  ["#status"],
];

export function listenForShortcuts({ engine, hex }: Shell): void {
  const send = (action: string) => () => engine.send(() => appEvent(action));
  const copyBytes = () => {
    beginCopy();
    send("copy-bytes")();
  };
  const find = (action: string) => () => {
    hex.stopTyping();
    send(action)();
  };
  // The first scope that holds the focus and has the key wins. A null leaves the key to the editor.
  const scopes: [string, Record<string, (() => void) | null>][] = [
    [".cm-editor", { "Mod-f": null, F3: null, "Shift-F3": null }],
    ["#editor", { "Mod-f": findInText }],
    ["#structure, #tab-structure[aria-selected=true]", { "Mod-f": () => focusBox("tree-query") }],
    ["#find-bytes", { "Shift-Enter": find("find-previous") }],
    ["#search", { Escape: () => element("hex").focus() }],
    ["#hex", { "Mod-a": () => hex.selectAll(), "Mod-c": copyBytes, "Shift-?": send("help") }],
    [
      "body",
      {
        "Mod-o": () => element("open").click(),
        "Mod-s": () => element("download").click(),
        "Mod-Shift-s": () => element("download-text").click(),
        "Mod-g": () => focusBox("go-to"),
        "Mod-f": () => focusBox("find-bytes"),
        F3: find("find-next"),
        "Shift-F3": find("find-previous"),
        F6: () => focusPane(1),
        "Shift-F6": () => focusPane(-1),
        F1: send("help"),
      },
    ],
  ];

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const name = keyName(event);
    const run = scopes.find(([scope, keys]) => name in keys && hasFocus(scope))?.[1][name];
    if (!run) return;
    event.preventDefault();
    run();
  });
}

export function findInText(): void {
  const view = EditorView.findFromDOM(element("editor"));
  if (view) openSearchPanel(view);
}

// A browser's autofill sends key events that have no key.
function keyName({ key = "", ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? "Mod-" : ""}${shiftKey ? "Shift-" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

function hasFocus(selector: string): boolean {
  return Boolean(document.activeElement?.closest(selector));
}

function focusBox(id: string): void {
  const box = document.getElementById(id);
  if (!(box instanceof HTMLInputElement)) return;
  box.focus();
  box.select();
}

/** Goes to the next pane that is on show and has something to focus. */
function focusPane(step: number): void {
  const panes = step > 0 ? PANES : [...PANES].reverse();
  const next = panes.findIndex(([pane]) => hasFocus(pane)) + 1;
  for (const [pane, entry = `${pane} :is(button, input, select)`] of [...panes.slice(next), ...panes]) {
    const target = document.querySelector<HTMLElement>(entry);
    target?.focus({ focusVisible: true });
    if (target === document.activeElement) return;
  }
}
