import puppeteer, { type Browser, type LaunchOptions } from "puppeteer-core";

/** `*.test` is loopback, but for `nx.test`. No other name resolves, so a test cannot leave the machine. */
export const LOOPBACK_ONLY =
  "--host-resolver-rules=MAP nx.test ~NOTFOUND, MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Parts of the browser's own window, which it would load as web pages for a fifth of the tests' time.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI",
];

export function launchChromium(
  args: string[] = [LOOPBACK_ONLY],
  options: LaunchOptions = {},
): Promise<Browser> {
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    executablePath: process.env.ROBOTSCOPE_CHROMIUM ?? "/usr/bin/chromium",
    headless: true,
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    args: [...QUIET, ...asRoot, ...args],
    ...options,
  });
}
