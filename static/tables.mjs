// A Go program carries tables about its functions. The collector and the stacks need some of them.
// The rest, with names, files, lines and arguments, serve only stack traces.
// The layouts here are pcHeader, _func and findfuncbucket of Go's runtime.

import { Reader, unsigned } from "./module.mjs";

// The magic number, which Go changes with the layout, then the sizes of an instruction and a pointer.
const SIGNATURE = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const HEADER = { functionCount: 8, names: 32, units: 40, tables: 56, functions: 64 };
const FUNCTION = {
  name: 4,
  stackTable: 16,
  fileTable: 20,
  lineTable: 24,
  otherCount: 28,
  unit: 32,
  line: 36,
  dataCount: 43,
  otherTables: 44,
};

// Numbers from internal/abi. WebAssembly has no signals, so nothing asks where one may interrupt.
const UNUSED_TABLES = Object.values({ unsafePoint: 0, argLiveIndex: 3 });
const UNUSED_DATA = Object.values({ argInfo: 5, argLiveInfo: 6, wrapInfo: 7 });
const NO_DATA = 0xffffffff;

const FUNCTION_SPAN = 0x10000;
const BUCKET_SIZE = 20;
const BUCKETS_PER_FUNCTION = 16;
const FUNCTIONS_PER_HINT = 8;

/** Refills a region with items, each stored once. The runtime takes an offset of 0 to mean none. */
class Pool {
  end = 1;
  /** @type {Map<string, number>} */
  offsets = new Map();

  /** @param {Buffer} region */
  constructor(region) {
    this.old = Buffer.from(region);
    this.region = region.fill(0);
  }

  /**
   * Replaces the item whose offset is at some place in a record.
   * @param {Buffer} record
   * @param {number} at
   * @param {(old: Buffer) => Buffer} replace gets the bytes from the item's start on
   */
  move(record, at, replace) {
    const item = replace(this.old.subarray(record.readUInt32LE(at)));
    const key = item.toString("latin1");
    if (!this.offsets.has(key)) {
      this.offsets.set(key, this.end);
      this.region.set(item, this.end);
      this.end += item.length;
    }
    record.writeUInt32LE(this.offsets.get(key), at);
  }
}

/**
 * Returns as much of a name as the runtime acts on. It knows its own goroutines by their prefix, and two
 * functions of reflect by name. When a method is called on nil, it takes the name apart for the message.
 * @param {Buffer} names
 */
function shortName(names) {
  const name = names.toString("latin1", 0, names.indexOf(0));
  if (name === "reflect.makeFuncStub" || name === "reflect.methodValueCall") return Buffer.from(`${name}\0`);
  return Buffer.from(name.startsWith("runtime.") ? "runtime.unnamed\0" : "some.(*type).unnamed\0");
}

/**
 * A table is pairs of a change of value and a length, up to a zero that starts any pair but the first.
 * With a last length that suits any function, many tables become equal.
 * @param {Buffer} tables
 */
function openEnded(tables) {
  const reader = new Reader(tables);
  let lastLength;
  do {
    reader.number();
    lastLength = reader.at;
    reader.number();
  } while (tables.readUInt8(reader.at) !== 0);
  return Buffer.concat([tables.subarray(0, lastLength), Buffer.of(...unsigned(FUNCTION_SPAN), 0)]);
}

/**
 * @param {Buffer} record
 * @param {Pool} names
 * @param {Pool} tables
 */
function trimFunction(record, names, tables) {
  const keepTable = (/** @type {number} */ at) => record.readUInt32LE(at) === 0 || tables.move(record, at, openEnded);
  names.move(record, FUNCTION.name, shortName);
  keepTable(FUNCTION.stackTable);
  const otherCount = record.readUInt32LE(FUNCTION.otherCount);
  for (let other = 0; other < otherCount; other++) {
    const at = FUNCTION.otherTables + 4 * other;
    if (UNUSED_TABLES.includes(other)) record.writeUInt32LE(0, at);
    keepTable(at);
  }
  for (const data of UNUSED_DATA.filter((data) => data < record.readUInt8(FUNCTION.dataCount))) {
    record.writeUInt32LE(NO_DATA, FUNCTION.otherTables + 4 * (otherCount + data));
  }
  for (const at of [FUNCTION.fileTable, FUNCTION.lineTable, FUNCTION.unit, FUNCTION.line]) record.writeUInt32LE(0, at);
}

/**
 * To find a function, the runtime searches on from the number in its first bucket. An earlier number does as well.
 * @param {Buffer} memory
 * @param {number} count of functions
 */
function coarsenBuckets(memory, count) {
  const stride = BUCKET_SIZE * BUCKETS_PER_FUNCTION;
  const buckets = (/** @type {number} */ perHint) => {
    const all = Buffer.alloc((count - 1) * stride); // The last function has fewer.
    for (let at = 0; at < all.length; at += BUCKET_SIZE) {
      all.writeUInt32LE(Math.floor(at / stride / perHint) * perHint, at);
    }
    return all;
  };
  const exact = buckets(1);
  const start = memory.indexOf(exact.subarray(stride, 4 * stride)) - stride;
  if (start >= 0 && exact.equals(memory.subarray(start, start + exact.length))) {
    memory.set(buckets(FUNCTIONS_PER_HINT), start);
  } else {
    console.warn("This version of Go has an index of functions of an unknown kind, so it stays as it is.");
  }
}

/**
 * Leaves in a Go program's memory only the tables that it needs to run. Nothing else moves.
 * @param {Buffer} memory
 */
export function trimTables(memory) {
  const start = memory.indexOf(SIGNATURE);
  if (start < 0) {
    console.warn("This version of Go has function tables of an unknown kind, so they stay in the download.");
    return;
  }
  const header = memory.subarray(start);
  const [count, namesAt, unitsAt, tablesAt, functionsAt] = Object.values(HEADER).map((at) => header.readUInt32LE(at));
  const names = new Pool(header.subarray(namesAt, unitsAt));
  const tables = new Pool(header.subarray(tablesAt, functionsAt));
  const functions = header.subarray(functionsAt);
  header.fill(0, unitsAt, tablesAt);
  for (let i = 0; i < count; i++) trimFunction(functions.subarray(functions.readUInt32LE(8 * i + 4)), names, tables);
  coarsenBuckets(functions, count);
}
