import "../../www/styles/theme.css";
import { App } from "../../www/workbench/app";
import { type Host, indexedStorage } from "../../www/workbench/host";
import { mount } from "../../www/workbench/mount";
import { requestAccess } from "../shared/access";
import { fetchUrl } from "../shared/fetch/fetch-url";
import { languageOf, loadSettings, onSettingsChanged, type Settings } from "../shared/settings";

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
