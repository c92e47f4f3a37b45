/** The database that holds the site records, and apart from them the files, so that listing sites reads none. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Alert, Failure, FetchFacts } from "../engine/core";
import type { DraftHead, SiteRecord } from "./site";

const NAME = "robotscope";
/** Of everything in the database. A browser refuses to open one of a later version. */
const VERSION = 1;

export interface StoredFile {
  facts: FetchFacts;
  body: Uint8Array<ArrayBuffer>;
}

/** A version is named by when it was first seen, and a watched file by when it was replaced. */
export type FileKey = [use: "version" | "watch", origin: string, time: number];

export interface StoredDraft extends DraftHead {
  /** The origin whose entry lists it. Absent for a draft without a site, or from a link. */
  filedUnder?: string;
  project: unknown;
}

export interface Schedule {
  everyMinutes: number;
  /** When the user last asked for a check of all sites. */
  askedAt: number;
}

/** A status that is no success, or why there was none. */
export type DeliveryFault = number | Failure | "consent";

export interface StoredWebhook {
  address: string;
  /** The oldest first. */
  undelivered: Alert[];
  /** Of the last delivery. */
  fault?: DeliveryFault;
}

interface Schema extends DBSchema {
  sites: { key: string; value: SiteRecord; indexes: { origins: string } };
  drafts: { key: string; value: StoredDraft };
  files: { key: FileKey; value: StoredFile };
  settings: { key: "schedule" | "webhook"; value: Schedule | StoredWebhook };
}

const STORES = ["sites", "drafts", "files", "settings"] as const;

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;
export type Reading = IDBPTransaction<Schema, typeof STORES, "readonly"> | Writing;

/** `work` may wait for nothing but its transaction, or the browser ends that. If it throws, nothing is written. */
export type Write = <T>(work: (transaction: Writing) => Promise<T>) => Promise<T>;

/** Brings in what an earlier release stored. It runs before anything else is read, each time. */
export type Migration = (write: Write) => Promise<void>;

/** The records cannot be used here, and trying again would not help. */
export class RecordsUnavailable extends Error {
  constructor(readonly reason: "newer" | "private") {
    super(`The site records are unavailable: ${reason}`);
  }
}

/** For `catch`, where the reason is shown in place of an answer. */
export function reasonUnavailable(error: unknown): RecordsUnavailable["reason"] {
  if (error instanceof RecordsUnavailable) return error.reason;
  throw error;
}

export class Records {
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(
    private readonly migrations: Migration[],
    /** The page runs in a private window, where the database is not the user's own or does not open. */
    readonly isPrivate = false,
  ) {}

  async read<T>(work: (transaction: Reading) => Promise<T>): Promise<T> {
    return finish((await this.#database()).transaction(STORES), work);
  }

  readonly write: Write = async (work) => {
    const result = await finish((await this.#database()).transaction(STORES, "readwrite"), work);
    const channel = new BroadcastChannel(NAME);
    channel.postMessage(undefined);
    channel.close();
    return result;
  };

  /** Hears of every write, by any page. Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = listener;
    return () => channel.close();
  }

  #database(): Promise<IDBPDatabase<Schema>> {
    this.#opening ??= this.#open().catch((error: unknown) => {
      this.#opening = undefined;
      throw error instanceof DOMException && error.name === "VersionError"
        ? new RecordsUnavailable("newer")
        : error;
    });
    return this.#opening;
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    if (this.isPrivate) throw new RecordsUnavailable("private");
    const release = (): void => {
      this.#opening = undefined;
      database.close();
    };
    const database = await openDB<Schema>(NAME, VERSION, {
      upgrade(created) {
        const sites = created.createObjectStore("sites", { keyPath: "home" });
        sites.createIndex("origins", "origins", { multiEntry: true, unique: true });
        created.createObjectStore("drafts", { keyPath: "id" });
        created.createObjectStore("files");
        created.createObjectStore("settings");
      },
      // A page that stays open must not hold up a later release's upgrade.
      blocking: release,
      terminated: release,
    });
    try {
      for (const migrate of this.migrations) {
        await migrate((work) => finish(database.transaction(STORES, "readwrite", DURABLE), work));
      }
    } catch (error) {
      database.close();
      throw error;
    }
    return database;
  }
}

/** A migration deletes the old copy next, so the new one must have reached the disk. */
const DURABLE = { durability: "strict" } as const;

async function finish<Transaction extends Reading, T>(
  transaction: Transaction,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  let hasEnded = false;
  const ending = transaction.done.finally(() => {
    hasEnded = true;
  });
  const working = work(transaction).catch((error: unknown) => {
    // A failed request has aborted the transaction already, and a second abort would throw.
    if (!hasEnded && !transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, ending]);
  return result;
}
