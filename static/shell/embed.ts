// The bare view, for an iframe. It is settled before Go runs, so that not even a
// broken link makes it touch the reader's drafts.

import { EditorView } from "@codemirror/view";
import type { Effects } from "./protocol.ts";
import { element } from "./regions.ts";
import type { Feature } from "./shell.ts";
import { home } from "./snippets.ts";

// People join it to a link with any separator, and programs then encode that.
const SETTING = /(?:[#&?;]|%(?:25)*(?:23|26|3f))embed(?:=|%(?:25)*3d)1(?![a-z\d])/i;

export function asksForEmbed(): boolean {
  return SETTING.test(location.href);
}

export const embedded = asksForEmbed();

export function showIfEmbedded(): void {
  document.documentElement.classList.toggle("embedded", embedded);
}

/** Keeps "Open in dxplay" leading to what the embed shows, edits and all. */
export const popOut: Feature = ({ engine, editor }): Effects => {
  if (!embedded) return {};
  const anchor = element("pop-out");
  let current = false;
  let pressed = false;
  const renew = () => {
    current = false;
    engine.sendNewest("pop-out", () => {
      const start = Number(pressed);
      pressed = false;
      return { value: home, start };
    });
    engine.postpone("pop-out");
  };

  editor.extend(EditorView.updateListener.of(({ docChanged }) => docChanged && renew()));
  // The selection and the macros change without the text.
  anchor.addEventListener("pointerenter", renew);
  anchor.addEventListener("focus", renew);
  anchor.addEventListener("click", (event) => {
    if (current) return;
    event.preventDefault();
    pressed = true;
    renew();
  });

  return {
    "pop-out": ({ value, offset }) => {
      current = value !== "" && !engine.isWaiting("pop-out");
      anchor.setAttribute("href", value || home);
      if (value && offset === 1) open(value, "_blank", "noopener");
    },
  };
};
