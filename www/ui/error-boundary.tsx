import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Failed } from "./failed";

interface Props {
  /** Shown after a child has thrown. By default, `Failed`. */
  fallback?(retry: () => void): ComponentChildren;
  children: ComponentChildren;
}

/** Keeps a fault in one part of a page from taking the rest with it. */
export function ErrorBoundary({ fallback, children }: Props): ComponentChildren {
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return children;
  return fallback ? fallback(retry) : <Failed retry={retry} />;
}
