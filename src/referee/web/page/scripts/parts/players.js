// Saying whom a question is about.

import { app, seatOf } from "../app.js";
import { chooser, h, named, withValue } from "../dom.js";
import { capital } from "../words.js";

const MOST_SIDE_BY_SIDE = 5;
const MOST_LETTERS_SIDE_BY_SIDE = 22;

/**
 * The player who was chosen; failing that, the phone's owner or the first seat.
 * @param {string | null | undefined} chosen
 */
export function seatedPlayer(chosen) {
  return (seatOf(chosen) ?? seatOf(app.owner?.id) ?? app.state.round.seats[0]).id;
}

/** @param {string} chosen @param {(id: string) => void} choose */
export function playerChooser(chosen, choose) {
  const { seats } = app.state.round;
  const letters = seats.reduce((sum, { name }) => sum + name.length, 0);
  if (seats.length <= MOST_SIDE_BY_SIDE && letters <= MOST_LETTERS_SIDE_BY_SIDE) {
    return chooser(
      "For whom",
      seats.map(({ id, name }) => [id, named(name)]),
      chosen,
      choose,
    );
  }
  const options = seats.map(({ id, name }) =>
    h("option", { value: id, selected: id === chosen }, name),
  );
  return h("select", { "aria-label": "For whom", onchange: withValue(choose) }, options);
}

/** @param {boolean} isDown @param {(isDown: boolean) => void} choose */
export function downChooser(isDown, choose) {
  const { down } = app.state.words;
  /** @type {Array<[boolean, string]>} */
  const options = [
    [false, `Not ${down}`],
    [true, capital(down)],
  ];
  return chooser(`${capital(down)} or not`, options, isDown, choose);
}
