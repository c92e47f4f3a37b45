import pLimit from "p-limit";
import type { Check } from "../../../check";

const MAX_REQUESTS = 6;

const limit = pLimit(MAX_REQUESTS);

/** Every request of the Page section queues here. One for a check that has ended is not sent. */
export function limitRequest<T>({ signal }: Check, request: () => Promise<T>): Promise<T> {
  return limit(async () => {
    signal.throwIfAborted();
    const response = await request();
    signal.throwIfAborted();
    return response;
  });
}
