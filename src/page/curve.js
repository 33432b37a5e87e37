// The cost of a move against n. Both axes are logarithmic, so each class of growth is a slope.
/* exported showCurve */

const PLOT = { left: 62, right: 400, top: 14, bottom: 250, width: 420, height: 300 };
/** Each guide's exponent. */
const GUIDES = { flat: 0, linear: 1, quadratic: 2 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function drawn(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** @param {number} ns */
function cost(ns) {
  const scale = Math.min(2, Math.max(0, Math.floor(Math.log10(ns) / 3)));
  return `${Number((ns / 1000 ** scale).toPrecision(2))} ${["ns", "µs", "ms"][scale]}`;
}

/** @param {Point[]} points at least two */
function showCurve(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  // The guides lead into the last point, since the class is read from the slope at the end.
  const guidesFrom = points[Math.max(0, points.length - 3)].n;
  const guideStart = (/** @type {number} */ exponent) => last.ns_per_move * (guidesFrom / last.n) ** exponent;
  const costs = [guideStart(GUIDES.quadratic), ...points.map((point) => point.ns_per_move)];
  const [low, high] = [Math.floor(Math.log10(Math.min(...costs) / 1.3)), Math.ceil(Math.log10(Math.max(...costs) * 1.3))];
  const x = (/** @type {number} */ n) => PLOT.left + 70 + ((PLOT.right - PLOT.left - 70) * Math.log(n / first.n)) / Math.log(last.n / first.n);
  const y = (/** @type {number} */ ns) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (Math.log10(ns) - low)) / (high - low);

  const plot = drawn("svg", { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": "The table below, as a curve" });
  for (let power = low; power <= high; power += 1) {
    const level = y(10 ** power);
    plot.append(drawn("line", { class: "rule", x1: PLOT.left, x2: PLOT.right, y1: level, y2: level }));
    plot.append(drawn("text", { x: PLOT.left - 8, y: level + 4, "text-anchor": "end" }, cost(10 ** power)));
  }
  for (const [name, exponent] of Object.entries(GUIDES)) {
    const start = y(guideStart(exponent));
    plot.append(drawn("line", { class: "guide", x1: x(guidesFrom), y1: start, x2: x(last.n), y2: y(last.ns_per_move) }));
    plot.append(drawn("text", { x: x(guidesFrom) - 6, y: start + (exponent === 0 ? -8 : 12), "text-anchor": "end" }, name));
  }
  plot.append(drawn("polyline", { points: points.map((point) => `${x(point.n)},${y(point.ns_per_move)}`).join(" ") }));
  for (const { n, ns_per_move: ns } of points) {
    plot.append(drawn("circle", { cx: x(n), cy: y(ns), r: 5 }));
    plot.append(drawn("text", { x: x(n), y: PLOT.bottom + 22, "text-anchor": "middle" }, String(n)));
  }
  plot.append(drawn("text", { x: PLOT.left - 8, y: PLOT.bottom + 22, "text-anchor": "end" }, "n"));
  const row = (/** @type {string} */ title, /** @type {string[]} */ cells) => make("tr", "", make("th", "", title), ...cells.map((cell) => make("td", "", cell)));
  const table = make("table", "", row("n", points.map(({ n }) => String(n))), row("A move", points.map((point) => cost(point.ns_per_move))));
  byId("curve").append(make("h2", "", "The cost of a move, in the worst shape of game"), plot, make("p", "faint", "Compare the curve’s slope at its end with the dashed lines."), table);
  byId("curve").hidden = false;
}
