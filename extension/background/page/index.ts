import { registerBadge } from "./badge";
import { recordNavigations } from "./navigations";

/** Called while the background starts, so that listeners added here can wake it. */
export function registerPageFeatures(): void {
  recordNavigations();
  registerBadge();
}
