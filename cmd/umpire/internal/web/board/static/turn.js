// @ts-check
// The turn that is being written: its draft, what is selected, and the judge's latest answer.
import * as drafts from "./drafts.js";
import { ask, GameOver, Refusal } from "./judge.js";
import { reportFor } from "./links.js";

/** @import {Board, Choice, Request, Target} from "./types.js" */

/** @typedef {{text: string, buttons: [string, () => void][]}} Warning */

/** The ID of the panel that answers a battle's question. */
export const question = "question";

/** @param {drafts.Kept} kept */
const hasNothingUnsent = ({ draft, sent, onFile }) => draft === sent || (draft === onFile && sent === undefined);

/** Whether the orders on file came from the draft's own mail. @param {drafts.Kept} kept @param {string} onFile */
const hasFiled = ({ mail }, onFile) => !!mail && onFile.split("\n").every((order) => !order || mail.split("\n").includes(order));

export class Turn {
  /** @type {Board | undefined} */ board;
  /** @type {Request} */ request;
  /** The order given last, and the others that the same tap could have meant. @type {{made: Choice, among: Choice[]} | undefined} */ last;
  /** The name of the target whose question waits for an answer. @type {string | undefined} */ asking;
  /** While there is one, the turn cannot be sent. @type {Warning | undefined} */ warning;
  /** Set from when the page has followed the game to a new phase until the next tap. */ movedOn = false;
  /** @type {drafts.Kept} */ kept = { draft: "", phase: 0, stage: "", onFile: "" };
  /** @type {Warning | undefined} */ #stale;
  /** Set while another tab has a later word on the draft. */ #outdated = false;
  #queue = Promise.resolve();
  #waiting = 0;
  #show;
  #showsVerdicts;

