// Passes a lesson's progress between the app in the frame and a course system's SCORM 1.2 API.

/**
 * @typedef {object} API
 * @property {(empty: "") => string} LMSInitialize
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 */

/** @typedef {{score: number, outOf: number, finished: boolean, progress: string}} Standing */

/**
 * Looks in a window and those around it, and then in the window that opened them.
 * @param {Window | null} start
 * @returns {API | undefined}
 */
function findAPI(start) {
  for (let place = start; place; place = place.parent === place ? place.opener : place.parent) {
    try {
      const api = Reflect.get(place, "API");
      if (api) return api;
    } catch {
      // A window of another site cannot be read.
    }
  }
}

const api = findAPI(window);
/** @param {string | undefined} answer */
const succeeded = (answer) => String(answer) === "true";
const connected = succeeded(api?.LMSInitialize(""));
/** @param {string} name */
const read = (name) => (connected && api?.LMSGetValue(name)) || "";

let progress = read("cmi.suspend_data");
/** @type {Standing | undefined} */
let standing;
let resumed = false;

/** @param {Standing} standing */
function report({ score, outOf, finished, progress }) {
  const completed = finished || ["completed", "passed", "failed"].includes(read("cmi.core.lesson_status"));
  const values = {
    ...(outOf > 0 && {
      "cmi.core.score.min": 0, "cmi.core.score.max": 100, "cmi.core.score.raw": Number(((100 * score) / outOf).toFixed(2)),
    }),
    "cmi.core.lesson_status": completed ? "completed" : "incomplete",
    "cmi.core.session_time": new Date(performance.now()).toISOString().slice(11, 19),
    "cmi.core.exit": "suspend",
    "cmi.suspend_data": progress,
  };
  const answers = connected ? Object.entries(values).map(([name, value]) => api?.LMSSetValue(name, String(value))) : [];
  const kept = connected && succeeded(api?.LMSCommit("")) && answers.every(succeeded);
  /** @type {HTMLElement} */ (document.querySelector("p")).textContent =
    kept ? "" : "The course system has not taken your progress. Use Hand in to keep your work.";
}

addEventListener("message", ({ source, data }) => {
  if (source !== frames[0]) return;
  if (data.xorscope === "ready") {
    // What the app says before it has resumed must not replace what is stored. The answer to get marks that point.
    resumed = false;
    frames[0].postMessage({ xorscope: "resume", progress, student: read("cmi.core.student_id") }, "*");
    frames[0].postMessage({ xorscope: "get" }, "*");
  }
  if (data.xorscope === "lesson") standing = data;
  if (data.xorscope === "state") resumed = true;
  if (resumed && standing && ["lesson", "state"].includes(data.xorscope)) {
    progress = standing.progress;
    report(standing);
  }
});

addEventListener("pagehide", () => connected && api?.LMSFinish(""));
