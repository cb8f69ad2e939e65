// How the worker reads the user's files for Go, which cannot wait for a promise.

import type { AppEvent, GivenFile } from "./protocol.ts";

/** Only workers have this. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const SMALL = 256 << 10;
const AHEAD = 128;

let waiting: GivenFile[] = [];
const ready = new Map<GivenFile, ArrayBuffer>();

/** Reads together the next small files of a survey. One at a time, most of the time would go in waiting. */
export async function readAhead({ action, files = [] }: AppEvent): Promise<void> {
  if (action === "survey" || action === "stop-survey") {
    waiting = [];
    ready.clear();
  }
  if (action !== "survey" && action !== "survey-more") return;
  waiting = waiting.concat(files.filter(({ file }) => file && file.size > 0 && file.size <= SMALL));
  const read = async (given: GivenFile) => given.file && ready.set(given, await given.file.arrayBuffer());
  await Promise.allSettled(waiting.splice(0, AHEAD - ready.size).map(read));
}

/** For wasm/blob.go. It returns nothing of a file that has changed or gone. */
export function readSlice(given: GivenFile, start: number, size: number): Uint8Array {
  const whole = ready.get(given);
  ready.delete(given); // A later read is to notice a change.
  if (whole) return new Uint8Array(whole).subarray(start, start + size);
  if (waiting[0] === given) waiting.shift();
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(given.file?.slice(start, start + size) ?? new Blob()));
  } catch {
    return new Uint8Array();
  }
}
