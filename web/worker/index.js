// The Worker's entry point: it gives each request to a Go instance from a pool. An instance serves one
// request at a time, because the runtime cancels a promise that another request resolves.

import { env } from "cloudflare:workers";
import "./dist/wasm_exec.js";
import program from "./dist/api.wasm";

/** All instances share the isolate's 128 MB. */
const MAX_INSTANCES = 4;
/** A request that the runtime ends runs no `finally`, so its place in the pool must lapse unaided. */
const LEASE_MS = 10_000;
/** More than the API accepts, so that it is Go that refuses a longer body. */
const MAX_BODY = 2_000_000;

const idle = [];
const leases = new Set();

/** Starts Go, and returns a function that has it answer one request. */
function startInstance() {
  const go = new Go();
  globalThis.bindings = env;
  go.run(new WebAssembly.Instance(program, go.importObject));
  const { serve } = globalThis;
  return (request, body) =>
    new Promise((resolve, reject) => {
      go.exit = (status) => reject(new Error(`Go exited with status ${status}`));
      serve(request, body, resolve);
    });
}

/** Waits for a place in the pool. It polls, since no request may wake another. */
async function takeLease() {
  for (let pause = 4; ; pause = Math.min(2 * pause, 250)) {
    for (const lease of leases) {
      if (lease.expires < Date.now()) leases.delete(lease);
    }
    if (leases.size < MAX_INSTANCES) {
      const lease = { expires: Date.now() + LEASE_MS };
      leases.add(lease);
      return lease;
    }
    await scheduler.wait(pause);
  }
}

async function answer(request, body) {
  const lease = await takeLease();
  try {
    const instance = idle.pop() ?? startInstance();
    const response = await instance(request, body);
    // Only an instance that finished its request, and in time, is used again.
    if (leases.has(lease)) idle.push(instance);
    return response;
  } finally {
    leases.delete(lease);
  }
}

/** Reads the body before an instance is taken, so that a slow or broken upload holds none. */
async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    if (size < MAX_BODY) chunks.push(chunk);
    size += chunk.length;
  }
  return new Blob(chunks).bytes();
}

export default {
  async fetch(request, _env, context) {
    try {
      const response = answer(request, await readBody(request));
      context.waitUntil(response); // Go finishes even if the client leaves.
      return await response;
    } catch (error) {
      console.error(error);
      return Response.json({ error: "the server failed; try again later" }, { status: 503 });
    }
  },
};
