// The keyboard in menus. The browser opens them, and closes them on a click elsewhere.

const ITEMS = "button, input";

function openMenu(): HTMLElement | null {
  return document.querySelector(".menu:popover-open");
}

function buttonOf(menu: Element): HTMLElement | null {
  return document.querySelector(`[popovertarget="${menu.id}"]`);
}

/** The one before or after the focus, round and round. From outside, that is the last or the first. */
function neighbour(all: NodeListOf<HTMLElement>, step: number): HTMLElement | undefined {
  const list = [...all];
  const at = list.findIndex((one) => one.contains(document.activeElement));
  return list.at((at < 0 ? Math.min(step, 0) : at + step) % list.length);
}

function destination(menu: HTMLElement, key: string): HTMLElement | null | undefined {
  const items = menu.querySelectorAll<HTMLElement>(ITEMS);
  const group = (step: number) =>
    neighbour(menu.querySelectorAll('[role="group"]'), step)?.querySelector<HTMLElement>(ITEMS);
  return {
    ArrowDown: neighbour(items, 1),
    ArrowUp: neighbour(items, -1),
    ArrowRight: group(1),
    ArrowLeft: group(-1),
    Home: items[0],
    End: items[items.length - 1],
    Escape: buttonOf(menu),
  }[key];
}

export function listenToMenus(): void {
  // An open menu has the keys wherever the focus is, since Safari does not focus a button that is clicked.
  const onKey = (event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey) return;
    const opens = key === "ArrowDown" || key === "ArrowUp";
    if (opens && !openMenu() && target instanceof HTMLButtonElement && target.popoverTargetElement) target.click();
    const menu = openMenu();
    const next = menu && destination(menu, key);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "Escape") menu.hidePopover();
    next.focus({ focusVisible: true });
  };
  addEventListener("keydown", onKey, true);

  addEventListener("focusin", () => {
    const menu = openMenu();
    if (menu && !menu.matches(":focus-within") && document.activeElement !== buttonOf(menu)) menu.hidePopover();
  });
}
