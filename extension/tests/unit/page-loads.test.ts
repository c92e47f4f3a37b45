import { expect, test } from "vitest";
import { hopsTo } from "../../background/page-loads";

const MOVED = { url: "/moved", status: 301 };
const REFRESH = { url: "/refresh", status: 200, byPage: true };

/** `/refresh` sends the tab to `/moved`, which redirects to `/end`. A response is told of `lag` after its document. */
function visit(at, lag) {
  return {
    responses: [
      { url: "/end", status: 200, redirects: [MOVED], receivedAt: at + 100 + lag },
      { url: "/refresh", status: 200, redirects: [], receivedAt: at + lag },
    ],
    documents: [
      { url: "/end", shownAt: at + 100, isSentOn: true },
      { url: "/refresh", shownAt: at, isSentOn: false },
    ],
  };
}

test.each([-50, 0, 50, 150])("a hop by a page is found when the responses lag by %i ms", (lag) => {
  const [first, second] = [visit(1_000, lag), visit(20_000, lag)];
  const direct = { url: "/end", status: 200, redirects: [], receivedAt: 23_000 + lag };
  const navigations = {
    responses: [direct, ...second.responses, ...first.responses],
    documents: [{ url: "/end", shownAt: 23_000, isSentOn: false }, ...second.documents, ...first.documents],
  };
  expect(hopsTo(navigations, first.responses[0])).toEqual([REFRESH, MOVED]);
  expect(hopsTo(navigations, second.responses[0])).toEqual([REFRESH, MOVED]);
  expect(hopsTo(navigations, direct)).toEqual([]);
});

test("a page that was in use for ten seconds is no hop", () => {
  const navigations = visit(20_000, 0);
  navigations.responses[1].receivedAt = 10_000;
  navigations.documents[1].shownAt = 10_000;
  expect(hopsTo(navigations, navigations.responses[0])).toEqual([MOVED]);
});
