// Asks MDN's compatibility data what the oldest browsers lack.

import { createRequire } from "node:module";
import { OLDEST } from "./oldest.mjs";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const compare = new Intl.Collator("en", { numeric: true }).compare;

/** The data gives "≤79" where it does not know an exact version, and false or "preview" for none yet. */
const reached = (since, version) => /^≤?\d/.test(since) && compare(since.replace("≤", ""), version) <= 0;

function supports(statement, version, prefixes) {
  const { version_added, version_removed, flags, prefix, alternative_name } = statement;
  if (flags || alternative_name || (prefix && !prefixes.includes(prefix))) return false;
  return reached(version_added, version) && !reached(version_removed, version);
}

/**
 * Names the oldest browsers that lack a feature. One that the data does not know is lacked by none.
 * @param {any} feature an entry of the data
 * @param {string[]} prefixes those that the code also uses the feature with
 */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser]].flat().some((s) => supports(s, version, prefixes)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/** @typedef {{place: string, name: string, browsers: string[]}} Gap A use of something that some browsers lack. */
