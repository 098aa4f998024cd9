// The clipboard, the share sheet and the wake lock. A page served over plain HTTP has none of their APIs.
"use strict";
(() => {
  // This works on any page, for a moment after a press.
  function copySelection(text) {
    const focused = document.activeElement;
    const holder = Object.assign(document.createElement("textarea"), { id: "copied", value: text, readOnly: true });
    document.body.append(holder);
    holder.focus({ preventScroll: true });
    holder.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    holder.remove();
    focused.focus({ preventScroll: true });
    return copied;
  }

  let wantAwake = false;
  let lock = Promise.resolve(null);

  // Each change waits for the last, so that no lock is lost. A browser lets go of it when the tab is hidden.
  function settleLock() {
    lock = lock.then(async (held) => {
      if (wantAwake && !document.hidden) {
        return held && !held.released ? held : navigator.wakeLock?.request("screen");
      }
      await held?.release();
      return null;
    }).catch(() => null); // It is refused when the battery is low.
  }
  document.addEventListener("visibilitychange", settleLock);

  window.gameboxSharing = {
    async copy(text) {
      if (!copySelection(text)) {
        await navigator.clipboard.writeText(text);
      }
    },

    // Where the page may not read the clipboard, the player pastes into the browser's own prompt.
    async paste(request) {
      try {
        return await navigator.clipboard.readText();
      } catch {
        return prompt(request) ?? "";
      }
    },

    // Closing the sheet counts as a failure.
    share: (url) => navigator.share?.({ url }).catch(() => {}),

    keepAwake(on) {
      if (on !== wantAwake) {
        wantAwake = on;
        settleLock();
      }
    },
  };
})();
