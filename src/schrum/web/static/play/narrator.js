// Tells the game: every sentence is shown and announced once, and those that matter are spoken.

import { announce } from "../core/notices.js";
import { speak } from "../core/voice.js";
import { knows, say, spell } from "../core/words.js";
import { nameOf } from "../table/players.js";

/** @typedef {import("../core/types.js").GameEvent} GameEvent */
/** @typedef {import("../core/types.js").Seat} Seat */

const WORTH_SPEAKING = ["sneak", "out", "turn-over", "blocked", "take-back"];

/**
 * @param {GameEvent} event
 * @param {Seat[]} seats
 * @param {number} [you] the seat to address as "you"
 */
export function sentenceFor(event, seats, you) {
  const { kind, seat, source, target } = event;
  const values = { ...event, name: seat && nameOf(seats, seat), target: target && nameOf(seats, target) };
  const path = source && kind !== "keep" ? `${kind}.${source}` : kind;
  if (you && you === target) return say("you.sneaked-on", values);
  return say(you === seat && knows(`you.${path}`) ? `you.${path}` : `event.${path}`, values);
}

export class Narrator {
  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * @param {string} text
   * @param {{spoken?: string, wait?: boolean}} [manner]
   */
  tell(text, { spoken = text, wait = false } = {}) {
    this.board.message = text;
    announce(text);
    if (spoken) speak(spoken, { wait });
  }

  /**
   * @param {GameEvent} event
   * @param {Seat[]} seats
   * @param {number[]} ownSeats
   * @param {boolean} quiet
   */
  narrate(event, seats, ownSeats, quiet) {
    const { kind, seat, card } = event;
    const text = sentenceFor(event, seats, ownSeats.length === 1 ? ownSeats[0] : undefined);
    const own = ownSeats.includes(seat);
    if (quiet) this.tell(text, { spoken: "" });
    else if (own && kind === "turn") this.tell(text, { spoken: spell(card) });
    else if (own && kind === "next") this.tell(text, { wait: true });
    else this.tell(text, { spoken: WORTH_SPEAKING.includes(kind) ? text : "" });
  }
}
