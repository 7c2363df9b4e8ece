// A game in progress: joins the board, the playback of snapshots and the player's turn.

import { Board } from "../board/board.js";
import { rulesQuery } from "../core/api.js";
import { button, enable, h } from "../core/dom.js";
import { go } from "../core/router.js";
import { settingsButton } from "../core/settings-dialog.js";
import { say } from "../core/words.js";
import { leaveLesson } from "../lessons/lesson.js";
import { openPeople } from "../table/people.js";
import { nameOf } from "../table/players.js";
import { watchGestures } from "./gestures.js";
import { Narrator, sentenceFor } from "./narrator.js";
import { Playback } from "./playback.js";
import { Turn } from "./turn.js";

export class Game {
  /** @type {Turn | null} */
  #turn = null;
  /** A tap that came during an animation. @type {{spot: string, seat: number} | null} */
  #early = null;
  #stop = button("stop", say("board.stop"), () => {}, "round quiet");
  #skip = button("skip", say("board.skip"), () => this.playback.skip(), "round primary");
  #undo = button("undo", say("board.take-back"), () => this.#takeBack(), "round");
  #hint = button("hint", say("board.hint"), () => this.#turn?.hint(), "round");
  #reclaim = button("person", say("people.reclaim"), () => this.#reclaimSeats(), "round primary");
  #status = h("span", "status");

