/**
 * Keeps up to `width` jobs under way, and finishes them in the order in which they started, so that
 * the result does not depend on which server is quicker. Finishing one may bring up more.
 */
export async function inOrder<T>(
  width: number,
  next: () => Promise<{ job: Promise<T> } | undefined>,
  finish: (result: T) => Promise<void>,
): Promise<void> {
  const underWay: Promise<T>[] = [];
  for (;;) {
    while (underWay.length < width) {
      const started = await next();
      if (!started) break;
      // An abort rejects them all, and only the first is awaited.
      started.job.catch(() => {});
      underWay.push(started.job);
    }
    const first = underWay.shift();
    if (!first) return;
    await finish(await first);
  }
}
