// Finds the block of assembly around a place in the YAML, by indentation alone.
// As in offsets.ts, each node of the text's tree is measured once, so a long program is not read again on each key.

import type { Line, Text } from "@codemirror/state";

const HEADER = /^([ -]*)Assembly: +\|[-+\d]*(?:\s+#.*|\s*)$/;
const shallowestIn = new WeakMap<Text, number>();

export interface Block {
  /** The line of its key. */
  header: Line;
  /** The column of its key. The block is what lies deeper. */
  depth: number;
}

/** The column of the key, if a line starts a block. */
export function headerDepth(line: string): number | undefined {
  return HEADER.exec(line)?.[1]?.length;
}

/** Where a line's first mark is. Blank lines and comments end no block, so they are as deep as can be. */
export function depthOf(line: string): number {
  const at = line.search(/\S/);
  return at < 0 || line[at] === "#" ? Infinity : at;
}

export function indentOf(line: string): number {
  return line.search(/\S|$/);
}

/** The block that a position's line belongs to. */
export function blockAt(doc: Text, position: number): Block | undefined {
  const line = doc.lineAt(position);
  const own = indentOf(line.text);
  if (own < line.length) return blockAbove(doc, line.number, own);
  // A blank line belongs if it is indented, or the block goes on below it, or has yet to begin.
  const block = blockAbove(doc, line.number, Infinity);
  if (!block) return undefined;
  const next = nextText(doc, line);
  return own > block.depth || (next && indentOf(next.text) > block.depth) || isFirst(doc, block, line)
    ? block
    : undefined;
}

/** The indentation that keeps text inside a block, and level with one of its lines. */
export function indentIn(doc: Text, block: Block, line: Line): number {
  // YAML takes the margin from the first line.
  const first = indentOf(nextText(doc, block.header)?.text ?? "");
  const margin = first > block.depth ? first : block.depth + 2;
  return isFirst(doc, block, line) ? margin : Math.max(margin, indentOf(line.text));
}

function isFirst(doc: Text, { header }: Block, line: Line): boolean {
  return line.number <= (nextText(doc, header)?.number ?? Infinity);
}

function nextText(doc: Text, after: Line): Line | undefined {
  for (let number = after.number + 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    if (line.text.trim()) return line;
  }
  return undefined;
}

/** Climbs through the lines that enclose one of a given depth. */
function blockAbove(doc: Text, number: number, own: number): Block | undefined {
  const above = lastShallower(doc, number - 1, own);
  if (above === 0) return undefined;
  const header = doc.line(above);
  const depth = headerDepth(header.text);
  return depth !== undefined && depth < own ? { header, depth } : blockAbove(doc, above, depthOf(header.text));
}

/** The number of the last line, up to `last`, that is less deep than `depth`; or 0. */
function lastShallower(text: Text, last: number, depth: number): number {
  if (last < 1 || (last >= text.lines && shallowest(text) >= depth)) return 0;
  if (!text.children) return text.toJSON().findLastIndex((line, i) => i < last && depthOf(line) < depth) + 1;
  let before = text.lines;
  for (const child of text.children.toReversed()) {
    before -= child.lines;
    const found = lastShallower(child, last - before, depth);
    if (found) return before + found;
  }
  return 0;
}

function shallowest(text: Text): number {
  let depth = shallowestIn.get(text);
  if (depth === undefined) {
    depth = (text.children?.map(shallowest) ?? text.toJSON().map(depthOf)).reduce((a, b) => Math.min(a, b));
    shallowestIn.set(text, depth);
  }
  return depth;
}
