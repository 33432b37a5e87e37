// The list of cases, and the filters that narrow it.
/* exported STATUSES, BOTH_AT_FAULT, placeOf, CaseList */

/** @type {Record<Status, { label: string, plural?: string, sign: string, tone: Tone }>} In the order in which they are counted. */
const STATUSES = {
  failed: { label: "failed", sign: "✗", tone: "bad" },
  "wrong-case": { label: "case at fault", plural: "cases at fault", sign: "?", tone: "warning" },
  invalid: { label: "invalid", sign: "!", tone: "warning" },
  skipped: { label: "skipped", sign: "–", tone: "faint" },
  passed: { label: "passed", sign: "✓", tone: "good" },
};

const BOTH_AT_FAULT = "solution and case at fault";

/**
 * Its path, with the line at fault.
 * @param {Case} each
 */
function placeOf({ path, line, isMarkedBuiltIn }) {
  return `${path}${line ? `:${line}` : ""}${isMarkedBuiltIn ? " (built in)" : ""}`;
}

/**
 * All the words that a case is shown with.
 * @param {Case} each
 */
function wordsOf(each) {
  const { name, verdict, status, areBothWrong } = each;
  return [placeOf(each), name, verdict, STATUSES[status].label, areBothWrong ? BOTH_AT_FAULT : ""].join(" ");
}

/**
 * In lower case, and with "n = 100" as the one word "n100", as file names have it.
 * @param {string} text
 */
function normalised(text) {
  return text.toLowerCase().replace(/\bn\s*=\s*/g, "n");
}

class CaseList {
  /** @type {Map<Case, HTMLElement>} */
  #rows;

  /**
   * @param {Case[]} cases
   * @param {(picked: Case) => void} onPick
   */
  constructor(cases, onPick) {
    const verdicts = new Set(cases.filter((each) => each.status === "failed").map((each) => each.verdict));
    this.#rows = new Map(cases.map((each) => [each, this.#row(each, verdicts.size > 1, onPick)]));
    byId("list").append(...this.#rows.values());
  }

  /**
   * The cases that the filters of a place let through. Words match in any order.
   * @param {Place} place
   */
  matches({ text = "", status, topic }) {
    const words = normalised(text).split(/\s+/);
    /** @type {(each: Case, word: string) => boolean} */
    const has = (each, word) => (/^n\d+$/.test(word) && each.n ? word === `n${each.n}` : normalised(wordsOf(each)).includes(word));
    return [...this.#rows.keys()].filter(
      (each) =>
        (!status || each.status === status) &&
        (!topic || each.topic === topic) &&
        words.every((word) => has(each, word)),
    );
  }

  /**
   * @param {Case[]} matches
   * @param {Case | undefined} current
   */
  show(matches, current) {
    const listed = new Set(matches);
    // The list is one stop for the Tab key.
    const stop = current && listed.has(current) ? current : matches[0];
    for (const [each, row] of this.#rows) {
      row.hidden = !listed.has(each);
      row.classList.toggle("current", each === current);
      row.ariaCurrent = each === current ? "true" : null;
      row.tabIndex = each === stop ? 0 : -1;
    }
    const noun = [...this.#rows.keys()].every((each) => each.isCase) ? "case" : "item";
    setText("matches", `${matches.length} of ${count(this.#rows.size, noun)}`);
    this.#reveal(this.#rows.get(stop));
  }

  /** @param {Case} each */
  focus(each) {
    this.#rows.get(each)?.focus({ preventScroll: true });
  }

  /**
   * Scrolls the list, and never the page, just enough to show a row.
   * @param {HTMLElement | undefined} row
   */
  #reveal(row) {
    const list = byId("list");
    if (!row) return;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight));
  }

  /**
   * @param {Case} each
   * @param {boolean} namesVerdict Where all failures have one verdict, its room goes to their names.
   * @param {(picked: Case) => void} onPick
   */
  #row(each, namesVerdict, onPick) {
    const { path, name, n, status, verdict, areBothWrong, isMarkedBuiltIn } = each;
    const { label, sign, tone } = STATUSES[status];
    const isUsual = status === "passed" || (status === "failed" && !namesVerdict);
    const remark = status === "failed" ? verdict : label;
    const row = make(
      "button",
      "",
      Object.assign(make("span", `sign ${tone}`, sign), { role: "img", ariaLabel: label }),
      make("span", "name", name ?? path.split("/").slice(-2).join("/")),
      make("span", `remark ${tone}`, areBothWrong ? BOTH_AT_FAULT : isUsual ? "" : remark),
      make("span", "size", `${isMarkedBuiltIn ? "built in, " : ""}${n ? `n = ${n}` : ""}`),
    );
    row.title = `${name ? `${name}\n` : ""}${path}`;
    row.addEventListener("click", () => onPick(each));
    return row;
  }
}
