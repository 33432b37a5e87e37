// The counts of a run, in all and by topic. Each is a button that filters the list.
/* exported showCounts, showTopics */

const MAX_TOPICS_SHOWN = 200;

/** @param {Counts} counts */
function present(counts) {
  const statuses = /** @type {Status[]} */ (Object.keys(STATUSES));
  return statuses.flatMap((status) => {
    const { label, plural = label, sign, tone } = STATUSES[status];
    const number = counts[status];
    return number ? [{ status, number, label: number === 1 ? label : plural, sign, tone }] : [];
  });
}

/**
 * @param {Counts} counts
 * @param {(status: string) => void} onPick With "" for the overview.
 */
function showCounts(counts, onPick) {
  /** @type {(status: string, ...children: (Node | string)[]) => HTMLElement} */
  const button = (status, ...children) => {
    const element = Object.assign(make("button", "", ...children), { value: status });
    element.addEventListener("click", () => onPick(status));
    return element;
  };
  const buttons = present(counts).map(({ status, number, label, sign, tone }) =>
    button(status, make("span", tone, `${sign} ${number}`), ` ${label}`),
  );
  byId("counts").append(button("", "Overview"), ...buttons);
}

/**
 * @param {Topic[]} topics
 * @param {(topic: string) => void} onPick
 */
function showTopics(topics, onPick) {
  const faults = (/** @type {Topic} */ { counts }) => (counts.failed ?? 0) + (counts["wrong-case"] ?? 0) + (counts.invalid ?? 0);
  const worstFirst = [...topics].sort((a, b) => faults(b) - faults(a));
  for (const { name, counts } of worstFirst.slice(0, MAX_TOPICS_SHOWN)) {
    const parts = present(counts);
    const meter = make("span", "meter");
    for (const { number, tone } of parts) meter.appendChild(make("span", tone)).style.flexGrow = String(number);
    const score = parts.flatMap(({ number, label, tone }) => [", ", make("span", tone, `${number} ${label}`)]).slice(1);
    const row = make("button", "", make("span", "name", name), meter, make("span", "score", ...score));
    row.addEventListener("click", () => onPick(name));
    byId("topics").append(row);
  }
  const more = topics.length - MAX_TOPICS_SHOWN;
  if (more > 0) byId("topics").append(make("p", "faint", `… and ${count(more, "more topic")}`));
  byId("topic-filter").append(...topics.map(({ name }) => new Option(name, name)));
  byId("topic-filter").hidden = topics.length < 2;
}
