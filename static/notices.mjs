// Gathers the licences of all that the site and the program are built from.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

async function notice(name, dir) {
  const file = (await readdir(dir)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name}\n${"=".repeat(name.length)}\n\n${(await readFile(join(dir, file), "utf8")).trim()}\n`;
}

/** `go` runs the go command, and `inputs` are the files that went into the site's scripts. */
export async function notices(go, root, inputs) {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}";
  // Windows has every module that other systems do, and one more.
  const modules = [
    go(["list", "-deps", "-f", format, "./cmd/dxplay"], { GOOS: "windows" }),
    go(["list", "-deps", "-f", format, "./wasm"], { GOOS: "js", GOARCH: "wasm" }),
  ].flatMap((lines) => lines.split("\n").map((line) => line.split("\t")));
  const packages = inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  // Some distributions move Go's licence out of its root. Its x modules have the same one.
  const goLicence = modules.find(([path]) => path.startsWith("golang.org/x/"))[1];
  const all = new Map([
    ["Go", goLicence],
    ...modules,
    ...packages.map((name) => [name, join(root, "node_modules", name)]),
  ]);
  const texts = await Promise.all([...all].sort().map(([name, dir]) => notice(name, dir)));
  return ["dxplay includes the following software.\n", ...texts].join("\n\n");
}
