// A fault in the program must not cost the user their setup.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, launch, pageURL, sandboxed, state } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/** Runs in the page. Go panics when a call to the browser throws, and opening the settings makes this one. */
function breakTheBrowser() {
  const { createElement } = Document.prototype;
  document.createElement = (/** @type {string} */ tag) => {
    if (tag === "section") throw new Error("broken on purpose");
    return createElement.call(document, tag);
  };
}

test("after a crash the page says so, and its link restores the setup", async () => {
  const page = await browser.newPage();
  await page.goto(`${pageURL}#hidden=3&autoplay=false`);
  await button(page, "New weights").click({ timeout: 60_000 });
  await page.evaluate(breakTheBrowser);
  await button(page, "Settings").click();
  await page.getByText("xorscope has stopped because of a fault.").waitFor();
  await page.getByRole("link", { name: "Restore the setup" }).click();
  await button(page, "Play").waitFor({ timeout: 60_000 });
  assert.equal((await state(page)).run.setup, "hidden=3&seed=2&at=0");
  await page.close();
});

test("in a sandbox, it restores the reader's own data too", async () => {
  const { page, frame } = await sandboxed(browser, "speed=max");
  await button(frame, "Settings").waitFor({ timeout: 60_000 });
  await frame.locator("#picker").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from("1,2,a\n2,1,a\n8,9,b\n9,7,b\n9,9,b\n") });
  await frame.locator("#status").getByText("5 of 5 right").waitFor();
  await frame.locator("body").evaluate(breakTheBrowser);
  await button(frame, "Settings").click();
  await frame.getByRole("link", { name: "Restore the setup" }).click();
  await frame.getByRole("button", { name: "Settings" }).waitFor({ timeout: 60_000 });
  await frame.locator("#status").getByText("5 of 5 right").waitFor();
  assert.equal(await frame.locator("body").evaluate(() => window.name), "");
  await page.close();
});
