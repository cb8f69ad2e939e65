// The messages between the shell and Go. components/protocol.go explains each.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface AppEvent {
  action: string;
  value: string;
  start: number;
  end: number;
  data: Bytes;
}

export interface Reply {
  regions: Region[];
  effects: Effect[];
}

export interface Region {
  id: string;
  html: string;
}

export interface Effect {
  kind:
    | "load-text"
    | "mark-text"
    | "reveal-text"
    | "focus-text"
    | "frame-hex"
    | "draw-block"
    | "select-bytes"
    | "reveal-byte"
    | "save-bytes"
    | "save-text"
    | "toggle-theme";
  value: string;
  offset: number;
  ranges: Range[];
  data: Bytes;
}

export interface Span {
  start: number;
  end: number;
}

export interface Range extends Span {
  level: string;
  message: string;
}

/** What the worker posts for each event. After a failure it is of no more use. */
export type Answer = { reply: Reply } | { failure: string };

export function appEvent(action: string, fields: Partial<AppEvent> = {}): AppEvent {
  return { action, value: "", start: 0, end: 0, data: new Uint8Array(), ...fields };
}
