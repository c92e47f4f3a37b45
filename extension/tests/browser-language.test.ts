import { expect, test } from "vitest";
import { LOOPBACK_ONLY } from "../../www/tests/support/chromium";
import { verdictOf } from "./support/extension";
import { useExtension } from "./support/suite";

const suite = useExtension([LOOPBACK_ONLY, "--lang=de"]);

test("the popup speaks the browser's language until another is chosen", async () => {
  const site = await suite.site(404);
  const popup = await suite.extension.openPopup(site.origin);
  expect((await verdictOf(popup)).text).toContain("Erlaubt für Googlebot");
});
