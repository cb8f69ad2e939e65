// The Web Worker: runs the Go program, and passes it one event at a time.

import "go:runtime";
import program from "go:program";
import type { Answer, AppEvent, Reply } from "./protocol.ts";
import { readAhead, readSlice } from "./slices.ts";

/** Defined by wasm/main.go. It returns nothing if Go exits during the call. */
declare function dxplay(event: AppEvent): Reply | undefined;

Object.assign(globalThis, { readSlice });

async function start(): Promise<void> {
  const go = new Go();
  const response = await fetch(program);
  if (!response.ok) throw new Error(`the server answered ${response.status} for its WebAssembly`);
  // The browser caches compiled code only for the response itself, so a copy is counted.
  const counted = tellProgress(response.clone());
  const [{ instance }] = await Promise.all([WebAssembly.instantiateStreaming(response, go.importObject), counted]);
  void go.run(instance);
}

async function tellProgress(response: Response): Promise<void> {
  let received = 0;
  const count = (chunk: Uint8Array) => {
    received += chunk.length;
    answer({ progress: received / PROGRAM_SIZE });
  };
  await response.body?.pipeTo(new WritableStream({ write: count }));
}

function answer(message: Answer, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

const started = start();

addEventListener("message", async ({ data }: MessageEvent<AppEvent>) => {
  try {
    await started;
    await readAhead(data);
    const reply = dxplay(data);
    if (!reply) throw new Error("Go exited");
    const buffers = reply.effects.map((effect) => effect.data.buffer).filter((buffer) => buffer.byteLength > 0);
    answer({ reply }, buffers);
  } catch (error) {
    answer({ failure: error instanceof Error ? error.message : String(error) });
  }
});
