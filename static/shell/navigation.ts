import type { Feature } from "./features.ts";

export const navigation: Feature = () => ({});
