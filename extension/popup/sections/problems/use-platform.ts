import type { PlatformChoice } from "../../../../www/engine/core";
import type { PlatformProps } from "../../../../www/proposal/platform-picker";
import { platformOf, savePlatform } from "../../../../www/record/platform";
import { viewSite } from "../../../../www/record/sites";
import { records } from "../../../storage/records";
import { sightingIn } from "../../../storage/sighting";
import type { Check } from "../../check";
import { useSharedJob } from "../../use-shared-job";

/** The user's correction of the site's platform. `undefined` while it is read. A private window stores none. */
export function usePlatform(check: Check): PlatformProps | undefined {
  const { value: choice, run } = useSharedJob<PlatformChoice>(check, ["platform"], () =>
    viewSite(records, sightingIn(check.fetched)).then(
      (site) => platformOf(site) ?? {},
      () => ({}),
    ),
  );
  const onChoice = async (next: PlatformChoice): Promise<void> => {
    run(() => next);
    if (check.incognito) return;
    await records.write((transaction) => savePlatform(transaction, sightingIn(check.fetched).chain, next));
  };
  return choice && { choice, onChoice };
}
