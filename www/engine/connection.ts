import { wrap } from "comlink";
import type { Reply } from "./worker/reply";

/** The functions of `Api` as the page sees them, each returning a promise. */
export type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

/** Calls one of the worker's functions. `path` is such as `["lists", "read"]`. */
export type Call<T = unknown> = (path: string[], args: unknown[]) => Promise<T>;

/** An object with the members of `own`, on which any other name is a function of the worker. */
export function remote<Api, Own extends object = object>(
  call: Call,
  path: string[],
  own: Own,
): Remote<Api> & Own {
  const get = (_: Own, name: string | symbol): unknown =>
    // With a `then`, the object would be taken for a promise.
    name in own || name === "then" || typeof name === "symbol"
      ? Reflect.get(own, name)
      : (...args: unknown[]) => call([...path, name], args);
  return new Proxy(own, { get }) as Remote<Api> & Own;
}

/** Starts the worker. Once it has crashed or `signal` has aborted, pending and later calls reject. */
export function connect(signal: AbortSignal, onCrash: () => void): Call<Reply> {
  const worker = new Worker("worker.js", { type: "module" });
  const api: object = wrap(worker);
  const pending = new Set<(reason: Error) => void>();
  let stopped: Error | undefined;
  const stop = (reason: Error): void => {
    stopped = reason;
    worker.terminate();
    for (const reject of pending) reject(reason);
    pending.clear();
  };
  const crash = (): void => {
    if (stopped) return;
    stop(new Error("The worker has crashed"));
    onCrash();
  };
  worker.addEventListener("error", crash);
  // A reply that cannot be read does not say which call it ends, so that call would wait for ever.
  worker.addEventListener("messageerror", crash);
  signal.addEventListener("abort", () => stop(new Error("The worker was stopped")));

  return (path, args) =>
    new Promise((resolve, reject) => {
      if (stopped) return reject(stopped);
      const method = path.reduce((parent, name): object => Reflect.get(parent, name), api);
      const reply = (method as (...args: unknown[]) => Promise<Reply>)(...args);
      pending.add(reject);
      reply.then(resolve, reject).finally(() => pending.delete(reject));
    });
}
