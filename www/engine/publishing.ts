import { type PlatformChoice, type Publishing, Site } from "./core";

/** How the file `edited` takes the place of `current`. */
export function publishingOf(
  current: Site | undefined,
  edited: Uint8Array,
  choice: PlatformChoice,
): Publishing {
  const site = Site.fromFile(edited);
  try {
    return site.publishing(current?.share(), choice);
  } finally {
    site.free();
  }
}
