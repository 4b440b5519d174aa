// Text in any script, and text made larger.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { boxOf, button, download, launch, open, openFile, until } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("names in any script are drawn, and kept in the PNG and the SVG", async () => {
  // A font that lacked these would draw the same boxes for both names.
  /** @type {Buffer[]} */
  const pictures = [];
  for (const name of ["長さ", "重み"]) {
    const page = await open(browser, "speed=0.001");
    await openFile(page, "t.csv", `${name},عرض,kind\n1,2,a\n2,1,a\n8,9,b\n9,7,b\n9,9,b\n`);
    await page.getByRole("alert").filter({ hasText: "5 points" }).waitFor();
    await button(page, "Share").click();
    pictures.push(PNG.sync.read(await readFile(await download(page, "PNG"))).data);
    assert.match(await readFile(await download(page, "SVG"), "utf8"), new RegExp(`>${name}[^<]*</text>`));
    await page.close();
  }
  const differing = pictures[0].filter((value, i) => value !== pictures[1][i]).length;
  assert.ok(differing > 300 && differing < 30_000, `${differing} bytes differ`);
});

test("Z enlarges the controls, and F fills the screen with them", async () => {
  const page = await open(browser, "at=3");
  const { height } = await boxOf(button(page, "Step"));
  await page.keyboard.press("z");
  await page.keyboard.press("z");
  await until(() => page.url().includes("zoom=1.5"));
  await until(async () => (await boxOf(button(page, "Step"))).height === 1.5 * height);
  await page.keyboard.press("f");
  await until(() => page.evaluate(() => document.fullscreenElement === document.documentElement));
  await button(page, "Step").click();
  await page.locator("#status").getByText("Epoch 4").waitFor();
  await page.close();
});
