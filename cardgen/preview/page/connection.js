// Wait for news from the server. When it stops, say so, and carry on when it is back.

import { $, make } from "./dom.js";
import { showBanner } from "./problems.js";
import { Refused, STOPPED, addressOf, ask, onNewKey, send, shareKey } from "./server.js";

const RETRY_MS = 1000;
const FORBIDDEN = 403;
const OLD_KEY = "This tab cannot save. Open the whole address that cardgen preview printed, and it will work again.";

const notice = make("p", { id: "connection", role: "alert", hidden: true });
const games = make("a", { id: "games", title: "Open another game, or start one" }, "‹ Games");
const copy = make("a", { id: "copy", className: "primary", hidden: true, title: "This game comes with cardgen, so it is read-only" }, "Make a copy");
$("#notices").prepend(notice);
$("header").prepend(games);
$("#status").before(copy);

function say(text) {
  Object.assign(notice, { textContent: text, hidden: !text });
}

/** Open the game, and find out whether this tab may save. */
async function connect() {
  games.href = addressOf("/start");
  try {
    const { bundled } = await send("connect");
    Object.assign(copy, { hidden: !bundled, href: addressOf("/start", { copy: bundled }) });
    shareKey();
    say("");
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    say(error.status === FORBIDDEN ? OLD_KEY : error.message);
  }
}

function showDisconnected() {
  Object.assign($("#status"), { textContent: "Not connected", className: "error", ariaBusy: false });
  showBanner("");
  if (notice.hidden) say(STOPPED);
}

export async function* allNews() {
  onNewKey(connect);
  for (let after = 0; ; ) {
    if (!after) await connect();
    const news = await ask("news", { after }).catch(() => null);
    after = news?.stamp ?? 0;
    if (news) yield news;
    else {
      showDisconnected();
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
