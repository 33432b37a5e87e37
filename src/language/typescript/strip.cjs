// Turns TypeScript into JavaScript if this Node can, and otherwise writes nothing.
"use strict";

const fs = require("fs");
const { stripTypeScriptTypes } = /** @type {any} */ (require("module"));

const [source, script] = process.argv.slice(2);
const text = fs.readFileSync(source, "utf8");
// The first handles enums and parameter properties too, but not every Node has it.
for (const options of [{ mode: "transform", sourceMap: true }, { mode: "strip" }]) {
  try {
    if (stripTypeScriptTypes) fs.writeFileSync(script, stripTypeScriptTypes(text, { ...options, sourceUrl: source }));
    break;
  } catch (/** @type {any} */ error) {
    if (error.code === "ERR_INVALID_TYPESCRIPT_SYNTAX") {
      console.log(error.stack.replace(/\n\s+at .*/g, ""));
      process.exit(1);
    }
  }
}
