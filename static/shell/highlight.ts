// Colours the text, a line at a time. A real parser would read a shader's
// bitcode, which is one long token, again on every key; and Go has one already.

import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from "@codemirror/view";
import { blockAt, depthOf, headerDepth } from "./assembly-block.ts";

/** Makes a function that marks a line. The first pattern that fits wins, and is named for its class in static/css/editor.css. */
function lexer(patterns: Record<string, RegExp>) {
  const groups = Object.values(patterns).map(({ source }) => `(${source})`);
  const token = new RegExp(groups.join("|"), "g");
  const marks = Object.keys(patterns).map((name) => Decoration.mark({ class: `token-${name}` }));
  return (line: string, start: number, tokens: RangeSetBuilder<Decoration>) => {
    for (const match of line.matchAll(token)) {
      const mark = marks[match.indexOf(match[0], 1) - 1];
      if (mark) tokens.add(start + match.index, start + match.index + match[0].length, mark);
    }
  };
}

const markYAML = lexer({
  comment: /(?<=^|\s)#.*/,
  string: /(?<=^|[\s[{,])(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')/,
  key: /\b\w+(?=:(?:\s|$))/,
  meta: /^(?:---|\.\.\.)|(?<=\s)!\w+|\[\[[^[\]]*]]/,
  punctuation: /[[\]{},]|[-:|](?=\s|$)/,
});

// One set serves fxc's assembly and LLVM's.
const markAssembly = lexer({
  comment: /\/\/.*|;.*|#(?<=^\s*#).*/,
  string: /(?:\bc)?"[^"]*"?/,
  label: /(?=[\w$.])(?<=^\s*)[\w$.-]+(?: +0x\w+)?:(?=\s|$)/,
  global: /@(?:[\w$.-]+|"[^"]*")/,
  meta: /![\w$.-]*|#\d+|\[\[[A-Za-z_]\w*(?:=[^[\]]*)?]]/,
  opcode: /\b(?=[a-z])(?<=^\s*(?:\d\w*(?: +0x\w+)?: +|%\S+ = )?)\w+|\.dword\b/,
  type: /\b(?:i\d+|void|half|float|double|label|metadata|[su]?int|[su]norm|mixed|min\d+\w+)\b/,
  register: /%(?:[\w$.-]+|"[^"]*")|\b(?:(?:[a-z]{1,4}|CB|[STU])\d+|[vo][A-Z]\w*|icb|null)\b(?:\.[xyzw]{1,4}\b)?/,
  number: /(?<![\w.])-?\d(?:[eE][-+]|[\w.])*/,
});

// Thousands of marks in one wrapped line take a browser a good part of a second to draw.
const MAX_COLOURED = 1000;

function highlight({ state, visibleRanges }: EditorView): DecorationSet {
  const tokens = new RangeSetBuilder<Decoration>();
  for (const { from, to } of visibleRanges) {
    const first = state.doc.lineAt(from);
    let start = from;
    let block = blockAt(state.doc, from)?.depth;
    for (const line of state.sliceDoc(from, to).split("\n")) {
      // A range may start in the midst of a line.
      const whole = start === from ? first.text : line;
      const room = Math.max(MAX_COLOURED - (start === from ? from - first.from : 0), 0);
      if (block !== undefined && depthOf(whole) <= block) block = undefined;
      (block === undefined ? markYAML : markAssembly)(line.slice(0, room), start, tokens);
      block ??= headerDepth(whole);
      start += line.length + 1;
    }
  }
  return tokens.finish();
}

export const highlighting = ViewPlugin.define(
  (view) => ({
    tokens: highlight(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.tokens = highlight(view);
    },
  }),
  { decorations: ({ tokens }) => tokens },
);
