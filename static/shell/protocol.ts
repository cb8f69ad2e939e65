// The messages between the shell and Go. components/protocol.go explains them, and each feature there its own.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface AppEvent {
  action: string;
  name: string;
  value: string;
  start: number;
  end: number;
  texts: string[];
  data: Bytes;
  kept?: Kept;
  files?: GivenFile[];
}

/** A file that was dropped or chosen, or only its path if the browser could not get at it. */
export interface GivenFile {
  path: string;
  file?: File;
}

/** How many bytes stay at each end of Go's copy of the text, and the size that this copy should have. */
export interface Kept {
  head: number;
  tail: number;
  size: number;
}

export interface Reply {
  regions: Region[];
  effects: Effect[];
  unfinished: boolean;
}

export interface Region {
  id: string;
  html: string;
}

export interface Effect {
  kind: string;
  value: string;
  offset: number;
  ranges: Range[];
  completions: Completion[];
  files: GivenFile[];
  data: Bytes;
}

export interface Completion {
  label: string;
  kind: string;
  detail: string;
  doc: string;
  text: string;
  /** Whether there is something to complete right after it. */
  more: boolean;
}

/** What to do for each kind of effect. */
export type Effects = Record<string, (effect: Effect) => void>;

export interface Span {
  start: number;
  end: number;
}

export interface Range extends Span {
  level: string;
  message: string;
  /** The title of a problem's fix, if it has one. */
  fix: string;
  texts: string[];
}

/** What the worker posts for each event, and while it loads. After a failure it is of no more use. */
export type Answer = { reply: Reply } | { failure: string } | { progress: number };

export function appEvent(action: string, fields: Partial<AppEvent> = {}): AppEvent {
  return { action, name: "", value: "", start: 0, end: 0, texts: [], data: new Uint8Array(), ...fields };
}
