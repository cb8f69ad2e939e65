import type { Feature } from "./features.ts";
import { listenForTyping } from "./hex-typing.ts";

export const navigation: Feature = (shell) => {
  listenForTyping(shell);
  return {};
};
