// Builds the site into static/dist: index.html, and assets/ with a content hash in each name.

import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { build } from "esbuild";

const source = import.meta.dirname;
const dist = join(source, "dist");

function go(args, env = {}) {
  return execFileSync("go", args, {
    cwd: join(source, ".."),
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  }).trim();
}

/** Bundles one file into assets/, and returns the name it got there. */
async function bundle(entry, options = {}) {
  const { metafile } = await build({
    absWorkingDir: source,
    entryPoints: [entry],
    outdir: join(dist, "assets"),
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".wasm": "file", ".svg": "copy" },
    bundle: true,
    minify: true,
    metafile: true,
    target: "es2022",
    ...options,
  });
  const outputs = Object.keys(metafile.outputs);
  return basename(outputs.find((output) => metafile.outputs[output].entryPoint) ?? outputs[0]);
}

async function bundleWorker() {
  const scratch = await mkdtemp(join(tmpdir(), "dxplay-"));
  try {
    const program = join(scratch, "dxplay.wasm");
    // Without a VCS stamp, the hash changes only when the program does.
    go(["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "./wasm"], {
      GOOS: "js",
      GOARCH: "wasm",
    });
    const runtime = join(go(["env", "GOROOT"]), "lib", "wasm", "wasm_exec.js");
    return await bundle("shell/worker.ts", { alias: { "go:program": program, "go:runtime": runtime } });
  } finally {
    await rm(scratch, { recursive: true });
  }
}

for (const name of await readdir(dist)) {
  if (name !== ".keep") await rm(join(dist, name), { recursive: true });
}

const worker = await bundleWorker();
const assets = {
  "shell/main.ts": await bundle("shell/main.ts", { format: "esm", define: { WORKER_FILE: JSON.stringify(worker) } }),
  "css/main.css": await bundle("css/main.css"),
  "icon.svg": await bundle("icon.svg"),
};

let page = await readFile(join(source, "index.html"), "utf8");
for (const [entry, name] of Object.entries(assets)) {
  page = page.replaceAll(`"${entry}"`, `"assets/${name}"`);
}
await writeFile(join(dist, "index.html"), page);
