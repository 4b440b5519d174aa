// The controls, by mouse, keyboard and touch, and the address that follows them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { boxOf, button, ended, launch, open, state, train, until } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/** @typedef {import("./harness.js").Page} Page */
/** @param {Page} page @param {string} name @param {string} text */
async function enter(page, name, text) {
  const field = page.getByRole("textbox", { name, exact: true });
  await field.fill(text);
  await field.press("Enter");
}
/** @param {Page} page @param {string} expected */
const fragmentBecomes = (page, expected) => until(() => new URL(page.url()).hash === `#${expected}`, 10);

test("Step, Reset and New weights", async () => {
  const page = await open(browser, "hidden=3&autoplay=false");
  const start = (await state(page)).run.weights;
  await button(page, "Step").click();
  await button(page, "Step").click();
  assert.deepEqual((await state(page)).run.weights, train("hidden=3&at=2").weights);
  await button(page, "Reset").click();
  assert.deepEqual((await state(page)).run.weights, start);
  await button(page, "New weights").click();
  assert.notDeepEqual((await state(page)).run.weights, start);
  await fragmentBecomes(page, "hidden=3&seed=2&autoplay=false");
  await page.close();
});

test("changes in mid-run keep the weights, and the address replays them", async () => {
  const page = await open(browser, "at=300");
  const before = (await state(page)).run.weights;
  await button(page, "Settings").click();
  await enter(page, "Rate", "0.25");
  await button(page, "Step").click();
  const stepped = (await state(page)).run.weights;
  assert.notDeepEqual(stepped, before);
  await page.getByRole("combobox", { name: "Method" }).selectOption({ label: "Adam" });
  assert.deepEqual((await state(page)).run.weights, stepped);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await button(page, "Play").click();
  const run = await ended(page);
  await fragmentBecomes(page, "preset=backprop&edits=300:rate=0.25;301:trainer=adam&speed=max");
  assert.deepEqual(run, train(page.url()));
  await page.close();
});

test("editing the address takes effect, and a bad one keeps the run", async () => {
  const page = await open(browser, "at=5");
  await page.evaluate(() => (location.hash = "hidden=4&at=9"));
  await until(async () => (await state(page)).run.setup === "hidden=4&at=9");
  const { run } = await state(page);
  for (const [fragment, message] of [["activation=<b>", /activation cannot be "<b>"; it takes sigmoid, tanh/], ["hiden=3", /"hiden" is not a setup key; did you mean hidden/]]) {
    await page.evaluate((fragment) => (location.hash = String(fragment)), fragment);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
    assert.deepEqual((await state(page)).run, run);
  }
  await button(page, "Settings").click();
  await enter(page, "Hidden units", "129");
  await page.getByRole("alert").filter({ hasText: /hidden cannot be "129".*from 1 to 128/ }).waitFor();
  assert.deepEqual((await state(page)).run, run);
  await page.close();
});

test("the keyboard alone reaches and works the controls", async () => {
  const page = await open(browser, "autoplay=false");
  const focused = () => page.evaluate(() => document.activeElement?.id);
  for (const id of ["key-preset", "gallery", "play", "step"]) {
    await page.keyboard.press("Tab");
    assert.equal(await focused(), id);
  }
  await page.keyboard.press("Enter");
  await page.keyboard.press("s");
  assert.equal((await state(page)).run.epochs, 2);
  await page.keyboard.press("r");
  assert.equal((await state(page)).run.epochs, 0);
  let stops = 0;
  while ((await focused()) && ++stops < 80) await page.keyboard.press("Tab");
  assert.ok(stops > 10 && stops < 80, `Tab left the app after ${stops} stops`);
  await page.close();
});

test("Space pauses after a click, and presses a button that Tab reached, on any keyboard layout", async () => {
  const page = await open(browser, "autoplay=false&speed=0.001");
  await button(page, "Step").click();
  await page.keyboard.press("Space");
  const { playing, run } = await state(page);
  assert.deepEqual([playing, run.epochs], [true, 1]);
  await page.keyboard.press("Tab");
  await page.locator("#reset:focus").waitFor();
  await page.keyboard.press("Space");
  assert.equal((await state(page)).run.epochs, 0);
  await page.locator(":focus").dispatchEvent("keydown", { key: "ы", code: "KeyS" });
  assert.equal((await state(page)).run.epochs, 1);
  await page.close();
});

