import { type Inputs, useEffect, useState } from "preact/hooks";

/** The answer to the latest question. The one before stays until it comes; a late one is dropped. */
export function useAnswer<T>(ask: () => Promise<T> | undefined, inputs: Inputs): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let latest = true;
    const asked = ask();
    if (!asked) setAnswer(undefined);
    asked?.then((value) => latest && setAnswer(value));
    return () => {
      latest = false;
    };
  }, inputs);
  return answer;
}
