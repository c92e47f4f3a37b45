import type { Outcome, Site } from "../../www/engine/core";
import type { Fetched } from "../../www/engine/fetched";
import type { Card } from "../messaging/replies";
import type { ActiveTab } from "./active-tab";

export interface ParsedRobots {
  site: Site;
  fetched: Fetched;
  outcome: Outcome;
  /** The user asked for it anew. */
  isFresh: boolean;
  /** Aborted when `site` is freed. */
  signal: AbortSignal;
}

/** A finished check, as every part of the popup gets it. Look at its `signal` after every `await`. */
export interface Check extends Omit<Card, "fetched">, ParsedRobots {
  /** Absolute, without credentials or fragment. */
  url: string;
  crawler: string;
  /** The tab that shows `url`. There is none once another URL has been typed. */
  tab: ActiveTab | undefined;
  incognito: boolean;
  /** The user has allowed this site's pages to be requested without a click. */
  requestsAlways: boolean;
  setRequestsAlways(isAllowed: boolean): void;
  /** The user has agreed that each page's response is noted. */
  recordsPages: boolean;
  agreeToRecording(): void;
  /** Opens a section by its id, at the element with this `data-subject` if one is given. */
  open(sectionId: string, subject?: string): void;
  /** Opens the file view at a line, counted from 1. */
  showLine(line: number): void;
  /** Checks a URL, or a path on this site, and another crawler if one is given. */
  testUrl(url: string, crawler?: string): void;
  /** Draws every part again, including those that threw. It fetches nothing. */
  redraw(): void;
}

export interface CheckProps {
  check: Check;
}

/** The text of "Copy report", once all that it holds has arrived. */
export interface ReadyReport {
  check: Check;
  text: string;
}

/** What is open under the card. Without a section or a line, the overview. */
export interface Selection {
  sectionId?: string;
  subject?: string;
  /** The section that was left for the overview. */
  returnedFrom?: string;
  /** A line to show. It is ignored once another fetch is being checked. */
  target?: { fetchedAt: number; line: number };
}
