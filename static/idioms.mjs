// Go's assembler writes jumps, calls and addresses with numbers that are different each time, and so
// compress badly. Each rule here spells one such idiom with the same effect and fewer of them.
//
// So that a goroutine can resume anywhere, Go gives a function this shape:
//
//   block            leaving it returns 1: "the stack is unwinding"
//     loop           a jump sets the local PC and restarts it
//       block ...    one for each place that can be jumped to or resumed at
//         br_table   leaves the block that PC names
//
// A function of any other shape stays as it is.

import { isLoad, isStore, OP, operandCount, readInstructions } from "./instructions.mjs";
import { Reader, signed, sized, unsigned } from "./module.mjs";

// The first locals. Go has PC and SP; ENTRY is put in after them, and holds the function's address.
const PC = 0;
const SP = 1;
const ENTRY = 2;

const TYPE = { none: 0x40, i64: 0x7e, i32: 0x7f };

// The addresses in a function are its number, counted from FIRST_FUNCTION, then 16 bits for PC.
const FIRST_FUNCTION = 0x1000;
const FUNCTION_SPAN = 0x10000;

/** @typedef {import("./instructions.mjs").Instruction} Instruction */
/** @typedef {{length: number, bytes: number[]} | undefined} Replacement of so many instructions, by these bytes */

class Rewriter {
  at = 0;
  /** @type {{level: number}[]} The blocks that are open, from the outermost. */
  open = [];
  /** @type {{level: number}[]} For each value of PC, the block that br_table leaves. */
  targets = [];
  loopLevel = -1;
  /** @type {Map<number, number>} For a load or a store that is still to come, the offset that it is to have. */
  offsets = new Map();

  /**
   * @param {Instruction[]} code
   * @param {number} entry
   */
  constructor(code, entry) {
    this.code = code;
    this.entry = entry;
    const [close, result] = code.slice(-3);
    this.unwinds = close.op === OP.end && result.op === OP.i32Const && result.operand === 1;
  }

  /**
   * Tells whether the instruction so far ahead has an opcode and, if one is given, an operand.
   * @param {number} ahead
   * @param {number} op
   * @param {number} [operand]
   */
  is(ahead, op, operand) {
    const found = this.code[this.at + ahead];
    return found?.op === op && (operand === undefined || found.operand === operand);
  }

  /** A branch names a block by how many lie inside it. */
  depthOf(/** @type {number} */ level) {
    return this.open.length - 1 - level;
  }

  /** Finds a jump whose block is still open, and so can be left directly, and returns that block's depth. */
  forwardJump(insideIf = false) {
    const skip = Number(insideIf);
    if (!this.is(skip, OP.i32Const) || !this.is(skip + 1, OP.localSet, PC)) return undefined;
    if (this.loopLevel < 0 || !this.is(skip + 2, OP.br, this.depthOf(this.loopLevel) + skip)) return undefined;
    const target = this.targets[this.code[this.at + skip].operand];
    return target && this.open[target.level] === target ? unsigned(this.depthOf(target.level)) : undefined;
  }

  /** Finds the load or store, with no offset yet, whose address is on top of the stack before some instruction. */
  accessOf(/** @type {number} */ at) {
    for (let above = 0; ; at++) {
      const { op, operand } = this.code[at];
      if ((above === 0 && isLoad(op)) || (above === 1 && isStore(op))) return operand === 0 ? at : undefined;
      const taken = operandCount(op);
      if (taken === undefined || taken > above) return undefined;
      above += 1 - taken;
    }
  }

  /**
   * Replaces so many instructions, which add an offset to an address. A load or a store can add one to SP by itself.
   * @param {number} length
   * @param {number} offset
   * @returns {Replacement}
   */
  addition(length, offset) {
    const access = this.is(-1, OP.localGet, SP) && offset >= 0 ? this.accessOf(this.at + length) : undefined;
    if (access === undefined) return { length, bytes: [OP.i32Const, ...signed(offset), OP.i32Add] };
    this.offsets.set(access, offset);
    return { length, bytes: [] };
  }

