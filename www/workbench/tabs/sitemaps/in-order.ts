import pLimit from "p-limit";

interface OrderedWork<T> {
  atOnce: number;
  /** How many items are known at the start. */
  total: number;
  start(): Promise<T>;
  /** Resolves to how many items are known by now, since finishing one may bring up more. */
  finish(started: T): Promise<number>;
}

/**
 * Finishes items in the order in which they started, so that the result does not depend on which
 * server is quicker. An item keeps its place in the limiter until it is finished, so at most `atOnce`
 * bodies are in memory. Rejects with the first failure in that order.
 */
export async function inOrder<T>({ atOnce, total, start, finish }: OrderedWork<T>): Promise<void> {
  const limit = pLimit(atOnce);
  const items: Promise<void>[] = [];
  const run = async (earlier: Promise<void> | undefined): Promise<void> => {
    try {
      const started = await start();
      await earlier;
      queueUpTo(await finish(started));
    } catch (error) {
      limit.clearQueue();
      throw error;
    }
  };
  const queueUpTo = (known: number): void => {
    while (items.length < known) {
      const item = limit(run, items.at(-1));
      // The loop below stops at the first failure, which leaves later ones unhandled.
      item.catch(() => {});
      items.push(item);
    }
  };
  queueUpTo(total);
  for (const item of items) await item;
}
