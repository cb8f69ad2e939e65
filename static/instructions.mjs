// Splits a WebAssembly function into instructions. It knows those that Go's assembler can write.

/** What these instructions need beyond WebAssembly 1.0, by the names in MDN's data. */
export const FEATURES = [
  "bulk-memory-operations",
  "non-trapping-float-to-int-conversions",
  "sign-extension-operations",
];

export const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Load: 0x28,
  i32Store: 0x36,
  i64Store32: 0x3e,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32IsZero: 0x45,
  i64IsZero: 0x50,
  i32Add: 0x6a,
  i64Add: 0x7c,
  i64RotateRight: 0x8a,
  wrap: 0xa7,
  extendUnsigned: 0xad,
  i64Extend32: 0xc4,
  extended: 0xfc,
};

// The second byte of an extended instruction says how many bytes follow: none for eight conversions, then for copy and fill.
const EXTENDED_SIZES = [0, 0, 0, 0, 0, 0, 0, 0, undefined, undefined, 2, 1];
// unreachable, nop, else, end, return, drop and select.
const BARE = new Set([0x00, 0x01, 0x05, OP.end, OP.return, 0x1a, 0x1b]);

export const isLoad = (/** @type {number} */ op) => op >= OP.i32Load && op < OP.i32Store;
export const isStore = (/** @type {number} */ op) => op >= OP.i32Store && op <= OP.i64Store32;

/**
 * Tells how many values an instruction takes to compute one. It knows only the most common.
 * @param {number} op
 */
export function operandCount(op) {
  if (op === OP.localGet || op === OP.globalGet || (op >= OP.i32Const && op <= OP.f64Const)) return 0;
  if (isLoad(op) || op === OP.i32IsZero || op === OP.i64IsZero || (op >= OP.wrap && op <= OP.i64Extend32)) return 1;
  if (op >= OP.i64Add && op <= OP.i64RotateRight) return 2;
  return undefined;
}

/** @typedef {{op: number, operand: any, start: number, end: number}} Instruction */

/**
 * Reads what follows an opcode, and returns its last number, or the list of a br_table.
 * @param {import("./module.mjs").Reader} reader
 * @param {number} op
 */
function readOperand(reader, op) {
  if (op >= OP.localGet && op <= OP.globalSet) return reader.number();
  if ((op > OP.f64Const && op <= OP.i64Extend32) || BARE.has(op)) return undefined;
  if ((op >= OP.i32Load && op <= OP.i64Store32) || op === OP.callIndirect) {
    reader.number();
    return reader.number();
  }
  switch (op) {
    case OP.block:
    case OP.loop:
    case OP.if:
    case OP.br:
    case OP.brIf:
    case OP.call:
    case OP.memorySize:
    case OP.memoryGrow:
      return reader.number();
    case OP.i32Const:
    case OP.i64Const:
      return reader.number(true);
    case OP.f32Const:
      return reader.take(4);
    case OP.f64Const:
      return reader.take(8);
    case OP.brTable:
      return [...reader.list(() => reader.number()), reader.number()];
    case OP.extended: {
      const size = EXTENDED_SIZES[reader.number()];
      if (size !== undefined) return reader.take(size);
    }
  }
  return null;
}

const unknown = new Set();

/**
 * Reads instructions to the end. It returns none if one is of an unknown kind.
 * @param {import("./module.mjs").Reader} reader
 */
export function readInstructions(reader) {
  /** @type {Instruction[]} */
  const code = [];
  while (!reader.done) {
    const start = reader.at;
    const op = reader.byte();
    const operand = readOperand(reader, op);
    if (operand === null) {
      if (!unknown.has(op))
        console.warn(`This version of Go writes opcode 0x${op.toString(16)}, which old browsers may lack.`);
      unknown.add(op);
      return [];
    }
    code.push({ op, operand, start, end: reader.at });
  }
  return code;
}
