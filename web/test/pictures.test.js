// The pad for digits, by touch.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { boxOf, launch, open } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * Moves a finger over a control, through places given as shares of its width and height.
 * @param {import("./harness.js").Page} page @param {string} id @param {[number, number][]} path
 */
async function swipe(page, id, path) {
  const box = await boxOf(page.locator(`#${id}`));
  const touch = await page.context().newCDPSession(page);
  for (const [i, [x, y]] of path.entries()) {
    const touchPoints = [{ x: box.x + x * box.width, y: box.y + y * box.height }];
    await touch.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a digit drawn by finger is read", async () => {
  const page = await open(browser, "preset=digits&at=8", phone);
  await page.getByText("reads the picture as").waitFor({ state: "attached" });
  await swipe(page, "pad", [[0.2, 0.1], [0.6, 0.1], [0.5, 0.4], [0.4, 0.7]]);
  await swipe(page, "pad", [[0.3, 0.4], [0.5, 0.4], [0.65, 0.4]]);
  await page.getByText("reads the picture as 7.").waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.close();
});
