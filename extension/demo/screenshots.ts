/** Retakes the README's pictures of the popup, on the demo shop. */

import { launchExtension } from "../tests/support/extension";
import { screenshot, settled } from "../tests/support/popup";
import { SHOP_START, serveShop } from "./shop";

const shop = await serveShop();
const extension = await launchExtension([
  `--host-resolver-rules=MAP shop.example 127.0.0.1:${shop.port}, MAP * ~NOTFOUND`,
  "--screen-info={2560x1800 devicePixelRatio=2}",
]);
try {
  const popup = await extension.openPopup(`http://shop.example${SHOP_START}`);
  await settled(popup);
  await screenshot(popup, "docs/images/popup.png", "light");
  await screenshot(popup, "docs/images/popup-dark.png", "dark");
} finally {
  await extension.close();
  await shop.close();
}
