import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useT } from "../i18n/context";
import { ROBOTS_READ_LIMIT } from "../net/fetched";
import { BulkPanel } from "./bulk";
import { useEngine } from "./engine";
import type { Host } from "./host";
import { SitemapsPanel } from "./sitemaps";
import "./layout.css";

const PANELS = [
  ["bulk", BulkPanel],
  ["sitemaps", SitemapsPanel],
] as const;

export function App({ host }: { host: Host }): JSX.Element | null {
  const t = useT();
  const { engine } = useEngine();
  const origin = useMemo(() => URL.parse(new URLSearchParams(location.search).get("url") ?? "")?.origin, []);
  const [live, setLive] = useState<string>();
  const [draft, setDraft] = useState("");
  const [revision, setRevision] = useState(0);
  const [tab, setTab] = useState("bulk");
  const edit = (text: string): void => {
    engine?.setDraft(new TextEncoder().encode(text));
    setDraft(text);
    setRevision((last) => last + 1);
  };
  useEffect(() => {
    if (!engine || !origin) return;
    host.fetch(`${origin}/robots.txt`, { limit: ROBOTS_READ_LIMIT }).then((fetched) => {
      const text = new TextDecoder().decode(fetched.body);
      engine.setLive({ kind: "fetched", fetched });
      setLive(text);
      edit(text);
    });
  }, [engine]);
  if (!engine || (origin && live === undefined)) return null;
  const shared = {
    host,
    engine,
    origin,
    revision,
    crawler: "Googlebot",
    edited: live !== undefined && draft !== live,
  };
  return (
    <main class="workspace" data-testid="workspace">
      <textarea aria-label="robots.txt" value={draft} onInput={(event) => edit(event.currentTarget.value)} />
      <div class="panels">
        <div role="tablist">
          {PANELS.map(([id]) => (
            <button
              key={id}
              type="button"
              role="tab"
              data-tab={id}
              aria-selected={id === tab}
              onClick={() => setTab(id)}
            >
              {t(`workbench.tab.${id}`)}
            </button>
          ))}
        </div>
        {PANELS.map(([id, Panel]) => (
          <div key={id} class="panel" data-panel={id} hidden={id !== tab}>
            <Panel {...shared} active={id === tab} revealLine={() => {}} contribute={() => {}} />
          </div>
        ))}
      </div>
    </main>
  );
}
