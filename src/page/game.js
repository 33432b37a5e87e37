// The game to click, and the case that it makes.
/* exported GameView */

class GameView {
  #game = new Game(1);
  #board = new Board(byId("game-board"), (square) => this.#play(square));

  constructor() {
    const size = inputById("size");
    const restart = () => size.reportValidity() && this.open(size.valueAsNumber, []);
    size.addEventListener("change", restart);
    onClick("new-game", restart);
    onClick("undo", () => {
      const { n, moves } = this.#game;
      this.open(n, moves.slice(0, -1), moves.at(-1)?.player);
    });
    onClick("download", () => this.#download());
    copyOnClick("copy-yaml", "yaml");
    byId("name").addEventListener("input", () => this.#draw());
    for (const player of [1, 2]) byId(`next-${player}`).addEventListener("change", () => this.#draw());
  }

  /**
   * @param {number} n
   * @param {Move[]} moves
   */
  open(n, moves, next = 3 - (moves.at(-1)?.player ?? 2)) {
    this.#game = new Game(n, moves);
    inputById("size").valueAsNumber = n;
    inputById(`next-${next}`).checked = true;
    this.#draw();
  }

  get #next() {
    return inputById("next-1").checked ? 1 : 2;
  }

  /** @param {number} square */
  #play(square) {
    const player = this.#next;
    const refusal = this.#game.play({ square, player });
    if (!refusal) inputById(`next-${3 - player}`).checked = true;
    this.#draw(refusal);
  }

  #draw(refusal = "") {
    const game = this.#game;
    const { n, moves, winner, winningLines } = game;
    const names = winningLines.map((line) => line.name).join(" and ");
    const ending = winner ? `${MARKS[winner]} wins on ${names}` : "Draw";
    setText("turn", game.isOver ? ending : `${MARKS[this.#next]} to move`);
    byId("turn").className = winner ? "good" : "";
    byId("refusal").textContent = refusal;
    for (const player of [1, 2]) setText(`string-${player}`, game.strings[player] || "none yet");
    const matched = winningLines.map((line) => `${line.pattern.source}\nmatches ${count(n, "time")}: ${line.name}`);
    setText("pattern", matched.join("\n") || `none: a line’s pattern must match ${count(n, "time")}`);
    setText("yaml", moves.length > 0 ? game.toYaml(inputById("name").value) : "# Click a square.");
    for (const id of ["undo", "download", "copy-yaml"]) byId(id).toggleAttribute("disabled", moves.length === 0);
    this.#board.draw(n, moves, winningLines.flatMap((line) => line.squares));
  }

  #download() {
    const name = inputById("name").value;
    const words = name.toLowerCase().slice(0, 60).match(/[\p{L}\p{N}]+/gu) ?? ["case"];
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.#game.toYaml(name)], { type: "application/yaml" }));
    link.download = `${words.join("-")}.yaml`;
    link.click();
    URL.revokeObjectURL(link.href);
  }
}
