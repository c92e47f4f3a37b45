/** What of an open project goes into a share link. */

import type { FetchFacts, ServedPage, SidePages } from "../../engine/core";
import type { Fetched } from "../../engine/fetched";
import type { ReadPages } from "../../engine/worker/pages";
import { correctionOf } from "../../record/platform";
import type { Project, SharedAnswer } from "../../record/project";
import { toBytes, toText } from "./file-text";
import { type FileReader, type LiveFile, readLiveFile } from "./live-file";
import type { Session } from "./session";
import { comparedUrls, liveUrlOf } from "./sides";

/** They tell whether a body is whole. Other headers may hold the sender's cookies. */
const SHARED_HEADERS = ["content-encoding", "content-range"];

type SharedPages = NonNullable<Project["shared"]>["pages"];

/** With the sites' answers, so that the recipient sees what the sender does without a fetch. */
export function projectToShare(
  { project, answers, site, keyUrls, platform }: Session,
  pages?: SharedPages,
  needsList?: boolean,
): Project {
  const liveUrl = project.start ? undefined : liveUrlOf(project);
  const files = [...answers]
    .filter(([url]) => url === liveUrl || comparedUrls(project).includes(url))
    .flatMap(([, { lastSeen, latest }]) => {
      const isInEditor = lastSeen && lastSeen !== latest && !project.edit;
      return isInEditor ? [lastSeen, latest] : [latest];
    });
  return {
    ...project,
    expectations: keyUrls,
    platform: correctionOf(platform),
    shared: { origins: site.origins, answers: files.map(sharedAnswerOf), pages, needsList },
  };
}

/** The files of the two sides themselves are in the link already. */
export async function pagesToShare(
  engine: FileReader,
  { keyPages, files, unshared = 0 }: Pick<ReadPages, "keyPages" | "files" | "unshared">,
): Promise<SharedPages> {
  if (keyPages.new.trails.length + unshared === 0) return undefined;
  const isOwn = (url: string): boolean =>
    [keyPages.old, keyPages.new].some(({ origins }) => origins.includes(new URL(url).origin));
  const masked = (url: string): string => (isOwn(url) ? url : withoutQuery(url));
  const page = (it: ServedPage): ServedPage => ({
    ...it,
    facts: { ...it.facts, url: masked(it.facts.url) },
    redirectsTo: it.redirectsTo && masked(it.redirectsTo),
  });
  const side = ({ origins, trails }: SidePages): SidePages => ({
    origins,
    trails: trails.map((trail) => ({ ...trail, responses: trail.responses.map(page) })),
  });
  const others = await Promise.all(
    files.filter(({ url }) => !isOwn(url)).map((it) => readLiveFile(engine, it)),
  );
  return {
    keyPages: { old: side(keyPages.old), new: side(keyPages.new) },
    files: others.map(sharedAnswerOf),
    unshared,
  };
}

/** The query of a redirect to a login page may hold a token. */
function withoutQuery(url: string): string {
  return url.replace(/\?.*/s, "?");
}

function sharedAnswerOf({ fetched, outcome: { basis } }: LiveFile): SharedAnswer {
  const { url, facts, body, fetchedAt } = fetched;
  const hops = facts.hops.map(({ status, location }) => ({ status, location: withoutQuery(location) }));
  const { status, endUnchecked, withLogin } = facts;
  const headers = facts.headers?.filter(({ name }) => SHARED_HEADERS.includes(name));
  // A bot filter is known by its headers, so the cause goes along in their place.
  const kept: FetchFacts =
    basis.kind === "failed"
      ? { hops, withLogin, failure: basis.cause }
      : { hops, withLogin, status, headers, endUnchecked, failure: facts.failure };
  const restsOnBody = basis.kind === "file" || (basis.kind === "login" && status !== 401);
  return { url, facts: kept, text: restsOnBody ? toText(body) : "", fetchedAt };
}

export function fetchedOf({ text, ...answer }: SharedAnswer): Fetched {
  return { ...answer, body: toBytes(text) };
}
