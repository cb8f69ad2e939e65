/** Converts between the editor's offsets, in UTF-16 units, and Go's, in UTF-8 bytes. */
export class Offsets {
  // Where each character beyond ASCII ends, counted both ways. Between them the counts keep step.
  readonly #units = [0];
  readonly #bytes = [0];

  constructor(text: string, byteLength: number) {
    if (byteLength === text.length) return;
    let surplus = 0;
    for (const { 0: char, index } of text.matchAll(/\P{ASCII}/gu)) {
      surplus += utf8Length(char) - char.length;
      this.#units.push(index + char.length);
      this.#bytes.push(index + char.length + surplus);
    }
  }

  toBytes(units: number): number {
    return translate(units, this.#units, this.#bytes);
  }

  toUnits(bytes: number): number {
    return translate(bytes, this.#bytes, this.#units);
  }
}

function utf8Length(char: string): number {
  if (char.length === 2) return 4;
  return char < "\u0800" ? 2 : 3;
}

function translate(offset: number, from: number[], to: number[]): number {
  let low = 0;
  for (let high = from.length; high - low > 1; ) {
    const middle = (low + high) >>> 1;
    if ((from[middle] ?? 0) <= offset) low = middle;
    else high = middle;
  }
  return offset - (from[low] ?? 0) + (to[low] ?? 0);
}
