// How CodeMirror looks and behaves. Its colours are in static/css/editor.css.

import { defaultKeymap, historyKeymap, indentWithTab } from "@codemirror/commands";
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
import { yaml } from "./yaml.ts";

function foldMarker(open: boolean): HTMLElement {
  const marker = document.createElement("span");
  marker.className = open ? "fold-marker open" : "fold-marker";
  marker.title = open ? "Fold" : "Unfold";
  return marker;
}

export const editorSetup: Extension = [
  yaml,
  lineNumbers(),
  foldGutter({ markerDOM: foldMarker }),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  keymap.of([...defaultKeymap, ...historyKeymap, ...foldKeymap, indentWithTab]),
  EditorView.contentAttributes.of({
    "aria-label": "The container as YAML. Tab indents; press Escape first to leave.",
    tabindex: "0",
  }),
];
