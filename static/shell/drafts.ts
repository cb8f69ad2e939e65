import type { Feature } from "./features.ts";

export const drafts: Feature = () => ({});