test("a phone works by touch", async () => {
  const page = await open(browser, "autoplay=false", { viewport: { width: 360, height: 688 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  await button(page, "Step").tap();
  assert.equal((await state(page)).run.epochs, 1);
  await page.locator("#surface").tap();
  await page.getByText(/^\(0\.5, 0\.5\) → 0\.\d+$/).waitFor({ state: "attached" });
  await page.getByRole("textbox", { name: "x₁ → h₁" }).tap();
  const size = await page.locator(":focus").evaluate((field) => parseFloat(getComputedStyle(field).fontSize));
  assert.ok(size >= 16, "Safari zooms the page for a field with smaller text");
  await page.keyboard.type("2\n");
  assert.equal((await state(page)).run.weights[0], 2);
  await button(page, "Settings").tap();
  await button(page, "More options").tap();
  await enter(page, "Epoch limit", "50");
  await button(page, "Play").tap();
  assert.equal((await ended(page)).epochs, 50);
  await page.close();
});

test("weights are typed, tabbed through, dragged and undone", async () => {
  const page = await open(browser, "activation=relu&output=linear&init=zero&autoplay=false");
  await page.getByRole("textbox", { name: "x₁ → h₁" }).click();
  for (const weight of [1, 1, 0, 1, 1, -1, 1, -2, 0]) {
    await page.keyboard.type(String(weight));
    await page.keyboard.press("Tab");
  }
  const byHand = (await state(page)).run;
  assert.deepEqual(byHand.outputs, [[0], [1], [1], [0]]);

  const pill = await boxOf(page.getByRole("textbox", { name: "h₁ → output" }));
  await page.mouse.move(pill.x + 20, pill.y + 10);
  await page.mouse.down();
  await page.mouse.move(pill.x + 70, pill.y + 10, { steps: 5 });
  await page.mouse.up();
  const dragged = (await state(page)).run.weights;
  assert.equal(dragged[6], 1.5);
  await button(page, "Undo").click();
  assert.deepEqual((await state(page)).run.weights, byHand.weights);
  await page.keyboard.press("Control+Shift+Z");
  assert.deepEqual((await state(page)).run.weights, dragged);
  await page.close();
});

test("a focused weight stays current, and a large network's weights are reached by keyboard", async () => {
  const page = await open(browser, "data=circle&hidden=12,12&target=0");
  await page.locator("#network").press("Enter");
  await page.getByRole("textbox", { name: "x₁ → h1.1" }).waitFor();
  const shown = () => page.locator(":focus").inputValue();
  const first = await shown();
  await until(async () => (await shown()) !== first);
  await page.evaluate(() => postMessage({ xorscope: "pause" }, "*"));
  await until(async () => !(await state(page)).playing);
  for (const weight of [3, 4, 5, 6]) {
    await page.keyboard.type(String(weight));
    await page.keyboard.press("Tab");
  }
  assert.deepEqual((await state(page)).run.weights.slice(0, 4), [3, 4, 5, 6]);
  await page.close();
});

test("layers, points and targets are edited on the pictures", async () => {
  const page = await open(browser, "autoplay=false");
  await button(page, "Add a unit to layer 1").click();
  await button(page, "Add a hidden layer").click();
  await button(page, "Remove a unit from layer 2").click();
  await button(page, "Step").click();
  await button(page, "Flip the target of 1, 1").click();

  await button(page, "Edit points").click();
  await button(page, "Add points of class 1").click();
  const surface = await boxOf(page.locator("#surface"));
  /** @param {number} x @param {number} y @returns {[number, number]} */
  const at = (x, y) => [surface.x + (surface.width * (x + 0.11)) / 1.22, surface.y + (surface.height * (1.11 - y)) / 1.22];
  await page.mouse.click(...at(0.5, 0.5));
  await page.mouse.down();
  await page.mouse.move(...at(0.25, 0.75), { steps: 4 });
  await page.mouse.up();
  await button(page, "Remove points").click();
  await page.mouse.click(...at(0, 0));
  const { run } = await state(page);
  assert.equal(run.setup, "preset=backprop&hidden=3,2&edits=1:label=3,1;1:add=0.5,0.5,1;1:move=4,0.25,0.75;1:remove=0&at=1");
  assert.equal(run.points, 4);
  await page.close();
});

test("choosing the spiral and pressing Play learns it", async () => {
  const page = await open(browser, "autoplay=false&speed=max");
  await button(page, "Settings").click();
  await page.getByRole("combobox", { name: "Problem" }).selectOption({ label: "Spiral" });
  await button(page, "Play").click();
  const run = await ended(page);
  assert.equal(run.status, "solved");
  assert.ok(run.testAccuracy > 0.95);
  await page.close();
});
