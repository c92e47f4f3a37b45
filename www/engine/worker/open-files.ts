import { type PlatformChoice, Site } from "../core";
import type { Fetched } from "../fetched";
import { type FilesVersion, filesVersion } from "./reply";

/** What the draft is compared with: the site's live file, or a file that stands in for it. */
export type Baseline = { kind: "fetched"; fetched: Fetched } | { kind: "file"; body: Uint8Array };

export interface Draft {
  body: Uint8Array;
  /** The user's correction. It travels with the draft, so that no answer is about an earlier one. */
  platform: PlatformChoice;
}

/** The two files being worked on. An edit frees the old `Site`, so keep none across an `await`. */
export class OpenFiles {
  #live: Site | undefined;
  #draft: Site | undefined;
  #content: Draft = { body: new Uint8Array(), platform: {} };
  /** Of the live file, which the draft is to replace. */
  #source: Pick<Fetched, "url" | "facts"> | undefined;
  /** 0 until a file is set, and after setting it has failed. The page counts from 1. */
  #baselineVersion = 0;
  #draftVersion = 0;

  get version(): FilesVersion {
    return filesVersion(this.#baselineVersion, this.#draftVersion);
  }

  /** Absent when nothing was loaded. After a failed fetch, its verdicts are `unknown`. */
  get live(): Site | undefined {
    return this.#live;
  }

  get platform(): PlatformChoice {
    return this.#content.platform;
  }

  /** Parsed on first use, so that keystrokes which queued up behind a long job cost nothing. */
  get draft(): Site {
    if (this.#draft) return this.#draft;
    this.#draft = Site.fromFile(this.#content.body);
    if (this.#source) this.#draft.setSource(this.#source.url, this.#source.facts);
    return this.#draft;
  }

  setBaseline(version: number, baseline: Baseline | undefined): void {
    this.#baselineVersion = 0;
    const replaced = this.#live;
    this.#live = undefined;
    replaced?.free();
    if (baseline?.kind === "fetched")
      this.#live = Site.fetched(baseline.fetched.facts, baseline.fetched.body);
    else this.#live = baseline && Site.fromFile(baseline.body);
    this.#source = baseline?.kind === "fetched" ? baseline.fetched : undefined;
    this.setDraft(this.#draftVersion, this.#content);
    this.#baselineVersion = version;
  }

  setDraft(version: number, content: Draft): void {
    const replaced = this.#draft;
    this.#draft = undefined;
    this.#content = content;
    this.#draftVersion = version;
    replaced?.free();
  }
}
