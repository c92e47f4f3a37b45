import "../styles/theme.css";
import { render } from "preact";
import { TranslatorContext } from "../i18n/context";
import { pickLanguage } from "../i18n/languages";
import { loadTranslator } from "../i18n/translator";
import { App } from "../workbench/app";
import { indexedStorage } from "../workbench/host";
import { fetchFromPage } from "./fetch";

render(
  <TranslatorContext value={await loadTranslator(pickLanguage(navigator.languages))}>
    <App host={{ kind: "site", fetch: fetchFromPage, storage: indexedStorage }} />
  </TranslatorContext>,
  document.body,
);
