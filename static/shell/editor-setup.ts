// How CodeMirror looks and behaves. Its colours are in static/css/editor.css.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, foldGutter, foldKeymap, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

// A block scalar is one token, which the parser reads whole on every key.
const MAX_HIGHLIGHTED_LENGTH = 4 << 20;

const language = new Compartment();
const yamlSupport = yaml();

const plainWhenLong = EditorState.transactionExtender.of(({ startState, newDoc }) => {
  const wasLong = startState.doc.length > MAX_HIGHLIGHTED_LENGTH;
  const isLong = newDoc.length > MAX_HIGHLIGHTED_LENGTH;
  return wasLong === isLong ? null : { effects: language.reconfigure(isLong ? [] : yamlSupport) };
});

const tokenClasses = tagHighlighter([
  { tag: tags.propertyName, class: "token-key" },
  { tag: tags.comment, class: "token-comment" },
  { tag: tags.string, class: "token-string" },
  { tag: [tags.typeName, tags.meta, tags.labelName, tags.keyword], class: "token-meta" },
  { tag: tags.punctuation, class: "token-punctuation" },
]);

function foldMarker(open: boolean): HTMLElement {
  const marker = document.createElement("span");
  marker.className = open ? "fold-marker open" : "fold-marker";
  marker.title = open ? "Fold" : "Unfold";
  return marker;
}

export const editorSetup: Extension = [
  language.of(yamlSupport),
  plainWhenLong,
  syntaxHighlighting(tokenClasses),
  lineNumbers(),
  foldGutter({ markerDOM: foldMarker }),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  bracketMatching(),
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap, ...foldKeymap, indentWithTab]),
  EditorView.contentAttributes.of({
    "aria-label": "The container as YAML. Tab indents; press Escape first to leave.",
    tabindex: "0",
  }),
];
