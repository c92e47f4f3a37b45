import { pause } from "../../../www/async/pause";
import {
  type PageResponse,
  type ServerReport,
  servedMarkup,
  userAgentOf,
  type Visit,
  visitLimits,
} from "../../../www/engine/core";
import { requestUrl } from "../../messaging/requests";
import type { Check } from "../check";
import { limitRequest } from "./limit";

export interface ServerCheck {
  done: number;
  /** Once all have been requested. */
  report?: ServerReport;
}

/** Requests the page as the browser, as each crawler in turn, and as the browser again. */
export async function visitPage(
  check: Check,
  crawlers: string[],
  showProgress?: (progress: ServerCheck) => void,
): Promise<ServerCheck> {
  const { pauseMs, bytes } = visitLimits();
  const requestAs = async (userAgent?: string): Promise<PageResponse> => {
    const options = { limit: bytes, userAgent, exactHeaders: false };
    const { facts, body } = await limitRequest(check, () => requestUrl(check.url, options));
    return { facts, size: body.length, served: servedMarkup(facts, body) };
  };
  showProgress?.({ done: 0 });
  const first = await requestAs();
  const visits: Visit[] = [];
  for (const crawler of crawlers) {
    await pause(pauseMs);
    visits.push({ crawler, response: await requestAs(userAgentOf(crawler)) });
    showProgress?.({ done: visits.length });
  }
  await pause(pauseMs);
  const controls = [first, await requestAs()];
  return { done: visits.length, report: check.site.serverReport(check.url, controls, visits) };
}
