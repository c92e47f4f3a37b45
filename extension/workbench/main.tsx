import "../../www/ui/theme.css";
import { App } from "../../www/workbench/shell/app";
import { mount } from "../../www/workbench/shell/mount";
import { type Host, indexedStorage } from "../../www/workbench/state/host";
import { fetchUrl } from "../fetch/fetch-url";
import { requestAccess } from "../fetch/permissions";
import { languageOf, loadSettings, onSettingsChanged, type Settings } from "../storage/settings";

const host: Host = {
  kind: "extension",
  fetch: (url, options) => fetchUrl(url, { ...options, exactHeaders: false }),
  storage: indexedStorage,
  requestAccess,
};

function show(settings: Settings): Promise<void> {
  return mount(languageOf(settings), <App host={host} usualCrawler={settings.crawler} />);
}

onSettingsChanged(show);
await show(await loadSettings());
