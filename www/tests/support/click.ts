import type { Page } from "puppeteer-core";

const MAX_MISSES = 10;

interface Aiming {
  aim?: { isHit: boolean; guard: AbortController };
}

/** Runs in the page. Until `target` has had its click, a press anywhere else does nothing. */
function aimAt(target: Element): Element {
  const scope = globalThis as Aiming;
  scope.aim?.guard.abort();
  const aim = { isHit: false, guard: new AbortController() };
  scope.aim = aim;
  const judge = (event: Event): void => {
    if (!event.isTrusted) return;
    const path = event.composedPath();
    if (!path.some((it) => it === target || (it as HTMLLabelElement).control === target)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      aim.isHit = true;
      aim.guard.abort();
    }
  };
  for (const type of ["mousedown", "mouseup", "click"])
    addEventListener(type, judge, { capture: true, signal: aim.guard.signal });
  return target;
}

/** Runs in the page, which is another one if the click was on a link. */
function hasMissed(): boolean {
  const { aim } = globalThis as Aiming;
  aim?.guard.abort();
  return aim?.isHit === false;
}

/**
 * Gives the element exactly one click of the mouse. The driver measures first and presses later, and an
 * answer that comes in between may move, replace or disable the element. It then aims again.
 */
export async function clickOn(page: Page, selector: string): Promise<void> {
  for (let misses = 0; misses < MAX_MISSES; misses++) {
    await page.locator(selector).map(aimAt).click();
    // Only a click that got through can have ended the document.
    if (!(await page.evaluate(hasMissed).catch(() => false))) return;
  }
  throw new Error(`No click reached ${selector}`);
}
