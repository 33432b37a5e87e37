// Helpers for the document. Nothing here, or after, parses a string as HTML.
/* exported byId, inputById, make, setText, withCode, setSentence, showExcerpt, onClick, copyOnClick, count */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Sets an element's text, and hides it, or the part that it is in, when there is none.
 * @param {string} id
 * @param {string | null | undefined} text
 */
function setText(id, text, partId = id) {
  byId(id).textContent = text ?? "";
  byId(partId).hidden = !text;
}

/**
 * What the judge puts between backticks is set as code. So is a command, which can be copied.
 * @param {Sentence} sentence
 */
function withCode({ prose, command }) {
  const parts = prose.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? make("code", "", part) : part));
  if (!command) return parts;
  const [code, button] = [make("code", "", command), make("button", "copy", "Copy")];
  copyOnClick(button, code);
  return [...parts, code, button];
}

/**
 * @param {string} id
 * @param {Sentence} sentence
 */
function setSentence(id, sentence) {
  byId(id).replaceChildren(...withCode(sentence));
}

/**
 * Shows lines of the user's class, with the one at fault marked.
 * @param {string} id
 * @param {Excerpt | null | undefined} excerpt
 */
function showExcerpt(id, excerpt) {
  byId(id).hidden = !excerpt;
  if (!excerpt) return;
  const rows = excerpt.lines.map((text, index) => {
    const number = excerpt.first + index;
    return make(number === excerpt.line ? "mark" : "div", "", make("span", "", String(number)), make("code", "", text));
  });
  byId(id).replaceChildren(make("p", "", excerpt.place), ...rows);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onClick(id, action) {
  byId(id).addEventListener("click", action);
}

/**
 * Where the clipboard is refused, the text is left selected.
 * @param {HTMLElement} button
 * @param {HTMLElement} source
 */
function copyOnClick(button, source) {
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(source);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
}

/**
 * @param {number} number
 * @param {string} noun
 */
function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
