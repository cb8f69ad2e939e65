import { followDrag, followHover, markBlock, offsetOf } from "./hex-cells.ts";
import type { Span } from "./protocol.ts";
import { element, placeContent } from "./regions.ts";
import { Scroller } from "./scroller.ts";

// As in components/hexblocks.go.
const ROW_BYTES = 16;
const BLOCK_ROWS = 8;

interface HexListener {
  /** The view needs other blocks than it did. */
  scrolled(): void;
  cursorMoved(offset: number): void;
}

/** Holds the blocks of rows that Go draws, and has the scrolling and the cursor. */
export class HexView {
  /** Told when the bytes from an anchor to the cursor are selected. */
  onExtend: (cursor: number, anchor: number) => void = () => {};
  readonly #view = element("hex");
  readonly #ruler = element("hex-ruler");
  readonly #rows = element("hex-rows");
  readonly #scroller = new Scroller(this.#view, this.#rows, () => this.#scrolled());
  readonly #blocks = new Map<number, HTMLElement>();
  readonly #listener: HexListener;
  #size = 0;
  #selection: Span[] = [];
  #cursor = 0;
  /** Where the range being selected began. */
  #anchor: number | undefined;
  /** The first digit of a byte that is being typed. */
  #digit = "";
  /** Once typing starts, Go's answers lag behind the cursor, and must not pull it back. */
  #typing = false;
  #wanted: Span = { start: 0, end: 0 };
  #rowHeight = this.#ruler.offsetHeight;
  #height = this.#view.clientHeight - this.#rowHeight;

