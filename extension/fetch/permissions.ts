const ALL_SITES = { origins: ["http://*/*", "https://*/*"] };

/** Users can withdraw the access that the manifest asks for, so it is checked at run time. */
export function hasAccessTo(url: string): Promise<boolean> {
  const { protocol, hostname } = new URL(url);
  return chrome.permissions.contains({ origins: [`${protocol}//${hostname}/*`] }).catch(() => false);
}

/** Must be called straight from a click. All sites, since a redirect may lead anywhere. */
export function requestAccess(): Promise<boolean> {
  return chrome.permissions.request(ALL_SITES);
}
