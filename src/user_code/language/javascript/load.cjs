// Loads a solution as a script or as a module, as if from its own path, and finds its class.
"use strict";

const { createRequire, globalPaths } = /** @type {any} */ (require("module"));
const path = require("path");
const { pathToFileURL } = require("url");
const vm = require("vm");

/** Its message is a notice's name and text. */
class Refusal extends Error {}

// Appended to the source, this reaches top-level names that are not exported.
const EPILOGUE = "\n;globalThis.judgeLookUp = (judgeName) => eval(judgeName);";
const MAX_NESTING = 3;

/**
 * Gives the solution lodash as `_`, as the site does, when it first asks.
 * @param {string} original
 */
function supplyLodash(original) {
  /** @param {unknown} value */
  const set = (value) => void Object.defineProperty(globalThis, "_", { value, writable: true });
  const get = () => {
    const installed = path.join(process.execPath, "../../lib/node_modules");
    const paths = [path.dirname(original), installed, "/usr/local/lib/node_modules", ...globalPaths];
    let file;
    try {
      file = require.resolve("lodash", { paths });
    } catch {
      throw new Refusal("cannot-run\nthe solution uses lodash, which the site supplies; run `npm install lodash` beside it");
    }
    set(require(file));
    return require(file);
  };
  Object.defineProperty(globalThis, "_", { get, set, configurable: true });
}

/**
 * @param {string} source
 * @param {string} filename
 */
function compileScript(source, filename) {
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  try {
    return vm.compileFunction(source + EPILOGUE, names, { filename });
  } catch (error) {
    // After a brace that is left open, the error would be put in the epilogue. This throws the file's own.
    vm.compileFunction(source, names, { filename });
    throw error;
  }
}

/**
 * @param {string} source
 * @param {string} filename
 * @param {string} original
 * @returns {Promise<unknown>} What it exports.
 */
async function evaluate(source, filename, original) {
  const [ownRequire, dirname, url] = [createRequire(original), path.dirname(original), pathToFileURL(original).href];
  let body;
  try {
    body = compileScript(source, filename);
  } catch (error) {
    // Only a module may have these, or declare the names that a script is given.
    if (!/\b(import|export|await|require|module|exports|__filename|__dirname)\b/.test(String(error))) {
      throw new Refusal(`compile-error\n${/** @type {Error} */ (error).stack}`);
    }
  }
  if (body) {
    const module = { exports: {} };
    body(ownRequire, module, module.exports, original, dirname);
    return module.exports;
  }
  let module;
  try {
    const initializeImportMeta = (/** @type {object} */ meta) => void Object.assign(meta, { url, dirname, filename: original });
    module = new vm.SourceTextModule(source + EPILOGUE, { identifier: filename, initializeImportMeta });
  } catch (error) {
    // This error has no line, and Node's own check has.
    const check = require("child_process").spawnSync(process.execPath, ["--input-type=module", "--check"], { input: source });
    const diagnostics = String(check.stderr).replace("[stdin]", filename).replace(/^Node\.js v.*/m, "");
    throw new Refusal(`compile-error\n${diagnostics || error}`);
  }
  await module.link(async (specifier) => {
    const found = ownRequire.resolve(specifier);
    const imported = await import(path.isAbsolute(found) ? pathToFileURL(found).href : found);
    return new vm.SyntheticModule(Object.keys(imported), function () {
      for (const [name, value] of Object.entries(imported)) this.setExport(name, value);
    });
  });
  // A module has no `require`, but a script that exports its class may still call it.
  Object.assign(globalThis, { require: ownRequire, module: { exports: {} } });
  await module.evaluate();
  return module.namespace;
}

/** @param {string} name */
function lookUp(name) {
  try {
    const value = /** @type {any} */ (globalThis).judgeLookUp(name);
    return name === "require" || name === "module" ? undefined : value;
  } catch {
    return undefined;
  }
}

/** @param {any} type */
function hasMove(type) {
  return Boolean(type.prototype?.move) || /\bthis\.move\s*=|^\s*move\s*=/m.test(type);
}

/**
 * The functions that can be reached from a value, through objects and static members.
 * @param {unknown} value
 * @param {string} name How code names the value.
 * @param {Map<Function, string>} found
 */
function collectFunctions(value, name, found, depth = 0) {
  if (typeof value === "function" && value.prototype && !found.has(value)) found.set(value, name);
  if (depth === MAX_NESTING || Object(value) !== value || Symbol.iterator in Object(value)) return;
  for (const [key, property] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
    if (property.enumerable) collectFunctions(property.value, `${name}.${key}`, found, depth + 1);
  }
}

/**
 * @param {string} source
 * @param {any} exported
 * @param {Set<string>} globals The names that were there before the solution.
 */
function findClass(source, exported, globals) {
  // A function prints as its own source, so one that was imported can be told apart.
  // A proxy, or a bound function, prints as native code.
  const isOwn = (/** @type {unknown} */ value) =>
    typeof value === "function" && (source.includes(String(value)) || String(value).includes("[native code]"));
  /** @type {[any, string][]} */
  const usualPlaces = [
    [lookUp("TicTacToe"), "TicTacToe"],
    [exported?.TicTacToe, "module.exports.TicTacToe"],
    [exported, "module.exports"],
  ];
  const [usual, usualName] = usualPlaces.find(([value]) => isOwn(value)) ?? [];
  if (usual && hasMove(usual)) return { Solution: usual, name: usualName };

  /** @type {Map<Function, string>} */
  const functions = new Map();
  const names = [...new Set(source.match(/[A-Za-z_$][\w$]*/g))].filter((name) => !globals.has(name));
  for (const name of names) collectFunctions(lookUp(name), name, functions);
  collectFunctions(exported, "module.exports", functions);
  const own = [...functions.keys()].filter((type) => source.includes(String(type)));
  const fitting = own.filter(hasMove);
  const chosen = fitting.find((type) => type.name === "TicTacToe") ?? (fitting.length === 1 ? fitting[0] : usual);
  if (chosen) return { Solution: chosen, name: functions.get(chosen) ?? usualName };
  const list = (/** @type {Function[]} */ types) => types.map((type) => type.name).join(" ");
  throw new Refusal(`classes\n${list(fitting)}\n${list(own)}`);
}

/**
 * @param {string} source
 * @param {string} filename The name for it in errors.
 * @param {string} original
 */
async function load(source, filename, original) {
  supplyLodash(original);
  const globals = new Set([...Object.getOwnPropertyNames(globalThis), "this", "arguments"]);
  return findClass(source, await evaluate(source.replace(/^#!/, "//"), filename, original), globals);
}

module.exports = { load, Refusal };
