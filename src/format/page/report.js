// Finds the way about a report. The address holds all the state: each action changes it, and then draws.
/* exported ReportView */

/** @param {Case} each */
function isFailure({ status }) {
  return status !== "passed" && status !== "skipped";
}

class ReportView {
  #cases;
  #opening;
  #list;
  /** @type {{ place: Place, standIn: string } | null} The place that a filter hides, and the case shown for it. */
  #hidden = null;
  #gameView = new GameView(3, (game) => this.#nameInAddress(game));
  #caseView = new CaseView(({ origin }) => this.#switchView({ view: "game", game: "", ...origin }, "to-report"));

  /**
   * @param {Case[]} cases invalid ones, then failures from the example on, then the rest
   * @param {Topic[]} topics
   * @param {Counts} counts
   * @param {Case | undefined} opening the case that the heading is about
   */
  constructor(cases, topics, counts, opening) {
    this.#cases = cases;
    this.#opening = opening;
    this.#list = new CaseList(cases, (picked) => this.#pick(picked));
    showCounts(counts, (status) => {
      if (status) return this.#filter({ status: status === readPlace().status ? "" : status }, goToPlace);
      goToPlace({ view: "overview", case: "", move: "", status: "", topic: "", text: "" });
      this.#draw();
    });
    showTopics(topics, (topic) => this.#filter({ topic }, goToPlace));
    byId("text-filter").addEventListener("input", () => this.#filter({ text: inputById("text-filter").value }, setPlace));
    byId("topic-filter").addEventListener("input", () => this.#filter({ topic: inputById("topic-filter").value }, setPlace));
    onClick("previous-failure", () => this.#stepAmong(this.#failures(), -1));
    onClick("next-failure", () => this.#stepAmong(this.#failures(), 1));
    onClick("to-report", () => this.#switchView({ view: "", game: "" }, "variations"));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("popstate", () => this.open());

    history.scrollRestoration = "manual";
    byId("to-report").hidden = false;
    byId("cases").hidden = false;
    byId("browser").hidden = byId("filters").hidden = byId("counts").hidden = cases.length < 2;
  }

  /** Shows the place that the address names. */
  open() {
    if (!this.#offersFiltersOf(readPlace())) setPlace({ view: "", case: "", move: "", status: "", topic: "", text: "" });
    writePlace();
    const place = readPlace();
    const isGame = place.view === "game" || place.view === "new-game";
    byId("report").hidden = isGame;
    byId("game").hidden = !isGame;
    scrollTo(0, 0);
    if (isGame) return this.#showGame();
    this.#draw();
    this.#caseView.revealMove();
    // A link to another case may scroll the heading away, but a report starts with its verdict.
    if (this.#current() === this.#opening) scrollTo(0, 0);
  }

  /**
   * After a new run and a reload, the address may name a filter that has no control any more.
   * @param {Place} place
   */
  #offersFiltersOf({ status, topic, text }) {
    if (byId("filters").hidden) return !status && !topic && !text;
    /** @type {(id: string, value: string | undefined) => boolean} */
    const offers = (id, value) => !value || (!byId(id).hidden && byId(id).querySelector(`[value="${CSS.escape(value)}"]`) !== null);
    return offers("counts", status) && offers("topic-filter", topic);
  }

  /** The address names a position of the report. Moves that were played from there are kept by the tab. */
  #showGame() {
    const { view, game: id, move } = readPlace();
    if (id && this.#gameView.takeUp(id)) return this.#gameView.show();
    let remark = id ? "The moves that were played from here are not in this tab." : "";
    this.#caseView.show(this.#named(), /^\d+$/.test(move ?? "") ? Number(move) : undefined);
    const variation = this.#caseView.variation();
    if (view === "new-game") {
      this.#gameView.openEmpty();
    } else if (variation && (!move || variation.origin?.move === move)) {
      this.#gameView.open(variation);
    } else {
      this.#gameView.openEmpty();
      remark = "This report does not hold that position.";
    }
    this.#gameView.show(remark);
  }

  /** @param {SavedGame} game */
  #nameInAddress({ id, origin, isUntouched }) {
    const change = { view: origin ? "game" : "new-game", game: isUntouched ? "" : id, ...origin };
    const place = /** @type {Record<string, string | undefined>} */ (readPlace());
    if (Object.entries(change).every(([key, value]) => (place[key] ?? "") === value)) return;
    setPlace(change);
    writePlace();
  }

  /** While a filter hides the case that the address names, the first match stands in for it. */
  #current(place = readPlace()) {
    const { text, status, topic } = place;
    const named = this.#named(place);
    if (!text && !status && !topic) return named;
    const matches = this.#list.matches(place);
    return matches.find((each) => each === named) ?? matches[0];
  }

  /**
   * The opening case is not written into the address, so that after a new run a reload opens that
   * run's own. A link may end in a line's number, as the terminal prints it.
   */
  #named(place = readPlace()) {
    const wanted = place.case;
    if (!wanted && !place.view) return this.#opening;
    const withId = (/** @type {string | undefined} */ id) => this.#cases.find((each) => each.id === id);
    return withId(wanted) ?? withId(wanted?.replace(/:\d+$/, ""));
  }

  #matches() {
    return this.#list.matches(readPlace());
  }

  #failures() {
    return this.#matches().filter(isFailure);
  }

  #draw() {
    const place = readPlace();
    const current = this.#current();
    const matches = this.#matches();
    inputById("text-filter").value = place.text ?? "";
    inputById("topic-filter").value = place.topic ?? "";
    for (const button of byId("counts").querySelectorAll("button")) {
      button.ariaPressed = String(button.value ? button.value === place.status : !current);
    }
    this.#list.show(matches, current);

    const lost = place.case ? `This report has no case ${place.case}.` : "";
    setText("notice", current ? "" : matches.length === 0 ? "No case matches the filter." : lost);
    byId("overview").hidden = Boolean(current) || matches.length === 0;
    const hasMove = current === this.#named() && /^\d+$/.test(place.move ?? "");
    this.#caseView.show(current, hasMove ? Number(place.move) : undefined);
    byId("detail").scrollTop = 0;

    const failures = matches.filter(isFailure);
    const index = current ? failures.indexOf(current) : -1;
    byId("failure-steps").hidden = failures.length < (index < 0 ? 1 : 2);
    setText("failure-number", index < 0 ? count(failures.length, "failure") : `Failure ${index + 1} of ${failures.length}`);
    byId("previous-failure").toggleAttribute("disabled", index <= 0);
    byId("next-failure").toggleAttribute("disabled", index === failures.length - 1);
  }

  /**
   * The address names the case on the screen. The one that the user chose comes back when it matches again.
   * @param {Place} change
   * @param {(change: Place) => void} record
   */
  #filter(change, record) {
    const { case: shown, move } = readPlace();
    const chosen = this.#hidden && this.#hidden.standIn === shown && !move ? this.#hidden.place : { case: shown, move };
    const wanted = { ...readPlace(), ...change, ...chosen };
    const current = this.#current(wanted);
    this.#hidden = current && current !== this.#named(wanted) ? { place: chosen, standIn: current.id } : null;
    record(this.#hidden ? { ...wanted, case: this.#hidden.standIn, move: "" } : wanted);
    this.#draw();
  }

  /** @param {Case} picked */
  #pick(picked) {
    this.#hidden = null;
    if (picked === this.#named()) setPlace({ case: picked.id });
    else goToPlace({ view: "", case: picked.id, move: "" });
    this.#draw();
    this.#revealCase();
  }

  /** On a narrow screen the whole page scrolls, and the top of the case may be out of sight. */
  #revealCase() {
    if (byId("detail").getBoundingClientRect().top < 0) byId("detail").scrollIntoView();
  }

