// Converts between the editor's offsets, in UTF-16 units, and Go's, in UTF-8 bytes.
// CodeMirror keeps a text as a tree, most of which an edit leaves alone, so each node is measured only once.

import type { Text } from "@codemirror/state";

const BEYOND_ASCII = /[\u0080-\uffff]/;
const encoder = new TextEncoder();
const sizes = new WeakMap<Text, number>();

/** The length of a text in bytes. */
export function sizeOf(text: Text): number {
  let size = sizes.get(text);
  if (size === undefined) {
    size = -1; // A line break comes between any two pieces.
    if (text.children) for (const child of text.children) size += sizeOf(child) + 1;
    else for (const line of text.toJSON()) size += utf8Length(line) + 1;
    sizes.set(text, size);
  }
  return size;
}

export function toBytes(text: Text, units: number): number {
  if (sizeOf(text) === text.length) return units;
  let [before, rest] = [0, units];
  for (const child of text.children ?? []) {
    if (rest <= child.length) return before + toBytes(child, rest);
    before += sizeOf(child) + 1;
    rest -= child.length + 1;
  }
  return utf8Length(text.sliceString(0, units));
}

/** An offset beyond the text gives its end. */
export function toUnits(text: Text, bytes: number): number {
  if (sizeOf(text) === text.length || bytes >= sizeOf(text)) return Math.min(bytes, text.length);
  let [before, rest] = [0, bytes];
  for (const child of text.children ?? []) {
    if (rest <= sizeOf(child)) return before + toUnits(child, rest);
    before += child.length + 1;
    rest -= sizeOf(child) + 1;
  }
  return encoder.encodeInto(text.toString(), new Uint8Array(bytes)).read;
}

function utf8Length(text: string): number {
  return BEYOND_ASCII.test(text) ? encoder.encode(text).length : text.length;
}
