// Finds what the oldest browsers lack in scripts. TypeScript tells whose member a name is. Syntax is esbuild's job.

import { SyntaxKind } from "typescript/ast";
import { API, ModuleKind } from "typescript/sync";
import { data, lacking } from "./support.mjs";

const globals = { ...data.api, ...data.javascript.builtins, WebAssembly: data.webassembly.api };

/** For each name, what has a member of that name. An event is a member with _event at the end. */
const members = new Map();
for (const [owner, features] of Object.entries(globals)) {
  for (const [key, feature] of [[owner, features], ...Object.entries(features)]) {
    const name = key.replace(/_static$/, "");
    if (!members.has(name)) members.set(name, new Map());
    members.get(name).set(owner, feature);
  }
}
const doubtful = new Set(
  [...members.keys()].filter((name) => [...members.get(name).values()].some((f) => lacking(f)[0])),
);

function keyOf(node) {
  if (node.kind === SyntaxKind.Identifier) return node.text;
  if (node.kind !== SyntaxKind.StringLiteral || node.parent.kind !== SyntaxKind.CallExpression) return undefined;
  const { expression } = node.parent;
  return (expression.name ?? expression).text === "addEventListener" ? `${node.text}_event` : undefined;
}

const isBuiltIn = ({ declarations }) => declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/** Returns the features that a name may stand for: one if its type is known, and none if it is the script's own. */
function meanings(node, symbol) {
  const owners = members.get(keyOf(node));
  if (!symbol) {
    // Libraries come without types. There a single word, such as "to", is most likely their own.
    const { kind, name } = node.parent;
    const isMember = kind === SyntaxKind.PropertyAccessExpression && name === node && /[A-Z]/.test(node.text);
    return isMember || node.kind === SyntaxKind.StringLiteral ? [...owners.values()] : [];
  }
  if (!isBuiltIn(symbol)) return [];
  const owner = symbol.getParent()?.name.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/, "") ?? node.text;
  // The type of a class of the DOM has no name, so its static members go by what stands before the dot.
  const feature = owners.get(owner) ?? owners.get(node.parent.expression?.text);
  return feature ? [feature] : [...owners.values()];
}

function gapsIn(source, checker) {
  const nodes = [];
  const visit = (node) => {
    if (doubtful.has(keyOf(node))) nodes.push(node);
    // Types leave nothing in a script.
    if (node.kind !== SyntaxKind.TypeReference) node.forEachChild(visit);
  };
  visit(source);
  return checker.getSymbolAtLocation(nodes).flatMap((symbol, i) => {
    const node = nodes[i];
    const [first = [], ...others] = meanings(node, symbol).map((feature) => lacking(feature));
    const browsers = first.filter((browser) => others.every((other) => other.includes(browser)));
    if (browsers.length === 0) return [];
    const { line } = source.getLineAndCharacterOfPosition(node.end);
    return { place: `${source.fileName}:${line + 1}`, name: node.text, browsers };
  });
}

/**
 * @param {string[]} files TypeScript or JavaScript
 * @returns {import("./support.mjs").Gap[]}
 */
export function scriptGaps(files) {
  const api = new API();
  try {
    const options = {
      allowJs: true,
      noEmit: true,
      types: [],
      module: ModuleKind.Preserve,
      lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    };
    const program = api.createProgram(files, options);
    return files.flatMap((file) => gapsIn(program.getSourceFile(file), program.getProject().checker));
  } finally {
    api.close();
  }
}
