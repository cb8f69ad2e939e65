// Builds the site into static/dist: index.html, service-worker.js, notices.txt, assets/ with a
// content hash in each name, and the assets again in compressed/, for dxplay serve.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { build } from "esbuild";
import { checkBrowsers } from "./compat/check.mjs";
import { OLDEST, TARGET } from "./compat/oldest.mjs";
import { notices } from "./notices.mjs";
import { shrink } from "./shrink.mjs";

const source = import.meta.dirname;
const dist = join(source, "dist");
const bundled = [];
const release = Boolean(process.env.DXPLAY_RELEASE);

const FIRST_VISIT_LIMIT = 1_800_000;
// Brotli at its best gives about 0.82 of the size that its quick quality does. This errs on the large side.
const BEST_TO_QUICK = 0.83;

function brotli(data, best) {
  return promisify(brotliCompress)(data, {
    params: { [constants.BROTLI_PARAM_QUALITY]: best ? 11 : 5, [constants.BROTLI_PARAM_LGWIN]: 24 },
  });
}

const compressors = {
  br: (data) => brotli(data, release),
  gz: (data) => promisify(gzip)(data, { level: release ? 9 : 4 }),
};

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
    target: TARGET,
    ...options,
  });
  bundled.push(...Object.keys(metafile.inputs));
  const outputs = Object.keys(metafile.outputs);
  return basename(outputs.find((output) => metafile.outputs[output].entryPoint) ?? outputs[0]);
}

// Inlining adds a fifth to the download. Only in the runtime, which allocates and collects, is it worth that.
const inlining = ["all=-l", "runtime=", "internal/abi=", "internal/runtime/...=", "internal/runtime/maps=-l"].map(
  (setting) => `-gcflags=${setting}`,
);

async function bundleWorker() {
  const scratch = await mkdtemp(join(tmpdir(), "dxplay-"));
  try {
    const program = join(scratch, "dxplay.wasm");
    // Without a VCS stamp, the hash changes only when the program does.
    go(["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", ...inlining, "-o", program, "./wasm"], {
      GOOS: "js",
      GOARCH: "wasm",
    });
    await writeFile(program, shrink(await readFile(program)));
    const runtime = join(go(["env", "GOROOT"]), "lib", "wasm", "wasm_exec.js");
    return await bundle("shell/worker.ts", {
      alias: { "go:program": program, "go:runtime": runtime },
      define: { PROGRAM_SIZE: String((await stat(program)).size) },
    });
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function compressAssets() {
  const dir = join(dist, "compressed");
  await mkdir(dir);
  const jobs = (await readdir(join(dist, "assets"))).flatMap((asset) =>
    Object.entries(compressors).map(async ([suffix, compress]) => {
      await writeFile(join(dir, `${asset}.${suffix}`), await compress(await readFile(join(dist, "assets", asset))));
    }),
  );
  await Promise.all(jobs);
}

async function totalSize(contents) {
  return (await Promise.all(contents)).reduce((total, data) => total + data.length, 0);
}

/**
 * Fails the build if a release would send too much to a new visitor. Other builds estimate that,
 * and take the time to compress as a release does only if the estimate is over the limit.
 */
async function checkFirstVisit(names) {
  const plain = await totalSize(["index.html", "service-worker.js"].map((name) => readFile(join(dist, name))));
  const built = await totalSize(names.map((name) => readFile(join(dist, "compressed", `${name}.br`))));
  let size = plain + built * (release ? 1 : BEST_TO_QUICK);
  const estimated = !release && size <= FIRST_VISIT_LIMIT;
  if (!release && !estimated) {
    console.error("A first visit may be too large. Compressing as a release does, to find out.");
    const best = names.map(async (name) => brotli(await readFile(join(dist, "assets", name)), true));
    size = plain + (await totalSize(best));
  }
  const kb = (bytes) => `${Math.ceil(bytes / 1000).toLocaleString("en")} KB`;
  const figure = `A first visit to a release downloads ${estimated ? "about " : ""}${kb(size)}`;
  if (size > FIRST_VISIT_LIMIT) {
    console.error(`error: ${figure}, which is over the limit of ${kb(FIRST_VISIT_LIMIT)}.`);
    process.exitCode = 1;
  } else {
    console.error(`${figure}; the limit is ${kb(FIRST_VISIT_LIMIT)}.`);
  }
}

/** Fails the build if the page uses what a browser that it accepts does not have. */
async function checkCompatibility() {
  const scripts = new Set(["shell/build.d.ts", ...bundled].filter((input) => /\.[jt]s$/.test(input)));
  const paths = [...scripts].map((script) => resolve(source, script));
  const faults = await checkBrowsers(join(source, "css", "main.css"), paths);
  if (faults.length === 0) return;
  for (const fault of faults) console.error(`error: ${fault}`);
  console.error('"Browsers" in CONTRIBUTING.md says what to do.');
  process.exitCode = 1;
}

for (const name of await readdir(dist)) {
  if (name !== ".keep") await rm(join(dist, name), { recursive: true });
}

const worker = await bundleWorker();
const assets = {
  "shell/main.ts": await bundle("shell/main.ts", { format: "esm", define: { WORKER_FILE: JSON.stringify(worker) } }),
  "shell/requirements.ts": await bundle("shell/requirements.ts", {
    target: "es2015",
    define: { OLDEST: JSON.stringify(OLDEST) },
  }),
  "css/main.css": await bundle("css/main.css"),
  "icon.svg": await bundle("icon.svg"),
};

let page = await readFile(join(source, "index.html"), "utf8");
for (const [entry, name] of Object.entries(assets)) {
  page = page.replaceAll(`"${entry}"`, `"assets/${name}"`);
}
await writeFile(join(dist, "index.html"), page);
await writeFile(join(dist, "notices.txt"), await notices(go, join(source, ".."), bundled));

// Browsers look for a newer service worker at the same address, so this name has no hash.
const names = (await readdir(join(dist, "assets"))).sort();
const id = createHash("sha256").update(page).digest("hex").slice(0, 16);
await bundle("shell/service-worker.ts", {
  outdir: dist,
  entryNames: "[name]",
  define: { RELEASE: JSON.stringify({ id, assets: names, entry: assets["shell/main.ts"] }) },
});
await Promise.all([compressAssets(), checkCompatibility()]);
await checkFirstVisit(names);
