import { vi } from "vitest";

/** The first truthy answer. Unlike `expect.poll`, this works in hooks too. */
export function until<T>(what: string, ask: () => Promise<T>): Promise<T> {
  const attempt = async (): Promise<T> => {
    const answer = await ask();
    if (!answer) throw new Error(`still waiting for ${what}`);
    return answer;
  };
  return vi.waitFor(attempt, { timeout: 30_000 });
}
