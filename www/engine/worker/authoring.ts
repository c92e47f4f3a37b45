import {
  type Choices,
  type Diff,
  type Expectation,
  type ExpectationsError,
  generate,
  readExpectations,
  Site,
  type Template,
  templateText,
} from "../workbench";
import type { OpenFiles } from "./open-files";

export interface GeneratedFile {
  body: Uint8Array;
  complete: boolean;
  /** From the live file or, without one, from the draft. */
  diff: Diff | undefined;
}

export function generateFile(
  files: OpenFiles,
  start: Template | Uint8Array,
  choices: Choices,
): GeneratedFile {
  const generated = generate(
    typeof start === "string" ? new TextEncoder().encode(templateText(start)) : start,
    choices,
  );
  const { bytes: body, complete } = generated;
  generated.free();
  const site = Site.fromFile(body);
  const diff = files.live?.diff(site, []) ?? files.draft.diff(site, []);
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
