// Reads the data that the judge wrote, and shows the parts of the page that it calls for.

/** @typedef {"good" | "bad" | "warning"} Tone */
/** @typedef {{ title: string, tone: Tone, summary: string, findings: string[], notes: string[] }} Heading */
/** @typedef {{ name: string, passed: number, total: number }} Topic */
/** @typedef {{ n: number, ns_per_move: number }} Point */
/**
 * @typedef {object} Replay
 * @property {string | null} name
 * @property {string | null} description
 * @property {number} n
 * @property {string} moves
 * @property {[string, number][]} expected
 * @property {[string, number][]} got
 * @property {number | null} wrongMove from 1
 * @property {{ squares: number[], label: string } | null} lines
 * @property {string[]} sentences
 * @property {string | null} prints
 * @property {number | null} printsUpTo
 * @property {string | null} crash
 * @property {string | null} rerun
 */
/**
 * @typedef {object} Case
 * @property {string} path
 * @property {number | null} line
 * @property {string} verdict
 * @property {Tone} tone
 * @property {number} topic
 * @property {string | null} message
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
 */

/** @param {"report" | "game"} shown */
function switchTo(shown) {
  for (const id of ["report", "game"]) byId(id).hidden = id !== shown;
  scrollTo(0, 0);
}

/** @param {Heading} heading */
function showHeading({ title, tone, summary, findings, notes }) {
  document.title = `${title} · ttt-judge`;
  setText("title", title);
  byId("title").className = tone;
  setText("summary", summary);
  byId("findings").append(...findings.map((text) => make("li", "", text)));
  byId("notes").append(...notes.map((text) => make("li", "", text)));
}

/** @param {Data} data */
function start({ n = 3, heading, compileError, points = [], topics = [], cases }) {
  const gameView = new GameView();
  switchTo(heading ? "report" : "game");
  if (!heading) return gameView.open(n, []);
  showHeading(heading);
  setText("compile-error", compileError);
  if (points.length > 1) showCurve(points);
  if (!cases || compileError) return;

  byId("to-report").hidden = false;
  onClick("to-report", () => {
    switchTo("report");
    byId("variations").focus();
  });
  const caseView = new CaseView((size, moves) => {
    switchTo("game");
    gameView.open(size, moves);
    byId(moves.length > 0 ? "undo" : "new-game").focus({ preventScroll: true });
  });
  showCases(cases, topics, caseView);
}

start(JSON.parse(byId("data").textContent ?? "{}"));
