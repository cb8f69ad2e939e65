import { assembly } from "./assembly.ts";
import { assist } from "./assist.ts";
import { clipboard } from "./clipboard.ts";
import { links } from "./links.ts";
import { menuPlace } from "./menu-place.ts";
import { navigation } from "./navigation.ts";
import { paste } from "./paste.ts";
import { share } from "./share.ts";
import { shelf } from "./shelf.ts";
import type { Feature } from "./shell.ts";
import { source } from "./source.ts";
import { wrapping } from "./wrapping.ts";

export const features: Feature[] = [
  assembly,
  assist,
  clipboard,
  links,
  menuPlace,
  navigation,
  paste,
  share,
  shelf,
  source,
  wrapping,
];
