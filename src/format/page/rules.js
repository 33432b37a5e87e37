// The rules, decided as the `regex` referee decides them.
/* exported MARKS, Game */

/** @typedef {{ square: number, player: number }} Move Squares count from 1, row by row. */
/** @typedef {{ name: string, squares: number[], pattern: RegExp, read: number[], matches: number[] }} Line */

/** By player. */
const MARKS = ["", "X", "O"];

/**
 * Each player has a string of their squares, such as `<5><1><9>`. A line is won when its pattern,
 * such as `<(?:1|5|9)>`, matches n times in one string.
 */
class Game {
  /** @type {Move[]} */
  moves = [];
  /** By player. */
  strings = ["", "", ""];
  /** @type {Line[]} */
  winningLines = [];
  /** @type {Map<string, Line>} */
  #lines = new Map();

  /**
   * @param {number} n
   * @param {Move[]} moves a legal game, so that only the last can win
   */
  constructor(n, moves = []) {
    this.n = n;
    moves.forEach((move) => this.#add(move));
    this.#decide();
  }

  /** The last move's result: the winner, or 0. */
  get winner() {
    return this.winningLines.length > 0 ? this.moves[this.moves.length - 1].player : 0;
  }

  get isOver() {
    return this.winner > 0 || this.moves.length === this.n ** 2;
  }

  /**
   * @param {Move} move
   * @returns {string} why it is refused, or nothing
   */
  play(move) {
    if (this.isOver) return "The game is over. Undo a move, or start a new game.";
    const isTaken = this.strings.some((string) => string.includes(`<${move.square}>`));
    if (isTaken) return `Square ${move.square} is taken.`;
    this.#add(move);
    this.#decide();
    return "";
  }

  /** @param {Move} move */
  #add(move) {
    this.moves.push(move);
    this.strings[move.player] += `<${move.square}>`;
  }

  #decide() {
    const move = this.moves.at(-1);
    if (!move) return;
    const { player } = move;
    this.winningLines = this.#linesThrough(move.square).filter((line) => {
      // A line remembers how far it has read, so no square is matched against it twice.
      const unread = this.strings[player].slice(line.read[player]);
      line.read[player] += unread.length;
      line.matches[player] += unread.match(line.pattern)?.length ?? 0;
      return line.matches[player] === this.n;
    });
  }

  /** @param {number} square */
  #linesThrough(square) {
    const { n } = this;
    const [row, col] = [Math.floor((square - 1) / n), (square - 1) % n];
    const lines = [this.#line(`row ${row}`, row * n + 1, 1), this.#line(`column ${col}`, col + 1, n)];
    if (row === col) lines.push(this.#line("the main diagonal", 1, n + 1));
    if (row + col === n - 1) lines.push(this.#line("the anti-diagonal", n, n - 1));
    return lines;
  }

  /**
   * @param {string} name
   * @param {number} first
   * @param {number} step
   */
  #line(name, first, step) {
    let line = this.#lines.get(name);
    if (!line) {
      const squares = Array.from({ length: this.n }, (_, index) => first + index * step);
      const pattern = new RegExp(`<(?:${squares.join("|")})>`, "g");
      line = { name, squares, pattern, read: [0, 0, 0], matches: [0, 0, 0] };
      this.#lines.set(name, line);
    }
    return line;
  }

  /**
   * @param {Move} move
   * @returns {number[]} row, column and player
   */
  call({ square, player }) {
    return [Math.floor((square - 1) / this.n), (square - 1) % this.n, player];
  }

  /** @param {string} name */
  toYaml(name) {
    // JSON's strings are YAML's, but for some characters that YAML wants escaped.
    const escape = (/** @type {string} */ c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const quoted = JSON.stringify(name.trim().replace(/\p{Cs}/gu, "\ufffd"));
    const safe = quoted.replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
    const moves = this.moves.map((move) => `  - [${this.call(move).join(", ")}]\n`);
    const expected = this.moves.map((_, index) => (index + 1 < moves.length ? 0 : this.winner));
    // As `add` writes it, so that no line is too long for a linter.
    const lines = [];
    while (expected.length > 0) lines.push(expected.splice(0, 20).join(", "));
    const body = `n: ${this.n}\nmoves: # [row, col, player]\n${moves.join("")}`;
    return `${name.trim() ? `name: ${safe}\n` : ""}${body}expected: [${lines.join(",\n           ")}]\n`;
  }
}
