// Marks on the cells that components/hexview.go draws. They change too often to ask Go.

import type { Span } from "./protocol.ts";

function cellsIn(parent: Element): NodeListOf<HTMLElement> {
  return parent.querySelectorAll<HTMLElement>("[data-offset]");
}

/** The offset of the byte that an element shows, as digits or in the text column. */
export function offsetOf(target: EventTarget | null): number | undefined {
  const cell = cellOf(target);
  return cell && Number(cell.dataset.offset);
}

function cellOf(target: EventTarget | null): HTMLElement | undefined {
  if (!(target instanceof HTMLElement)) return undefined;
  if (target.dataset.offset) return target;
  const text = target.closest(".text");
  return text?.parentElement ? cellsIn(text.parentElement)[[...text.children].indexOf(target)] : undefined;
}

/** Marks the selection, the cursor and a digit typed at it in a block, and returns the cursor's cell if it is there. */
export function markBlock(block: Element, selection: Span[], cursor: number, digit: string): HTMLElement | undefined {
  const cells = cellsIn(block);
  const chars = block.querySelectorAll(".text > *");
  const first = Number(cells[0]?.dataset.offset);
  const near = selection.filter(({ start, end }) => start < first + cells.length && end > first);
  cells.forEach((cell, i) => {
    const selected = near.some(({ start, end }) => start <= first + i && first + i < end);
    if (selected !== (cell.ariaSelected === "true")) cell.ariaSelected = selected ? "true" : null;
    chars[i]?.classList.toggle("selected", selected);
    cell.classList.toggle("cursor", first + i === cursor);
    if (digit && first + i === cursor) cell.dataset.digit = digit;
    else delete cell.dataset.digit;
    chars[i]?.classList.toggle("cursor", first + i === cursor);
  });
  return cells[cursor - first];
}

/** Outlines the whole field under the pointer. */
export function followHover(view: HTMLElement): void {
  let hovered: string | undefined;
  const hover = (field: string | undefined) => {
    if (field === hovered) return;
    hovered = field;
    for (const run of view.querySelectorAll(".hovered")) run.classList.remove("hovered");
    for (const run of view.querySelectorAll(`[data-field="${field}"]`)) run.classList.add("hovered");
  };
  view.addEventListener("mouseover", ({ target }) => hover(cellOf(target)?.parentElement?.dataset.field));
  view.addEventListener("mouseleave", () => hover(undefined));
}

interface DragListener {
  over(offset: number): void;
  /** Called again and again while the pointer is held this many rows below the view, or above if negative. */
  beyond(rows: number): void;
}

const DRAG_SCROLL_INTERVAL = 50;

/** Follows the pointer from a press on a byte until the button is let go. */
export function followDrag(view: HTMLElement, listener: DragListener): void {
  view.addEventListener("mousedown", (press) => {
    const rowHeight = cellOf(press.target)?.offsetHeight;
    if (press.button !== 0 || !rowHeight) return;
    let rows = 0;
    const timer = setInterval(() => rows !== 0 && listener.beyond(rows), DRAG_SCROLL_INTERVAL);
    const move = ({ target, x, y }: MouseEvent) => {
      // A press can scroll a half-hidden row into view, which puts another byte under a still pointer.
      if (x === press.x && y === press.y) return;
      const { top, bottom } = view.getBoundingClientRect();
      rows = Math.max(Math.ceil((y - bottom) / rowHeight), 0) - Math.max(Math.ceil((top - y) / rowHeight), 0);
      const offset = offsetOf(target);
      if (offset !== undefined) listener.over(offset);
    };
    const release = () => {
      clearInterval(timer);
      removeEventListener("mousemove", move);
    };
    addEventListener("mousemove", move);
    addEventListener("mouseup", release, { once: true });
  });
}
