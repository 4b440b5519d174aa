// What axe-core can check, and what a screen reader is given.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { button, ended, launch, open, state, until } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/** @param {import("./harness.js").Page} page @param {string} where */
async function noViolations(page, where) {
  await page.waitForTimeout(700);
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const results = await page.evaluate("axe.run()");
  assert.ok(results.passes.length > 5);
  assert.deepEqual(results.violations.map((v) => `${where}: ${v.id} at ${v.nodes.map((node) => node.target)}`), []);
}

for (const viewport of [{ width: 1280, height: 720 }, { width: 360, height: 688 }]) {
  test(`axe-core finds nothing in any view, ${viewport.width} wide`, async () => {
    const page = await open(browser, "at=5", { viewport });
    const views = ["table", "error", "gradients", "weights", "step", "hidden", "landscape", "race", "seeds"];
    const links = [
      ...views.map((view) => `hidden=3&at=5&view=${view}`), "preset=anneal&at=1&view=step", "preset=genetic&at=2&view=step",
      "lesson=and-xor", "embed=true&at=1", "rate=oops", "preset=digits&at=1", "preset=iris&at=1&view=table", "preset=wave&at=1",
      "at=1&surface=3d&zoom=1.5", "data=moons&at=1&lock=rate",
    ];
    for (const link of links) {
      await page.evaluate((link) => (location.hash = link), link);
      if (link.endsWith("seeds")) await button(page, "Start").click().then(() => page.locator("#wall").waitFor());
      await noViolations(page, link);
    }
    await page.close();
  });

  test(`axe-core finds nothing in Settings, the gallery or any dialog, ${viewport.width} wide`, async () => {
    const page = await open(browser, "data=moons&at=1", { viewport });
    for (const name of ["Edit points", "Settings", "More options", "Export code…", "Close", "Share", "Close",
      "Write a lesson…", "Close", "Try a row…", "Close", "Lessons", "Type in points…", "Close"]) {
      await button(page, name).last().click();
      await noViolations(page, name);
    }
    await page.setInputFiles("#picker", { name: "t.csv", mimeType: "text/csv", buffer: Buffer.from("a,b,c,d\n1,2,3,x\n4,6,5,y\n7,9,1,x\n") });
    await button(page, "Use these columns").waitFor();
    await noViolations(page, "a table's columns");
    await page.close();
  });
}

test("a screen reader gets the table, the weights, the surface and the status", async () => {
  const page = await open(browser, "speed=max");
  await ended(page);
  await page.getByRole("status").filter({ hasText: "Solved. Epoch 20,000 · RMS error 0.012 · 4 of 4 right" }).waitFor({ state: "attached" });
  const heard = await page.locator("main").ariaSnapshot();
  assert.match(heard, /Inputs 0 and 1: target 1, output 0\.989, right/);
  assert.match(heard, /textbox "h₂ → output": −11\.0/);
  assert.match(heard, /class 1 at the top left, .*centre, .*bottom right; class 0 at the top right, bottom left/);
  await page.close();
});

test("with reduced motion it starts paused", async () => {
  const page = await open(browser, "", { reducedMotion: "reduce" });
  assert.deepEqual([(await state(page)).playing, (await state(page)).run.epochs], [false, 0]);
  await button(page, "Play").click();
  await until(async () => (await state(page)).run.epochs > 0);
  await page.close();
});
