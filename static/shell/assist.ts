import type { Feature } from "./features.ts";

export const assist: Feature = () => ({});
