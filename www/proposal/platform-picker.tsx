import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hosting, PlatformChoice } from "../engine/core";
import { useT } from "../i18n/context";
import { PLATFORMS } from "../record/platform";
import { Notice } from "../ui/notice";
import "./publish.css";

export interface PlatformProps {
  choice: PlatformChoice;
  /** Rejects if the choice, which applies all the same, could not be saved. */
  onChoice(choice: PlatformChoice): Promise<void>;
}

/** The likely platform, and the user's corrections of it. */
export function PlatformPicker({
  hosting,
  choice,
  onChoice,
}: PlatformProps & { hosting: Hosting }): JSX.Element {
  const t = useT();
  const [isUnsaved, setUnsaved] = useState(false);
  const { likely, managed } = hosting;
  const change = (part: PlatformChoice): void => {
    setUnsaved(false);
    onChoice({ ...choice, ...part }).catch(() => setUnsaved(true));
  };
  const label = (platform: Hosting["platform"]): string => {
    const name = t(`platform.name.${platform}`);
    return platform === likely && likely !== "other" ? t("platform.likely", { platform: name }) : name;
  };
  return (
    <div class="platform-picker">
      <label>
        {t("platform.label")}
        <select
          class="field"
          data-testid="platform"
          value={choice.platform ?? likely}
          onChange={({ currentTarget: { value } }) =>
            change({ platform: PLATFORMS.find((it) => it === value && it !== likely) })
          }
        >
          {PLATFORMS.map((platform) => (
            <option key={platform} value={platform}>
              {label(platform)}
            </option>
          ))}
        </select>
      </label>
      {(managed || choice.ownsBlock) && (
        <label>
          <input
            type="checkbox"
            data-testid="owns-block"
            checked={choice.ownsBlock ?? false}
            onChange={() => change({ ownsBlock: !choice.ownsBlock })}
          />
          {t("platform.ownsBlock")}
        </label>
      )}
      {isUnsaved && <Notice tone="warning">{t("platform.notSaved")}</Notice>}
    </div>
  );
}
