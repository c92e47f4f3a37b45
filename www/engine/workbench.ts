/** The large build of the core. Only the worker runs it; pages import its types. */

export * from "#generated/workbench.js";
export { default } from "#generated/workbench.js";
