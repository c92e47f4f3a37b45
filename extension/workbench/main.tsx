import "../../www/ui/theme.css";
import { changedAt } from "../../www/record/versions";
import { showPage } from "../../www/ui/show-page";
import { App } from "../../www/workbench/shell/app";
import type { Host } from "../../www/workbench/state/host";
import { fetchUrl } from "../fetch/fetch-url";
import { PAGE_OPTIONS } from "../fetch/limits";
import { requestAccess } from "../fetch/permissions";
import { readLoginOrigins, setLoginUse } from "../storage/logins";
import { records } from "../storage/records";
import {
  DEFAULT_SETTINGS,
  languageOf,
  loadSettings,
  onSettingsChanged,
  type Settings,
} from "../storage/settings";
import { listInAddress } from "./address";

let sentList = listInAddress();

const host: Host = {
  kind: "extension",
  fetch: async (url, options) =>
    fetchUrl(url, { ...options, exactHeaders: false, loginOrigins: await readLoginOrigins() }),
  fetchPage: (url, { signal, withLogin }) =>
    fetchUrl(url, { ...PAGE_OPTIONS, signal, loginOrigins: withLogin ? [new URL(url).origin] : [] }),
  loginOrigins: readLoginOrigins,
  records,
  requestAccess,
  setLoginUse,
  changedAt: ({ url, body }) =>
    records.read((transaction) => changedAt(transaction, new URL(url).origin, body)).catch(() => undefined),
  takeList() {
    const list = sentList;
    sentList = undefined;
    return list;
  },
};

function show(settings: Settings): void {
  showPage(languageOf(settings), <App host={host} usualCrawler={settings.crawler} />);
}

onSettingsChanged(show);
// The workbench names its crawler and has no other setting that an answer depends on.
loadSettings().then(show, () => show(DEFAULT_SETTINGS));
