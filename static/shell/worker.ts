// The Web Worker: runs the Go program, and passes it one event at a time.

import "go:runtime";
import program from "go:program";
import type { Answer, AppEvent, Reply } from "./protocol.ts";

/** Defined by wasm/main.go. It returns nothing if Go exits during the call. */
declare function dxplay(event: AppEvent): Reply | undefined;

async function start(): Promise<void> {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch(program), go.importObject);
  void go.run(instance);
}

function answer(message: Answer, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

const started = start();

addEventListener("message", async ({ data }: MessageEvent<AppEvent>) => {
  try {
    await started;
    const reply = dxplay(data);
    if (!reply) throw new Error("Go exited");
    const buffers = reply.effects.map((effect) => effect.data.buffer);
    answer({ reply }, buffers);
  } catch (error) {
    answer({ failure: String(error) });
  }
});
