const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  // tsc finds undefined names, and knows those of Node, the browser and the page's other scripts.
  { languageOptions: { sourceType: "commonjs" }, rules: { "no-undef": "off" } },
  { files: ["src/format/page/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/solution.js"], rules: { "no-unused-vars": "off" } },
];
