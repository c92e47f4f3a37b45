/** One open project: what the user does to it, what its sites answer, and its saving. It draws nothing. */

import type { Expectation, Expected, PlatformChoice } from "../../engine/core";
import { robotsUrlOf } from "../../net/web-url";
import { type DraftSlot, draftsOf } from "../../record/drafts";
import { changeBetween, keyOf, keyUrlsOf, withAdded, without } from "../../record/key-urls";
import { correctionOf, platformOf, savePlatform } from "../../record/platform";
import { belongsToSite, type FileSource, isBlank, type Project } from "../../record/project";
import type { Chain, DraftHead } from "../../record/site";
import { viewSite } from "../../record/sites";
import { Autosaver, type SaveStatus } from "./autosaver";
import type { Host } from "./host";
import { type Fetching, fetchLiveFile, type LiveFile, noteLiveFile, sightingIn } from "./live-file";
import {
  type Answers,
  answerAt,
  comparedUrls,
  isBehind,
  liveUrlOf,
  type Sides,
  sidesOf,
  textOf,
  urlOf,
  withFiles,
} from "./sides";

/** How many replaced drafts an undo can bring back with their source. */
const MAX_REPLACED = 20;

/** Which side of the comparison a fetched file takes. */
export type Role = "new" | "current";

type Draft = Pick<Project, "start" | "edit">;

/** What the records hold of the project's sites, beside its own key URLs. */
export interface SiteFacts {
  /** Those whose key URLs are the project's own or the base's. */
  origins: string[];
  otherDrafts: DraftHead[];
  platform?: PlatformChoice;
  /** Another site, whose file the draft is to replace. Its key URLs count, and are changed only there. */
  baseSite?: { origin: string; keyUrls: Expectation[] };
}

export function isOfBaseSite({ baseSite }: SiteFacts, keyUrl: Expectation): boolean {
  return baseSite?.keyUrls.some((other) => keyOf(other) === keyOf(keyUrl)) ?? false;
}

export class Session {
  #project: Project;
  #answers: Answers;
  #site: SiteFacts;
  #replaced: Draft[] = [];
  /** Counts what makes a reading of the records out of date. */
  #readings = 0;
  /** A choice for the site that its record does not hold yet. */
  #unsavedPlatform: PlatformChoice | undefined;
  readonly #saver: Autosaver;
  readonly #listeners = new Set<() => void>();

  constructor(
    private readonly host: Host,
    project: Project,
    slot: DraftSlot,
    files: LiveFile[] = [],
  ) {
    this.#project = project;
    this.#answers = withFiles(new Map(), files);
    this.#site = { origins: project.shared?.origins ?? [], otherDrafts: [] };
    this.#saver = new Autosaver(host.records, slot, () => this.#announce());
  }

  get project(): Project {
    return this.#project;
  }

  get answers(): Answers {
    return this.#answers;
  }

  get site(): SiteFacts {
    return this.#site;
  }

