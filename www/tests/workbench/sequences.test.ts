/** Plays random sequences on the workbench's state, with the real core and records, against a plain model. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { governedOrigins, initSync } from "../../engine/core";
import { review } from "../../engine/reviews";
import { withSite } from "../../engine/with-site";
import { OpenFiles } from "../../engine/worker/open-files";
import { Records } from "../../record/database";
import { toBytes } from "../../workbench/state/file-text";
import { fetchFileToCompare } from "../../workbench/state/file-to-compare";
import { openLink, openRoute } from "../../workbench/state/opening";
import { routeTo } from "../../workbench/state/route";
import type { Session } from "../../workbench/state/session";
import { packLink } from "../../workbench/state/share-link";
import { projectToShare } from "../../workbench/state/shared-project";
import { baselineOf, comparedSide, textOf } from "../../workbench/state/sides";
import { useNewProfile } from "../support/browser-apis";

const [SEQUENCES, STEPS] = [120, 25];
const [LIVE, BRAND, STAGING] = ["www.brand", "brand", "staging.brand"].map((name) => `https://${name}.test`);
const PREVIEW = `${STAGING}/preview/robots.txt?v=2`;
const robots = (origin) => `${origin}/robots.txt`;
const RULES = ["", "/", "/cart", "/blog", "/*.css$"];

beforeAll(() => {
  const profile = process.env.ROBOTSCOPE_PROFILE ?? "quick";
  initSync({
    module: readFileSync(
      fileURLToPath(new URL(`../../../target/generated/${profile}/core_bg.wasm`, import.meta.url)),
    ),
  });
});

function randomFrom(seed: number): <T>(options: T[]) => T {
  let state = seed;
  return (options) => {
    state = (state * 48_271) % 2_147_483_647;
    return options[state % options.length];
  };
}

/** What each URL answers: a file, or a status. The bare domain redirects to the live site. */
class Web {
  /** Counts the steps, and so tells which one a file was fetched in. */
  now = 1;
  answers = { [robots(LIVE)]: "# live\n", [robots(STAGING)]: "# staging\n", [PREVIEW]: "# preview\n" };

  answer(url) {
    return this.answers[url === robots(BRAND) ? robots(LIVE) : url];
  }

  fetch = async (url) => {
    const answer = this.answer(url);
    const hops = url === robots(BRAND) ? [{ status: 301, location: robots(LIVE) }] : [];
    const [status, body] = typeof answer === "number" ? [answer, ""] : [200, answer];
    return { url, facts: { hops, status }, body: toBytes(body), fetchedAt: this.now };
  };
}

/** The oracle. A side is `{ own: true }`, `{ url }` or `{ text }`, and a fetch copies the web's answer into it. */
class Model {
  saved = {};

  constructor(private readonly web: Web) {}

  open(origin) {
    this.origin = origin;
    this.work = this.saved[origin === BRAND ? LIVE : origin] ??= {
      base: { own: true },
      draft: { own: true },
    };
    this.work.draft.shown = undefined;
    this.fetch();
  }

  urlOf = (side) => (side.own ? robots(this.origin) : side.url);

  fetch() {
    for (const side of [this.work.base, this.work.draft].filter(this.urlOf)) {
      side.got = { url: this.urlOf(side), at: this.web.now, answer: this.web.answer(this.urlOf(side)) };
      if (side.got.answer !== 503) side.shown = side.got;
    }
  }

  compare(url, role) {
    this.work[role === "new" ? "draft" : "base"] = url === robots(this.origin) ? { own: true } : { url };
    this.fetch();
  }

  /** The two files that the screen must name, and whether it may compare them. */
  get expected() {
    const { base, draft } = this.work;
    if (this.urlOf(draft) && !draft.shown) return "no draft";
    const isOutdated =
      this.urlOf(draft) && draft.got !== draft.shown && this.urlOf(draft) !== this.urlOf(base);
    return {
      base: base.got ?? { answer: base.text },
      draft: draft.shown ?? { answer: draft.text },
      isCompared: !isOutdated,
    };
  }
}

function reviewOfAnswers(before, after) {
  const served = (answer) =>
    typeof answer === "number"
      ? { facts: { hops: [], status: answer }, body: toBytes("") }
      : { facts: { hops: [], status: 200 }, body: toBytes(answer) };
  return withSite(served(before), (old) =>
    withSite(served(after), (next) => review(old, next, { keyUrls: [] })),
  );
}

