// Plays games on a pasted TicTacToe class. The protocol is described in session.rs.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const util = require("util");
const vm = require("vm");

const [REQUESTS, ANSWERS, ACK] = [4, 3, "\x06"];
const [path, home] = process.argv.slice(2);

/**
 * Writes to a descriptor and exits.
 * @param {number} descriptor
 * @param {unknown} error
 * @returns {never}
 */
function fail(descriptor, error) {
  const lines = (typeof error === "string" ? error : util.inspect(error)).split("\n");
  const isOurs = (/** @type {string} */ line) => /^\s+at /.test(line) && /driver\.cjs|node:/.test(line);
  fs.writeSync(descriptor, lines.filter((line) => !isOurs(line)).join("\n") + "\n");
  process.exit(1);
}

/** @returns {new (n: number) => { move(row: number, col: number, player: number): unknown }} */
function load() {
  // A function's scope keeps the solution's top-level names apart from ours.
  const epilogue = "\n;return typeof TicTacToe === 'undefined' ? undefined : TicTacToe;";
  const source = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
  let body;
  try {
    body = vm.compileFunction(source + epilogue, ["require", "module", "exports"], { filename: path });
  } catch (error) {
    fail(ANSWERS, error);
  }
  /** @type {{ exports: any }} */
  const loaded = { exports: {} };
  const found = body(createRequire(home), loaded, loaded.exports) || loaded.exports.TicTacToe || loaded.exports;
  if (typeof found !== "function") {
    fail(ANSWERS, "looked for a top-level class or function TicTacToe with move(row, col, player)");
  }
  return found;
}

/** @returns {Generator<number[]>} */
function* requests() {
  const buffer = Buffer.alloc(1 << 16);
  let pending = "";
  for (let length; (length = fs.readSync(REQUESTS, buffer, 0, buffer.length, null)) > 0; ) {
    const lines = (pending + buffer.toString("latin1", 0, length)).split("\n");
    pending = lines.pop() || "";
    yield* lines.map((line) => line.split(" ").map(Number));
  }
}

/** @param {unknown} value */
function show(value) {
  if (Number.isInteger(value) || typeof value === "bigint") return String(value);
  return util.inspect(value, { depth: 0 }).replace(/\s+/g, " ");
}

function serve() {
  const { log, info, debug, warn, error, table, dir } = console;
  const loudConsole = { log, info, debug, warn, error, table, dir };
  const mutedConsole = Object.fromEntries(Object.keys(loudConsole).map((name) => [name, () => {}]));
  // Node queues what a full pipe will not take until the event loop runs, and ours never does.
  for (const stream of [process.stdout, process.stderr]) {
    /** @type {any} */ (stream)._handle.setBlocking(true);
  }
  const Solution = load();
  /** @type {any} */
  let game;
  fs.writeSync(ANSWERS, ACK);
  for (const [action, loud, , ...numbers] of requests()) {
    Object.assign(console, loud ? loudConsole : mutedConsole);
    if (action !== 0) game = action > 0 ? new Solution(action) : undefined;
    for (let i = 0; i < numbers.length; i += 3) {
      fs.writeSync(ANSWERS, show(game.move(numbers[i], numbers[i + 1], numbers[i + 2])) + "\n");
    }
    fs.writeSync(ANSWERS, ACK);
  }
}

try {
  serve();
} catch (error) {
  fail(2, error);
}
