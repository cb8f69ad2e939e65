import { home } from "./snippets.ts";

/** Has the browser keep the site. Call it once loaded, so that it does not compete for a slow connection. */
export async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", home));
  } catch {
    // Browsers allow it only over HTTPS or on localhost. Online, all works without it.
  }
}
