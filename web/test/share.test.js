// Links, embeds, single files and pictures, and lessons that travel in them.
import assert from "node:assert/strict";
import { copyFile, readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { button, command, download, ended, launch, open, serve, serveApp, state, until } from "./harness.js";

const browser = await launch();
after(() => browser.close());

test("the link and the embed open this moment, as the teacher chose", async () => {
  const page = await open(browser, "hidden=3&at=40");
  await button(page, "Step").click();
  const { run } = await state(page);
  await button(page, "Share").click();
  await page.getByRole("combobox", { name: "Opens" }).selectOption("At epoch 41");
  await page.getByRole("checkbox", { name: "Lock trainer" }).click();
  await page.getByRole("checkbox", { name: "Hide play buttons" }).click();
  const link = page.getByRole("textbox", { name: "Link" });
  await until(async () => (await link.inputValue()).includes("hide="));
  const reader = await open(browser, new URL(await link.inputValue()).hash.slice(1));
  assert.deepEqual((await state(reader)).run, run);
  assert.equal(await button(reader, "Play").count(), 0);
  await button(reader, "Settings").click();
  assert.ok(await reader.getByRole("textbox", { name: "Rate" }).isDisabled());
  await reader.close();

  const address = await serveApp();
  await page.getByRole("textbox", { name: "Page address" }).fill(address);
  await page.keyboard.press("Enter");
  await until(async () => (await link.inputValue()).startsWith(address));
  const snippet = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
  await page.goto(await serve(() => snippet));
  await page.getByTitle(/xorscope: a neural network learns XOR/).contentFrame().locator("#status").getByText("Epoch 41").waitFor({ timeout: 60_000 });
  await page.close();
});

const hostile = "</script><img src=x>";

/** Opens a file in the app, shares it as a single file, and opens that offline. @param {string} text */
async function asSingleFile(text) {
  const page = await open(browser, "autoplay=false&speed=max");
  await page.locator("#picker").setInputFiles({ name: "mine", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByRole("alert").waitFor();
  await button(page, "Share").click();
  const file = await download(page, "Single file");
  const reader = await browser.newPage({ offline: true });
  await copyFile(file, `${file}.html`);
  await reader.goto(pathToFileURL(`${file}.html`).href);
  await button(reader, "Play").click({ timeout: 60_000 });
  assert.equal(await reader.locator("img").count(), 0);
  await page.close();
  return reader;
}

test("a single file carries the teacher's data, offline", async () => {
  const reader = await asSingleFile(`a,b,c\n1,2,${hostile}\n2,1,${hostile}\n8,9,y\n9,7,y\n9,9,y\n`);
  await reader.locator("#status").getByText(/^Solved .* 5 of 5 right/).waitFor();
  assert.ok((await reader.locator("#surface").getAttribute("aria-label"))?.includes(hostile));
  await reader.close();
});

test("a single file carries the teacher's lesson, offline", async () => {
  const step = { text: hostile, setup: "data=and&speed=max&autoplay=false", goal: { text: "Solve it.", status: "solved" }, answer: "Done." };
  const reader = await asSingleFile(JSON.stringify({ format: "xorscope-lesson", version: 1, name: "mine", title: "Mine", steps: [step] }));
  await reader.getByText("Goal met: Solve it.").waitFor();
  assert.equal(await reader.locator("#lesson-text").textContent(), hostile);
  await reader.close();
});

test("it exports PNG, SVG and an animated GIF of the run", async () => {
  const page = await open(browser, "speed=max");
  await ended(page);
  await button(page, "Share").click();
  const png = PNG.sync.read(await readFile(await download(page, "PNG")));
  assert.deepEqual([png.width, png.height], [2400, 1320]);
  assert.match(await readFile(await download(page, "SVG"), "utf8"), /^<svg .*>0\.989<\/text>/s);

  // The browser's own decoder reads the surface's top left corner in the first and last frames.
  const gif = [...(await readFile(await download(page, "GIF")))];
  await page.goto(await serve(() => "<canvas width=800 height=400></canvas>"));
  const { count, leans } = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await decoder.tracks.ready;
    const count = decoder.tracks.selectedTrack?.frameCount ?? 0;
    const context = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
    const leans = [];
    for (const frameIndex of [0, count - 1]) {
      context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      const [red, , blue] = context.getImageData(560, 120, 1, 1).data;
      leans.push(blue - red);
    }
    return { count, leans };
  }, gif);
  assert.equal(count, 36);
  assert.ok(leans[0] < 45 && leans[1] > 70, `blue leads red by ${leans}`);
  await page.close();
});

test("a lesson opens from its link, and moves from step to step", async () => {
  const page = await open(browser, "lesson=and-xor");
  const first = await page.locator("#lesson-text").textContent();
  await button(page, "Continue").click();
  await until(async () => (await page.locator("#lesson-text").textContent()) !== first);
  await until(() => page.url().includes("lesson=and-xor/2"));
  await button(page, "The bias").click();
  await page.getByText(/^Right\./).waitFor();
  await button(page, "Hand in").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ada");
  assert.match(command("grade", "and-xor", await download(page, "Save file")), /^Ada,1,3,0,1,,0,/m);
  await page.close();
});
