// A report's topics, and its list of cases.
/* exported CaseList */

const ROWS_AT_A_TIME = 200;
const MAX_TOPIC_TILES = 24;

class CaseList {
  #cases;
  #view;
  #opening;
  /** @type {Case | undefined} */
  #current;
  /** @type {Case[]} The cases that have a row, in order. */
  #listed = [];
  #filters = { text: inputById("text-filter"), verdict: inputById("verdict-filter"), topic: inputById("topic-filter") };

  /**
   * @param {Case[]} cases invalid ones, then failures from the smallest, then the rest
   * @param {Topic[]} topics
   * @param {number} opensOn the index of the case that the heading is about
   * @param {CaseView} view
   */
  constructor(cases, topics, opensOn, view) {
    this.#cases = cases;
    this.#view = view;
    this.#opening = cases[opensOn];
    for (const name of new Set(cases.map((each) => each.verdict))) this.#filters.verdict.append(new Option(name));
    this.#addTopics(topics);
    byId("browser").hidden = cases.length < 2;
    byId("cases").hidden = false;

    for (const filter of Object.values(this.#filters)) filter.addEventListener("input", () => this.#onFilter());
    onClick("more", () => this.#list(this.#matches(), this.#listed.length + ROWS_AT_A_TIME));
    byId("list").addEventListener("keydown", (event) => {
      const { previousElementSibling, nextElementSibling } = /** @type {Element} */ (event.target);
      const next = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[event.key];
      if (!(next instanceof HTMLElement)) return;
      event.preventDefault();
      next.focus();
      next.click();
    });
  }

  /** @param {Place} place */
  show(place) {
    this.#filters.text.value = place.text ?? "";
    this.#filters.verdict.value = place.verdict ?? "";
    this.#filters.topic.value = place.topic ?? "";
    const named = this.#cases.find((each) => each.path === place.case);
    this.#current = named ?? this.#opening;
    this.#filter();
    const hasMove = named === this.#current && /^\d+$/.test(place.move ?? "");
    this.#view.show(this.#current, hasMove ? Number(place.move) : undefined);
  }

  #onFilter() {
    const before = this.#current;
    this.#filter();
    const { text, verdict, topic } = this.#filters;
    setPlace({ text: text.value, verdict: verdict.value, topic: topic.value });
    if (this.#current === before) return;
    setPlace({ case: this.#current?.path, move: "" });
    this.#view.show(this.#current);
  }

  #matches() {
    const { text, verdict, topic } = this.#filters;
    const words = text.value.trim().toLowerCase();
    return this.#cases.filter(
      (each) =>
        ["", each.verdict].includes(verdict.value) &&
        ["", String(each.topic)].includes(topic.value) &&
        `${each.path} ${each.name ?? ""}`.toLowerCase().includes(words),
    );
  }

  /** Lists the cases that match. The current one stays if it is among them. */
  #filter() {
    const matches = this.#matches();
    const index = Math.max(0, this.#current ? matches.indexOf(this.#current) : 0);
    this.#current = matches[index];
    this.#list(matches, Math.max(ROWS_AT_A_TIME, index + 1));
    const [list, row] = [byId("list"), byId("list").children[index]];
    if (row instanceof HTMLElement) list.scrollTop = row.offsetTop - list.clientHeight / 2;
    for (const tile of byId("topics").querySelectorAll("button")) {
      tile.setAttribute("aria-pressed", String(tile.value === this.#filters.topic.value));
    }
  }

  /**
   * @param {Case[]} matches
   * @param {number} limit
   */
  #list(matches, limit) {
    this.#listed = matches.slice(0, limit);
    byId("list").replaceChildren(...this.#listed.map((each) => this.#row(each)));
    this.#markCurrent();
    setText("matches", `${matches.length} of ${count(this.#cases.length, "case")}`);
    byId("more").style.visibility = matches.length > limit ? "visible" : "hidden";
  }

  #markCurrent() {
    byId("list").querySelectorAll("button").forEach((row, index) => {
      const isCurrent = this.#listed[index] === this.#current;
      row.setAttribute("aria-current", String(isCurrent));
      row.tabIndex = isCurrent ? 0 : -1;
    });
  }

  /** @param {Case} each */
  #row(each) {
    const name = each.path.split("/").slice(-2).join("/");
    const row = make("button", "", make("span", `verdict ${each.tone}`, each.verdict), make("span", "", name));
    row.title = each.path;
    row.addEventListener("click", (event) => {
      if (each !== this.#current) goToPlace({ case: each.path, move: "" });
      this.#current = each;
      this.#markCurrent();
      this.#view.show(each);
      // On a narrow screen the case is above the list, and may be out of sight.
      if (event.isTrusted && byId("case").offsetLeft === byId("browser").offsetLeft) byId("case").scrollIntoView();
    });
    return row;
  }

  /** @param {Topic[]} topics */
  #addTopics(topics) {
    const withCases = new Set(this.#cases.map((each) => each.topic));
    const listed = [...topics.entries()].filter(([index]) => withCases.has(index));
    for (const [index, topic] of listed) this.#filters.topic.append(new Option(topic.name, String(index)));
    listed.sort(([, a], [, b]) => b.failed - a.failed);
    byId("topics").append(...listed.slice(0, MAX_TOPIC_TILES).map(([index, topic]) => this.#tile(topic, String(index))));
    byId("topics").hidden = topics.length < 2;
  }

  /**
   * @param {Topic} topic
   * @param {string} value
   */
  #tile({ name, passed, failed, total, score, tone }, value) {
    const meter = make("span", "meter");
    meter.style.setProperty("--passed", `${(100 * passed) / total}%`);
    meter.style.setProperty("--judged", `${(100 * (passed + failed)) / total}%`);
    const tile = make("button", "", make("span", "", name), make("span", tone, score), meter);
    tile.title = `${name}: ${passed} passed, ${failed} failed, ${total - passed - failed} not judged`;
    tile.setAttribute("value", value);
    tile.addEventListener("click", () => {
      const { topic } = this.#filters;
      topic.value = topic.value === value ? "" : value;
      this.#onFilter();
    });
    return tile;
  }
}
