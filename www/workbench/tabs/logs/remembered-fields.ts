import type { LogFields } from "../../../engine/core";

const KEY = "robotscope.logFields";
const VERSION = 1;
const MAX_FORMATS = 20;
const OPTIONAL = ["time", "host", "status", "query"] as const;

function stored(): { version?: unknown; formats?: unknown } {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function isPicks(value: Partial<LogFields> | null): value is LogFields {
  return (
    [value?.shape, value?.url, value?.agent].every((it) => typeof it === "string") &&
    OPTIONAL.every((role) => ["string", "undefined"].includes(typeof value?.[role]))
  );
}

/** The fields that the user has picked, for each format of log. */
export function rememberedFields(): LogFields[] {
  const { version, formats } = stored();
  return version === VERSION && Array.isArray(formats) ? formats.filter(isPicks) : [];
}

/** Data of a newer release is left as it is. Where storage fails, the picks still hold for the open log. */
export function rememberFields(formats: LogFields[]): void {
  const { version = VERSION } = stored();
  if (version !== VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version, formats: formats.slice(-MAX_FORMATS) }));
  } catch (error) {
    console.warn(error);
  }
}
