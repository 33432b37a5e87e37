// Plays games on a pasted class. The protocol is described in class/session.rs.
"use strict";

const fs = require("fs");
const util = require("util");
const { load, Refusal } = require("./load.cjs");

/** @typedef {new (n: number) => { move(row: number, col: number, player: number): unknown }} Solution */

const [REQUESTS, ANSWERS, LIFE, ACK, NAK] = [4, 3, "\x02", "\x06", "\x15"];
const [script, filename, original] = process.argv.splice(2);
const source = fs.readFileSync(script, "utf8");
const { readSync, writeSync } = fs;
let loud = true;

/** Makes each way of printing cost next to nothing while the judge is not listening. */
function makePrintingMutable() {
  /** @type {(owner: any, name: string, instead: (...values: any[]) => unknown) => void} */
  const wrap = (owner, name, instead) => {
    const call = owner[name].bind(owner);
    owner[name] = (/** @type {unknown[]} */ ...values) => (loud ? undefined : instead(...values)) ?? call(...values);
  };
  for (const name of ["log", "info", "debug", "warn", "error", "table", "dir", "trace"]) wrap(console, name, () => true);
  wrap(fs, "writeSync", (descriptor, data) => (descriptor === 1 || descriptor === 2 ? Buffer.byteLength(data) : undefined));
  for (const stream of [process.stdout, process.stderr]) {
    // Node queues what a full pipe will not take until the event loop runs, and ours never does.
    /** @type {any} */ (stream)._handle.setBlocking(true);
    wrap(stream, "write", () => true);
  }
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
  const text = error instanceof Refusal ? error.message : `t${typeof error === "string" ? error : util.inspect(error)}`;
  const isOurs = (/** @type {string} */ line) => /^\s+at /.test(line) && /(driver|load)\.cjs|node:/.test(line);
  const lines = text.split("\n").filter((line) => !isOurs(line));
  return NAK + withSourcePlaces(lines.join("\n")).replaceAll(ACK, " ").replaceAll(NAK, " ");
}

/** @returns {Generator<number[]>} */
function* requests() {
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

/** @type {(game: InstanceType<Solution>, moves: number[], from: number, to: number) => number} */
function countWins(game, moves, from, to) {
  let wins = 0;
  for (let i = from; i < to; i += 3) if (game.move(moves[i], moves[i + 1], moves[i + 2])) wins++;
  return wins;
}

/** @type {(game: any, moves: number[], untimed: number) => string} */
function timeGame(game, moves, untimed) {
  const last = moves.length - 3;
  let wrong = countWins(game, moves, 0, 3 * untimed);
  const started = process.hrtime.bigint();
  wrong += countWins(game, moves, 3 * untimed, last);
  const taken = process.hrtime.bigint() - started;
  if (Number(game.move(moves[last], moves[last + 1], moves[last + 2])) !== moves[last + 2]) wrong++;
  return `${taken} ${wrong}\n`;
}

/** @param {Solution} Solution */
function serve(Solution) {
  /** @type {any} */
  let game;
  writeSync(ANSWERS, ACK);
  for (const [n, isLoud, end, untimed, ...moves] of requests()) {
    let reply = "";
    loud = isLoud === 1;
    try {
      if (untimed > 0) {
        reply = timeGame(new Solution(n), moves.splice(0), untimed);
      } else if (n > 0) {
        game = new Solution(n);
        writeSync(ANSWERS, "\n");
      }
      for (let i = 0; i < moves.length; i += 3) {
        writeSync(ANSWERS, show(game.move(moves[i], moves[i + 1], moves[i + 2])) + "\n");
      }
    } catch (error) {
      reply = notice(error);
    }
    if (end) game = undefined;
    writeSync(ANSWERS, reply + ACK);
  }
  process.exit();
}

makePrintingMutable();
writeSync(ANSWERS, LIFE);
load(source, filename, original).then(serve, (error) => writeSync(ANSWERS, notice(error) + ACK));
