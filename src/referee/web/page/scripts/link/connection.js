// The stream of states from the server, and finding it again after sleep or a break in the Wi-Fi.

import { app, redraw } from "../app.js";

const SECONDS_OF_SILENCE = 12; // the server speaks every five
const SECONDS_TO_CONNECT = 5;
const SECONDS_BETWEEN_TRIES = 1;
const SECONDS_TO_LEARN_WHY = 3;
/** @type {Record<number, typeof app.link>} */
const LINK_BY_STATUS = { 403: "shut-out", 503: "full" };

/** @type {EventSource | undefined} */
let source;
let timer = 0;

/** @param {(update: Update) => void} onUpdate */
export function stayConnected(onUpdate) {
  // A browser allows a site six connections, so a tab that is out of sight holds none.
  function connect() {
    disconnect();
    if (document.hidden) return;
    source = new EventSource("events");
    source.onmessage = (event) => {
      app.link = "live";
      expectMore();
      onUpdate(JSON.parse(event.data));
    };
    source.addEventListener("beat", () => expectMore());
    source.onerror = lose;
    expectMore(SECONDS_TO_CONNECT);
  }

  function expectMore(seconds = SECONDS_OF_SILENCE) {
    clearTimeout(timer);
    timer = setTimeout(lose, seconds * 1000);
  }

  async function lose() {
    disconnect();
    const lost = source;
    if (["live", "connecting"].includes(app.link)) setLink("lost");
    if (document.hidden) return;
    const reason = await whyRefused();
    if (source !== lost || document.hidden) return;
    setLink(reason);
    timer = setTimeout(connect, SECONDS_BETWEEN_TRIES * 1000 * (reason === "lost" ? 1 : 5));
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lose);
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}

function disconnect() {
  clearTimeout(timer);
  source?.close();
}

/** @param {typeof app.link} link */
function setLink(link) {
  app.link = link;
  redraw();
}

/** An event stream keeps its status to itself, so ask again in the ordinary way. */
async function whyRefused() {
  const attempt = new AbortController();
  setTimeout(() => attempt.abort(), SECONDS_TO_LEARN_WHY * 1000);
  const reply = await fetch("events", { signal: attempt.signal }).catch(() => null);
  attempt.abort();
  return LINK_BY_STATUS[reply?.status ?? 0] ?? "lost";
}
