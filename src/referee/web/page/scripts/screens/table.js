// Setting out the remembered table as it really lies.

import { app, go, tableSeen } from "../app.js";
import { button, h } from "../dom.js";
import { openDraft, originOf, visitKey } from "../link/drafts.js";
import { send } from "../link/outbox.js";
import { backBar, roundTitle } from "../parts/frame.js";
import { tapAdvice } from "../parts/keypads.js";
import { meldTrays } from "../parts/trays.js";

export const openTable = () => go({ screen: "table", draft: visitKey() });

/** @param {string} key @returns {View} */
export function tableScreen(key) {
  const { aim, words } = app.state;
  const seen = tableSeen();
  const [draft, change] = openDraft(key, { groups: [...seen, []], chosen: seen.length, seen, aim });
  const { trays, keypad, another } = meldTrays(draft, change, tapAdvice("a meld"));
  const save = () =>
    send(
      { action: "table", aim: draft.aim, melds: draft.groups, seen: draft.seen },
      { ...originOf(key), subject: key },
    );
  const clear = button(".narrow", "Clear", () => change({ groups: [[]], chosen: 0 }));
  return {
    bar: backBar("The table", roundTitle()),
    main: [
      h("p.quiet", null, `Give the melds as they lie. Tap a ${words.card} to take it away.`),
      trays,
    ],
    dock: [keypad, h("div.row", null, clear, another, button(".primary", "Save", save))],
  };
}
