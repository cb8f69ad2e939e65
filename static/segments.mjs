// Go's linker leaves runs of zeros out of a module's data by cutting it into 100,000 segments.
// Their addresses compress far worse than the zeros would, so the download is smaller with one.

import { OP } from "./instructions.mjs";
import { Reader, signed, sized } from "./module.mjs";

/**
 * Returns a data section that gives the memory in one segment, as edit leaves it.
 * @param {Buffer} section
 * @param {(memory: Buffer) => void} edit
 */
export function joinSegments(section, edit) {
  const reader = new Reader(section);
  const expect = (/** @type {number[]} */ ...bytes) => {
    if (bytes.some((byte) => reader.byte() !== byte)) throw new Error("a data segment is of an unknown kind");
  };
  const segments = reader.list(() => {
    expect(0, OP.i32Const);
    const address = reader.number();
    expect(OP.end);
    return { address, data: reader.take(reader.number()) };
  });
  const start = segments.reduce((least, { address }) => Math.min(least, address), Infinity);
  const end = segments.reduce((most, { address, data }) => Math.max(most, address + data.length), 0);
  const memory = Buffer.alloc(end - start);
  for (const { address, data } of segments) data.copy(memory, address - start);
  edit(memory);
  return Buffer.concat([Buffer.of(1, 0, OP.i32Const, ...signed(start), OP.end), sized(memory)]);
}
