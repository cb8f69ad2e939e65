import type { Editor } from "./editor.ts";
import type { Engine } from "./engine.ts";
import type { HexView } from "./hex.ts";
import type { Effects } from "./protocol.ts";

/** What a feature has to work with. */
export interface Shell {
  engine: Engine;
  editor: Editor;
  hex: HexView;
}

/** Sets a feature up, and returns the effects that it carries out for Go. */
export type Feature = (shell: Shell) => Effects;
