// Turns each TypeScript file named into JavaScript, if this Node can. Otherwise it writes no file,
// and prints why if the reason is the syntax.
"use strict";

const fs = require("fs");
const { stripTypeScriptTypes } = /** @type {any} */ (require("module"));

/** @param {string} file */
function strip(file) {
  const text = fs.readFileSync(file, "utf8");
  try {
    // This mode handles enums and parameter properties too, but not every Node has it.
    return stripTypeScriptTypes(text, { mode: "transform", sourceMap: true, sourceUrl: file });
  } catch {
    return stripTypeScriptTypes(text, { mode: "strip", sourceUrl: file });
  }
}

try {
  const files = stripTypeScriptTypes ? process.argv.slice(2) : [];
  const scripts = files.map(strip);
  files.forEach((file, index) => fs.writeFileSync(file.replace(/ts$/, "js"), scripts[index]));
} catch (/** @type {any} */ error) {
  const isInvalid = error.code === "ERR_INVALID_TYPESCRIPT_SYNTAX";
  console.log(isInvalid ? error.stack.replace(/\n\s+at .*/g, "") : error.message.split("\n")[0]);
  process.exit(isInvalid ? 1 : 0);
}
