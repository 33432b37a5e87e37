// The cost of a move against n. Both axes are logarithmic, so each class of growth is a slope.
/* exported showCurve */

/** Room for the labels around the plot, in pixels. */
const MARGIN = { left: 62, right: 76, top: 14, bottom: 35 };
const PLOT_HEIGHT = 340;
/** Each guide's exponent. */
const GUIDES = { flat: 0, linear: 1, quadratic: 2 };
/** The guides go on from the last point, to a board that is this many times as wide. */
const GUIDE_REACH = 3;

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

/**
 * @param {Point[]} points
 * @param {number} width
 */
function plotOf(points, width) {
  const frame = { left: MARGIN.left, right: width - MARGIN.right, top: MARGIN.top, bottom: PLOT_HEIGHT - MARGIN.bottom };
  const [first, last] = [points[0], points[points.length - 1]];
  const guideEnd = (/** @type {number} */ exponent) => last.ns_per_move * GUIDE_REACH ** exponent;
  const costs = [guideEnd(GUIDES.quadratic), ...points.map((point) => point.ns_per_move)];
  const lowestPower = Math.floor(Math.log10(Math.min(...costs)));
  const highestPower = Math.ceil(Math.log10(Math.max(...costs)));

  /** @param {number} n */
  function x(n) {
    const share = Math.log(n / first.n) / Math.log((GUIDE_REACH * last.n) / first.n);
    const start = frame.left + 14;
    return start + share * (frame.right - start);
  }

  /** @param {number} ns */
  function y(ns) {
    const share = (Math.log10(ns) - lowestPower) / (highestPower - lowestPower);
    return frame.bottom - share * (frame.bottom - frame.top);
  }

  const plot = drawn("svg", { width, height: PLOT_HEIGHT, role: "img", "aria-label": "The table below, as a curve" });
  for (let power = lowestPower; power <= highestPower; power += 1) {
    const level = y(10 ** power);
    plot.append(drawn("line", { class: "rule", x1: frame.left, x2: frame.right, y1: level, y2: level }));
    plot.append(drawn("text", { x: frame.left - 8, y: level + 4, "text-anchor": "end" }, cost(10 ** power)));
  }
  for (const [name, exponent] of Object.entries(GUIDES)) {
    const end = y(guideEnd(exponent));
    plot.append(drawn("line", { class: "guide", x1: x(last.n), y1: y(last.ns_per_move), x2: frame.right, y2: end }));
    plot.append(drawn("text", { x: frame.right + 6, y: end + 4 }, name));
  }
  const corners = points.map((point) => `${x(point.n)},${y(point.ns_per_move)}`);
  plot.append(drawn("polyline", { points: corners.join(" ") }));
  for (const { n, ns_per_move: ns } of points) {
    plot.append(drawn("circle", { cx: x(n), cy: y(ns), r: 5 }));
    plot.append(drawn("text", { x: x(n), y: frame.bottom + 24, "text-anchor": "middle" }, String(n)));
  }
  plot.append(drawn("text", { x: frame.right, y: frame.bottom + 24, "text-anchor": "end" }, "n"));
  return plot;
}

/** @param {Point[]} points */
function tableOf(points) {
  /** @type {(title: string, cells: string[]) => HTMLElement} */
  const row = (title, cells) => make("tr", "", make("th", "", title), ...cells.map((cell) => make("td", "", cell)));
  const sizes = points.map((point) => String(point.n));
  const costs = points.map((point) => cost(point.ns_per_move));
  return make("table", "", row("n", sizes), row("A move", costs));
}

/** @param {Point[]} points at least two */
function showCurve(points) {
  const holder = make("div", "");
  new ResizeObserver(() => holder.replaceChildren(plotOf(points, holder.clientWidth))).observe(holder);
  holder.style.height = `${PLOT_HEIGHT}px`;
  byId("curve").append(
    make("h2", "", "The cost of a move, in the worst shape of game"),
    holder,
    make("p", "faint", "Both axes are logarithmic. The dashed lines show how each class of growth would go on."),
    tableOf(points),
  );
  byId("curve").hidden = false;
}
