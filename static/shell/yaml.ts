// YAML for the editor, a line at a time. A real parser would read a shader's
// bitcode, which is one long token, again on every key; and Go has one already.

import { foldService, indentService } from "@codemirror/language";
import { EditorState, type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from "@codemirror/view";

// Each group is named for its class in static/css/editor.css.
const TOKEN = new RegExp(
  [
    /(?<comment>(?<=^|\s)#.*)/,
    /(?<string>(?<=^|[\s[{,])(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*'))/,
    /(?<key>\b\w+(?=:(?:\s|$)))/,
    /(?<meta>^(?:---|\.\.\.)|(?<=\s)!\w+|\[\[[^[\]]*]])/,
    /(?<punctuation>[[\]{},]|[-:|](?=\s|$))/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

const marks = new Map(
  ["comment", "string", "key", "meta", "punctuation"].map((name) => [
    name,
    Decoration.mark({ class: `token-${name}` }),
  ]),
);

// Looking further for the end of a block would slow the scrolling of a huge text.
const MAX_FOLDED_LINES = 100_000;

function highlight({ state, visibleRanges }: EditorView): DecorationSet {
  const tokens = new RangeSetBuilder<Decoration>();
  for (const { from, to } of visibleRanges) {
    let start = from;
    for (const line of state.sliceDoc(from, to).split("\n")) {
      for (const { 0: text, index, groups = {} } of line.matchAll(TOKEN)) {
        for (const [name, mark] of marks)
          if (groups[name]) tokens.add(start + index, start + index + text.length, mark);
      }
      start += line.length + 1;
    }
  }
  return tokens.finish();
}

/** Where a line's first mark is, or -1 if it has none that counts. */
function depth(line: string): number {
  const at = line.search(/\S/);
  return line[at] === "#" ? -1 : at;
}

function fold({ doc }: EditorState, start: number): { from: number; to: number } | null {
  const line = doc.lineAt(start);
  const own = depth(line.text);
  const holdsList = /^\s*\w+:\s*$/.test(line.text); // A list may be level with its key.
  const isInside = (text: string) => depth(text) > own || (holdsList && depth(text) === own && text[own] === "-");
  const below = () => doc.iterLines(line.number + 1, Math.min(doc.lines, line.number + MAX_FOLDED_LINES) + 1);
  if (own < 0 || line.number === doc.lines) return null;
  for (const text of below()) {
    if (depth(text) < 0) continue;
    if (!isInside(text)) return null;
    break;
  }
  // The gutter asks on every key, but only folding needs the end.
  return {
    from: line.to,
    get to() {
      let [end, at] = [line.to, line.to];
      for (const text of below()) {
        at += text.length + 1;
        if (isInside(text)) end = at;
        else if (depth(text) >= 0) break;
      }
      return end;
    },
  };
}

export const yaml: Extension = [
  ViewPlugin.define(
    (view) => ({
      tokens: highlight(view),
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.tokens = highlight(view);
      },
    }),
    { decorations: ({ tokens }) => tokens },
  ),
  foldService.of(fold),
  // A new line lines up with the key before it, or goes under a key that has no value yet.
  indentService.of((context, position) => {
    const { text } = context.lineAt(position, -1);
    return text.search(/[^\s-]|-\S|$/) + (/:\s*[|>]?\s*$/.test(text) ? context.unit : 0);
  }),
  EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
];
