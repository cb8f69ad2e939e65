// A Go program carries tables that give the file, the line and the arguments at each instruction.
// They serve only stack traces, which without them still name every function.
// The layouts here are pcHeader and _func of Go's runtime.

// The magic number, which Go changes with the layout, then the sizes of an instruction and a pointer.
const SIGNATURE = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const HEADER = { functionCount: 8, files: 40, tables: 56, functions: 64 };
const FUNCTION = {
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

/**
 * A table is pairs of variable-length numbers, up to a zero that starts any pair but the first.
 * @param {Buffer} tables
 * @param {number} start
 */
function endOfTable(tables, start) {
  let at = start;
  do {
    for (let numbers = 0; numbers < 2; at++) if (tables.readUInt8(at) < 0x80) numbers++;
  } while (tables.readUInt8(at) !== 0);
  return at;
}

/**
 * Zeroes the line tables in a Go program's memory. Nothing moves, and the tables that the
 * collector and the stacks need stay.
 * @param {Buffer} memory
 */
export function eraseLines(memory) {
  const start = memory.indexOf(SIGNATURE);
  if (start < 0) {
    console.warn("This version of Go has line tables of an unknown kind, so they stay in the download.");
    return;
  }
  const header = memory.subarray(start);
  const [count, filesAt, tablesAt, functionsAt] = Object.values(HEADER).map((at) => header.readUInt32LE(at));
  const functions = header.subarray(functionsAt);
  const tables = Buffer.from(header.subarray(tablesAt, functionsAt));

  // Equal tables are stored once, whatever their purpose, so erase all and put back those in use.
  header.fill(0, filesAt, functionsAt);
  const keep = (/** @type {number} */ table) => {
    if (table !== 0) tables.copy(header, tablesAt + table, table, endOfTable(tables, table));
  };
  for (let i = 0; i < count; i++) {
    const record = functions.subarray(functions.readUInt32LE(8 * i + 4));
    keep(record.readUInt32LE(FUNCTION.stackTable));
    const otherCount = record.readUInt32LE(FUNCTION.otherCount);
    for (let other = 0; other < otherCount; other++) {
      const at = FUNCTION.otherTables + 4 * other;
      if (UNUSED_TABLES.includes(other)) record.writeUInt32LE(0, at);
      keep(record.readUInt32LE(at));
    }
    for (const data of UNUSED_DATA.filter((data) => data < record.readUInt8(FUNCTION.dataCount))) {
      record.writeUInt32LE(NO_DATA, FUNCTION.otherTables + 4 * (otherCount + data));
    }
    // The runtime takes a table at 0 to be absent.
    for (const at of [FUNCTION.fileTable, FUNCTION.lineTable, FUNCTION.unit, FUNCTION.line])
      record.writeUInt32LE(0, at);
  }
}
