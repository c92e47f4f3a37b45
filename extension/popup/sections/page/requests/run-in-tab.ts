import type { Check } from "../../../check";

/** A page that never finishes loading, or shows a dialog, runs no script. */
const TIMEOUT_MS = 5_000;

/** Runs a function of `injected/page-scripts.ts` in the tab. `undefined` if the browser does not run it. */
export async function runInTab<Args extends unknown[], Result>(
  { tabId, isTabUrl }: Check,
  func: (...args: Args) => Result,
  ...args: Args
): Promise<Result | undefined> {
  if (tabId === undefined || !isTabUrl) return undefined;
  const frames = await Promise.race([
    chrome.scripting.executeScript({ target: { tabId }, func, args }).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS)),
  ]);
  return (frames?.[0]?.result ?? undefined) as Result | undefined;
}
