/** What the background, the pass and the pages call each other by. */

export const WATCH_PAGE = "watch.html";
export const PASS_SCRIPT = "watch-pass.js";
/** Of the alarm, and of the lock that a pass holds. */
export const WATCH = "watch";
/** The alarm is never further off, even with no site watched, so that its absence means it was lost. */
export const LONGEST_SLEEP_MS = 24 * 60 * 60_000;

declare global {
  /** Set by the pass's script. */
  var runWatchPass: (() => Promise<void>) | undefined;
}