  constructor(listener: HexListener) {
    this.#listener = listener;
    followHover(this.#view);
    followDrag(this.#view, {
      over: (offset) => offset !== this.#cursor && this.#moveCursor(offset, true),
      beyond: (rows) => this.#moveCursor(this.#cursor + rows * ROW_BYTES, true),
    });
    this.#view.addEventListener("mousedown", (event) => this.#press(event));
    // Assistive technology clicks without pressing a button.
    this.#view.addEventListener("click", (event) => event.detail === 0 && this.#press(event));
    this.#view.addEventListener("keydown", (event) => {
      if (event.key === "Escape" || event.key === "Backspace") this.cancelDigit();
      const offset = this.#destination(event);
      if (offset === undefined || this.#size === 0) return;
      event.preventDefault();
      this.#moveCursor(offset, event.shiftKey);
    });
    this.#view.addEventListener("blur", () => {
      this.stopTyping();
      this.cancelDigit();
    });
    new ResizeObserver(() => this.#layOut()).observe(this.#view);
  }

  /** The blocks on screen, and a screen's worth each way. */
  wantedBlocks(): Span {
    const blockHeight = BLOCK_ROWS * this.#rowHeight;
    const { top } = this.#scroller;
    return {
      start: Math.max(Math.floor((top - this.#height) / blockHeight), 0),
      end: Math.ceil((top + 2 * this.#height) / blockHeight),
    };
  }

  frame(size: number, kept: Span): void {
    for (const [index, block] of this.#blocks) {
      if (index >= kept.start && index < kept.end) continue;
      block.remove();
      this.#blocks.delete(index);
    }
    if (size === this.#size) return;
    this.#size = size;
    this.#anchor = undefined;
    this.#cursor = Math.max(Math.min(this.#cursor, size - 1), 0);
    this.#layOut();
  }

  draw(index: number, html: string): void {
    const block = this.#blocks.get(index) ?? this.#addBlock(index);
    placeContent(block, html);
    this.#mark(block);
  }

  drawRow(offset: number, html: string): void {
    const index = offset / ROW_BYTES;
    const row = this.#blocks.get(Math.floor(index / BLOCK_ROWS))?.children[index % BLOCK_ROWS];
    if (!row) return;
    // Most cells of a changed row differ, so a new row costs less than comparing them.
    row.insertAdjacentHTML("afterend", html);
    if (row.nextElementSibling) this.#mark(row.nextElementSibling);
    row.remove();
  }

  select(spans: Span[]): void {
    const old = this.#selection;
    if (spans.length === old.length && spans.every((s, i) => s.start === old[i]?.start && s.end === old[i].end)) return;
    this.#selection = spans;
    for (const block of this.#blocks.values()) this.#mark(block);
  }

  /** Puts the cursor on a byte. One that is out of sight comes a third of the way down, or higher if the selection then fits. */
  reveal(offset: number): void {
    if (this.#typing) return;
    const moved = offset !== this.#cursor; // A byte that was just clicked must stay under the pointer.
    if (moved) this.#anchor = undefined;
    this.#setCursor(offset);
    const rows = moved ? this.#rowsToShow(offset) : 1;
    const below = this.#rowTop(offset) - this.#scroller.top;
    if (below < -1 || below + rows * this.#rowHeight > this.#height + 1) {
      const above = Math.min(Math.floor(this.#pageRows() / 3), this.#pageRows() - rows);
      this.#scroller.scrollTo(this.#rowTop(offset) - Math.max(above, 0) * this.#rowHeight);
    }
  }

  /** The rows from a byte's to the end of the selection, or only its own if those would not fit. */
  #rowsToShow(offset: number): number {
    const last = this.#selection.reduce((last, { end }) => Math.max(last, end - 1), offset);
    const rows = Math.floor(last / ROW_BYTES) - Math.floor(offset / ROW_BYTES) + 1;
    return rows <= this.#pageRows() ? rows : 1;
  }

  /** Takes a hex digit. The second of a pair gives a byte, and moves the cursor on. */
  type(digit: string): { offset: number; value: number } | undefined {
    if (this.#size === 0) return undefined;
    this.#typing = true;
    this.#anchor = undefined;
    const offset = this.#cursor;
    const digits = this.#digit + digit;
    const whole = digits.length === 2;
    this.#setCursor(whole ? Math.min(offset + 1, this.#size - 1) : offset, whole ? "" : digit);
    this.#scrollToCursor();
    return whole ? { offset, value: Number.parseInt(digits, 16) } : undefined;
  }

  /** Ends typing and selecting, and returns the first selected byte, where a paste goes. */
  startPaste(): number {
    this.stopTyping();
    this.#setCursor(Math.min(this.#anchor ?? this.#cursor, this.#cursor));
    this.#anchor = undefined;
    return this.#cursor;
  }

  /** Forgets half a byte, and reports whether there was one. */
  cancelDigit(): boolean {
    const waiting = this.#digit !== "";
    this.#setCursor(this.#cursor);
    return waiting;
  }

  /** Lets Go move the cursor again. */
  stopTyping(): void {
    this.#typing = false;
  }

  selectAll(): void {
    if (this.#size === 0) return;
    this.#anchor = 0;
    this.#setCursor(this.#size - 1);
    this.onExtend(this.#cursor, this.#anchor);
  }

  #press({ target, button, shiftKey }: MouseEvent): void {
    const offset = offsetOf(target);
    if (button !== 0 || offset === undefined) return;
    if (document.activeElement !== this.#view) this.#view.focus({ preventScroll: true, focusVisible: false });
    this.#moveCursor(offset, shiftKey);
  }

  #moveCursor(offset: number, extend: boolean): void {
    this.#anchor = extend ? (this.#anchor ?? this.#cursor) : undefined;
    this.#setCursor(Math.min(Math.max(offset, 0), this.#size - 1));
    this.#scrollToCursor();
    if (this.#anchor === undefined) this.#listener.cursorMoved(this.#cursor);
    else this.onExtend(this.#cursor, this.#anchor);
  }

  #scrollToCursor(): void {
    const rowTop = this.#rowTop(this.#cursor);
    const top = Math.max(Math.min(this.#scroller.top, rowTop), rowTop + this.#rowHeight - this.#height);
    if (top !== this.#scroller.top) this.#scroller.scrollTo(top);
  }

  #setCursor(offset: number, digit = ""): void {
    if (offset === this.#cursor && digit === this.#digit) return;
    const touched = [this.#cursor, offset].map((at) => this.#blocks.get(Math.floor(at / ROW_BYTES / BLOCK_ROWS)));
    this.#cursor = offset;
    this.#digit = digit;
    for (const block of touched) if (block) this.#mark(block);
  }

  #destination({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): number | undefined {
    if (altKey) return undefined;
    const at = this.#cursor;
    const rowStart = at - (at % ROW_BYTES);
    const page = this.#pageRows() * ROW_BYTES;
    const withModifier: Record<string, number> = { Home: 0, End: this.#size };
    const plain: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at < ROW_BYTES ? at : at - ROW_BYTES,
      ArrowDown: at + ROW_BYTES,
      PageUp: at - page,
      PageDown: at + page,
      Home: rowStart,
      End: rowStart + ROW_BYTES - 1,
      Enter: at,
    };
    return (ctrlKey || metaKey ? withModifier : plain)[key];
  }

  #pageRows(): number {
    return Math.floor(this.#height / this.#rowHeight);
  }

  #rowTop(offset: number): number {
    return Math.floor(offset / ROW_BYTES) * this.#rowHeight;
  }

  #layOut(): void {
    const rows = Math.ceil(this.#size / ROW_BYTES);
    const topRow = this.#scroller.top / (this.#rowHeight || 1);
    this.#rowHeight = this.#ruler.offsetHeight;
    this.#height = this.#view.clientHeight - this.#rowHeight;
    this.#view.ariaRowCount = String(rows);
    this.#scroller.setHeight(rows * this.#rowHeight, topRow * this.#rowHeight);
  }

  #scrolled(): void {
    for (const [index, block] of this.#blocks) this.#place(index, block);
    const wanted = this.wantedBlocks();
    if (wanted.start === this.#wanted.start && wanted.end === this.#wanted.end) return;
    this.#wanted = wanted;
    this.#listener.scrolled();
  }

  #addBlock(index: number): HTMLElement {
    const block = document.createElement("div");
    block.role = "rowgroup";
    this.#place(index, block);
    // The document's order is the order in which a screen reader reads.
    const next = Math.min(...[...this.#blocks.keys()].filter((other) => other > index));
    this.#rows.insertBefore(block, this.#blocks.get(next) ?? null);
    this.#blocks.set(index, block);
    return block;
  }

  #place(index: number, block: HTMLElement): void {
    block.style.top = `${index * BLOCK_ROWS * this.#rowHeight - this.#scroller.shift}px`;
  }

  #mark(block: Element): void {
    const cursor = markBlock(block, this.#selection, this.#cursor, this.#digit);
    if (!cursor) return;
    cursor.id = `byte-${this.#cursor}`;
    this.#view.setAttribute("aria-activedescendant", cursor.id);
  }
}
