import type { ComponentChildren, JSX } from "preact";
import { type Inputs, useLayoutEffect, useState } from "preact/hooks";
import { ErrorBoundary } from "../../www/ui/error-boundary";

interface Props {
  inputs: Inputs;
  fallback: JSX.Element;
  children: ComponentChildren;
}

/** Tries its children again when `inputs` change. A `key` would too, but would drop their state and focus. */
export function ResettingBoundary({ inputs, fallback, children }: Props): JSX.Element {
  return (
    <ErrorBoundary
      fallback={(reset) => (
        <ResetOnChange inputs={inputs} reset={reset}>
          {fallback}
        </ResetOnChange>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}

function ResetOnChange({
  inputs,
  reset,
  children,
}: Omit<Props, "fallback"> & { reset(): void }): ComponentChildren {
  const [failedWith] = useState(inputs);
  useLayoutEffect(() => {
    if (inputs.some((input, at) => input !== failedWith[at])) reset();
  }, inputs);
  return children;
}
