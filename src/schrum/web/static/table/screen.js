// A table's page. Which phase it shows follows from the snapshot and the address, so a reload loses nothing.

import { picture } from "../art/pictures.js";
import { Refusal, request } from "../core/api.js";
import { closeDialogs } from "../core/controls.js";
import { button, fill, h, sleep } from "../core/dom.js";
import { showConnection } from "../core/notices.js";
import { focusHeading, fragment, go, noteFragment } from "../core/router.js";
import { hush } from "../core/voice.js";
import { say } from "../core/words.js";
import { lessonEnd, loadLesson } from "../lessons/lesson.js";
import { Game } from "../play/game.js";
import { changeKeys, noteTable } from "./keys.js";
import { openPeople, waitingRoom } from "./people.js";
import { replayView } from "./replay.js";
import { resultView } from "./result.js";
import { Table } from "./table.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function tableScreen(id, signal) {
  adoptTokens(id);
  const first = await firstSnapshot(id, signal);
  if (first instanceof Refusal) return missingTable(id, first);
  const table = new Table(id, first, signal);
  const [lesson] = await Promise.all([
    table.keys.lesson ? loadLesson(table.keys.lesson) : null,
    table.beat(),
  ]);
  const screen = h("div");
  let phase = new AbortController();

  /** @param {(signal: AbortSignal) => Node | Promise<Node>} view */
  async function enter(view) {
    phase.abort();
    phase = new AbortController();
    const entered = phase.signal;
    const made = view(entered);
    const node = made instanceof Promise ? await made : made;
    if (entered.aborted) return;
    fill(screen, node);
    if (!screen.isConnected) return;
    closeDialogs();
    focusHeading();
  }

  /** Stay in a view between games until the next one begins. @param {(signal: AbortSignal) => Node | Promise<Node>} view */
  function rest(view) {
    const { round, position } = table.snapshot;
    return enter((entered) => {
      const begun = () => table.snapshot.position && (!position || table.snapshot.round !== round);
      table.on("snapshot", () => begun() && play(), entered);
      return view(entered);
    });
  }

  function play() {
    noteFragment("");
    return enter((entered) => new Game(table, lesson, showEnd, entered).element);
  }

  function showEnd() {
    noteFragment("");
    if (lesson) return enter(() => lessonEnd(table.keys.lesson ?? ""));
    return rest((entered) => resultView(table, showReplay, entered));
  }

  async function showReplay(withReview = false) {
    await rest((entered) => replayView(table, showEnd, entered));
    if (withReview) /** @type {HTMLElement | null} */ (screen.querySelector("[data-name=chart]"))?.click();
  }

  const note = () => noteTable(id, !lesson && !table.snapshot.position?.result && Boolean(table.anyToken));
  note();
  table.on("snapshot", note, signal);
  table.on("people", note, signal);
  signal.addEventListener("abort", () => {
    phase.abort();
    hush();
  });

  const { position, out } = table.snapshot;
  if (!position) await rest((entered) => waitingRoom(table, entered));
  else if (position.result && fragment().has("move")) await showReplay();
  else if (position.result || (lesson && out.includes(1))) await showEnd();
  else await play();
  offerFreeSeats(table, signal);
  return screen;
}

/**
 * Someone who is only watching is asked to sit down when a seat is, or comes, free.
 * @param {Table} table
 * @param {AbortSignal} signal
 */
function offerFreeSeats(table, signal) {
  let wasFree = false;
  function look() {
    const { position, seats } = table.snapshot;
    const free = seats.some((seat) => seat.free);
    if (free && !wasFree && position && !table.anyToken && !document.querySelector("dialog"))
      openPeople(table);
    wasFree = free;
  }
  look();
  table.on("snapshot", look, signal);
}

/** A link may bring tokens. They leave the address at once, so that a copied address gives no seat away. @param {string} id */
function adoptTokens(id) {
  const tokens = fragment().getAll("token");
  if (tokens.length === 0) return;
  changeKeys(id, (keys) => {
    for (const token of tokens) keys.tokens[token] ??= null;
  });
  noteFragment("");
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<import("../core/types.js").Snapshot | Refusal>}
 */
async function firstSnapshot(id, signal) {
  while (true) {
    try {
      return await request(`tables/${id}`);
    } catch (error) {
      if (error instanceof Refusal) return error;
      if (signal.aborted) throw error;
      showConnection(true);
      await sleep(1000);
    }
  }
}

/**
 * @param {string} id
 * @param {Refusal} refusal
 */
function missingTable(id, refusal) {
  if (refusal.status === 404) noteTable(id, false);
  const home = button("home", say("page.home"), () => go(""), "primary");
  return h("div", "page farewell", picture("blocked"), h("h1", {}, refusal.message), home);
}