  /**
   * Goes to the case before or after the current one, with no new entry in the history.
   * @param {Case[]} cases
   * @param {number} step
   */
  #stepAmong(cases, step) {
    const current = this.#current();
    const next = cases[(current ? cases.indexOf(current) : -1) + step];
    if (!next) return;
    setPlace({ view: "", case: next.id, move: "" });
    this.#draw();
    this.#revealCase();
    return next;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (byId("report").hidden || target.closest("input:not(#slider), select") || event.altKey || event.ctrlKey || event.metaKey) return;
    const rowStep = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const failureStep = { p: -1, n: 1 }[event.key.toLowerCase()];
    if (failureStep) this.#stepAmong(this.#failures(), failureStep);
    if (!rowStep || !target.closest("#list")) return;
    event.preventDefault();
    const next = this.#stepAmong(this.#matches(), rowStep);
    if (next) this.#list.focus(next);
  }

  /**
   * @param {Place} change
   * @param {string} focusId
   */
  #switchView(change, focusId) {
    goToPlace(change);
    this.open();
    byId(focusId).focus({ preventScroll: true });
    // The second half of a double click would land on whatever now lies under the pointer.
    const ignoreRepeat = (/** @type {MouseEvent} */ event) => {
      if (event.detail < 2) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("click", ignoreRepeat, { capture: true, once: true });
  }
}