  get sides(): Sides {
    return sidesOf(this.#project, this.#answers);
  }

  /** The answer of the project's own site. */
  get liveFile(): LiveFile | undefined {
    return answerAt(this.#answers, liveUrlOf(this.#project))?.latest;
  }

  /** All that the draft is judged by. Where the two sites disagree, the one that it is meant for decides. */
  get keyUrls(): Expectation[] {
    return withAdded(this.#project.expectations, this.#site.baseSite?.keyUrls ?? []);
  }

  get platform(): PlatformChoice {
    const stored = belongsToSite(this.#project) ? this.#site.platform : this.#project.platform;
    return this.#unsavedPlatform ?? stored ?? {};
  }

  get saved(): SaveStatus {
    return this.#saver.status;
  }

  get hasUnsaved(): boolean {
    return this.#saver.hasUnsaved;
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  flush(): Promise<void> {
    return this.#saver.flush();
  }

  /** A text that a source has, or that an undo brings back, is no edit of the user's. */
  setDraft(text: string): void {
    const { start, edit } = this.#project;
    if (text === this.#textOf({ start, edit })) return;
    const earlier = this.#replaced.findLast((draft) => this.#textOf(draft) === text);
    if (text === this.#textOf({ start })) this.#change({ edit: undefined });
    else if (earlier) this.#replaceDraft(earlier);
    else {
      const made = edit ?? { of: this.#startUrl(), from: start ? undefined : this.#liveChecksum() };
      this.#change({ edit: { ...made, text, at: Date.now() } });
    }
  }

  /** The user has seen what changed on the site since the draft was begun. */
  catchUp(): void {
    const { edit } = this.#project;
    if (edit && isBehind(this.sides)) this.#change({ edit: { ...edit, from: this.#liveChecksum() } });
  }

  /** From the start page. A first file is also what its edits are compared with. */
  begin(start: FileSource | { kind: "new" }): void {
    const base = this.#project.base ?? (start.kind === "file" ? start : undefined);
    this.#change({ start, base });
  }

  openAsDraft(file: FileSource): void {
    this.#replaceDraft({ start: file });
  }

  /** The text that `discardEdits` would leave, if there is anything to discard. */
  get uneditedText(): string | undefined {
    const draft = this.#unedited();
    return draft && this.#textOf(draft);
  }

  discardEdits(): void {
    const draft = this.#unedited();
    if (draft) this.#replaceDraft(draft);
  }

  /** A draft that the user has not edited is fetched again, unless a link has brought it. */
  async compareWithFile(fetching: Fetching, base: FileSource): Promise<void> {
    this.#change({ base });
    const { shared } = this.#project;
    if (this.sides.draft?.kind === "fetched" && !shared?.answers) await this.#fetchFor(fetching, {});
    await this.#readSitesIfPossible();
  }

  /** `file` has just been fetched. The other side is fetched again, so that both are of the same moment. */
  async compareWithUrl(fetching: Fetching, file: LiveFile, role: Role): Promise<void> {
    const { url } = file.fetched;
    const named = { kind: "url", url } as const;
    await this.#fetchFor(fetching, role === "current" ? { base: named } : { start: named, edit: undefined }, [
      file,
    ]);
    const source = url === liveUrlOf(this.#project) ? undefined : named;
    if (role === "current") this.#change({ base: source });
    else {
      this.#keepDraftAsBase();
      this.#replaceDraft({ start: source });
    }
    await this.#readSitesIfPossible();
  }

  /** Ends a comparison with anything else. While the live file is not seen, the files that stand in for it stay. */
  async compareWithLive(fetching: Fetching): Promise<void> {
    await this.#fetchFor(fetching, { base: undefined });
    const { start, edit } = this.#project;
    if (this.liveFile?.outcome.isSeen) {
      this.#change({ base: undefined });
      if (start?.kind === "url" && !edit) this.#replaceDraft({});
    }
    await this.#readSitesIfPossible();
  }

  /** Fetches the site's file and each side that the user has not edited, but for those in `known`. */
  async fetchAgain(fetching: Fetching, known: LiveFile[] = []): Promise<void> {
    await this.#fetchFor(fetching, {}, known);
    await this.#readSitesIfPossible();
  }

  /** `edit` gets all the key URLs that count. Those of the base's site stay as they are. */
  changeKeyUrls(edit: (keyUrls: Expectation[]) => Expectation[]): void {
    const change = changeBetween(this.keyUrls, edit(this.keyUrls));
    const expectations = withAdded(without(this.#project.expectations, change.removed), change.added);
    const chain = this.#chain();
    if (chain) {
      this.#readings++;
      this.#project = { ...this.#project, expectations };
      this.#saver.saveKeyUrls(change, chain);
      this.#announce();
    } else this.#change({ expectations });
  }

  /** It is kept with the site, or with a project that has none. */
  async choosePlatform(choice: PlatformChoice): Promise<void> {
    const chain = this.#chain();
    if (!chain) return this.#change({ platform: correctionOf(choice) });
    this.#unsavedPlatform = choice;
    this.#announce();
    if (this.host.records.isPrivate) return;
    await this.host.records.write((transaction) => savePlatform(transaction, chain, choice));
    this.#readings++;
    this.#site = { ...this.#site, platform: correctionOf(choice) };
    if (this.#unsavedPlatform === choice) this.#unsavedPlatform = undefined;
  }

  /** Marks a cause as expected on a staging site, or takes the mark back. */
  toggleExpected(mark: Expected): void {
    const { expected = [] } = this.#project;
    const others = expected.filter((it) => it.origin !== mark.origin || it.cause.code !== mark.cause.code);
    this.#change({ expected: others.length < expected.length ? others : [...expected, mark] });
  }

  /** Takes in the key URLs and drafts that are stored now, as another tab may have changed them. */
  async readSites(): Promise<void> {
    const { shared } = this.#project;
    // A link shows what its sender saw, until the user fetches its files.
    if (shared?.answers) return;
    const reading = ++this.#readings;
    const { base } = this.sides;
    const [own, other] = await Promise.all(
      [shared ? undefined : this.liveFile, base?.kind === "fetched" ? base.file : undefined].map(
        (file) => file && viewSite(this.host.records, sightingIn(file)),
      ),
    );
    if (reading !== this.#readings) return;
    const baseSite = other && other.home !== own?.home ? other : undefined;
    const site = {
      origins: [...(baseSite?.origins ?? []), ...((shared ?? own)?.origins ?? [])],
      otherDrafts: own ? draftsOf(own).filter(({ id }) => id !== this.saved.slot.id) : [],
      platform: own && platformOf(own),
      baseSite: baseSite && { origin: baseSite.home, keyUrls: keyUrlsOf(baseSite) },
    };
    const stored = own && !this.#saver.hasUnsavedKeyUrls ? keyUrlsOf(own) : this.#project.expectations;
    // Every tab works its answer out again for a new list, and most writes are about something else.
    if (isSame([site, stored], [this.#site, this.#project.expectations])) return;
    this.#site = site;
    this.#project = { ...this.#project, expectations: stored };
    this.#announce();
  }

  /** The workbench works without the records. Opening and saving say when they fail. */
  #readSitesIfPossible(): Promise<void> {
    return this.readSites().catch(() => undefined);
  }

  /** Fetches what the project needs once `planned` has been applied, and takes the answers in. */
  async #fetchFor(fetching: Fetching, planned: Partial<Project>, known: LiveFile[] = []): Promise<void> {
    const project = { ...this.#project, ...planned };
    const urls = new Set([liveUrlOf(project), ...comparedUrls(project)].filter((url) => url !== undefined));
    const files = await Promise.all(
      [...urls].map(
        (url) => known.find(({ fetched }) => fetched.url === url) ?? fetchLiveFile(fetching, url),
      ),
    );
    if (!project.shared) await Promise.all(files.map((file) => noteLiveFile(fetching, file)));
    const movedTo = await this.#partedOrigin(files);
    fetching.signal.throwIfAborted();
    if (movedTo) return this.#fetchFor(fetching, { ...planned, origin: movedTo }, files);
    this.#project = { ...this.#project, origin: project.origin };
    this.#answers = withFiles(this.#answers, files);
    if (project.shared?.answers)
      this.#change({ shared: { ...project.shared, answers: undefined, pages: undefined } });
    else this.#announce();
  }

  /** A draft stays with the site whose file it began as, when the origin that was opened no longer shares that. */
  async #partedOrigin([liveFile]: LiveFile[]): Promise<string | undefined> {
    const { filedUnder } = this.saved.slot;
    if (!filedUnder || !liveFile || sightingIn(liveFile).chain.includes(filedUnder)) return undefined;
    const site = await viewSite(this.host.records, sightingIn(liveFile)).catch(() => undefined);
    return site?.origins.includes(filedUnder) === false ? filedUnder : undefined;
  }

  /** With nothing to compare with yet, the file in the editor is the current one. */
  #keepDraftAsBase(): void {
    const { base, draft } = this.sides;
    const text = textOf(draft);
    if (base || text === undefined) return;
    this.#change({ base: draft?.kind === "file" ? draft : { kind: "file", name: "", text, at: Date.now() } });
  }

  #unedited(): Draft | undefined {
    const { start, edit, base } = this.#project;
    if (edit && this.#textOf({ start }) !== undefined) return { start };
    return edit || start?.kind === "file" ? { start: base } : undefined;
  }

  #textOf({ start, edit }: Draft): string | undefined {
    return textOf(sidesOf({ ...this.#project, start, edit }, this.#answers).draft);
  }

  /** For a live file, that of the origin that served it, since the one that was opened may redirect. */
  #startUrl(): string | undefined {
    const url = urlOf(this.#project, "start");
    const home = this.#project.start ? undefined : answerAt(this.#answers, url)?.lastSeen?.origins.at(-1);
    return home ? robotsUrlOf(home) : url;
  }

  #liveChecksum(): number | undefined {
    return answerAt(this.#answers, liveUrlOf(this.#project))?.lastSeen?.checksum;
  }

  #chain(): Chain | undefined {
    if (!belongsToSite(this.#project)) return undefined;
    const seen = answerAt(this.#answers, liveUrlOf(this.#project))?.lastSeen;
    return seen ? sightingIn(seen).chain : [this.#project.origin];
  }

  #replaceDraft(next: Draft): void {
    const { start, edit } = this.#project;
    this.#replaced = [...this.#replaced, { start, edit }].slice(-MAX_REPLACED);
    this.#change({ start: next.start, edit: next.edit });
  }

  #change(change: Partial<Project>): void {
    const wasBlank = isBlank(this.#project);
    this.#project = { ...this.#project, ...change };
    if (!wasBlank || !isBlank(this.#project)) this.#saver.saveDraft(this.#project, this.#chain());
    this.#announce();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