/** Holds the names and the review that the workbench would show against the model. Gives the conclusion. */
function check({ sides }, expected, message: string): string {
  if (expected === "no draft") {
    expect(sides.draft, message).toBeUndefined();
    return expected;
  }
  const named = (side) => {
    if (side?.kind !== "fetched") return { answer: textOf(side) };
    const { fetched, text } = side.file;
    return { url: fetched.url, at: fetched.fetchedAt, answer: text ?? fetched.facts.status };
  };
  expect([named(sides.base), named(sides.draft)], message).toEqual([expected.base, expected.draft]);

  const files = new OpenFiles();
  files.setBaseline(1, baselineOf(comparedSide(sides)));
  files.setDraft(2, { body: toBytes(textOf(sides.draft)), platform: {} });
  const shown = files.live && review(files.live, files.draft, { keyUrls: [] });
  files.setBaseline(3, undefined);
  const wanted = expected.isCompared
    ? reviewOfAnswers(expected.base.answer, expected.draft.answer)
    : undefined;
  expect(shown, message).toEqual(wanted);
  return shown?.conclusion ?? "not compared";
}

async function play(seed: number, outcomes: Set<string>): Promise<void> {
  useNewProfile();
  const [pick, web] = [randomFrom(seed * 7_919), new Web()];
  const model = new Model(web);
  const fetching = {
    host: { kind: "site", fetch: web.fetch, records: new Records([]) },
    engine: {
      governedOrigins,
      outcomeOf: (facts, body) => withSite({ facts, body }, (site) => site.outcome),
    },
    signal: new AbortController().signal,
  };
  const file = (note = "") => `User-agent: *\nDisallow: ${pick(RULES)}\n${note}`;
  const log = [];
  let session: Session | undefined;
  const open = async (origin, draftId) => {
    await session?.flush();
    ({ session } = await openRoute(fetching, routeTo({ origin, draftId }, "Googlebot"), !draftId));
    model.open(origin);
  };
  const anywhere = {
    // A fetch that fails does not show that the bare domain is the same site.
    open: () => open(pick([LIVE, STAGING, ...(web.answer(robots(BRAND)) === 503 ? [] : [BRAND])])),
    async reload() {
      await session.flush();
      await open(model.origin, session.saved.slot.id);
    },
    serverChanges() {
      web.answers[pick(Object.keys(web.answers))] = pick([file(), file(), file(), 503]);
    },
  };
  const inEditor = {
    edit() {
      model.work.draft = { text: file(`# typed in step ${web.now}\n`) };
      session.setDraft(model.work.draft.text);
    },
    async compare() {
      const [address, role] = [pick([LIVE, BRAND, STAGING, PREVIEW]), pick(["new", "current"])];
      const url = address === PREVIEW ? address : robots(address);
      if (web.answer(url) === 503) return;
      await session.compareWithUrl(fetching, (await fetchFileToCompare(fetching, address)).file, role);
      model.compare(url, role);
    },
    async paste() {
      model.work.base = { text: file() };
      await session.compareWithFile(fetching, { kind: "file", name: "", text: model.work.base.text });
      model.fetch();
    },
    async fetchAgain() {
      await session.fetchAgain(fetching);
      model.fetch();
    },
    async share() {
      const link = await packLink({ project: projectToShare(session), testUrl: "/", crawler: "Googlebot" });
      const recipient = {
        ...fetching,
        host: { ...fetching.host, fetch: () => expect.fail("a link fetched") },
      };
      check((await openLink(recipient, link, "Googlebot")).session, model.expected, `seed ${seed}: ${log}`);
    },
  };
  await anywhere.open();
  for (; web.now++ < STEPS; ) {
    const steps = Object.entries(model.expected === "no draft" ? anywhere : { ...anywhere, ...inEditor });
    const [name, step] = pick([...steps, ...steps.filter(([name]) => /compare|server/.test(name))]);
    log.push(name);
    await step();
    outcomes.add(check(session, model.expected, `seed ${seed}: ${log}`));
  }
  await session.flush();
}

test("the review that is shown is that of the two files that are named", { timeout: 180_000 }, async () => {
  const outcomes = new Set<string>();
  for (let seed = 1; seed <= SEQUENCES; seed++) await play(seed, outcomes);
  expect([...outcomes].sort()).toEqual(["check", "go", "no draft", "not compared", "stop", "unknown"]);
});
