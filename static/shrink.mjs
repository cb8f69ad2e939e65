// Makes what Go's linker wrote a smaller download. docs/performance.md says how.

import { respellIdioms } from "./idioms.mjs";
import { editSections, SECTION } from "./module.mjs";
import { joinSegments } from "./segments.mjs";
import { trimTables } from "./tables.mjs";

/** @param {Buffer} module */
export function shrink(module) {
  const shrunk = editSections(module, {
    [SECTION.code]: respellIdioms,
    [SECTION.data]: (section) => joinSegments(section, trimTables),
  });
  if (!WebAssembly.validate(shrunk)) throw new Error("shrinking has made the WebAssembly invalid");
  return shrunk;
}
