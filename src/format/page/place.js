// The user's place is in the address, so that a link, a reload and Back all lead to it.
/* exported readPlace, writePlace, setPlace, goToPlace */

/** @typedef {Partial<Record<"view" | "game" | "case" | "move" | "text" | "status" | "topic", string>>} Place */

/** Browsers refuse to rewrite the address as often as a held key steps through a game. */
const ADDRESS_DELAY_MS = 150;

/** @type {Place | null} */
let unwrittenPlace = null;

/** @returns {Place} */
function readPlace() {
  return unwrittenPlace ?? Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Place} place */
function addressOf(place) {
  const entries = Object.entries(place).filter(([, value]) => value);
  return `#${new URLSearchParams(entries)}`.replaceAll("%2F", "/");
}

function writePlace() {
  if (unwrittenPlace) history.replaceState(null, "", addressOf(unwrittenPlace));
  unwrittenPlace = null;
}

/**
 * Changes part of the place, with no new entry in the history.
 * @param {Place} change
 */
function setPlace(change) {
  if (!unwrittenPlace) setTimeout(writePlace, ADDRESS_DELAY_MS);
  unwrittenPlace = { ...readPlace(), ...change };
}

/**
 * Changes part of the place, so that Back returns to the one before.
 * @param {Place} change
 */
function goToPlace(change) {
  writePlace();
  history.pushState(null, "", addressOf({ ...readPlace(), ...change }));
}

addEventListener("popstate", () => (unwrittenPlace = null));
