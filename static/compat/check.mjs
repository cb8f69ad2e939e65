// Checks the page against the oldest browsers that it accepts.

import { relative } from "node:path";
import { build } from "esbuild";
import { FEATURES } from "../instructions.mjs";
import { TARGET } from "./oldest.mjs";
import { scriptGaps } from "./scripts.mjs";
import { styleGaps } from "./styles.mjs";
import { data, lacking } from "./support.mjs";

/** What may be used although a browser lacks it, by a part of the file's path. */
const HARMLESS = {
  // These only tint scroll bars, or switch off what a browser without them does not do.
  ".css": "scrollbar-color scrollbar-gutter scrollbar-width forced-color-adjust overflow-anchor",
  // It looks first, and only Safari needs them.
  "shell/clipboard.ts": "ClipboardItem write",
  // CodeMirror looks before it uses these, or only listens. The last line has names of its own, and of styles.
  "@codemirror/view": `EditContext editContext getTextFormats rangeEnd rangeStart underlineStyle underlineThickness
    updateCharacterBounds updateRangeEnd updateRangeStart updateSelection updateSelectionBounds updateText
    getComposedRanges scrollend targetTouches
    marginLeft marginRight marginTop minHeight minWidth`,
  "@codemirror/language": "cancelIdleCallback isInputPending requestIdleCallback timeRemaining isError",
  "@lezer/common": "isError",
};

function isHarmless({ place, name }) {
  const path = place.replaceAll("\\", "/");
  return Object.entries(HARMLESS).some(([part, names]) => path.includes(part) && names.split(/\s+/).includes(name));
}

async function gapsInStyles(entry) {
  const options = { bundle: true, target: TARGET, sourcemap: "external", outdir: ".", write: false };
  const [map, css] = (await build({ entryPoints: [entry], ...options })).outputFiles;
  return styleGaps(css.text, map.text);
}

function gapsInWebAssembly() {
  return FEATURES.map((name) => {
    if (!data.webassembly[name]) throw new Error(`MDN's data has no WebAssembly feature ${name}`);
    return { place: "static/instructions.mjs", name, browsers: lacking(data.webassembly[name]) };
  }).filter(({ browsers }) => browsers.length > 0);
}

/**
 * Returns a message for each use of something that one of the oldest browsers lacks.
 * @param {string} styles the path of a style sheet, which may import others
 * @param {string[]} scripts the paths of all scripts and their declarations
 */
export async function checkBrowsers(styles, scripts) {
  const gaps = [...(await gapsInStyles(styles)), ...scriptGaps(scripts), ...gapsInWebAssembly()];
  return gaps
    .filter((gap) => !isHarmless(gap))
    .map(({ place, name, browsers }) => `${relative(".", place)}: ${name} is not in ${browsers.join(" or ")}`);
}
