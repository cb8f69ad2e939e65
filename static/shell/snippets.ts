// The snippet API, which a static host does not have. Failures are events too: see failure in components/links.go.

import type { AppEvent, Bytes } from "./protocol.ts";

const PATIENCE_MS = 30_000;

/** The page's own address, without any link. */
export const home = location.origin + location.pathname.replace(/\/s\/(?!index\.html$)[^/]+$/, "/");

const api = new URL("api/snippets", home);

type Outcome = Partial<AppEvent>;

/** Reads a good answer with `read`. Even a redirect does not lead to another origin. */
async function ask(url: URL, init: RequestInit, read: (response: Response) => Promise<Outcome>): Promise<Outcome> {
  try {
    const response = await fetch(url, { ...init, mode: "same-origin", signal: AbortSignal.timeout(PATIENCE_MS) });
    return { start: response.status, ...(await (response.ok ? read : refusal)(response)) };
  } catch {
    return { start: 0 };
  }
}

async function refusal(response: Response): Promise<Outcome> {
  return { value: await jsonString(response, "error") };
}

async function jsonString(response: Response, key: string): Promise<string> {
  const value: unknown = (await response.json().catch(() => undefined))?.[key];
  return typeof value === "string" ? value : "";
}

export async function hasApi(): Promise<boolean> {
  const { start, value } = await ask(api, {}, async () => ({}));
  return start === 405 && value !== "";
}

export function fetchSnippet(url: string): Promise<Outcome> {
  return ask(new URL(url), {}, async (response) =>
    // Some hosts answer every address with their front page.
    response.headers.get("Content-Type")?.startsWith("text/plain")
      ? { data: new Uint8Array(await response.arrayBuffer()) }
      : { value: "the server answered with something else" },
  );
}

/** Gives the short link as `name`. It is made from the ID, since a server behind a proxy cannot know its address. */
export function storeSnippet(body: Bytes): Promise<Outcome> {
  return ask(
    api,
    { method: "POST", body, headers: { "Content-Type": "text/plain; charset=utf-8" } },
    async (response) => {
      const id = await jsonString(response, "id");
      return { name: id && new URL(`s/${encodeURIComponent(id)}`, home).href };
    },
  );
}
