// Browsers cap an element's height, at less than the largest file needs, and zooming lowers the cap.
const MAX_HEIGHT = 4_000_000;
// This near either end, the scroll bar and the content keep step, so that they arrive together.
const MARGIN = 100_000;
// A longer move than this is the scroll bar's thumb being dragged.
const JUMP = 3_000;
// Scrolling rests after this long without a move. Only newer Safaris have an event for that.
const REST_MS = 150;

/**
 * Scrolls content of any height natively. Beyond MAX_HEIGHT the content is
 * shifted up: wheel and touch still move it pixel for pixel, the thumb moves it
 * in proportion, and the thumb is put right whenever scrolling rests.
 */
export class Scroller {
  readonly #viewport: HTMLElement;
  readonly #content: HTMLElement;
  readonly #moved: () => void;
  #excess = 0;
  #shift = 0;
  #scrollTop = 0;
  #resting = 0;

  constructor(viewport: HTMLElement, content: HTMLElement, moved: () => void) {
    this.#viewport = viewport;
    this.#content = content;
    this.#moved = moved;
    viewport.addEventListener("scroll", () => this.#follow(), { passive: true });
  }

  /** What to subtract from a position in the content to place something there. */
  get shift(): number {
    return this.#shift;
  }

  /** The position in the content that is at the top of the viewport. */
  get top(): number {
    return this.#scrollTop + this.#shift;
  }

  setHeight(height: number, top: number): void {
    this.#excess = Math.max(height - MAX_HEIGHT, 0);
    this.#content.style.height = `${height - this.#excess}px`;
    this.scrollTo(top);
  }

  scrollTo(top: number): void {
    this.#shift = this.#shiftAt(top, this.#range() + this.#excess);
    this.#viewport.scrollTop = top - this.#shift;
    this.#scrollTop = this.#viewport.scrollTop;
    this.#moved();
  }

  #follow(): void {
    const { scrollTop } = this.#viewport;
    const range = this.#range();
    if (Math.abs(scrollTop - this.#scrollTop) > JUMP || scrollTop < 1 || scrollTop > range - 1) {
      this.#shift = this.#shiftAt(scrollTop, range);
    }
    this.#scrollTop = scrollTop;
    this.#moved();
    clearTimeout(this.#resting);
    if (this.#excess > 0) this.#resting = setTimeout(() => this.scrollTo(this.top), REST_MS);
  }

  #range(): number {
    return this.#viewport.scrollHeight - this.#viewport.clientHeight;
  }

  #shiftAt(position: number, range: number): number {
    if (this.#excess === 0) return 0;
    const fraction = (position - MARGIN) / (range - 2 * MARGIN);
    return Math.round(this.#excess * Math.min(Math.max(fraction, 0), 1));
  }
}
