// The bare view, for an iframe. It is settled before Go runs, so that not even a
// broken link makes it touch the reader's drafts.

import { element } from "./regions.ts";

const SETTING = /(?<=[#&])embed=1(&|$)/;

export const embedded = SETTING.test(location.hash);

export function showIfEmbedded(): void {
  if (!embedded) return;
  document.documentElement.classList.add("embedded");
  element("pop-out").setAttribute("href", location.href.replace(SETTING, "").replace(/[#&]$/, ""));
}
