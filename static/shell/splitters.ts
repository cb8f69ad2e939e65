// The lines between panes. Each sets a custom property that static/css/layout.css reads.

import { element } from "./regions.ts";

// As percentages of the room that the panes share.
const STEP = 2;
const LEAST = 10;
const MOST = 85;

interface Splitter {
  id: string;
  property(): string;
  /** The pane's share if the line were at this point. */
  shareAt(point: { x: number; y: number }, room: DOMRect): number;
  keys: Record<string, number>;
}

const splitters: Splitter[] = [
  {
    id: "editor-splitter",
    property: () => "--editor-width",
    shareAt: ({ x }, room) => (x - room.left) / room.width,
    keys: { ArrowLeft: -STEP, ArrowRight: STEP },
  },
  {
    id: "panel-splitter",
    // A short list of problems and a tree want different heights, so each keeps its own.
    property: () => (document.querySelector("#problems[hidden]") ? "--panel-height" : "--problems-height"),
    shareAt: ({ y }, room) => (room.bottom - y) / room.height,
    keys: { ArrowDown: -STEP, ArrowUp: STEP },
  },
];

export function listenToSplitters(): void {
  for (const splitter of splitters) listenTo(splitter);
}

function listenTo({ id, property, shareAt, keys }: Splitter): void {
  const handle = element(id);
  const panes = element("panes");
  const percentAt = (point: { x: number; y: number }) => 100 * shareAt(point, panes.getBoundingClientRect());
  const percent = () => {
    const { x, y, width, height } = handle.getBoundingClientRect();
    return percentAt({ x: x + width / 2, y: y + height / 2 });
  };
  const announce = () => {
    handle.ariaValueNow = percent().toFixed();
  };
  const resize = (to?: number) => {
    panes.style.setProperty(property(), to === undefined ? null : `${Math.min(Math.max(to, LEAST), MOST)}%`);
    announce();
  };

  handle.addEventListener("focus", announce);
  handle.addEventListener(
    "pointerdown",
    ({ button, pointerId }) => button === 0 && handle.setPointerCapture(pointerId),
  );
  handle.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.
  handle.addEventListener(
    "pointermove",
    (event) => handle.hasPointerCapture(event.pointerId) && resize(percentAt(event)),
  );
  handle.addEventListener("dblclick", () => resize());
  handle.addEventListener("keydown", (event) => {
    const step = keys[event.key];
    if (step === undefined && event.key !== "Enter") return;
    event.preventDefault();
    resize(step && percent() + step);
  });
}
