/** Small pieces that the blocks of the Page section share. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { RuleView } from "../../../../www/engine/core";
import { useT } from "../../../../www/i18n/context";
import { LineButton } from "../../../../www/ui/line-button";
import type { CheckProps } from "../../check";
import { originOf } from "./requests/other-sites";

interface BlockProps {
  id: string;
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Block({ id, title, action, children }: BlockProps): JSX.Element {
  return (
    <section class="page-block" data-testid={`page-${id}`}>
      <div class="page-heading">
        <h3>{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}

interface ActionProps {
  id: string;
  label: string;
  busy: boolean;
  onClick(): void;
}

/** Not `disabled` while busy, which would drop the keyboard's focus. */
export function Action({ id, label, busy, onClick }: ActionProps): JSX.Element {
  return (
    <button type="button" class="button page-action" data-testid={id} aria-disabled={busy} onClick={onClick}>
      {label}
    </button>
  );
}

interface FoldProps {
  summary: ComponentChildren;
  open?: boolean;
  /** Called only while it is open. */
  children(): ComponentChildren;
}

export function Fold({ summary, open = false, children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(open);
  return (
    <details class="page-fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div class="page-stack">{children()}</div>}
    </details>
  );
}

/** Checks that URL in the popup. The checked site's own origin is left out. */
export function UrlButton({ check, url }: CheckProps & { url: string }): JSX.Element {
  const own = originOf(check.url);
  return (
    <button type="button" class="link-button page-url" title={url} onClick={() => check.testUrl(url)}>
      {url.startsWith(`${own}/`) ? url.slice(own.length) : url}
    </button>
  );
}

/** The rule that blocks `url`. Only a line of the checked site's file can be opened. */
export function BlockingRule({
  check,
  url,
  rule,
}: CheckProps & { url: string; rule: RuleView }): JSX.Element {
  const t = useT();
  return (
    <p>
      <code>{rule.text}</code>{" "}
      {originOf(url) === originOf(check.url) ? (
        <LineButton onReveal={check.showLine} line={rule.line} />
      ) : (
        <span class="muted">{t("common.line", { line: rule.line })}</span>
      )}
    </p>
  );
}
