/** A platform, and how an edit gets there, in words. */

import type { AddedLine, Hosting, ManagedBlock, ManagedPart, Publishing } from "../engine/core";
import type { Translator } from "../i18n/translator";

/** Ready to paste, with its comments in the user's language. */
export function linesText(t: Translator, lines: AddedLine[]): string {
  const written = (line: AddedLine): string =>
    line.kind === "text" ? line.text : `# ${t(`publish.note.${line.note}`)}`;
  return lines.map((line) => `${written(line)}\n`).join("");
}

export function stepsText(t: Translator, { steps }: Publishing): string[] {
  return steps.map((step) => t(`publish.step.${step}`));
}

export function cautionsText(t: Translator, { cautions, hosting }: Publishing): string[] {
  const cancelled = cancelledText(t, hosting);
  return [...(cancelled ? [cancelled] : []), ...cautions.map((it) => t(`publish.caution.${it}`))];
}

export function switchText(t: Translator, block: ManagedBlock): string {
  return t(`platform.switch.${block}`);
}

/** Which lines Cloudflare manages, and which switch changes them. */
export function managedText(t: Translator, { lastLine, block }: ManagedPart): string {
  return `${t("platform.managed", { line: lastLine })} ${switchText(t, block)}`;
}

/** Whether they are in what the user takes away. */
export function leftOutText(t: Translator, { looksCopied }: ManagedPart): string {
  return t(looksCopied ? "platform.looksCopied" : "platform.leftOut");
}

export function cancelledText(t: Translator, { managed }: Hosting): string | undefined {
  const line = managed?.cancelledLine;
  return line === undefined ? undefined : t("platform.cancels", { line });
}

/** Those who wrote the lines whose findings are not counted. */
export function stockAuthors(t: Translator, { platform, managed }: Hosting): string {
  const names = [managed && "Cloudflare", platform !== "other" && t(`platform.name.${platform}`)];
  return names.filter(Boolean).join(", ");
}