  /** @param {Request} request @param {() => Promise<void>} show @param {() => boolean} showsVerdicts */
  constructor(request, show, showsVerdicts) {
    this.#showsVerdicts = showsVerdicts;
    this.request = request;
    this.#show = show;
    drafts.watch(() => this.board, () => {
      if (!this.#outdated) this.refresh();
      this.#outdated = true;
    });
  }

  /**
   * Steps wait for each other, so that a quick second tap acts on the answer to the first.
   * What is slow to work out follows once the rest is shown, unless another step waits by then.
   * @param {() => Promise<void>} step
   */
  #enqueue(step) {
    this.#waiting++;
    document.body.ariaBusy = "true";
    this.#queue = this.#queue.then(async () => {
      try {
        this.movedOn = false;
        await step();
        this.warning = this.#stale;
        await this.#show();
        if (this.board?.partial && this.#waiting === 1) {
          await this.#judge(false);
          await this.#show();
        }
      } catch (error) {
        const again = () => (this.board ? this.refresh() : this.open());
        this.warning = { text: /** @type {Error} */ (error).message, buttons: [["Try again", again]] };
        const leave = () => location.assign(reportFor(this.board?.player));
        if (error instanceof GameOver) this.warning.buttons = [["See how it ended", leave]];
        else if (error instanceof Refusal) this.warning.buttons.push(["Leave the board", leave]);
        await this.#show().catch(() => {}); // the warning is shown before the map is fetched
      }
      document.body.ariaBusy = String(--this.#waiting > 0);
    });
  }

  /** @param {Request} [whose] */
  open(whose = { seat: this.request.seat, ahead: this.request.ahead }) {
    this.#enqueue(() => this.#load(whose));
  }

  /**
   * Begins with the draft that the browser has kept, or else the orders on file. A battle's question is open from the start.
   * @param {Request} whose
   */
  async #load(whose) {
    /** @type {Board} */
    const board = await ask("turn", { ...whose, panel: question });
    const kept = drafts.recall(board);
    this.board = board;
    this.request = { ...whose, draft: board.draft, panel: board.panels?.find(({ id }) => id === question)?.id };
    this.kept = { draft: board.draft, phase: board.phase, stage: board.stage, onFile: board.draft };
    this.last = this.#stale = undefined;
    this.#outdated = false;
    if (!kept) return;
    const movedOn = kept.phase !== board.phase, refiled = kept.onFile !== board.draft;
    // The draft outlasts its own mail, which lacks its remarks and what cannot be read.
    const byOwnMail = refiled && !movedOn && hasFiled(kept, board.draft);
    if (kept.draft === board.draft && !movedOn) return this.#keep({ earlier: kept.earlier, later: kept.later });
    if (kept.draft === board.draft || (hasNothingUnsent(kept) && (movedOn || refiled) && !byOwnMail)) return void drafts.forget(board);
    this.kept = kept;
    this.request.draft = kept.draft;
    if (byOwnMail) this.#keep({ onFile: board.draft, mail: undefined });
    else if (refiled) this.#doubt("Your orders on file are not those that this draft began with. Sending it will replace them.", "Use those on file");
    await this.#judge();
  }

  /** @param {string} text @param {string} afresh */
  #doubt(text, afresh) {
    const carryOn = () => this.#enqueue(async () => {
      const { phase, stage, draft } = await ask("turn", this.#whose());
      this.#keep({ phase, stage, onFile: draft, sent: undefined, mail: undefined });
      this.#stale = undefined;
      await this.#judge();
    });
    this.#stale = { text, buttons: [[afresh, () => this.restart()], ["Keep my draft", carryOn]] };
  }

  #whose() {
    return { seat: this.board?.seat, ahead: this.request.ahead };
  }

  async #judge(quick = !this.#showsVerdicts()) {
    /** @type {Board} */
    const board = (this.board = await ask("turn", { ...this.request, ...this.#whose(), quick }));
    if (board.fogged) return this.#load(this.#whose());
    if (!board.selection) this.request.place = this.request.picked = undefined;
    if (board.phase === this.kept.phase) return;
    if (!this.#outdated) {
      const unsent = `You began this draft in ${this.kept.stage}, and have not sent ${this.kept.sent === undefined ? "it" : "all of it"}.`;
      if (!hasNothingUnsent(this.kept)) return this.#doubt(`The game has moved on, to ${board.stage}. ${unsent}`, "Start afresh");
      drafts.forget(board);
    }
    await this.#load(board.player ? {} : { seat: board.seat }); // of a player's seats, the judge picks the one with most to do
    this.movedOn = true;
  }

  /** @param {Partial<drafts.Kept>} changes */
  #keep(changes) {
    Object.assign(this.kept, changes);
    this.#outdated = false;
    if (this.board) drafts.keep(this.board, this.kept);
  }

  /**
   * Changes the request, and has the judge answer it.
   * @param {(board: Board) => Request | undefined} how returns nothing to change nothing
   */
  change(how) {
    this.#enqueue(async () => {
      if (this.#outdated) return this.#load(this.#whose()); // a change to the older draft would overwrite the other tab's
      const changes = this.board && how(this.board);
      if (!changes) return;
      if (changes.draft !== undefined && changes.draft !== this.request.draft) {
        this.#keep({ draft: changes.draft, earlier: [...(this.kept.earlier ?? []), this.request.draft ?? ""], later: [] });
      }
      Object.assign(this.request, changes);
      await this.#judge();
    });
  }

  refresh() {
    this.change(() => ({}));
  }

  /** Keeps what is being typed, before it has been judged. @param {string} draft */
  type(draft) {
    this.#keep({ draft, later: [] });
  }

  /** Selects a place, or none. @param {string} [place] @returns {Request} */
  selecting(place) {
    this.last = this.asking = undefined;
    return { place, picked: undefined, panel: undefined };
  }

  /** Gives a target's usual order, unless that has a question to ask first. @param {Target} target */
  aiming({ name, choices, question }) {
    this.asking = name;
    return question ? undefined : this.ordering(choices[0], choices);
  }

  /** Gives an order on the map. @param {Choice} made @param {Choice[]} among @returns {Request} */
  ordering(made, among) {
    const changes = { ...this.selecting(), draft: made.draft };
    this.last = { made, among };
    return changes;
  }

  /** Any other change to the draft. @param {string} draft @returns {Request} */
  writing(draft) {
    this.last = undefined;
    return { draft, picked: undefined };
  }

  undo() {
    this.#bringBack("earlier", "later");
  }

  redo() {
    this.#bringBack("later", "earlier");
  }

  /** @param {"earlier" | "later"} from @param {"earlier" | "later"} to gets the draft that gives way */
  #bringBack(from, to) {
    this.change(() => {
      const draft = this.kept[from]?.pop();
      if (draft === undefined) return undefined;
      this.#keep({ draft, [to]: [...(this.kept[to] ?? []), this.request.draft ?? ""] });
      this.request.draft = draft;
      return { ...this.writing(draft), place: undefined };
    });
  }

  /** Drops the draft for the orders on file. Undo brings it back. */
  restart() {
    this.#enqueue(async () => {
      const { draft, earlier = [] } = this.kept, { phase, stage, draft: onFile } = await ask("turn", this.#whose());
      this.kept = { draft: onFile, phase, stage, onFile };
      this.#keep({ earlier: [...earlier, draft] });
      await this.#load(this.#whose());
    });
  }

  markSent() {
    const { mail = "", lines = [] } = this.board ?? {};
    this.#keep({ mail, sent: lines.some((line) => line.unread) ? mail : this.kept.draft });
  }

  /** Learns of what has changed elsewhere: the game, the sign-in, the orders on file, or the draft in another tab. */
  async look() {
    const before = this.board;
    if (!before || this.#stale) return;
    /** @type {Board | Error} */
    const now = await ask("turn", { ...this.#whose(), quick: true }).catch((error) => error);
    if (this.board !== before || this.#waiting) return;
    if (now instanceof Error) return void (now instanceof Refusal && this.refresh()); // of any other, the next tap will tell
    if (now.player !== before.player) this.open({});
    else if (now.phase !== before.phase) this.refresh();
    else if (now.draft !== this.kept.onFile || (drafts.recall(now) ?? this.kept).draft !== this.kept.draft) this.open();
    else if (now.position !== before.position || now.final !== before.final) this.refresh();
  }
}
