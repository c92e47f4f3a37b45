import type { ComponentChildren } from "preact";
import { type Inputs, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Failed } from "./failed";

interface Props {
  /** Shown after a child has thrown. By default, `Failed`. */
  fallback?(retry: () => void): ComponentChildren;
  /** The children are tried again when these change. A `key` would do that too, but drop their state. */
  resetOn?: Inputs;
  children: ComponentChildren;
}

/** Keeps a fault in one part of a page from taking the rest with it. */
export function ErrorBoundary({ fallback, resetOn = [], children }: Props): ComponentChildren {
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  useLayoutEffect(() => {
    if (error) retry();
  }, resetOn);
  if (!error) return children;
  return fallback ? fallback(retry) : <Failed retry={retry} />;
}
