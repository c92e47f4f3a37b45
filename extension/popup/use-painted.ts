import { useLayoutEffect, useState } from "preact/hooks";

/** Whether a frame has been painted since `key` took its value. Never while it is `undefined`. */
export function usePainted(key: unknown): boolean {
  const [painted, setPainted] = useState<unknown>();
  useLayoutEffect(() => {
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => {
      timer = window.setTimeout(() => setPainted(key));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [key]);
  return key !== undefined && painted === key;
}
