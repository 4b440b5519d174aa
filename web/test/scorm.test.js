// A lesson shared as a SCORM package, in a course system played by scorm-again.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { button, download, launch, open, openFile, serve, until } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const steps = [
  { text: "Look.", setup: "at=1", ask: { text: "How many inputs?", choices: ["One", "Two"], right: 2 } },
  { text: "Look again.", setup: "at=2", ask: { text: "How many outputs?", number: 1, within: 0.1 } },
];

/** Shares a teacher's lesson as a package, and returns the folder that it unpacks to. */
async function unpackedLesson() {
  const page = await open(browser, "autoplay=false");
  await openFile(page, "mine.json", JSON.stringify({ format: "xorscope-lesson", version: 2, name: "mine", title: "Mine", steps }));
  await page.locator("#lesson-text").waitFor();
  await button(page, "Share").click();
  const zip = await download(page, "SCORM package");
  execFileSync("python3", ["-m", "zipfile", "--extract", zip, `${zip}.unpacked`]);
  await page.close();
  return `${zip}.unpacked`;
}

test("a package reports the score, and resumes on another day where the student left", async () => {
  const folder = await unpackedLesson();
  const start = (await readFile(join(folder, "imsmanifest.xml"), "utf8")).match(/<resource .*href="(.+?)"/)?.[1];
  /** @type {any} */
  let record = { core: { student_id: "s1024" } };
  const course = await serve((path) => {
    if (path.startsWith("/package/")) return readFile(join(folder, path.slice("/package/".length)));
    if (path === "/api.js") return readFile(new URL("../node_modules/scorm-again/dist/scorm12.js", import.meta.url));
    return `<!doctype html><script src="api.js"></script>
      <script>var API = new Scorm12API({}); API.loadFromJSON({ cmi: ${JSON.stringify(record)} })</script>
      <iframe src="package/${start}" width="1100" height="680"></iframe>`;
  });
  async function attend() {
    const page = await browser.newPage();
    await page.goto(course);
    const lesson = page.locator("iframe").contentFrame();
    /** @returns {Promise<any>} */
    const stored = () => page.evaluate("JSON.parse(API.renderCMIToJSONString()).cmi");
    await until(async () => (await stored()).core.exit === "suspend", 120);
    return { page, stored, warning: lesson.getByRole("alert"), app: lesson.locator("iframe").contentFrame() };
  }

  const monday = await attend();
  await monday.app.locator("#lesson-choice-2").click();
  await button(monday.app, "Continue").click();
  await monday.app.getByText("Look again.").waitFor();
  const left = await until(async () => (await monday.stored()).suspend_data.startsWith("2.") && monday.stored());
  assert.deepEqual([left.core.score.raw, left.core.lesson_status], ["50", "incomplete"]);
  assert.equal(await monday.warning.textContent(), "");
  await monday.page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
  await until(() => monday.page.evaluate("API.isTerminated()"));
  await monday.page.close();

  record = { suspend_data: left.suspend_data, core: { student_id: "s1024", entry: "resume", lesson_status: "incomplete" } };
  const friday = await attend();
  assert.equal((await friday.stored()).core.score.raw, "50");
  await friday.app.locator("#lesson-number").fill("1,0");
  await friday.page.keyboard.press("Enter");
  await until(async () => (await friday.stored()).core.score.raw === "100");
  await button(friday.app, "Finish").click();
  await friday.app.locator("#hand-in-finish").click();
  await until(async () => (await friday.stored()).core.lesson_status === "completed", 20);
  await friday.page.close();
});
