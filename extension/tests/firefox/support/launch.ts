import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { Context, Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { DIST } from "../../../../www/tests/support/dist";

const FOLDER = `${DIST}/firefox`;
export const ADDON_ID: string = JSON.parse(readFileSync(`${FOLDER}/manifest.json`, "utf8"))
  .browser_specific_settings.gecko.id;

const SWITCHED_OFF = [
  "app.normandy.enabled",
  "browser.safebrowsing.malware.enabled",
  "browser.safebrowsing.phishing.enabled",
  "datareporting.healthreport.uploadEnabled",
  "datareporting.policy.dataSubmissionEnabled",
  "dom.push.connection.enabled",
  "dom.security.https_first",
  "extensions.getAddons.cache.enabled",
  "extensions.update.enabled",
  "extensions.webextOptionalPermissionPrompts",
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "network.dns.native_https_query",
  "network.manage-offline-status",
  "toolkit.telemetry.enabled",
  "toolkit.telemetry.unified",
];

const PREFERENCES = {
  ...Object.fromEntries(SWITCHED_OFF.map((name) => [name, false])),
  "app.update.disabledForTesting": true,
  // These names lead to loopback. Every other one fails inside Firefox, with no resolver asked.
  "network.dns.localDomains": "site.test,other.test",
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "ui.prefersReducedMotion": 1,
};

/** Always a path, since Selenium downloads whatever it has to find by itself. */
function program(setting: string, ...names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] || onPath.find(existsSync);
  if (!path) throw new Error(`no ${names[0]} found: run \`cargo xtask test\`, or set ${setting} to its path`);
  return path;
}

/** Firefox with the extension installed. The driver's scripts run in the browser's own window. */
export async function launchFirefox(): Promise<Driver> {
  const options = new Options()
    .setBinary(program("ROBOTSCOPE_FIREFOX", "firefox-esr", "firefox"))
    .addArguments("--headless", "--width=1360", "--height=900");
  for (const [name, value] of Object.entries(PREFERENCES)) options.setPreference(name, value);
  const service = new ServiceBuilder(program("ROBOTSCOPE_GECKODRIVER", "geckodriver"))
    .addArguments("--allow-system-access")
    .setEnvironment({ ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" });
  const driver = Driver.createSession(options, service.build());
  try {
    await driver.installAddon(resolve(FOLDER), true);
    await driver.setContext(Context.CHROME);
    return driver;
  } catch (error) {
    await driver.quit().catch(() => undefined);
    throw error;
  }
}
