// The cost of a move against n. Both axes are logarithmic, so each class of growth is a slope.
/* exported showCurve */

const PLOT = { left: 64, right: 560, top: 16, bottom: 300, width: 640, height: 350 };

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
  const linearEnd = (first.ns_per_move * last.n) / first.n;
  const costs = [linearEnd, ...points.map((point) => point.ns_per_move)];
  const [low, high] = [Math.floor(Math.log10(Math.min(...costs) / 1.3)), Math.ceil(Math.log10(Math.max(...costs)))];
  const x = (/** @type {number} */ n) => PLOT.left + 24 + ((PLOT.right - PLOT.left - 24) * Math.log(n / first.n)) / Math.log(last.n / first.n);
  const y = (/** @type {number} */ ns) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (Math.log10(ns) - low)) / (high - low);

  const plot = drawn("svg", { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": "The table below, as a curve" });
  for (let power = low; power <= high; power += 1) {
    const level = y(10 ** power);
    plot.append(drawn("line", { class: "rule", x1: PLOT.left, x2: PLOT.right, y1: level, y2: level }));
    plot.append(drawn("text", { x: PLOT.left - 8, y: level + 4, "text-anchor": "end" }, cost(10 ** power)));
  }
  for (const [name, end] of Object.entries({ flat: first.ns_per_move, linear: linearEnd })) {
    plot.append(drawn("line", { class: "guide", x1: x(first.n), y1: y(first.ns_per_move), x2: x(last.n), y2: y(end) }));
    plot.append(drawn("text", { x: x(last.n) + 12, y: y(end) + 4 }, name));
  }
  plot.append(drawn("polyline", { points: points.map((point) => `${x(point.n)},${y(point.ns_per_move)}`).join(" ") }));
  for (const { n, ns_per_move: ns } of points) {
    plot.append(drawn("circle", { cx: x(n), cy: y(ns), r: 5 }));
    plot.append(drawn("text", { x: x(n), y: PLOT.bottom + 24, "text-anchor": "middle" }, `n = ${n}`));
  }
  const row = (/** @type {string} */ title, /** @type {string[]} */ cells) => make("tr", "", make("th", "", title), ...cells.map((cell) => make("td", "", cell)));
  const table = make("table", "", row("n", points.map(({ n }) => String(n))), row("A move", points.map((point) => cost(point.ns_per_move))));
  byId("curve").append(make("h2", "", "The cost of a move, in the worst shape of game"), plot, table);
  byId("curve").hidden = false;
}
