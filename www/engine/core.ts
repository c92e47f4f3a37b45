import init from "#generated/core.js";

export * from "#generated/core.js";

let loading: Promise<unknown> | undefined;

/** Loads the small build of the core. Nothing else in this module works before it resolves. */
export async function loadCore(): Promise<void> {
  loading ??= init({ module_or_path: "/core.wasm" });
  await loading;
}
