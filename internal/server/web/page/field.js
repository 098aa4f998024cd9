// A real text field, laid over the one that the game draws: input methods, a phone's keyboard and
// the menu for pasting all need one. The game keeps the text, and takes Enter and Escape.
"use strict";
(() => {
  const findCanvas = () => document.querySelector("body > canvas");
  const input = Object.assign(document.createElement("input"), {
    id: "field", type: "text", hidden: true,
    autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "done",
  });
  input.setAttribute("autocorrect", "off");
  document.body.append(input);

  let composing = false;
  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", () => (composing = false));

  // The key that opened the field may still be held, and must not fill it.
  let freshKey = false;

  function takeKey(event) {
    const gameKey = event.key === "Enter" || event.key === "Escape";
    if (event.repeat && (gameKey || (!input.hidden && !freshKey))) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    if (input.hidden || !event.isTrusted) {
      return;
    }
    freshKey = true;
    event.stopPropagation();
    input.focus();
    // Safari ends a composition before the key that ended it, but still marks that key with 229.
    if (event.isComposing || event.keyCode === 229) {
      return;
    }
    if (gameKey || event.key === "Tab") {
      event.preventDefault();
    }
    for (const type of gameKey ? ["keydown", "keyup"] : []) {
      findCanvas().dispatchEvent(new KeyboardEvent(type, { key: event.key, code: event.key }));
    }
  }
  window.addEventListener("keydown", takeKey, true);

  window.gameboxField = {
    // place shows the field at a place in device pixels. iOS opens its keyboard only once the field is tapped.
    place(...box) {
      const [left, top, width, height] = box.map((pixels) => pixels / devicePixelRatio);
      // iOS zooms in on a field whose text is under 16px.
      const fontSize = Math.max(16, Math.round(height * 0.55));
      for (const [name, size] of Object.entries({ left, top, width, height, fontSize })) {
        input.style[name] = size + "px";
      }
      if (input.hidden) {
        input.hidden = freshKey = false;
        // Ebitengine takes the focus at every touch, which would close the keyboard and move the button touched.
        findCanvas().focus = () => {};
        input.focus({ preventScroll: true });
      }
    },

    mask(masked) {
      const { selectionStart: start, selectionEnd: end } = input;
      input.type = masked ? "password" : "text";
      input.setSelectionRange(start, end);
    },

    // read gives the text before, in and after the selection, and whether some of it is still being composed.
    read() {
      const { value, selectionStart: start, selectionEnd: end } = input;
      return [value.slice(0, start), value.slice(start, end), value.slice(end), composing];
    },

    write(before, selected, after) {
      input.value = before + selected + after;
      input.setSelectionRange(before.length, before.length + selected.length);
      composing = false;
      if (selected + after === "") {
        input.scrollLeft = input.scrollWidth;
      }
    },

    close() {
      const canvas = findCanvas();
      delete canvas.focus;
      canvas.focus();
      input.hidden = true;
      input.value = ""; // it may be a password
    },
  };
})();
