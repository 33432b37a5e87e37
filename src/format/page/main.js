// Reads the data that the judge wrote, and shows the parts of the page that it calls for.

/** @typedef {"good" | "bad" | "warning" | "faint"} Tone */
/** @typedef {{ prose: string, command: string | null }} Sentence */
/** @typedef {{ title: string, tone: Tone, summary: Sentence, findings: Sentence[], notes: Sentence[] }} Heading */
/** @typedef {"failed" | "wrong-case" | "invalid" | "skipped" | "passed"} Status */
/** @typedef {Partial<Record<Status, number>>} Counts */
/** @typedef {{ name: string, counts: Counts }} Topic */
/** @typedef {{ place: string, first: number, line: number, lines: string[] }} Excerpt Lines of the class, from `first`. */
/** @typedef {{ n: number, ns_per_move: number }} Point */
/** @typedef {[string, number][]} Runs Each value with how often it repeats. */
/** @typedef {{ step: number, squares: number[], why: string | null }} Fault With the squares to shade, and why. */
/**
 * @typedef {object} Replay
 * @property {string | null} description
 * @property {number} n
 * @property {string} moves
 * @property {Runs} expected
 * @property {Runs} rules
 * @property {Runs} got
 * @property {Runs} faults For each step that is shown: "", "answer", "case" or "answer case".
 * @property {number} played How many of those steps the solution reached.
 * @property {number} opensAt
 * @property {Fault | null} wrongMove The solution's first.
 * @property {Fault | null} wrongExpectation The case's first.
 * @property {string | null} cause
 * @property {string | null} prints
 * @property {number | null} printsUpTo
 * @property {string | null} crash
 * @property {Excerpt | null} source
 * @property {string | null} rerun
 * @property {string | null} doubt Why the case may not fail by itself.
 * @property {string | null} wholeRun
 */
/**
 * @typedef {object} Case
 * @property {string} id What the address calls it.
 * @property {string} path
 * @property {boolean} isMarkedBuiltIn
 * @property {boolean} isCase Otherwise it is a problem in finding cases, such as an empty folder.
 * @property {number | null} line
 * @property {string | null} name
 * @property {string} verdict
 * @property {Status} status
 * @property {boolean} areBothWrong The solution, and what the case expects.
 * @property {number | null} n
 * @property {string} topic
 * @property {Sentence} message
 * @property {Replay | null} replay
 */
/**
 * @typedef {object} Data
 * @property {number} [n] only on the page of the game
 * @property {Heading} [heading]
 * @property {string | null} [compileError]
 * @property {Excerpt | null} [source]
 * @property {Counts} [counts]
 * @property {Point[]} [points]
 * @property {Topic[]} [topics]
 * @property {Case[]} [cases]
 * @property {number | null} [opensOn]
 */

/** @param {Heading} heading */
function showHeading({ title, tone, summary, findings, notes }) {
  document.title = `${title} · ttt-judge`;
  setText("title", title);
  byId("title").className = tone;
  setSentence("summary", summary);
  byId("findings").append(...findings.map((each) => make("li", "", ...withCode(each))));
  byId("notes").append(...notes.map((each) => make("li", "", ...withCode(each))));
  byId("report").hidden = false;
}

/** @param {Data} data */
function start({ n = 3, heading, compileError, source, points = [], counts = {}, topics = [], cases = [], opensOn }) {
  byId("as-text").remove();
  if (!heading) {
    byId("game").hidden = false;
    return new GameView(n).show();
  }
  showHeading(heading);
  setText("compile-error", compileError, "compile-part");
  showExcerpt("compile-source", source);
  if (points.length > 1) showCurve(points);
  if (cases.length > 0) new ReportView(cases, topics, counts, cases[opensOn ?? -1]).open();
}

start(JSON.parse(byId("data").textContent ?? "{}"));
