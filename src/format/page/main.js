// Reads the data that the judge wrote, and shows the parts of the page that it calls for.

/** @typedef {"good" | "bad" | "warning" | "faint"} Tone */
/** @typedef {{ title: string, tone: Tone, summary: string, findings: string[], notes: string[] }} Heading */
/** @typedef {{ name: string, passed: number, failed: number, total: number, score: string, tone: Tone }} Topic */
/** @typedef {{ n: number, ns_per_move: number }} Point */
/** @typedef {[string, number][]} Runs Each value with how often it repeats. */
/**
 * @typedef {object} Replay
 * @property {string | null} description
 * @property {number} n
 * @property {string} moves
 * @property {Runs} expected
 * @property {Runs} rules
 * @property {Runs} got
 * @property {Runs} faults For each step that was played: "", "answer", "case" or "answer case".
 * @property {number} opensAt
 * @property {boolean} hasWrongMove
 * @property {boolean} isCaseWrong
 * @property {{ squares: number[], label: string } | null} lines
 * @property {string | null} cause
 * @property {string | null} prints
 * @property {number | null} printsUpTo
 * @property {string | null} crash
 * @property {string | null} rerun
 */
/**
 * @typedef {object} Case
 * @property {string} path
 * @property {number | null} line
 * @property {string | null} name
 * @property {string} verdict
 * @property {Tone} tone
 * @property {number} topic
 * @property {string} message
 * @property {Replay | null} replay
 */
/**
 * @typedef {object} Data
 * @property {number} [n] only on the page of the game
 * @property {Heading} [heading]
 * @property {string | null} [compileError]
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
  byId("findings").append(...findings.map((text) => make("li", "", ...withCode(text))));
  byId("notes").append(...notes.map((text) => make("li", "", ...withCode(text))));
  byId("report").hidden = false;
}

/**
 * @param {Case[]} cases
 * @param {Topic[]} topics
 * @param {number} opensOn
 */
function showCases(cases, topics, opensOn) {
  const gameView = new GameView(3);
  const caseView = new CaseView((game) => {
    gameView.openVariation(game);
    goToPlace({ view: "game" });
    showPlace();
    byId("to-report").focus({ preventScroll: true });
  });
  const caseList = new CaseList(cases, topics, opensOn, caseView);

  function showPlace() {
    const place = readPlace();
    const isGame = place.view === "game";
    byId("report").hidden = isGame;
    byId("game").hidden = !isGame;
    scrollTo(0, 0);
    if (isGame) return gameView.show();
    caseList.show(place);
    caseView.revealMove();
  }

  byId("to-report").hidden = false;
  onClick("to-report", () => {
    goToPlace({ view: "" });
    showPlace();
    byId("variations").focus({ preventScroll: true });
  });
  history.scrollRestoration = "manual";
  addEventListener("popstate", showPlace);
  showPlace();
}

/** @param {Data} data */
function start({ n = 3, heading, compileError, points = [], topics = [], cases = [], opensOn }) {
  byId("as-text").remove();
  if (!heading) {
    byId("game").hidden = false;
    return new GameView(n).show();
  }
  showHeading(heading);
  setText("compile-error", compileError);
  if (points.length > 1) showCurve(points);
  if (typeof opensOn === "number") showCases(cases, topics, opensOn);
}

start(JSON.parse(byId("data").textContent ?? "{}"));
