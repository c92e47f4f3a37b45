/** Requests what the core asks for one site, and stores what it concludes. */

import type { LimitFunction } from "p-limit";
import { pause } from "../../../www/async/pause";
import {
  type AlertRow,
  type Finding,
  keptChanges,
  mayBeHttpOnly,
  newWatchState,
  Site,
  type Trail,
  type Tries,
  type Update,
  WatchVisit,
  watchLimits,
} from "../../../www/engine/core";
import { type Fetched, factsToKeep } from "../../../www/engine/fetched";
import { today } from "../../../www/engine/today";
import { withSite } from "../../../www/engine/with-site";
import type { Translator } from "../../../www/i18n/translator";
import { robotsUrlOf } from "../../../www/net/web-url";
import { watchedKeyUrlsOf } from "../../../www/record/key-urls";
import { confirmSite, type Sighting } from "../../../www/record/sites";
import {
  branchWatch,
  moveWatch,
  readWatchedFile,
  saveCheck,
  startWatch,
  type WatchedSite,
} from "../../../www/record/watches";
import { records } from "../../storage/records";
import { sightingIn } from "../../storage/sighting";
import { queueAlert } from "../webhook";
import { readPages, readSitemaps } from "./read-site";
import type { SharedFiles } from "./shared-files";

/** A sentence names no more. */
const KEPT_CRAWLERS = 3;

export interface Pass {
  t: Translator;
  files: SharedFiles;
  /** Bounds the sites that are asked at once. */
  limit: LimitFunction;
  onAnswer(): void;
  /** Resolves once another site has answered, or all have been tried. */
  othersAnswer(origin: string): Promise<boolean>;
  onStop(): void;
}

/** What is known before a try, and what it adds. */
type Known = { site: WatchedSite; tries?: Tries; fetched?: Fetched; othersAnswer?: boolean };

export async function checkSite(site: WatchedSite, pass: Pass): Promise<void> {
  let next = await pass.limit(() => tryOnce({ site }, pass));
  // These wait outside the limit, so that a stop is not announced only after the whole list.
  while (next) {
    if (next.fetched) next.othersAnswer = await pass.othersAnswer(site.origin);
    else await pause(watchLimits().secondTryAfter);
    next = await tryOnce(next, pass);
  }
}

/** Resolves to what the next try starts from, if there is to be one. */
async function tryOnce(known: Known, pass: Pass): Promise<Known | undefined> {
  const { tries, othersAnswer } = known;
  const fetched = known.fetched ?? (await fetchFile(known.site, tries, pass));
  const site = { ...known.site, origin: new URL(fetched.url).origin };
  const { origin, state, isMeantClosed = false } = site;
  if (origin !== known.site.origin) {
    const isMoved = await records.write((transaction) => moveWatch(transaction, known.site.origin, origin));
    if (!isMoved) return undefined;
  }
  const look = async (other: string): Promise<Sighting> =>
    sightingIn(await pass.files.fetch(robotsUrlOf(other), 0));
  const record = await confirmSite(records, sightingIn(fetched), look);
  const keyUrls = watchedKeyUrlsOf(record, origin);
  const facts = { state, origin, origins: record.origins, keyUrls, isMeantClosed };
  const last = await readLast(origin);
  const visit = new WatchVisit(fetched.url, Site.fetched(fetched.facts, fetched.body), last);
  try {
    let trails: Trail[] | undefined;
    for (;;) {
      const { step, rows } = visit.step({
        ...facts,
        tries,
        trails,
        othersAnswer,
        now: Date.now(),
        today: today(),
      });
      if (step.kind === "try-again") return { site, tries: step.value };
      if (step.kind === "await-others") return { site, tries, fetched };
      if (step.kind === "done") return void (await save(site, fetched, step.value, rows, pass));
      if (step.kind === "read-pages") trails = await readPages(visit, step.value, fetched, record.origins);
      else await readSitemaps(visit, step.value, record.origins);
    }
  } finally {
    visit.free();
  }
}

async function fetchFile(site: WatchedSite, tries: Tries | undefined, { files }: Pass): Promise<Fetched> {
  const [url, count] = [robotsUrlOf(site.origin), tries?.count ?? 0];
  const fetched = await files.fetch(url, count);
  if (!site.isSchemeGuessed || !mayBeHttpOnly(fetched.facts)) return fetched;
  const plain = await files.fetch(url.replace("https:", "http:"), count);
  return plain.facts.status === undefined ? fetched : plain;
}

/** The core reports a file that is missing or damaged. */
async function readLast(origin: string): Promise<Site | undefined> {
  try {
    const stored = await records.read((transaction) => readWatchedFile(transaction, origin));
    return stored?.body instanceof Uint8Array ? Site.fetched(stored.facts, stored.body) : undefined;
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

async function save(
  site: WatchedSite,
  fetched: Fetched,
  update: Update,
  rows: AlertRow[],
  pass: Pass,
): Promise<void> {
  const { state, findings, isNewFile } = update;
  if (!state.failure) pass.onAnswer();
  // How a site stood when it was added is no alarm: whoever added it is looking.
  const status = site.state.triedAt === 0 ? "seen" : "new";
  const news = { at: state.triedAt, findings: findings.map(inBrief), unlisted: 0, status } as const;
  const hasFile = isNewFile && withSite(fetched, (it) => it.hasFile);
  const file = { facts: factsToKeep(fetched), body: hasFile ? fetched.body : new Uint8Array() };
  const result = { state, news: findings.length > 0 ? news : undefined, file: isNewFile ? file : undefined };
  await records.write(async (transaction) => {
    for (const { kind } of findings) {
      if (kind.code === "site-parted") await branchWatch(transaction, site, kind.site);
      if (kind.code === "home-elsewhere") {
        await startWatch(transaction, kind.site, {
          label: site.label,
          state: newWatchState(Date.now()),
          changes: [],
        });
      }
    }
    const isSaved = await saveCheck(transaction, site.origin, result, keptChanges);
    if (isSaved && result.news?.status === "new") await queueAlert(transaction, pass.t, site, update, rows);
  });
  if (findings[0]?.level === "stop") pass.onStop();
}

function inBrief(finding: Finding): Finding {
  return { ...finding, crawlers: finding.crawlers.slice(0, KEPT_CRAWLERS) };
}
