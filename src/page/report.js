// A report's topics, and its list of cases.
/* exported showCases */

const ROWS_AT_A_TIME = 200;
const MAX_TOPIC_TILES = 24;

/**
 * @param {Case[]} cases invalid ones, then failures from the smallest, then the rest
 * @param {Topic[]} topics
 * @param {CaseView} view
 */
function showCases(cases, topics, view) {
  const [text, verdict, topic] = ["text", "verdict", "topic"].map((name) => inputById(`${name}-filter`));
  const list = byId("list");
  let current = cases.find((each) => each.tone === "bad") ?? cases[0];

  /** @param {Case} each */
  function row(each) {
    const name = each.path.split("/").slice(-2).join("/");
    const sign = { good: "✓", bad: "✗", warning: "!" }[each.tone];
    const button = make("button", "", make("span", each.tone, sign), make("span", "", name));
    button.title = button.ariaLabel = `${each.verdict}: ${each.path}`;
    button.tabIndex = each === current ? 0 : -1;
    button.ariaCurrent = String(each === current);
    button.addEventListener("click", () => {
      for (const other of list.querySelectorAll("button")) {
        other.ariaCurrent = String(other === button);
        other.tabIndex = other === button ? 0 : -1;
      }
      view.show((current = each));
    });
    return button;
  }

  function filter(limit = ROWS_AT_A_TIME) {
    const words = text.value.trim().toLowerCase();
    const matches = cases.filter(
      (each) =>
        ["", each.verdict].includes(verdict.value) &&
        ["", String(each.topic)].includes(topic.value) &&
        `${each.path} ${each.replay?.name ?? ""}`.toLowerCase().includes(words),
    );
    const listed = matches.slice(0, limit);
    if (listed.length > 0 && !listed.includes(current)) view.show((current = listed[0]));
    list.replaceChildren(...listed.map(row));
    setText("matches", `${matches.length} of ${count(cases.length, "case")}`);
    byId("more").hidden = matches.length <= limit;
    for (const tile of byId("topics").querySelectorAll("button")) tile.ariaPressed = String(tile.value === topic.value);
  }

  /** @param {Topic & { value: string }} each */
  function tile({ name, passed, total, value }) {
    const meter = make("span", "meter");
    meter.style.setProperty("--share", `${(100 * passed) / total}%`);
    const score = make("span", passed < total ? "bad" : "good", `${passed}/${total}`);
    const button = Object.assign(make("button", "", make("span", "", name), score, meter), { value, title: `${name}: ${passed} of ${total} pass` });
    button.addEventListener("click", () => {
      topic.value = topic.value === value ? "" : value;
      filter();
    });
    return button;
  }

  const numbered = topics.map((each, index) => ({ ...each, value: String(index) }));
  const listedTopics = new Set(cases.map((each) => each.topic));
  for (const name of new Set(cases.map((each) => each.verdict))) verdict.append(new Option(name));
  for (const each of numbered.filter((_, index) => listedTopics.has(index))) topic.append(new Option(each.name, each.value));
  numbered.sort((a, b) => b.total - b.passed - (a.total - a.passed));
  byId("topics").append(...numbered.filter((each) => listedTopics.has(Number(each.value))).slice(0, MAX_TOPIC_TILES).map(tile));
  byId("topics").hidden = topics.length < 2;
  byId("browser").hidden = cases.length < 2;
  byId("cases").hidden = false;

  for (const control of [text, verdict, topic]) control.addEventListener("input", () => filter());
  onClick("more", () => filter(list.children.length + ROWS_AT_A_TIME));
  list.addEventListener("keydown", (event) => {
    const { previousElementSibling, nextElementSibling } = /** @type {Element} */ (event.target);
    const next = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[event.key];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
    next.click();
  });
  // On a narrow screen the case is above the list, and may be out of sight.
  list.addEventListener("click", (event) => event.isTrusted && byId("case-path").scrollIntoView({ block: "nearest" }));
  view.show(current);
  filter();
}
