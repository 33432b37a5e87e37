// The game in play and the ones before it, kept so that no single slip loses one.
/* exported Shelf */

/**
 * @typedef {object} SavedGame
 * @property {number} n
 * @property {Move[]} moves
 * @property {number} next The player who marks next.
 * @property {string} name
 * @property {string} origin The case that it is a variation of, if it is one.
 * @property {boolean} [isUntouched] It is a copy of a position that the report still has.
 */

class Shelf {
  /** @type {SavedGame} */
  current;
  /** @type {SavedGame[]} The latest is last. */
  earlier = [];
  #key;

  /** @param {number} n The size that the page was written with. */
  constructor(n) {
    this.#key = `ttt-judge ${n} ${location.pathname}`;
    this.current = { n, moves: [], next: 1, name: "", origin: "" };
    try {
      Object.assign(this, JSON.parse(sessionStorage.getItem(this.#key) ?? "{}"));
    } catch {
      // A browser may refuse storage. The games then last until the page is left.
    }
  }

  /**
   * Starts another game. Returns whether there was one to put aside.
   * @param {SavedGame} game
   */
  open(game) {
    const isWorthKeeping = this.#isWorthKeeping();
    if (isWorthKeeping) this.earlier.push(this.current);
    this.current = game;
    return isWorthKeeping;
  }

  /** Brings back the latest game that was put aside. Doing so again and again goes round them all. */
  bringBack() {
    const latest = this.earlier.pop();
    if (!latest) return;
    if (this.#isWorthKeeping()) this.earlier.unshift(this.current);
    this.current = latest;
  }

  /** Returns whether the browser took the games. */
  save() {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this));
      return true;
    } catch {
      return false;
    }
  }

  #isWorthKeeping() {
    return this.current.moves.length > 0 && !this.current.isUntouched;
  }
}
