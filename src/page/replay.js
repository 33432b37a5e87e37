// One case, and its game move by move.
/* exported CaseView */

/** The moves that are listed around the current one. */
const LISTED_MOVES = 7;

/** @param {[string, number][]} runs */
function expand(runs) {
  return runs.flatMap(([value, times]) => /** @type {string[]} */ (Array(times).fill(value)));
}

/**
 * @param {string} digits three in base 36 for each move
 * @returns {Move[]}
 */
function decodeMoves(digits) {
  const codes = (digits.match(/.../g) ?? []).map((code) => parseInt(code, 36));
  return codes.map((code) => ({ square: (code >> 1) + 1, player: (code & 1) + 1 }));
}

class CaseView {
  #board = new Board(byId("replay-board"));
  #step = 0;
  /** @type {{ replay: Replay, moves: Move[], expected: string[], got: string[] } | null} */
  #shown = null;

  /** @param {(n: number, moves: Move[]) => void} openGame */
  constructor(openGame) {
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {};
    /** @type {[string, string, () => number][]} */
    const controls = [
      ["first", "Home", () => 0],
      ["back", "ArrowLeft", () => this.#step - 1],
      ["forward", "ArrowRight", () => this.#step + 1],
      ["last", "End", () => Infinity],
    ];
    for (const [id, key, step] of controls) onClick(id, (keys[key] = () => this.#goTo(step())));
    document.addEventListener("keydown", (event) => {
      const action = keys[event.key];
      const isTaken = /** @type {Element} */ (event.target).closest("input, select") || event.altKey || event.metaKey;
      if (!action || isTaken || !this.#shown || byId("report").hidden) return;
      event.preventDefault();
      action();
    });
    byId("slider").addEventListener("input", () => this.#goTo(inputById("slider").valueAsNumber));
    onClick("to-wrong", () => this.#goTo(this.#shown?.replay.wrongMove ?? 0));
    onClick("variations", () => this.#shown && openGame(this.#shown.replay.n, this.#shown.moves.slice(0, this.#step)));
    copyOnClick("copy-rerun", "rerun");
  }

  /** @param {Case} shown */
  show({ path, line, verdict, tone, message, replay }) {
    setText("case-verdict", verdict);
    byId("case-verdict").className = `pill ${tone}`;
    setText("case-path", line ? `${path}:${line}` : path);
    setText("case-name", replay?.name);
    setText("case-description", replay?.description);
    setText("case-message", replay ? replay.sentences.join(" ") : (message ?? "The page keeps no game for this."));
    byId("replay").hidden = !replay;
    this.#shown = replay && { replay, moves: decodeMoves(replay.moves), expected: expand(replay.expected), got: expand(replay.got) };
    if (!replay) return;
    setText("crash", replay.crash, "crash-part");
    setText("prints-title", replay.printsUpTo ? `Printed up to move ${replay.printsUpTo}` : "Printed");
    setText("prints", replay.prints, "prints-part");
    setText("rerun", replay.rerun, "rerun-part");
    byId("prints").scrollTop = byId("prints").scrollHeight;
    byId("to-wrong").hidden = !replay.wrongMove;
    this.#goTo(replay.wrongMove ?? Infinity);
  }

  /** @param {number} wanted how many moves have been played */
  #goTo(wanted) {
    if (!this.#shown) return;
    const { replay, moves, expected, got } = this.#shown;
    const step = (this.#step = Math.max(0, Math.min(wanted, moves.length)));
    Object.assign(inputById("slider"), { max: String(moves.length), value: String(step) });
    const lines = step === replay.wrongMove ? replay.lines : null;
    byId("legend").textContent = lines ? `Shaded: ${lines.label}.` : "";
    const answer = step > 0 ? `: expected ${expected[step - 1]}, got ${got[step - 1] ?? "nothing"}` : "";
    setText("step", `n = ${replay.n}, move ${step} of ${moves.length}${answer}`);

    const first = Math.max(0, Math.min(step - (LISTED_MOVES + 1) / 2, moves.length - LISTED_MOVES));
    const game = new Game(replay.n);
    const rows = moves.slice(first, first + LISTED_MOVES).map((move, offset) => {
      const index = first + offset;
      const isWrong = index + 1 === replay.wrongMove || (got[index] ?? expected[index]) !== expected[index];
      const texts = [String(index + 1), `move(${game.call(move).join(", ")})`, expected[index], `${got[index] ?? "–"}${isWrong ? " ✗" : ""}`];
      const row = make("tr", `${isWrong ? "wrong" : ""} ${index + 1 === step ? "current" : ""}`, ...texts.map((text) => make("td", "", text)));
      row.addEventListener("click", () => this.#goTo(index + 1));
      return row;
    });
    byId("moves").replaceChildren(...rows);
    this.#board.draw(replay.n, moves.slice(0, step), lines?.squares ?? []);
  }
}
