import { beforeEach, expect, test, vi } from "vitest";
import { Job, latestValue } from "../../async/job";

function pending() {
  const task = {};
  task.run = (signal, reportProgress) =>
    new Promise((resolve, reject) => Object.assign(task, { signal, reportProgress, resolve, reject }));
  return task;
}

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

test.each(["resolve", "reject"])("a replaced task changes nothing when it comes to %s", async (end) => {
  const [job, slow] = [new Job(), pending()];
  const first = job.run(slow.run);
  expect(await job.run(() => "new")).toBe("new");
  expect(slow.signal.aborted).toBe(true);
  slow.reportProgress(1);
  slow[end]("old");
  expect(await first).toBeUndefined();
  expect(job.state).toEqual({ status: "ready", value: "new" });
});

test("the last result is offered while the next loads, and is gone once that fails", async () => {
  const [job, next] = [new Job(), pending()];
  await job.run(() => "old");
  const running = job.run(next.run);
  next.reportProgress(3);
  expect(job.state).toEqual({ status: "loading", previous: "old", progress: 3 });
  next.reject("broken");
  await running;
  expect(job.state).toEqual({ status: "failed", error: "broken" });
  job.run(pending().run);
  expect(latestValue(job.state)).toBeUndefined();
});

test("a task that throws at once fails like one that rejects", async () => {
  const job = new Job();
  await job.run(() => JSON.parse("{"));
  expect(job.state.status).toBe("failed");
});

test("cancelling aborts the signal, also of a finished task, and tells the listeners", async () => {
  const job = new Job();
  const seen = [];
  job.subscribe(() => seen.push(job.state.status));
  const signal = await job.run((signal) => signal);
  expect(signal.aborted).toBe(false);
  job.cancel();
  expect(signal.aborted).toBe(true);
  expect(seen).toEqual(["loading", "ready", "idle"]);
});
