// Tells the styles where an open menu's button is. CSS can find that out itself only in newer browsers.

import type { Feature } from "./shell.ts";

export const menuPlace: Feature = () => {
  let open: Element | undefined;
  const place = () => {
    const button = open && document.querySelector(`[popovertarget="${open.id}"]`);
    if (!button) return;
    const { left, bottom } = button.getBoundingClientRect();
    // Go's next reply would take these off the menu itself.
    const { style } = document.documentElement;
    style.setProperty("--menu-left", `${Math.round(left)}px`);
    style.setProperty("--menu-top", `${Math.round(Math.max(bottom, 0))}px`);
    // Unlike 100vw, this leaves out the scroll bar.
    style.setProperty("--menu-room", `${document.documentElement.clientWidth}px`);
  };
  // Neither this event nor an element's scrolling bubbles.
  document.addEventListener(
    "beforetoggle",
    ({ target, newState }) => {
      if (newState === "open" && target instanceof Element) open = target;
      else if (target === open) open = undefined;
      place();
    },
    true,
  );
  addEventListener("scroll", place, true);
  addEventListener("resize", place);
  return {};
};
