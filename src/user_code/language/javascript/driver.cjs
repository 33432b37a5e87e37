// Plays games on a pasted class. The protocol is described in class/protocol.rs.
"use strict";

const fs = require("fs");
const util = require("util");
const { load, Refusal } = require("./load.cjs");

/** @typedef {new (n: number) => { move(row: number, col: number, player: number): unknown }} Solution */

const [REQUESTS, ANSWERS, ACK, NAK] = [4, 3, "\x06", "\x15"];
const [script, filename, original] = process.argv.splice(2);
const source = fs.readFileSync(script, "utf8");
const { readSync, writeSync } = fs;

/** Makes each usual way of printing return at once. */
function mute() {
  for (const name of ["log", "info", "debug", "warn", "error", "table", "dir", "dirxml", "trace"]) {
    Object.assign(console, { [name]: () => {} });
  }
  process.stdout.write = process.stderr.write = () => true;
  /** @type {(descriptor: number, data: any, ...rest: any[]) => number} */
  const writeUnlessPrinting = (descriptor, data, ...rest) =>
    descriptor === 1 || descriptor === 2 ? Buffer.byteLength(data) : writeSync(descriptor, data, ...rest);
  Object.assign(fs, { writeSync: writeUnlessPrinting });
}

/** @type {import("module").SourceMap | null | undefined} */
let sourceMap;

/**
 * Turns places in compiled TypeScript into places in its source.
 * @param {string} text
 */
function withSourcePlaces(text) {
  if (script === filename) return text;
  const encoded = source.match(/sourceMappingURL=data:.*base64,(.*)\s*$/)?.[1];
  sourceMap ??= encoded ? new (require("module").SourceMap)(JSON.parse(atob(encoded))) : null;
  return text.replace(/(ttt_judge_solution\.ts):(\d+)(?::(\d+))?/g, (place, name, line, column = 1) => {
    const entry = /** @type {any} */ (sourceMap?.findEntry(line - 1, column - 1));
    return entry?.originalLine === undefined ? place : `${name}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  });
}

/** @param {unknown} error */
function notice(error) {
  const text = error instanceof Refusal ? error.message : `threw\n${typeof error === "string" ? error : util.inspect(error)}`;
  const isOurs = (/** @type {string} */ line) => /^\s+at /.test(line) && /(driver|load)\.cjs|node:/.test(line);
  const lines = text.split("\n").filter((line) => !isOurs(line));
  return NAK + withSourcePlaces(lines.join("\n")).replaceAll(ACK, " ").replaceAll(NAK, " ");
}

/** @returns {Generator<number[]>} */
function* readRequests() {
  const buffer = Buffer.alloc(1 << 16);
  let pending = "";
  for (let length; (length = readSync(REQUESTS, buffer, 0, buffer.length, null)) > 0; ) {
    const lines = (pending + buffer.toString("latin1", 0, length)).split("\n");
    pending = lines.pop() || "";
    yield* lines.map((line) => line.split(" ").map((word) => Number(word) | 0));
  }
}

/** @param {unknown} value */
function show(value) {
  if (Number.isInteger(value) || typeof value === "bigint") return String(value);
  return util.inspect(value, { depth: 0 }).replace(/\s+/g, " ");
}

/** @type {(game: InstanceType<Solution>, moves: number[], from: number, to: number, results: unknown[]) => void} */
function play(game, moves, from, to, results) {
  for (let i = from; i < to; i++) results[i] = game.move(moves[3 * i], moves[3 * i + 1], moves[3 * i + 2]);
}

/** @type {(game: InstanceType<Solution>, moves: number[], from: number, to: number) => string} */
function timeGame(game, moves, from, to) {
  const results = new Array(moves.length / 3).fill(0);
  play(game, moves, 0, from, results);
  const started = process.hrtime.bigint();
  play(game, moves, from, to, results);
  const taken = process.hrtime.bigint() - started;
  play(game, moves, to, results.length, results);
  return `${results.map(show).join("\n")}\n${NAK}nanoseconds\n${taken}`;
}

/**
 * Plays one game, and returns what is left to say of it.
 * @param {Solution} Solution
 * @param {number[]} request
 */
function serve(Solution, request) {
  const [n, from, to] = request;
  const moves = request.slice(3);
  try {
    const game = new Solution(n);
    writeSync(ANSWERS, "\n");
    if (to > 0) return timeGame(game, moves, from, to);
    for (let i = 0; i < moves.length; i += 3) {
      writeSync(ANSWERS, show(game.move(moves[i], moves[i + 1], moves[i + 2])) + "\n");
    }
    return "";
  } catch (error) {
    return notice(error);
  }
}

async function main() {
  for (const stream of [process.stdout, process.stderr]) {
    // Node queues what a full pipe will not take until the event loop runs, and ours never does.
    /** @type {any} */ (stream)._handle.setBlocking(true);
  }
  const requests = readRequests();
  writeSync(ANSWERS, ACK);
  const [isMuted] = requests.next().value;
  if (isMuted) mute();
  let found;
  try {
    found = await load(source, filename, original);
  } catch (error) {
    writeSync(ANSWERS, notice(error) + ACK);
    return;
  }
  writeSync(ANSWERS, `${NAK}class\n${found.name}${ACK}`);
  for (const request of requests) writeSync(ANSWERS, serve(found.Solution, request) + ACK);
  process.exit();
}

main();
