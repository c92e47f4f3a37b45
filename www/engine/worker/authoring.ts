import {
  type Choices,
  type Diff,
  type Expectation,
  type ExpectationsError,
  generate,
  type Ruling,
  readExpectations,
  Site,
  type Template,
  templateText,
} from "../workbench";
import type { Sites } from "./sites";

export interface Generation {
  body: Uint8Array;
  complete: boolean;
  /** From the live file or, without one, from the draft. */
  diff: Diff | undefined;
}

export function generateFile(sites: Sites, start: Template | Uint8Array, choices: Choices): Generation {
  const generated = generate(
    typeof start === "string" ? new TextEncoder().encode(templateText(start)) : start,
    choices,
  );
  const { bytes: body, complete } = generated;
  generated.free();
  const site = Site.fromFile(body);
  const diff = sites.live?.diff(site, []) ?? sites.draft.diff(site, []);
  site.free();
  return { body, complete, diff };
}

export function importExpectations(bytes: Uint8Array): Expectation[] | ExpectationsError {
  try {
    return readExpectations(bytes);
  } catch (error) {
    if (error instanceof Error) throw error;
    return error as ExpectationsError;
  }
}

export interface Judged extends Expectation {
  ruling: Ruling | undefined;
}

/** In the order given, choosing each crawler's group once. */
export function judgeExpectations(site: Site, expectations: Expectation[]): Judged[] {
  const judged = expectations.map((expectation): Judged => ({ ...expectation, ruling: undefined }));
  for (const [crawler, items] of Map.groupBy(judged, (item) => item.crawler)) {
    const rulings = site.rulings(
      items.map((item) => item.url),
      crawler,
    );
    for (const [index, item] of items.entries()) item.ruling = rulings[index];
  }
  return judged;
}
