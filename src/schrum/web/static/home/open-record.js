// Opening a saved game as a new table.

import { request } from "../core/api.js";
import { openDialog } from "../core/controls.js";
import { button, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { BOT, loadChoices, person } from "./choices.js";
import { LONGEST_NAME, seatList } from "./seats.js";
import { startFromRecord } from "./start.js";

export function openRecordButton() {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    try {
      if (file) await open(file);
    } finally {
      input.value = "";
    }
  });
  return h(
    "span",
    "contents",
    input,
    button("open", say("home.open"), () => input.click()),
  );
}

/** @param {Blob} file */
async function open(file) {
  /** @type {{players: number, names: string[] | null, ended: boolean}} */
  const { players, names, ended } = await request("records", { body: file });
  const usual = loadChoices().seats.find((seat) => seat.player === "here") ?? person([]);
  const seats = Array.from({ length: players }, (_, index) => ({
    ...(index === 0 ? usual : BOT),
    ...(names && { name: [...names[index]].slice(0, LONGEST_NAME).join("") }),
  }));
  const start = () => startFromRecord(file, seats);
  if (ended) return start();
  const list = seatList(seats, () => {});
  openDialog(
    say("home.who-plays-on"),
    list,
    h("div", "actions", button("play", say("home.play"), start, "primary")),
  );
}
