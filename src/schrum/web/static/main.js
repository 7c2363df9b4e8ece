// Chooses the screen for the address.

import { loadOffer } from "./core/api.js";
import { complain } from "./core/notices.js";
import { startRouter } from "./core/router.js";
import { settings } from "./core/settings.js";
import { unlockSound } from "./core/sound.js";
import { unlockVoice } from "./core/voice.js";
import { loadLanguage } from "./core/words.js";
import { homeScreen } from "./home/home.js";
import { setupScreen } from "./home/setup.js";
import { rulesScreen } from "./rules/page.js";
import { tableScreen } from "./table/screen.js";

// Browsers stay silent until a tap, also after a reload, and some again after sleep.
for (const type of ["pointerup", "touchend", "keydown"]) {
  addEventListener(type, unlockSound, true);
  addEventListener(type, unlockVoice, true);
}
addEventListener("unhandledrejection", (event) => {
  if (complain(event.reason)) event.preventDefault();
});

Promise.all([loadOffer(), loadLanguage(settings.language ?? document.documentElement.lang)]).then(() =>
  startRouter((path, fragment, signal) => {
    if (path.startsWith("t/")) return tableScreen(path.slice(2), signal);
    if (fragment.has("setup")) return setupScreen();
    if (fragment.has("rules")) return rulesScreen(fragment);
    return homeScreen();
  }),
);
