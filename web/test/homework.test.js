// A teacher writes a lesson and shares it as one file, two students do it, and the command marks them.
import assert from "node:assert/strict";
import { copyFile, mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, command, download, ended, launch, open, state, until } from "./harness.js";

const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "xorscope-homework-"));
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

/** @typedef {import("./harness.js").Page} Page */

/** Types in a field, and leaves it. @param {Page} page @param {string} name @param {string} text */
async function write(page, name, text) {
  const field = page.getByRole("textbox", { name, exact: true });
  await field.fill(text);
  await field.press("Tab");
}

/** @param {Page} page @param {string} name @param {string} option */
const choose = (page, name, option) => page.getByRole("combobox", { name, exact: true }).selectOption(option);

/** Trains with a rate that works. Settings must be open. @param {Page} page */
async function solve(page) {
  await write(page, "Rate", "2");
  await page.locator("#play").click();
  assert.equal((await ended(page)).status, "solved");
}

async function writeLesson() {
  const page = await open(browser, "hidden=4&rate=0.01&epochs=2000&autoplay=false&speed=max");
  await button(page, "Settings").click();
  await button(page, "Write a lesson…").click();
  await write(page, "Title", "The rate");

  await page.locator("#editor-add").click();
  await write(page, "What the student reads", "The rate scales every update.");
  await choose(page, "Answer is", "A choice");
  await write(page, "Question", "Is 0.01 enough here?");
  await choose(page, "Right answer", "No");
  await button(page, "Done").click();

  await button(page, "Add as a step").click();
  await write(page, "What the student reads", "Your network starts from weights of its own.");
  await choose(page, "Answer is", "A number from her run");
  await write(page, "Question", "What is its first weight?");
  await choose(page, "It is", "A weight");
  await button(page, "Done").click();

  await button(page, "Add as a step").click();
  await write(page, "What the student reads", "Now find a better rate.");
  await choose(page, "Goal", "Solve the problem");
  await button(page, "Done").click();
  await solve(page);
  await button(page, "Your lesson…").click();
  await button(page, "Edit step 3").click();
  await button(page, "The run on show solves it").click();
  await page.getByRole("alert").filter({ hasText: "a seed of her own" }).waitFor();
  await button(page, "All steps").click();

  await copyFile(await download(page, "Save file"), join(folder, "lesson.json"));
  await button(page, "Try as a student").click();
  await button(page, "Share").click();
  await copyFile(await download(page, "Single file"), join(folder, "lesson.html"));
  await page.close();
}

/** @param {string} name @param {string} choice @returns {Promise<string[]>} the seeds in her hand-in */
async function doLesson(name, choice) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL(join(folder, "lesson.html")).href);
  await page.locator("#splash").waitFor({ state: "hidden", timeout: 60_000 });
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Begin").click();
  await button(page, choice).click();
  await button(page, "Continue").click();

  const answer = page.getByRole("textbox", { name: "Your answer" });
  await answer.waitFor();
  await answer.fill((await state(page)).run.weights[0].toFixed(4).replace(".", ","));
  await answer.press("Enter");
  await button(page, "Continue").click();

  await button(page, "Settings").click();
  await solve(page);
  await until(async () => /Goal met/.test(await page.locator("#controls").innerText()));
  await button(page, "Hand in").click();
  const path = join(folder, "work", `${name}.json`);
  await copyFile(await download(page, "Save file"), path);
  await page.close();
  return (await readFile(path, "utf8")).match(/seed=\d+/g) ?? [];
}

test("a lesson is written in the app, shared as one file, done by two students and marked", async () => {
  await mkdir(join(folder, "work"));
  await writeLesson();
  const seeds = [...await doLesson("s1", "No"), ...await doLesson("s2", "Yes")];
  assert.equal(new Set(seeds).size, 4, `each student has her own seed at two steps: ${seeds}`);
  const rows = command("grade", join(folder, "lesson.json"), join(folder, "work")).trim().split("\n");
  assert.deepEqual(rows.slice(1).map((row) => row.split(",", 6).join()), ["s1,3,3,1,1,1", "s2,2,3,0,1,1"]);
});
