import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { inOrder } from "../../workbench/tabs/sitemaps/in-order";

function begin(total, knownAfter = () => total) {
  const [started, finished] = [[], []];
  const done = inOrder({
    atOnce: 2,
    total,
    start: () =>
      new Promise((resolve, reject) => {
        const index = started.length;
        started.push({ arrive: () => resolve(index), reject });
      }),
    async finish(index) {
      finished.push(index);
      return knownAfter(index);
    },
  });
  return { started, finished, done };
}

test("an item that arrives early waits for its turn, and keeps its place meanwhile", async () => {
  const { started, finished, done } = begin(3);
  await settle();
  started[1].arrive();
  await settle();
  expect([started.length, finished]).toEqual([2, []]);
  started[0].arrive();
  await settle();
  started[2].arrive();
  await done;
  expect(finished).toEqual([0, 1, 2]);
});

test("finishing an item may bring up more", async () => {
  const { started, finished, done } = begin(1, () => 2);
  for (const index of [0, 1]) {
    await settle();
    started[index].arrive();
  }
  await done;
  expect(finished).toEqual([0, 1]);
});

test("a failure rejects, and the items that wait are not started", async () => {
  const { started, finished, done } = begin(5);
  await settle();
  started[0].reject(new Error("broken"));
  started[1].arrive();
  await expect(done).rejects.toThrow("broken");
  await settle();
  expect([started.length, finished]).toEqual([2, []]);
});
