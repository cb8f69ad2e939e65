// What static/build.mjs supplies.

/** The worker's file name, beside the shell's own. */
declare const WORKER_FILE: string;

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
