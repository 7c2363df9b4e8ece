// Taking a free seat: an animal is enough, a name is optional.

import { Refusal } from "../core/api.js";
import { button, h } from "../core/dom.js";
import { recall, remember } from "../core/storage.js";
import { say } from "../core/words.js";
import { person } from "../home/choices.js";
import { avatarChoice, nameField } from "../home/seats.js";
import { takeSeat } from "../home/start.js";

/**
 * @param {import("./table.js").Table} table
 * @param {() => void} [seated]
 * @param {number} [wanted] a seat; otherwise the first free one
 */
export function joinForm(table, seated, wanted) {
  const { seats } = table.snapshot;
  const guest = { ...person(seats), help: /** @type {const} */ ("normal") };
  const before = table.ownSeats.length === 0 ? recall("guest", guest) : guest;
  guest.name = before.name;
  if (!seats.some((seat) => seat.avatar === before.avatar)) guest.avatar = before.avatar;
  let trying = wanted;

  async function sit() {
    // After a lost answer the same seat is asked for again; after losing a race, the next.
    trying ??= table.snapshot.seats.findIndex((seat) => seat.free) + 1;
    if (table.ownSeats.length === 0) remember("guest", guest);
    try {
      await takeSeat(table.id, trying, guest);
    } catch (error) {
      if (error instanceof Refusal) trying = wanted;
      throw error;
    }
    trying = wanted;
    table.changeKeys(() => {});
    seated?.();
  }

  const submit = button("check", say("people.sit-down"), sit, "primary");
  const animals = avatarChoice(guest.avatar, (animal) => Object.assign(guest, { avatar: animal }));
  const name = nameField(guest, () => {});
  name.addEventListener("keydown", (event) => event.key === "Enter" && submit.click());
  return h("div", "join-form", animals, h("div", "link", name, submit));
}
