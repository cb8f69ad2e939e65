import { type ChangeDesc, Text } from "@codemirror/state";
import { sizeOf, toBytes } from "./offsets.ts";
import type { Bytes, Kept } from "./protocol.ts";

/** Knows how much of Go's copy of the text still holds, so that only the rest need be sent. */
export class RemoteCopy {
  #text = Text.empty;
  // How many units at each end have not changed since.
  #head = 0;
  #tail = 0;

  /** Go has this text. */
  set(text: Text): void {
    this.#text = text;
    this.#head = this.#tail = text.length;
  }

  /** There is no telling what Go has. */
  forget(): void {
    this.#head = this.#tail = 0;
  }

  follow(changes: ChangeDesc): void {
    changes.iterChangedRanges((from, to) => {
      this.#head = Math.min(this.#head, from);
      this.#tail = Math.min(this.#tail, changes.length - to);
    });
  }

  /** Returns what makes Go's copy equal to the text that the changes led to. */
  update(text: Text): { kept: Kept; data: Bytes } {
    let from = this.#head;
    let to = Math.max(text.length - Math.min(this.#tail, this.#text.length - from), from);
    // UTF-8 cannot spell half of a surrogate pair.
    if (from > 0 && /[\ud800-\udbff]/.test(text.sliceString(from - 1, from))) from--;
    if (/[\udc00-\udfff]/.test(text.sliceString(to, to + 1))) to++;
    const kept = { head: toBytes(text, from), tail: sizeOf(text) - toBytes(text, to), size: sizeOf(this.#text) };
    this.set(text);
    return { kept, data: new TextEncoder().encode(text.sliceString(from, to)) };
  }
}

/** Whether the editor will hold a text of Go's as it is. It rewrites line ends, and bytes that are not UTF-8. */
export function arrivesIntact(text: string): boolean {
  return !text.includes("\r") && !text.includes("\ufffd");
}
