// How CodeMirror looks and behaves. Its colours are in static/css/editor.css.

import { defaultKeymap, historyKeymap } from "@codemirror/commands";
import { foldGutter, foldKeymap } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { lineKeys } from "./line-keys.ts";
import { element } from "./regions.ts";
import { tabKey } from "./tab-key.ts";
import { yaml } from "./yaml.ts";

function foldMarker(open: boolean): HTMLElement {
  const marker = document.createElement("span");
  marker.className = open ? "fold-marker open" : "fold-marker";
  marker.title = open ? "Fold" : "Unfold";
  return marker;
}

/** Where the panes are stacked, showing a step's line must not scroll the step itself off the screen. */
const holdPageForLesson = EditorView.scrollHandler.of((view) => {
  if (!view.hasFocus && element("lesson").matches(".reading")) {
    const top = scrollY;
    queueMicrotask(() => scrollTo({ top }));
  }
  return false;
});

export const editorSetup: Extension = [
  yaml,
  lineNumbers(),
  foldGutter({ markerDOM: foldMarker }),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  holdPageForLesson,
  keymap.of([...lineKeys, ...defaultKeymap, ...historyKeymap, ...foldKeymap, tabKey()]),
  EditorView.contentAttributes.of({
    "aria-label": "The container as YAML. Once you edit, Tab indents; press Escape first to leave.",
    tabindex: "0",
  }),
];
