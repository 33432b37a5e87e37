// A board that redraws only the squares that change, so that 10,000 of them step without lag.
/* exported Board */

/** Above this size a board scrolls, and can be shrunk to fit. */
const LARGEST_FITTING_BOARD = 16;
const LARGEST_FITTING_BOARD_ON_PHONE = 10;
const PHONE = matchMedia("(max-width: 700px), (max-height: 450px)");

/** Above this size the squares of a whole board are too small for letters. */
const LARGEST_BOARD_WITH_LETTERS = 28;

class Board {
  /** @type {HTMLElement[]} */
  #squares = [];
  /** @type {string[]} */
  #looks = [];
  #n = 0;
  #grid = make("div", "grid");
  #viewport = make("div", "viewport", this.#grid);
  #zoom = make("button", "zoom", "Whole board");
  #onPick;

  /**
   * @param {HTMLElement} holder
   * @param {(square: number) => void} [onPick] makes the squares numbered buttons
   */
  constructor(holder, onPick) {
    this.#onPick = onPick;
    holder.className = onPick ? "board numbered" : "board";
    holder.append(this.#viewport, this.#zoom);
    this.#zoom.addEventListener("click", () => {
      this.#zoom.textContent = this.#viewport.classList.toggle("fit") ? "Zoom in" : "Whole board";
      this.revealLastMove();
    });
    this.#grid.addEventListener("click", ({ target }) => {
      const index = this.#squares.indexOf(/** @type {HTMLElement} */ (target));
      if (!onPick || index < 0) return;
      // Scrolling now would put another square under the pointer.
      this.#focus(index, true);
      onPick(index + 1);
    });
    this.#grid.addEventListener("keydown", (event) => this.#moveFocus(event));
    PHONE.addEventListener("change", () => this.#fitToScreen());
  }

  get #isLarge() {
    return this.#n > (PHONE.matches ? LARGEST_FITTING_BOARD_ON_PHONE : LARGEST_FITTING_BOARD);
  }

  #fitToScreen() {
    this.#viewport.classList.toggle("large", this.#isLarge);
    this.#zoom.hidden = !this.#isLarge;
  }

  /**
   * @param {number} n
   * @param {Move[]} moves
   * @param {number[]} line the squares to pick out
   */
  draw(n, moves, line) {
    if (n !== this.#n) this.#build(n);
    const players = new Uint8Array(n * n + 1);
    for (const { square, player } of moves) players[square] = player;
    const [picked, last] = [new Set(line), moves.at(-1)?.square ?? 0];
    this.#squares.forEach((element, index) => {
      const [square, mark] = [index + 1, MARKS[players[index + 1]]];
      const look = `square ${mark}${picked.has(square) ? " line" : ""}${square === last ? " last" : ""}`;
      if (look === this.#looks[index]) return;
      element.className = this.#looks[index] = look;
      element.textContent = mark || (this.#onPick ? String(square) : "");
      if (this.#onPick) element.ariaLabel = mark ? `${square}, ${mark}` : null;
    });
    this.#viewport.classList.toggle("has-line", line.length > 0);
  }

  /** @param {number} n */
  #build(n) {
    const square = () => Object.assign(make(this.#onPick ? "button" : "span", ""), this.#onPick && { tabIndex: -1 });
    this.#n = n;
    this.#looks = [];
    this.#squares = Array.from({ length: n * n }, square);
    const indices = Array.from({ length: n }, (_, index) => index);
    const label = (/** @type {number | string} */ text) => make("span", "label", String(text));
    const rows = indices.map((row) => make("div", "row", label(row), ...this.#squares.slice(row * n, row * n + n)));
    this.#grid.replaceChildren(make("div", "row labels", label(""), ...indices.map(label)), ...rows);
    this.#viewport.style.setProperty("--n", String(n));
    this.#viewport.classList.toggle("dense", n > LARGEST_BOARD_WITH_LETTERS);
    this.#fitToScreen();
    if (this.#onPick) this.#squares[0].tabIndex = 0;
  }

  /** Scrolls the board, and never the page, if the last move is out of sight. */
  revealLastMove() {
    const square = this.#grid.querySelector(".last");
    if (!square || !this.#isLarge) return;
    const [box, view] = [square.getBoundingClientRect(), this.#viewport.getBoundingClientRect()];
    const [x, y] = [box.left - view.left, box.top - view.top];
    const isOut = (/** @type {number} */ at, /** @type {number} */ length) => at < box.width || at > length - 1.5 * box.width;
    this.#viewport.scrollBy(isOut(x, view.width) ? x - view.width / 2 : 0, isOut(y, view.height) ? y - view.height / 2 : 0);
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const [n, index] = [this.#n, this.#squares.indexOf(/** @type {HTMLElement} */ (event.target))];
    /** @type {Record<string, number | undefined>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -n, ArrowDown: n };
    const step = steps[event.key];
    if (step === undefined || index < 0) return;
    event.preventDefault();
    if (this.#squares[index + step]) this.#focus(index + step, false);
  }

  /**
   * The board is one stop for the Tab key.
   * @param {number} index
   * @param {boolean} preventScroll
   */
  #focus(index, preventScroll) {
    this.#grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    this.#squares[index].tabIndex = 0;
    this.#squares[index].focus({ preventScroll });
  }
}