  /**
   * @param {import("../table/table.js").Table} table
   * @param {import("../lessons/lesson.js").Lesson | null} lesson
   * @param {() => void} ended
   * @param {AbortSignal} signal
   */
  constructor(table, lesson, ended, signal) {
    this.table = table;
    this.lesson = lesson;
    this.ended = ended;
    this.#stop.dataset.spot = "stop";
    this.board = new Board(table.snapshot, this.#bar(), signal);
    this.element = this.board.element;
    this.narrator = new Narrator(this.board);
    this.playback = new Playback(table, this.board, this.narrator, () => this.#refresh(), signal);

    watchGestures(this.element, {
      hurry: () => this.playback.hurry(),
      tap: (spot) => this.#tap(spot),
      draggable: (spot) => this.#draggable(spot),
      drop: async (card, spot) => /^[cp]\d/.test(spot) && this.#turn?.play(this.#turn.hand.move(card, spot)),
    });
    table.on("snapshot", (snapshot) => this.playback.add(snapshot), signal);
    table.on("refusal", (refusal) => this.#turn?.refused(refusal), signal);
    table.on("people", () => this.#peopleChanged(), signal);
    signal.addEventListener("abort", () => this.#turn?.end());

    if (table.snapshot.moves === 0 && table.snapshot.events[0]?.kind === "deal")
      this.playback.add(table.snapshot);
    else this.#refresh();
  }

  #bar() {
    const { table } = this;
    const home = button("home", say("page.home"), () => go(""), "round");
    const aside = [this.#status, this.#reclaim, this.#skip, this.#stop];
    if (this.lesson) {
      const skip = button("skip", say("lesson.skip"), () => leaveLesson(table.keys.lesson ?? ""), "round");
      return { live: true, leading: [home], trailing: [settingsButton(), skip], aside };
    }
    const query = rulesQuery(table.snapshot.game, table.snapshot.house_rules);
    const rules = button("rules", say("rules.title"), () => go(`#rules&${query}`), "round");
    const people = button("people", say("people.title"), () => openPeople(table), "round");
    return {
      live: true,
      leading: [home, this.#undo, this.#hint],
      trailing: [rules, people, settingsButton()],
      aside,
    };
  }

  /** Bring the turn and the buttons in line with what is shown. */
  #refresh() {
    const { table, playback, lesson } = this;
    const { shown, busy } = playback;
    const { position, seats, out } = shown;
    if (lesson ? out.includes(1) : position?.result && !busy) return this.ended();

    const mover = position?.to_move ?? 0;
    const ours = !busy && table.ownSeats.includes(mover) && !seats[mover - 1].stand_in;
    if (!ours) {
      this.#turn?.end();
      this.#turn = null;
    }
    if (!busy && !(ours && this.#turn)) this.#sayWhoIsAwaited(mover);
    if (ours) this.#turn ??= new Turn(table, this.board, this.narrator, lesson?.steps[shown.moves]);

    const peoplePlay = seats.some(
      (seat, index) => seat.player === "human" && !seat.stand_in && !out.includes(index + 1),
    );
    this.#skip.hidden = peoplePlay || !busy;
    this.#stop.hidden = !this.#turn?.offersStop;
    this.#reclaim.hidden = !table.ownSeats.some((seat) => seats[seat - 1].stand_in);
    this.#hint.hidden = !shown.hints || table.ownSeats.length === 0;
    this.#undo.hidden = table.ownSeats.length === 0;
    enable(this.#hint, ours);
    enable(this.#undo, this.#mayTakeBack() !== undefined);
    this.#showStatus();
    this.element.dataset.state = busy ? "busy" : ours ? "yours" : "waiting";
    this.element.dataset.version = String(shown.version);

    if (busy) return;
    const early = this.#early;
    this.#early = null;
    if (early?.seat === mover) this.#turn?.tap(early.spot);
  }

  /** @param {number} mover */
  #sayWhoIsAwaited(mover) {
    const { seats, events, moves } = this.playback.shown;
    const { ownSeats, away } = this.table;
    if (this.lesson) return;
    if (seats[mover - 1].free) return this.narrator.tell(say("people.awaiting-seat"), { spoken: "" });
    if (away.includes(mover) && !seats[mover - 1].stand_in) {
      return this.narrator.tell(say("people.awaiting", { name: nameOf(seats, mover) }), { spoken: "" });
    }
    if (this.board.message && moves > 0 && events.length > 0) return;
    const event = /** @type {import("../core/types.js").GameEvent} */ ({ kind: "next", seat: mover });
    const text = sentenceFor(event, seats, ownSeats.length === 1 ? ownSeats[0] : undefined);
    if (text !== this.board.message)
      this.narrator.tell(text, { spoken: ownSeats.includes(mover) ? text : "" });
  }

  #showStatus() {
    const watching = this.table.ownSeats.length === 0 && say("board.watching");
    const known = this.playback.shown.known_deal && !this.lesson && say("board.known-deal");
    this.#status.textContent = [watching, known].filter(Boolean).join(" · ");
  }

  #peopleChanged() {
    if (this.playback.busy) return;
    this.playback.draw();
    this.#refresh();
    this.#turn?.show();
  }

  /** @param {string} spot */
  #tap(spot) {
    const { board, playback } = this;
    if (this.#turn && !this.#turn.sending) return void this.#turn.tap(spot);
    // While others play, only a tap on one's own talon means more than "hurry".
    const meant = playback.scene.mover === board.near || spot === "talon";
    if ((playback.busy || this.#turn) && meant) this.#early = { spot, seat: board.near };
    else if (!playback.busy && this.table.ownSeats.length > 0) {
      this.narrator.tell(
        say("prompt.wait", { name: nameOf(playback.shown.seats, playback.scene.mover ?? 1) }),
      );
    }
  }

  /** @param {string} spot */
  #draggable(spot) {
    const { turned, reserve } = this.board.views[0];
    const pile = spot === "turned" ? turned : spot === this.#turn?.hand.own ? reserve : null;
    return pile?.top.dataset.card && this.#turn ? pile.top : null;
  }

  #mayTakeBack() {
    const { table, board } = this;
    return [board.near, ...table.ownSeats].find(
      (seat) => table.token(seat) && table.snapshot.take_back.includes(seat),
    );
  }

  async #takeBack() {
    const { table } = this;
    this.playback.hurry();
    await table.act("take-back", table.token(this.#mayTakeBack() ?? null), {
      version: table.snapshot.version,
    });
  }

  async #reclaimSeats() {
    const { table } = this;
    for (const seat of table.ownSeats) {
      if (table.snapshot.seats[seat - 1].stand_in)
        await table.act(`seats/${seat}/reclaim`, table.token(seat));
    }
  }
}
