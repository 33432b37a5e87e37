// The game in play and the ones before it, kept so that no single slip loses one.
/* exported Shelf, newGame */

/**
 * @typedef {object} SavedGame
 * @property {string} id By this an address finds it again.
 * @property {number} n
 * @property {Move[]} moves
 * @property {number} next The player who marks next.
 * @property {string} name
 * @property {{ case: string, move: string } | null} origin The position that it is a variation of, if it is one.
 * @property {boolean} isUntouched It is still as it was opened, so nothing is lost with it.
 */

/**
 * @param {Partial<SavedGame> & { n: number }} parts
 * @returns {SavedGame}
 */
function newGame(parts) {
  const id = Math.random().toString(36).slice(2, 10);
  return { id, moves: [], next: 1, name: "", origin: null, isUntouched: true, ...parts };
}

class Shelf {
  /** @type {SavedGame} */
  current;
  /** @type {SavedGame[]} The latest is last. */
  earlier = [];
  #key;

  /** @param {number} n The size that the page was written with. */
  constructor(n) {
    this.#key = `ttt-judge ${n} ${location.pathname}`;
    this.current = newGame({ n });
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

  /**
   * Goes on with the game that has this id. Returns whether there is one.
   * @param {string} id
   */
  takeUp(id) {
    const index = this.earlier.findIndex((game) => game.id === id);
    if (index >= 0) this.open(this.earlier.splice(index, 1)[0]);
    return this.current.id === id;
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
