// Finds what the oldest browsers lack in a style sheet.

import { parse } from "postcss";
import { data, lacking } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;

// The data files functions by the type that they return, such as light-dark() under color.
const functions = new Map(Object.entries(types));
for (const type of Object.values(types)) {
  for (const [name, feature] of Object.entries(type)) if (!functions.has(name)) functions.set(name, feature);
}

const matches = (text, pattern) => [...text.replace(/"[^"]*"/g, "").matchAll(pattern)].map((match) => match[1]);

function* featuresOf(node) {
  if (node.type === "rule") {
    for (const name of matches(node.selector, /:([a-z][\w-]*)/g)) yield [`:${name}`, selectors[name]];
  } else if (node.type === "atrule" && node.name !== "supports") {
    yield [`@${node.name}`, atRules[node.name]];
    for (const name of matches(node.params, /([a-z][\w-]*)/g)) yield [name, atRules[node.name]?.[name]];
  } else if (node.type === "decl") {
    const { prop, value, parent } = node;
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) => parent.some((other) => other.prop === prefix + prop));
    yield [prop, properties[prop], prefixes];
    for (const name of matches(value, /([\w-]+)\(/g)) yield [`${name}()`, functions.get(name)];
    if (lacking(properties[prop], prefixes).length > 0) return; // Its values would only say the same again.
    for (const word of matches(value, /([\w-]+)/g)) yield [`${prop}: ${word}`, properties[prop]?.[word], prefixes];
    for (const unit of matches(value, /\d([a-z]+)/g)) yield [unit, types.length[unit]];
  }
}

/** Tells whether a node is inside an @supports that asks for the feature. */
function guarded({ parent }, name) {
  if (!parent) return false;
  const asks = parent.name === "supports" && !/^not\b/.test(parent.params);
  return (asks && parent.params.includes(name.replace("()", "("))) || guarded(parent, name);
}

/**
 * @param {string} css as browsers get it, with prefixes
 * @param {string} [map] its source map
 */
export function styleGaps(css, map) {
  /** @type {import("./support.mjs").Gap[]} */
  const gaps = [];
  parse(css, { from: "styles.css", map: { prev: map } }).walk((node) => {
    for (const [name, feature, prefixes] of featuresOf(node)) {
      const browsers = lacking(feature, prefixes);
      if (browsers.length === 0 || guarded(node, name)) continue;
      const { file, line } = node.error(name);
      gaps.push({ place: `${file}:${line}`, name, browsers });
    }
  });
  return gaps;
}
