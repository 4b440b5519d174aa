// Tables, Playground links, saved runs and exported code.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { button, download, ended, launch, open, state, train, until } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/** @typedef {import("./harness.js").Page} Page */
/** @param {Page} page @param {RegExp} text */
const told = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();

/** @param {Page} page @param {"paste" | "drop"} kind @param {string} text */
const transfer = (page, kind, text) => page.evaluate(([kind, text]) => {
  const data = new DataTransfer();
  if (kind === "paste") data.setData("text/plain", text);
  else data.items.add(new File([text], "dropped.csv"));
  const event = kind === "paste" ? new ClipboardEvent(kind, { clipboardData: data, bubbles: true }) : new DragEvent(kind, { dataTransfer: data, bubbles: true });
  document.body.dispatchEvent(event);
}, [kind, text]);

const kinds = ["<b>oak</b>", "elm", "ash"];
const trees = Array.from({ length: 60 }, (_, i) => [i + 1, 10 * (i % 3) + (i % 7), 100 + (i % 5), kinds[i % 3]]);
const table = ["id,girth,height,kind", ...trees, "61,NA,101,elm"].join("\n");

test("three pasted columns just work, and a bad table keeps the run", async () => {
  const page = await open(browser, "at=3");
  const before = await state(page);
  await transfer(page, "drop", "x,y,label\n1,2,a\n3,oops,b\n5,6,a\n");
  await told(page, /dropped\.csv: .*line 3/i);
  assert.deepEqual(await state(page), before);
  await transfer(page, "paste", trees.map((row) => row.slice(1).join("\t")).join("\r\n"));
  await told(page, /guessed "column 3" from .* 60 points, 2 inputs, 3 classes/);
  await page.close();
});

test("a wider table is previewed, learned, saved, opened again and exported", async () => {
  const page = await open(browser, "speed=max");
  await button(page, "Settings").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file…").click()]);
  await chooser.setFiles({ name: "trees.csv", mimeType: "text/csv", buffer: Buffer.from(table) });
  const role = page.getByRole("combobox", { name: "Role of height" });
  await role.selectOption("Unused");
  await told(page, /1 input/);
  await role.selectOption("Input");
  await button(page, "Use these columns").click();
  await told(page, /60 points, 2 inputs, 3 classes; 1 row skipped/);
  const status = () => page.locator("#status").innerText();
  await until(async () => /^Solved /.test(await status()));
  assert.equal((await state(page)).run, null, "the reader's data must not reach a host");
  assert.equal(await page.locator("#controls b").count(), 0);

  const expected = await status();
  const saved = await download(page, "Save…");
  assert.equal(train(saved).accuracy, 1);
  await button(page, "Export code…").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("JavaScript");
  const source = await readFile(await download(page, "Save file"), "utf8");
  const classify = new Function(`${source.replaceAll(/^export /gm, "")}; return classify;`)();
  assert.deepEqual(trees.map(([, girth, height]) => classify(girth, height)), trees.map((row) => row[3]));

  const other = await open(browser, "autoplay=false");
  await other.locator("#picker").setInputFiles(saved);
  await until(async () => (await other.locator("#status").innerText()) === expected);
  await Promise.all([page.close(), other.close()]);
});

test("a Playground link opens, pasted or as the fragment, and says what it lost", async () => {
  const fragment = "activation=relu&dataset=gauss&learningRate=0.1&networkShape=3,2&cosX=true&seed=0.42182";
  const page = await open(browser, fragment);
  await told(page, /cosX/);
  /** @param {Page} page */
  const setupOf = async (page) => (await state(page)).run.setup.replace(/&at=.*/, "");
  const setup = await setupOf(page);
  assert.match(setup, /data=blobs.*hidden=3,2&activation=relu&output=tanh.*rate=0\.1/);

  const other = await open(browser, "speed=max");
  await ended(other);
  await transfer(other, "paste", `https://playground.tensorflow.org/#${fragment}`);
  assert.equal(await setupOf(other), setup);
  await Promise.all([page.close(), other.close()]);
});
