// Fits the canvas that Ebitengine adds to the page: its place, its focus, and which input is the browser's.
"use strict";
(() => {
  const root = document.documentElement;
  const findCanvas = () => document.querySelector("body > canvas");

  // These run before Ebitengine's listeners, which are on the canvas.
  function intercept(types, listener) {
    for (const type of types) {
      window.addEventListener(type, listener, { capture: true, passive: false });
    }
  }

  // Ebitengine appends a viewport tag that allows zooming, and the last tag wins.
  const viewportTags = () => document.querySelectorAll("meta[name=viewport]");
  const viewportRules = viewportTags()[0].content;
  new MutationObserver(() => {
    viewportTags().forEach((tag) => (tag.content = viewportRules));
  }).observe(document.head, { childList: true });

  // On a phone, 100% of the page's height can reach under the toolbar or the keyboard.
  function followViewport() {
    const { height, offsetTop, scale } = window.visualViewport;
    root.style.setProperty("--visible-height", Math.round(height * scale) + "px");
    root.style.setProperty("--visible-top", (scale === 1 ? Math.round(offsetTop) : 0) + "px");
  }
  if (window.visualViewport) {
    window.visualViewport.addEventListener("resize", followViewport);
    window.visualViewport.addEventListener("scroll", followViewport);
    followViewport();
  }

  // iOS ignores user-scalable=no, and WeChat lets the page be dragged whatever the style says.
  intercept(["gesturestart", "gesturechange", "touchmove", "dblclick"], (event) => {
    // In the text field, dragging and double clicks select.
    if (event.target.id !== "field" || event.type.startsWith("gesture")) {
      event.preventDefault();
    }
  });

  // Ebitengine cancels every key it sees, so it must not see the browser's. It still sees them released.
  const browserKeys = ["F5", "F11", "F12"];
  const browserShortcuts = ["r", "l", "t", "w", "+", "=", "-", "0"];
  intercept(["keydown"], (event) => {
    // On a layout without Latin letters, browsers go by the key's position.
    const key = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const shortcut = (event.ctrlKey || event.metaKey) && browserShortcuts.includes(key.toLowerCase());
    if (shortcut || browserKeys.includes(event.key)) {
      event.stopPropagation();
    }
  });

  // Keys reach the game only through the canvas. A text field or a button may borrow the focus.
  function keepFocus() {
    if (document.body.dataset.ready && document.activeElement === document.body) {
      findCanvas().focus();
    }
  }
  intercept(["focus", "focusout", "pointerup"], () => setTimeout(keepFocus));

  window.addEventListener("gameboxready", () => {
    const canvas = findCanvas();
    // The whole page goes full screen, because Ebitengine sizes its picture by the body and not by the canvas.
    const enterFullscreen = root.requestFullscreen || root.webkitRequestFullscreen;
    canvas.requestFullscreen = () => enterFullscreen && enterFullscreen.call(root);
    canvas.focus();
  });
})();
