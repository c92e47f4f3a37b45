import type { FunctionComponent } from "preact";
import type { MessageKey } from "../../../www/i18n/keys";
import type { Translator } from "../../../www/i18n/translator";
import type { Check, CheckProps } from "../check";

/** A tab of the popup. Its components are mounted only after the verdict has been painted. */
export interface Section {
  id: string;
  label: MessageKey;
  Panel: FunctionComponent<PanelProps>;
  /** Beside the label, such as a count. */
  Badge?: FunctionComponent<CheckProps>;
  /** One line under the card, whichever section is open. */
  Strip?: FunctionComponent<CheckProps>;
  /** Its lines of "Copy report". */
  reportLines?(t: Translator, check: Check): string[];
}

export interface PanelProps extends CheckProps {
  /** A new object each time the section is opened, with the line of robots.txt to show, if any. */
  openedAt: { line?: number };
}
