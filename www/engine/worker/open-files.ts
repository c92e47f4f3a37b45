import type { Fetched } from "../../net/fetched";
import { Site } from "../workbench";

/** What the draft is compared with: the site's answer, or a file that stands in for it. */
export type Baseline = { kind: "fetched"; fetched: Fetched } | { kind: "file"; body: Uint8Array };

/** The two files being worked on. An edit frees the old `Site`, so keep none across an `await`. */
export class OpenFiles {
  #live: Site | undefined;
  #draft: Site | undefined;
  #draftBody: Uint8Array = new Uint8Array();

  /** Absent when nothing was loaded. After a failed fetch, its verdicts are `unknown`. */
  get live(): Site | undefined {
    return this.#live;
  }

  /** Parsed on first use, so that keystrokes which queued up behind a long job cost nothing. */
  get draft(): Site {
    this.#draft ??= Site.fromFile(this.#draftBody);
    return this.#draft;
  }

  /** The whole draft, with any bytes past Google's limit. */
  get draftBody(): Uint8Array {
    return this.#draftBody;
  }

  setLive(live: Baseline | undefined): void {
    this.#live?.free();
    if (live?.kind === "fetched") this.#live = Site.fetched(live.fetched.facts, live.fetched.body);
    else this.#live = live && Site.fromFile(live.body);
  }

  setDraft(body: Uint8Array): void {
    this.#draft?.free();
    this.#draft = undefined;
    this.#draftBody = body;
  }
}
