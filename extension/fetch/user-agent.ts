/**
 * Runs `work` while this extension's requests with `tag` in their URL carry another User-Agent.
 * Chromium ignores that header in `fetch`, so it takes a rule.
 */
export async function withUserAgent<T>(userAgent: string, tag: string, work: () => Promise<T>): Promise<T> {
  // Random, because pages and the background share the rule ids but cannot share a counter.
  const id = 1 + Math.floor(Math.random() * (2 ** 31 - 2));
  // The browsers agree only on printable ASCII.
  const value = userAgent.toWellFormed().replace(/[^ -~]+/g, encodeURIComponent);
  await chrome.declarativeNetRequest.updateSessionRules({
    addRules: [
      {
        id,
        action: {
          type: "modifyHeaders",
          requestHeaders: [{ header: "user-agent", operation: "set", value }],
        },
        condition: { initiatorDomains: [location.host], urlFilter: tag },
      },
    ],
  });
  try {
    return await work();
  } finally {
    await chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds: [id] });
  }
}