  /**
   * @param {Buffer} body
   * @returns {Replacement}
   */
  replacement(body) {
    const { op, operand, start } = this.code[this.at];
    if (this.offsets.has(this.at)) {
      const alignment = body[start + 1];
      return { length: 1, bytes: [op, alignment, ...unsigned(this.offsets.get(this.at))] };
    }
    switch (op) {
      case OP.i32Const: {
        if (this.is(1, OP.i32Add)) return this.addition(2, operand);
        const depth = this.forwardJump();
        return depth && { length: 3, bytes: [OP.br, ...depth] };
      }
      case OP.if: {
        const depth = this.is(4, OP.end) ? this.forwardJump(true) : undefined;
        return depth && { length: 5, bytes: [OP.brIf, ...depth] };
      }
      // After a call, the way out is as long as the blocks are deep. A return looks the same everywhere.
      case OP.brIf:
        if (!this.unwinds || operand !== this.depthOf(0)) return undefined;
        return { length: 1, bytes: [OP.if, TYPE.none, OP.i32Const, 1, OP.return, OP.end] };
      // A return address becomes a small distance from the entry. The browser's compiler adds them up again.
      case OP.i64Const:
        if (operand < this.entry || operand >= this.entry + FUNCTION_SPAN) return undefined;
        return { length: 1, bytes: [OP.i64Const, ...signed(operand - this.entry), OP.localGet, ENTRY, OP.i64Add] };
      // An address on the stack is widened to 64 bits only to be cut to 32 again.
      case OP.extendUnsigned: {
        if (this.is(1, OP.wrap)) return { length: 2, bytes: [] };
        if (!this.is(1, OP.i64Const) || !this.is(2, OP.i64Add) || !this.is(3, OP.wrap)) return undefined;
        const offset = this.code[this.at + 1].operand;
        return offset === (offset | 0) ? this.addition(4, offset) : undefined;
      }
      case OP.localGet:
      case OP.localSet:
      case OP.localTee:
        return operand >= ENTRY ? { length: 1, bytes: [op, ...unsigned(operand + 1)] } : undefined;
    }
    return undefined;
  }

  /** Keeps track of the blocks. A replacement closes all that it opens. */
  follow(/** @type {Instruction} */ { op, operand }) {
    const dispatched = this.targets.length > 0;
    if (op === OP.loop && !dispatched) this.loopLevel = this.open.length;
    if (op === OP.block || op === OP.loop || op === OP.if) this.open.push({ level: this.open.length });
    if (op === OP.end) this.open.pop();
    if (op === OP.brTable && !dispatched) this.targets = operand.map((depth) => this.open.at(-1 - depth));
  }

  /** @param {Buffer} body the bytes that the code was read from */
  rewrite(body) {
    const out = [OP.i64Const, ...signed(this.entry), OP.localSet, ENTRY];
    while (this.at < this.code.length) {
      const replacement = this.replacement(body);
      if (replacement) {
        for (const byte of replacement.bytes) out.push(byte);
        this.at += replacement.length;
      } else {
        const instruction = this.code[this.at++];
        this.follow(instruction);
        for (let i = instruction.start; i < instruction.end; i++) out.push(body[i]);
      }
    }
    return Buffer.from(out);
  }
}

/** Tells whether code loads SP, opens its blocks, and goes straight to the br_table. */
function dispatches(/** @type {Instruction[]} */ code) {
  const is = (at, op, operand) => code[at]?.op === op && code[at].operand === operand;
  let at = 2;
  while (is(at, OP.block, TYPE.none) || is(at, OP.loop, TYPE.none)) at++;
  return is(0, OP.globalGet, 0) && is(1, OP.localSet, SP) && is(at, OP.localGet, PC) && code[at + 1].op === OP.brTable;
}

/**
 * @param {Buffer} body
 * @param {number} index
 */
function respellFunction(body, index) {
  const reader = new Reader(body);
  const [first, ...others] = reader.list(() => [...unsigned(reader.number()), reader.byte()]);
  const code = readInstructions(reader);
  const entry = (FIRST_FUNCTION + index) * FUNCTION_SPAN;
  if (!dispatches(code) || first[0] !== 1 || first[1] !== TYPE.i32 || entry !== (entry | 0)) return body;
  const locals = [first, [1, TYPE.i64], ...others];
  return Buffer.concat([
    Buffer.of(...unsigned(locals.length), ...locals.flat()),
    new Rewriter(code, entry).rewrite(body),
  ]);
}

/**
 * Returns a code section that does the same and compresses better.
 * @param {Buffer} section
 */
export function respellIdioms(section) {
  const reader = new Reader(section);
  const bodies = reader.list(() => reader.take(reader.number())).map(respellFunction);
  return Buffer.concat([Buffer.from(unsigned(bodies.length)), ...bodies.map(sized)]);
}
