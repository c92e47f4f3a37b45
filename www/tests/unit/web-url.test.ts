import { expect, test } from "vitest";
import { typedUrl } from "../../net/web-url";

test.each([
  [" https://Example.com:443/A?b#c ", "https://example.com/A?b"],
  ["HTTPS://me:secret@example.com", "https://example.com/"],
  ["https://example.com?q", "https://example.com/?q"],
  ["https://example.com/a b/café?", "https://example.com/a b/café?"],
  ["example.com/a", "https://example.com/a"],
  ["//example.com/a", "https://example.com/a"],
  ["münchen.example", "https://xn--mnchen-3ya.example/"],
  ["localhost:3000/a", "http://localhost:3000/a"],
  ["127.0.0.1:8080", "http://127.0.0.1:8080/"],
  ["shop.test/cart", "http://shop.test/cart"],
  ["/cart.html", "http://shop.test/cart.html"],
  ["cart/items", "http://shop.test/cart/items"],
  ["?page=2", "http://shop.test/list?page=2"],
  ["/go?to=https://example.com", "http://shop.test/go?to=https://example.com"],
  ["javascript:alert(1)", undefined],
  ["ftp://example.com/", undefined],
  ["https://", undefined],
  ["", undefined],
])("%j typed over http://shop.test/list is %s", (typed, expected) => {
  expect(typedUrl(typed, "http://shop.test/list?page=1")).toBe(expected);
});

test("a path means nothing without a site", () => {
  expect(typedUrl("/cart")).toBeUndefined();
});
