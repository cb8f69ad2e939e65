// Go's linker leaves runs of zeros out of a module's data by cutting it into 100,000 segments.
// Their addresses compress far worse than the zeros would, so the download is smaller with one.

const HEADER_SIZE = 8;
const DATA_SECTION = 11;
const I32_CONST = 0x41;
const END = 0x0b;

/**
 * Spells a number as LEB128 in five bytes, which read the same signed and unsigned.
 * @param {number} n
 */
function leb(n) {
  return [0, 7, 14, 21].map((shift) => ((n >>> shift) & 0x7f) | 0x80).concat(n >>> 28);
}

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} length */
  take(length) {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  number() {
    let n = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      n |= (byte & 0x7f) << shift;
      more = byte >= 0x80;
    }
    return n;
  }

  /** @param {...number} bytes */
  expect(...bytes) {
    if (!this.take(bytes.length).equals(Buffer.from(bytes))) throw new Error("a data segment is of an unknown kind");
  }
}

/**
 * @param {Buffer} section
 * @param {(memory: Buffer) => void} edit
 */
function join(section, edit) {
  const reader = new Reader(section);
  const segments = Array.from({ length: reader.number() }, () => {
    reader.expect(0, I32_CONST);
    const address = reader.number();
    reader.expect(END);
    return { address, data: reader.take(reader.number()) };
  });
  const start = segments.reduce((least, { address }) => Math.min(least, address), Infinity);
  const end = segments.reduce((most, { address, data }) => Math.max(most, address + data.length), 0);
  const memory = Buffer.alloc(end - start);
  for (const { address, data } of segments) data.copy(memory, address - start);
  edit(memory);
  return Buffer.concat([Buffer.from([1, 0, I32_CONST, ...leb(start), END, ...leb(memory.length)]), memory]);
}

/**
 * Returns a WebAssembly module that gives its memory in one segment, as edit leaves it.
 * @param {Buffer} module
 * @param {(memory: Buffer) => void} edit
 */
export function joinSegments(module, edit) {
  const reader = new Reader(module);
  const pieces = [reader.take(HEADER_SIZE)];
  while (reader.at < module.length) {
    const id = reader.number();
    const section = reader.take(reader.number());
    const content = id === DATA_SECTION ? join(section, edit) : section;
    pieces.push(Buffer.from([id, ...leb(content.length)]), content);
  }
  return Buffer.concat(pieces);
}
