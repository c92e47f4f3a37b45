import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useT } from "../i18n/context";
import "./site.css";

const TOPICS = ["extension", "stored", "permissions", "limitedUse", "site", "links"] as const;

export function Privacy({ menu }: { menu: JSX.Element }): JSX.Element {
  const t = useT();
  useEffect(() => {
    document.title = `${t("privacy.title")} · Robotscope`;
  }, [t]);
  return (
    <>
      <header class="top-bar">
        <a class="button quiet brand" href={`./?lang=${t.language}`}>
          <img src="icons/icon.svg" alt="" width="22" height="22" />
          Robotscope
        </a>
        <div class="top-actions">{menu}</div>
      </header>
      <main class="privacy">
        <h1>{t("privacy.title")}</h1>
        <p>{t("privacy.lead")}</p>
        {TOPICS.map((topic) => (
          <section key={topic}>
            <h2>{t(`privacy.${topic}.title`)}</h2>
            <p>{t(`privacy.${topic}.text`)}</p>
          </section>
        ))}
      </main>
    </>
  );
}
