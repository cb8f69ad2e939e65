// What static/build.mjs supplies.

/** The worker's file name, beside the shell's own. */
declare const WORKER_FILE: string;

/** The oldest version of each browser that the page runs in. */
declare const OLDEST: { chrome: string; firefox: string; safari: string };

/** The size of the WebAssembly in bytes, uncompressed. */
declare const PROGRAM_SIZE: number;

/** What the service worker keeps: all the assets, among them the page's script. */
declare const RELEASE: { id: string; assets: string[]; entry: string };

declare module "go:program" {
  const url: string;
  export default url;
}

/** Defines the class Go. */
declare module "go:runtime" {}

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
