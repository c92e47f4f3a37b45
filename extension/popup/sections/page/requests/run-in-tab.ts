import type { Check } from "../../../check";

/** A page that never finishes loading, or shows a dialog, runs no script. */
const PATIENCE_MS = 5_000;

/** Runs a function of `page/injected.ts` in the tab. `undefined` where the browser will not. */
export async function inTab<Args extends unknown[], Result>(
  { tabId, isTabUrl }: Check,
  func: (...args: Args) => Result,
  ...args: Args
): Promise<Result | undefined> {
  if (tabId === undefined || !isTabUrl) return undefined;
  const frames = await Promise.race([
    chrome.scripting.executeScript({ target: { tabId }, func, args }).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return (frames?.[0]?.result ?? undefined) as Result | undefined;
}
