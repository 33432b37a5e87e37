// One case, and its game move by move. What is wrong, and whose fault it is, comes with the data.
/* exported CaseView */

/** The rows of the table of moves. */
const LISTED_MOVES = 7;

/** @param {Runs} runs */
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

/**
 * A replay, unpacked. The lists have an item for each step.
 * @typedef {object} Shown
 * @property {string} id
 * @property {Replay} replay
 * @property {Move[]} moves
 * @property {string[]} expected
 * @property {string[]} rules
 * @property {string[]} got
 * @property {string[]} faults
 */

class CaseView {
  #board = new Board(byId("replay-board"));
  #step = 0;
  #firstListed = 0;
  /** @type {Shown | null} */
  #shown = null;

  /** @param {(game: SavedGame) => void} openGame */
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
    for (const [id, key, step] of controls) {
      const action = () => this.#stepTo(step());
      keys[key] = action;
      onClick(id, action);
    }
    document.addEventListener("keydown", (event) => {
      const action = keys[event.key];
      const isTaken = /** @type {Element} */ (event.target).closest("input, select, pre") || event.altKey || event.metaKey;
      if (!action || isTaken || !this.#shown || byId("report").hidden) return;
      event.preventDefault();
      action();
    });
    byId("slider").addEventListener("input", () => this.#stepTo(inputById("slider").valueAsNumber));
    onClick("to-wrong", () => this.#stepTo(this.#shown?.replay.wrongMove?.step ?? 0));
    onClick("to-wrong-expectation", () => this.#stepTo(this.#shown?.replay.wrongExpectation?.step ?? 0));
    onClick("variations", () => {
      const variation = this.variation();
      if (variation) openGame(variation);
    });
    copyOnClick(byId("copy-rerun"), byId("rerun"));
    copyOnClick(byId("copy-whole-run"), byId("whole-run"));
  }

  /**
   * @param {Case | undefined} shown
   * @param {number} [step] By default, the step that the case opens at.
   */
  show(shown, step) {
    byId("case").hidden = !shown;
    this.#shown = null;
    if (!shown) return;
    const { id, verdict, status, areBothWrong, name, message, replay } = shown;
    const blame = status === "wrong-case" ? STATUSES[status].label : areBothWrong && BOTH_AT_FAULT;
    setText("case-verdict", blame ? `${verdict}: ${blame}` : verdict);
    byId("case-verdict").className = `pill ${STATUSES[status].tone}`;
    setText("case-path", placeOf(shown));
    setText("case-name", name);
    setText("case-description", replay?.description);
    setSentence("case-message", message);
    setText("case-cause", replay?.cause);
    showExcerpt("case-source", replay?.source);
    byId("replay").hidden = !replay;
    if (!replay) return;

    const [expected, rules, got, faults] = [replay.expected, replay.rules, replay.got, replay.faults].map(expand);
    this.#shown = { id, replay, moves: decodeMoves(replay.moves), expected, rules, got, faults };
    setText("crash", replay.crash, "crash-part");
    setText("prints-title", replay.printsUpTo ? `Printed up to move ${replay.printsUpTo}` : "Printed");
    setText("prints", replay.prints, "prints-part");
    setText("rerun", replay.rerun, "rerun-part");
    setText("doubt", replay.doubt);
    setText("whole-run", replay.wholeRun, "whole-run-part");
    byId("prints").scrollTop = byId("prints").scrollHeight;
    byId("to-wrong").hidden = !replay.wrongMove;
    byId("to-wrong-expectation").hidden = byId("rules-title").hidden = !replay.wrongExpectation;
    this.#firstListed = -Infinity;
    this.#draw(step ?? replay.opensAt);
  }

  /** Scrolls just enough to show the move on the board. After a crash, its cause matters more. */
  revealMove() {
    if (this.#shown && !this.#shown.replay.cause) byId("replay-board").querySelector(".last")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * The position on screen, as a game to play on.
   * @returns {SavedGame | undefined}
   */
  variation() {
    if (!this.#shown) return;
    const { id, replay, moves } = this.#shown;
    const played = moves.slice(0, this.#step);
    const next = moves[played.length]?.player ?? 3 - played[played.length - 1].player;
    return newGame({ n: replay.n, moves: played, next, origin: { case: id, move: String(this.#step) } });
  }

  /** @param {number} step */
  #stepTo(step) {
    this.#draw(step);
    setPlace({ case: this.#shown?.id, move: String(this.#step) });
  }

  /** @param {number} wanted how many moves have been played */
  #draw(wanted) {
    if (!this.#shown) return;
    const { replay, moves, faults } = this.#shown;
    const step = Math.max(0, Math.min(wanted, faults.length));
    this.#step = step;
    Object.assign(inputById("slider"), { max: String(faults.length), value: String(step) });
    const shaded = [replay.wrongMove, replay.wrongExpectation].find((fault) => fault?.step === step && fault.why);
    byId("legend").textContent = shaded ? `Shaded: ${shaded.why}.` : "";
    setText("step", this.#describe(this.#shown, step));

    // The list stays where it is while it holds the step, so that a clicked row does not move.
    if (step <= this.#firstListed || step > this.#firstListed + LISTED_MOVES) {
      this.#firstListed = Math.max(0, Math.min(step - (LISTED_MOVES + 1) / 2, faults.length - LISTED_MOVES));
    }
    const shown = this.#shown;
    const listed = faults.slice(this.#firstListed, this.#firstListed + LISTED_MOVES);
    byId("moves").replaceChildren(...listed.map((_, offset) => this.#row(shown, this.#firstListed + offset)));
    this.#board.draw(replay.n, moves.slice(0, step), shaded?.squares ?? []);
    this.#board.revealLastMove();
  }

  /**
   * @param {Shown} shown
   * @param {number} step
   */
  #describe({ replay, moves, expected, rules, got, faults }, step) {
    const index = step - 1;
    if (step > moves.length) return `n = ${replay.n}, after the last move: a surplus line, ${got[index]}`;
    const place = `n = ${replay.n}, move ${step} of ${moves.length}`;
    if (step === 0) return place;
    const contradiction = `the case expects ${expected[index]}, but the rules give ${rules[index]}`;
    const answer = got[index] ?? "nothing";
    if (step > replay.played) return `${place}, not played${faults[index] ? `: ${contradiction}` : ""}`;
    if (faults[index] === "case") return `${place}: ${contradiction}, as the solution does`;
    if (faults[index] === "answer case") return `${place}: ${contradiction}, and the solution gave ${answer}`;
    return `${place}: expected ${expected[index]}, got ${answer}`;
  }

  /**
   * @param {Shown} shown
   * @param {number} index
   */
  #row({ replay, moves, expected, rules, got, faults }, index) {
    const fault = faults[index];
    /** @type {(text: string | undefined, isWrong: boolean) => HTMLElement} */
    const result = (text, isWrong) => {
      if (isWrong) return make("td", "bad", `${text ?? "–"} ✗`);
      return make("td", fault && text ? "good" : "", text ?? "–");
    };
    const call = moves[index] ? `move(${new Game(replay.n).call(moves[index]).join(", ")})` : "(no move)";
    const row = make("tr", index + 1 === this.#step ? "current" : "", make("td", "", String(index + 1)), make("td", "", call));
    row.append(result(expected[index], fault.includes("case")));
    if (replay.wrongExpectation) row.append(result(rules[index], false));
    row.append(result(got[index], fault.includes("answer")));
    row.addEventListener("click", () => this.#stepTo(index + 1));
    return row;
  }
}
