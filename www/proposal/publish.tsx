import type { ComponentChildren, JSX } from "preact";
import type { AddedLine, Publishing } from "../engine/core";
import { useT } from "../i18n/context";
import { visible } from "../problems/text";
import { CopyButton } from "../ui/copy-button";
import { Notice } from "../ui/notice";
import { PlatformPicker, type PlatformProps } from "./platform-picker";
import { cautionsText, leftOutText, linesText, stepsText } from "./publish-text";
import "./publish.css";

interface Props extends PlatformProps {
  publishing: Publishing;
  /** It is about an earlier edit, so nothing is copied until the next has come. */
  isPending?: boolean;
  /** Further ways to take the edit away, such as a download. */
  children?: ComponentChildren;
}

/** Where an edit goes, and the lines to add where appending can do its job. */
export function PublishView({ publishing, isPending, children, ...platform }: Props): JSX.Element {
  const t = useT();
  const { hosting, addition, template } = publishing;
  const copy = (lines: AddedLine[], label: string, testId: string): JSX.Element => {
    const text = (): string => linesText(t, lines);
    return <CopyButton {...{ label, testId }} text={isPending ? "pending" : text} />;
  };
  return (
    <div class="publish" data-testid="publish" data-platform={hosting.platform}>
      <PlatformPicker hosting={hosting} {...platform} />
      <ol>
        {stepsText(t, publishing).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {cautionsText(t, publishing).map((caution) => (
        <Notice key={caution} tone="warning">
          {caution}
        </Notice>
      ))}
      {addition && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <pre class="added-lines" data-testid="added-lines" tabIndex={0}>
          {linesText(t, addition.lines).trimEnd().split("\n").slice(1).map(visible).join("\n")}
        </pre>
      )}
      <div class="publish-actions">
        {addition && copy(addition.lines, t("publish.copyLines"), "copy-added")}
        {template && copy(template, t("publish.copyTemplate"), "copy-template")}
        {children}
      </div>
      {addition && (
        <p class="muted">
          {t("publish.confirmed")} {addition.leavesLines && t("publish.leavesLines")}
        </p>
      )}
      {hosting.managed && (
        <p class="muted">
          {t("platform.managed", { line: hosting.managed.lastLine })} {leftOutText(t, hosting.managed)}
        </p>
      )}
    </div>
  );
}
