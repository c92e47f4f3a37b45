/** The two files of a comparison, worked out from a project and from what its sites answered. */

import type { Baseline } from "../../engine/worker/open-files";
import { robotsUrlOf } from "../../net/web-url";
import type { Edit, FileSource, Project } from "../../record/project";
import { toBytes } from "./file-text";
import type { LiveFile } from "./live-file";

export interface Answer {
  latest: LiveFile;
  /** The last one that showed the file. */
  lastSeen: LiveFile | undefined;
}

/** By URL. They are never saved with a draft, so a file that the user has not edited cannot go stale there. */
export type Answers = ReadonlyMap<string, Answer>;

export function withFiles(answers: Answers, files: LiveFile[]): Answers {
  const next = new Map(answers);
  for (const latest of files) {
    const { url } = latest.fetched;
    next.set(url, { latest, lastSeen: latest.outcome.isSeen ? latest : next.get(url)?.lastSeen });
  }
  return next;
}

export type FetchedSide = { kind: "fetched"; file: LiveFile };

export type BaseSide = FileSource | FetchedSide;

export type DraftSide =
  | FileSource
  | { kind: "new" }
  /** It is behind if the live file that it was made from, and is to replace, has changed since. */
  | { kind: "edited"; edit: Edit; start: Project["start"]; isBehind: boolean }
  /** `failure` is a later fetch that did not show the file. The editor keeps the earlier one. */
  | (FetchedSide & { failure?: LiveFile });

export interface Sides {
  base: BaseSide | undefined;
  /** Absent if its file has not been seen. */
  draft: DraftSide | undefined;
}

export function liveUrlOf({ origin }: Pick<Project, "origin">): string | undefined {
  return origin && robotsUrlOf(origin);
}

/** Where a side of the project is fetched from, if it is. */
export function urlOf(project: Project, side: "base" | "start"): string | undefined {
  const source = project[side];
  if (!source) return liveUrlOf(project);
  return source.kind === "url" ? source.url : undefined;
}

export function answerAt(answers: Answers, url: string | undefined): Answer | undefined {
  return url === undefined ? undefined : answers.get(url);
}

/** Those of the sides that the user has not edited. */
export function comparedUrls(project: Project): string[] {
  const urls = [urlOf(project, "base"), project.edit ? undefined : urlOf(project, "start")];
  return urls.filter((url) => url !== undefined);
}

/** The origins whose pages each side's file governs, the old side first. A draft that is no site's file is the old side's. */
export function sideOrigins(project: Project, answers: Answers): [string[], string[]] {
  const originsAt = (url: string | undefined): string[] | undefined =>
    url && url === robotsUrlOf(url)
      ? (answerAt(answers, url)?.latest.origins ?? [new URL(url).origin])
      : undefined;
  const baseUrl = urlOf(project, "base");
  const [old, next] = [originsAt(baseUrl), originsAt(urlOf(project, "start"))];
  const site = next ?? old ?? originsAt(liveUrlOf(project)) ?? [];
  const isOneSite = !next || (baseUrl !== undefined && site.includes(new URL(baseUrl).origin));
  return [old ?? (isOneSite ? site : []), site];
}

export function sidesOf(project: Project, answers: Answers): Sides {
  const { base } = project;
  const file = answerAt(answers, urlOf(project, "base"))?.latest;
  return {
    base: base?.kind === "file" ? base : file && { kind: "fetched", file },
    draft: draftSideOf(project, answers),
  };
}

function draftSideOf(project: Project, answers: Answers): DraftSide | undefined {
  const { start, edit } = project;
  if (edit) {
    const live = project.base ? undefined : answerAt(answers, liveUrlOf(project))?.latest;
    const hasChanged = edit.from !== undefined && live?.text !== undefined && live.checksum !== edit.from;
    return { kind: "edited", edit, start, isBehind: hasChanged && live.text !== edit.text };
  }
  if (start && start.kind !== "url") return start;
  const { latest, lastSeen } = answerAt(answers, urlOf(project, "start")) ?? {};
  return lastSeen && { kind: "fetched", file: lastSeen, failure: latest === lastSeen ? undefined : latest };
}

export function textOf(side: BaseSide | DraftSide | undefined): string | undefined {
  if (side?.kind === "fetched") return side.file.text;
  if (side?.kind === "edited") return side.edit.text;
  return side?.kind === "new" ? "" : side?.text;
}

/** The fetch that failed to bring the draft again, unless the base has that very answer. */
export function draftFailure({ base, draft }: Sides): LiveFile | undefined {
  const failure = draft?.kind === "fetched" ? draft.failure : undefined;
  return base?.kind === "fetched" && base.file === failure ? undefined : failure;
}

export function isBehind({ draft }: Sides): boolean {
  return draft?.kind === "edited" && draft.isBehind;
}

/** A draft that could not be fetched again may have changed since, so it is compared with nothing. */
export function comparedSide(sides: Sides): BaseSide | undefined {
  return draftFailure(sides) ? undefined : sides.base;
}

export function baselineOf(side: BaseSide | undefined): Baseline | undefined {
  if (side?.kind === "fetched") return { kind: "fetched", fetched: side.file.fetched };
  return side && { kind: "file", body: toBytes(side.text) };
}

/** Whether the sides are two files, not one that awaits its first edit, and have the same text. */
export function areTwins(sides: Sides): boolean {
  const [base, draft] = [comparedSide(sides), sides.draft];
  if (!base || !draft || textOf(base) !== textOf(draft)) return false;
  if (base.kind === "fetched") return draft.kind !== "fetched" || draft.file !== base.file;
  return draft.kind !== "file" || draft.name !== base.name || draft.at !== base.at;
}
