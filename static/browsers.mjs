/** The oldest browsers that the page runs in, by the names that both esbuild and MDN's data give them. */
export const OLDEST = { chrome: "123", firefox: "125", safari: "17.5" };
