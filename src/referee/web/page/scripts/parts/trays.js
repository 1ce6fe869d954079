// The trays that tapped cards go into.

import { app } from "../app.js";
import { button, h } from "../dom.js";
import { capital } from "../words.js";
import { cardButton, spoken } from "./cards.js";
import { icon } from "./icons.js";
import { cardKeypad } from "./keypads.js";

/** @typedef {(cards: Face[]) => void} ChangeCards */

/** @param {Face[]} cards @param {ChangeCards} change */
export function removable(cards, change) {
  return cards.map((card, at) =>
    cardButton(card, `Take away the ${spoken(card)}`, () =>
      change(cards.filter((_, index) => index !== at)),
    ),
  );
}

/**
 * Cards that a tap takes away. Where there are several trays, `choose` sends the keypad here.
 * @param {{label: string, cards: Face[], change: ChangeCards, empty: string, isChosen?: boolean,
 *   choose?: (() => void) | false}} options
 */
export function tray({ label, cards, change, empty, isChosen = true, choose }) {
  return h(
    "div.tray",
    { class: isChosen && "chosen", role: "group", "aria-label": capital(label) },
    choose && button(".heading", capital(label), choose, { "aria-pressed": isChosen }),
    removable(cards, change),
    !cards.length && isChosen && h("p", null, empty),
  );
}

/**
 * A tray for each meld, the keypad that fills them, and a button for one more.
 * @param {Trays} draft @param {(changes: Partial<Trays>) => void} change @param {string} empty
 */
export function meldTrays({ groups, chosen }, change, empty) {
  /** @param {number} at @returns {ChangeCards} */
  const put = (at) => (cards) =>
    change({ chosen: at, groups: groups.map((group, index) => (index === at ? cards : group)) });
  const trays = groups.map((cards, at) =>
    tray({
      label: `meld ${at + 1}`,
      cards,
      change: put(at),
      empty,
      isChosen: at === chosen,
      choose: groups.length > 1 && (() => change({ chosen: at })),
    }),
  );
  const add = () => {
    const kept = groups.filter((cards) => cards.length);
    change({ groups: [...kept, []], chosen: kept.length });
  };
  return {
    trays: h("div.trays", null, trays),
    keypad: cardKeypad(groups[chosen], put(chosen)),
    another: button("", "Next meld", add, { disabled: !groups[chosen].length }),
  };
}

/**
 * The cards that are on their way to the table, under the thumb, with keys that fold away to
 * leave the table more room.
 * @param {{held: Child[], empty: string, next: string, keypad: Child, isFolded: boolean,
 *   fold: (isFolded: boolean) => void}} options
 */
export function fingers({ held, empty, next, keypad, isFolded, fold }) {
  const { card, hand } = app.state.words;
  const name = isFolded ? `Add a ${card} from the ${hand}` : "Put the keys away";
  const label = isFolded ? [icon("plus"), capital(card)] : icon("fold");
  return [
    h(
      "div.fingers",
      null,
      h(
        "div.held",
        { role: "status" },
        held,
        held.length < 3 && h("p", null, held.length ? next : empty),
      ),
      button("", label, () => fold(!isFolded), { "aria-label": name, "aria-expanded": !isFolded }),
    ),
    !isFolded && keypad,
  ];
}
