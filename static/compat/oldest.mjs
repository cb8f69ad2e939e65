/** The oldest browsers that the page runs in, by the names that both esbuild and MDN's data give them. */
export const OLDEST = { chrome: "123", firefox: "125", safari: "17.5" };

/** The same for esbuild, which rewrites newer syntax and adds prefixes. */
export const TARGET = Object.entries(OLDEST).map(([browser, version]) => browser + version);
