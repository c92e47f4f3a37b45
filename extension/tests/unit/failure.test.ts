import { expect, test } from "vitest";
import { failureOf } from "../../fetch/failure";

test.each([
  ["net::ERR_CERT_AUTHORITY_INVALID", "tls"],
  ["net::ERR_CONNECTION_TIMED_OUT", "timeout"],
  ["net::ERR_INVALID_HTTP_RESPONSE", "bad-response"],
  ["net::ERR_INTERNET_DISCONNECTED", "network"],
  ["net::ERR_PROXY_CONNECTION_FAILED", "network"],
  ["net::ERR_UNSAFE_PORT", "network"],
  ["NS_ERROR_UNKNOWN_HOST", "dns"],
  ["NS_ERROR_CONNECTION_REFUSED", "refused"],
  ["NS_ERROR_CORRUPTED_CONTENT", "bad-redirect"],
  ["NS_ERROR_NET_RESET", "network"],
  ["Dem Zertifikat wird nicht vertraut, weil es selbst signiert wurde.", "tls"],
  [undefined, "network"],
])("%s means %s", (error, cause) => {
  expect(failureOf(error)).toBe(cause);
});
