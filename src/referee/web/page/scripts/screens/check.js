// Settling a dispute: a lay-off, a turn, a discard, a meld or a contract.

import { app, go, isShared, playerOf, redraw, tableSeen } from "../app.js";
import { button, chooser, h } from "../dom.js";
import { discardDraft, draftKey, openDraft, originOf } from "../link/drafts.js";
import { recall, remember } from "../link/memory.js";
import { ask, isAsking } from "../link/requests.js";
import { meldList } from "../parts/cards.js";
import { cardKeypad, tapAdvice } from "../parts/keypads.js";
import { playerChooser, seatedPlayer } from "../parts/players.js";
import { meldTrays, tray } from "../parts/trays.js";
import { capital } from "../words.js";
import { layOffView } from "./lay_off.js";
import { turnView } from "./turn.js";

/** @type {string | null} */
let chosen = recall("subject", null);

/** @returns {View} */
export function checkScreen() {
  const { can, words } = app.state;
  const subjects = [
    { name: "turn", label: "Turn", isOffered: can.rearrange, view: turnView },
    { name: "meld", label: "Meld", isOffered: true, view: meldView },
    {
      name: "lay-down",
      label: can.open ? "Opening" : capital(words.contract),
      isOffered: can.contract || can.open,
      view: layDownView,
    },
    { name: "lay-off", label: "Lay-off", isOffered: can.layOff, view: layOffView },
    { name: "discard", label: "Discard", isOffered: can.discard, view: discardView },
  ].filter(({ isOffered }) => isOffered);
  const subject = subjects.find(({ name }) => name === chosen) ?? subjects[0];
  const view = subject.view(draftKey(`check/${subject.name}`));
  const top = chooser(
    "What to check",
    subjects.map(({ name, label }) => [name, label]),
    subject.name,
    choose,
  );
  return { ...view, main: [subjects.length > 1 && top, view.main] };
}

/** @param {string} subject */
function choose(subject) {
  chosen = subject;
  remember("subject", subject);
  redraw();
}

/** @param {string | null} player */
export function openLayDown(player) {
  openDraft(draftKey("check/lay-down"), { player })[1]({ player });
  choose("lay-down");
  go({ screen: "check" });
}

/** Whom a shared phone last asked about, and who was said to be down without its being recorded. */
function whose() {
  return openDraft(draftKey("whose"), { player: "", down: /** @type {string[]} */ ([]) });
}

/**
 * Keeps what a verdict was changed to, so that the next needn't be.
 * @param {Check} check
 */
export function noteWhose(check) {
  const [{ down }, change] = whose();
  const isDown = check.down ?? down.includes(check.player);
  const others = down.filter((id) => id !== check.player);
  change({
    player: isShared() ? check.player : "",
    down: isDown ? [...others, check.player] : others,
  });
  return { ...check, down: isDown || check.down };
}

/** @param {string} key @param {Check["subject"]} subject @param {Move} move @param {Partial<Check>} [rest] */
export function check(key, subject, move, rest) {
  const [said] = whose();
  const player = seatedPlayer(said.player);
  const down = said.down.includes(player) || null;
  ask({ about: "check", subject, move, player, down, seen: tableSeen(), ...rest }, originOf(key));
}

/** @param {string} key */
export function clearButton(key, label = "Clear") {
  return button(".narrow", label, () => {
    discardDraft({ draft: key });
    redraw();
  });
}

/** @param {() => void} press @param {boolean} isReady */
export function checkButton(press, isReady, label = "Check") {
  const name = label === "Check" ? `Check these ${app.state.words.card}s` : label;
  return button(".primary", isAsking() ? "Checking…" : label, press, {
    disabled: !isReady,
    "aria-label": name,
  });
}

/** @param {string} key @returns {View} */
function meldView(key) {
  const [draft, change] = openDraft(key, /** @type {Trays} */ ({ groups: [[]], chosen: 0 }));
  const { trays, keypad, another } = meldTrays(draft, change, tapAdvice("a meld"));
  const press = () => check(key, "meld", { cards: draft.groups });
  const go = checkButton(press, draft.groups.flat().length > 0);
  return { main: trays, dock: [keypad, h("div.row", null, clearButton(key), another, go)] };
}

/** @param {string} key @returns {View} */
function layDownView(key) {
  const { contracts, words } = app.state;
  const [draft, change] = openDraft(
    key,
    /** @type {Trays & {player: string}} */ ({ groups: [[]], chosen: 0, player: "" }),
  );
  const player = seatedPlayer(draft.player);
  const { name, contract } = playerOf(player) ?? {};
  const { trays, keypad, another } = meldTrays(
    draft,
    change,
    tapAdvice(`the ${words.card}s to lay down`),
  );
  const press = () => check(key, "contract", { cards: draft.groups }, { player });
  return {
    main: [
      playerChooser(player, (id) => change({ player: id })),
      contract ? h("p.quiet", null, `${name} needs ${contracts[contract - 1]}.`) : null,
      trays,
    ],
    dock: [
      keypad,
      h(
        "div.row",
        null,
        clearButton(key),
        another,
        checkButton(press, draft.groups.flat().length > 0),
      ),
    ],
  };
}

/** @param {string} key @returns {View} */
function discardView(key) {
  const { table, words } = app.state;
  const [{ cards }, change] = openDraft(key, { cards: /** @type {Face[]} */ ([]) });
  /** @param {Face[]} tapped A discard is one card, so another takes its place. */
  const put = (tapped) => change({ cards: tapped.slice(-1) });
  const empty = tapAdvice(`the ${words.card} to be discarded`);
  const press = () => check(key, "discard", { cards: [cards] });
  return {
    main: [
      h("div.trays", null, tray({ label: "the discard", cards, change: put, empty })),
      table.length > 0 && h("section", null, h("h3", null, "On the table"), meldList(table)),
    ],
    dock: [
      cardKeypad(cards, put),
      h("div.row", null, clearButton(key), checkButton(press, cards.length > 0)),
    ],
  };
}
