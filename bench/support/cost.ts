import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";

export const ROBOTSCOPE = resolve("target/release/robotscope");

export interface Cost {
  seconds: number;
  megabytes: number;
  exitCode: number;
}

/** Peak memory comes from the system's `time`, which has one spelling on macOS and another elsewhere. */
export async function costOf(command: string, cwd: string, env: Record<string, string> = {}): Promise<Cost> {
  const [option, peak, perMegabyte] =
    process.platform === "darwin"
      ? ["-l", /(\d+) +maximum resident/, 1e6]
      : ["-v", /Maximum resident.*: (\d+)/, 1e6 / 1024];
  const started = performance.now();
  const args = [option, ROBOTSCOPE, ...command.split(" ")];
  const child = spawn("/usr/bin/time", args, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
  const [stderr, [exitCode]] = await Promise.all([text(child.stderr), once(child, "close")]);
  const seconds = (performance.now() - started) / 1000;
  return { seconds, megabytes: Number(peak.exec(stderr)?.[1]) / perMegabyte, exitCode };
}
