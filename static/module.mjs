// Reads and writes the numbers and sections that a WebAssembly module is made of.

const HEADER_SIZE = 8;

export const SECTION = { code: 10, data: 11 };

/**
 * Spells a count, an index or a size as LEB128.
 * @param {number} n
 * @returns {number[]}
 */
export function unsigned(n) {
  return n < 0x80 ? [n] : [(n & 0x7f) | 0x80, ...unsigned(n >>> 7)];
}

/**
 * Spells a constant of 32 bits as signed LEB128.
 * @param {number} n
 * @returns {number[]}
 */
export function signed(n) {
  return n >= -0x40 && n < 0x40 ? [n & 0x7f] : [(n & 0x7f) | 0x80, ...signed(n >> 7)];
}

/**
 * Puts its size in front of some content.
 * @param {Uint8Array} content
 */
export function sized(content) {
  return Buffer.concat([Buffer.from(unsigned(content.length)), content]);
}

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes.readUInt8(this.at++);
  }

  /** @param {number} length */
  take(length) {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Reads LEB128. A number of more than 53 bits comes out rounded. */
  number(isSigned = false) {
    for (let n = 0, scale = 1; ; scale *= 0x80) {
      const byte = this.byte();
      if (byte < 0x80) return n + (isSigned && byte >= 0x40 ? byte - 0x80 : byte) * scale;
      n += (byte - 0x80) * scale;
    }
  }

  /**
   * Reads a count, then that many items.
   * @template T
   * @param {() => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }
}

/**
 * Returns a module in which each section has been through the edit for its id, if there is one.
 * @param {Buffer} module
 * @param {Record<number, (section: Buffer) => Buffer>} edits
 */
export function editSections(module, edits) {
  const reader = new Reader(module);
  const pieces = [reader.take(HEADER_SIZE)];
  while (!reader.done) {
    const id = reader.byte();
    const section = reader.take(reader.number());
    pieces.push(Buffer.of(id), sized(edits[id]?.(section) ?? section));
  }
  return Buffer.concat(pieces);
}
