// The game to click, and the case that it makes.
/* exported GameView */

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

class GameView {
  #shelf;
  #onDraw;
  #game = new Game(1);
  #board = new Board(byId("game-board"), (square) => this.#play(square));

  /**
   * @param {number} n
   * @param {(game: SavedGame) => void} onDraw
   */
  constructor(n, onDraw = () => {}) {
    this.#shelf = new Shelf(n);
    this.#onDraw = onDraw;
    const size = inputById("size");
    size.addEventListener("change", () => {
      if (size.checkValidity()) this.#restart(size.valueAsNumber, this.#shelf.current.name);
      else this.show(`The size must be a whole number from ${size.min} to ${size.max}.`);
    });
    onClick("new-game", () => this.#restart(this.#game.n, ""));
    onClick("undo", () => this.#undo());
    onClick("earlier-game", () => {
      this.#shelf.bringBack();
      this.show();
    });
    onClick("download", () => this.#download());
    copyOnClick(byId("copy-yaml"), byId("yaml"));
    byId("name").addEventListener("input", () => {
      Object.assign(this.#shelf.current, { name: inputById("name").value, isUntouched: false });
      this.#draw();
    });
    for (const player of [1, 2]) {
      byId(`next-${player}`).addEventListener("change", () => {
        this.#shelf.current.next = player;
        this.#draw();
      });
    }
  }

  /** @param {SavedGame} game */
  open(game) {
    this.#shelf.open(game);
  }

  /** @param {string} id */
  takeUp(id) {
    return this.#shelf.takeUp(id);
  }

  /** An empty board that is already there keeps its size and its name. */
  openEmpty() {
    const { n, origin, isUntouched } = this.#shelf.current;
    if (origin || !isUntouched) this.#shelf.open(newGame({ n }));
  }

  /** Shows the game in play, scrolled to its last move. */
  show(remark = "") {
    const { n, moves, name } = this.#shelf.current;
    this.#game = new Game(n, moves);
    inputById("size").valueAsNumber = n;
    inputById("name").value = name;
    this.#draw(remark);
    this.#board.revealLastMove();
  }

  /**
   * @param {number} n
   * @param {string} name
   */
  #restart(n, name) {
    // A choice of who starts stays.
    const { moves, next } = this.#shelf.current;
    const isKept = this.#shelf.open(newGame({ n, next: moves[0]?.player ?? next, name }));
    this.show(isKept ? "“Earlier game” brings the last one back." : "");
  }

  #undo() {
    const game = this.#shelf.current;
    const undone = game.moves.pop();
    if (undone) game.next = undone.player;
    game.isUntouched = false;
    this.show();
  }

  /** @param {number} square */
  #play(square) {
    const saved = this.#shelf.current;
    const move = { square, player: saved.next };
    const refusal = this.#game.play(move);
    if (!refusal) {
      saved.moves.push(move);
      saved.next = 3 - move.player;
      saved.isUntouched = false;
    }
    this.#draw(refusal);
  }

  #draw(remark = "") {
    const game = this.#game;
    const { n, moves, winner, winningLines } = game;
    const { next, name, origin, isUntouched } = this.#shelf.current;
    const names = new Intl.ListFormat("en-GB").format(winningLines.map((line) => line.name));
    const ending = winner ? `${MARKS[winner]} wins on ${names}` : "Draw";
    setText("turn", game.isOver ? ending : `${MARKS[next]} to move`);
    byId("turn").className = winner ? "good" : "";
    const hint = game.isOver && isUntouched ? "The game is over. Undo a move to try another." : "";
    const warning = this.#shelf.save() ? "" : "The browser did not save this game, so a reload would lose it.";
    byId("remark").textContent = `${hint || remark} ${warning}`.trim();
    setText("origin", origin && `A variation of ${origin.case}`);
    inputById(`next-${next}`).checked = true;

    for (const player of [1, 2]) setText(`string-${player}`, game.strings[player] || "none yet");
    const matched = winningLines.map((line) => `${line.pattern.source}\nmatches ${count(n, "time")}: ${line.name}`);
    setText("pattern", matched.join("\n") || `none: a line’s pattern must match ${count(n, "time")}`);
    setText("yaml", moves.length > 0 ? game.toYaml(name) : "# Click a square.");

    for (const id of ["undo", "download", "copy-yaml"]) byId(id).toggleAttribute("disabled", moves.length === 0);
    byId("earlier-game").toggleAttribute("disabled", this.#shelf.earlier.length === 0);
    this.#board.draw(n, moves, winningLines.flatMap((line) => line.squares));
    this.#onDraw(this.#shelf.current);
  }

  #download() {
    const { name } = this.#shelf.current;
    const words = name.toLowerCase().slice(0, 60).match(/[\p{L}\p{N}]+/gu) ?? ["case"];
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.#game.toYaml(name)], { type: "application/yaml" }));
    link.download = `${words.join("-")}.yaml`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
  }
}
