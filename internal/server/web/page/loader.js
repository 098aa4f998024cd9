// Waits for the server's build, downloads and starts the game, and says what went wrong if anything does.
// The game sees window.gamebox: fontURL, and ready() to call after its first frame.
"use strict";
(() => {
  const pollMilliseconds = 300;

  // Each message is a headline and, for a failure, what to do.
  const languages = {
    en: {
      preparing: ["Preparing the game"],
      compiling: ["Building the game for its first start"],
      compressing: ["Packing the game, which is done only once"],
      downloading: ["Loading"],
      starting: ["Starting"],
      reload: ["Reload"],
      noGo: [
        "The server needs Go to build the game.",
        "Install Go from go.dev/dl on the server, then start Gamebox again.",
      ],
      buildFailed: [
        "The server could not build the game.",
        "Its terminal says why. Put that right, then start Gamebox again.",
      ],
      noWasm: [
        "This browser cannot run WebAssembly.",
        "Use a recent Chrome, Edge, Firefox or Safari, with WebAssembly allowed.",
      ],
      noWebGL: [
        "This browser cannot draw with WebGL 2.",
        "Turn on hardware acceleration in its settings, or try another browser.",
      ],
      downloadFailed: ["The game could not be downloaded.", "Check your connection and that the server is running."],
      crashed: ["The game stopped with an error.", "Reload to play on. The browser's console has the details."],
      exited: ["The game has closed.", "Reload to play again."],
    },
    "zh-Hans": {
      preparing: ["正在准备游戏"],
      compiling: ["首次启动，正在编译游戏"],
      compressing: ["正在打包游戏，仅需一次"],
      downloading: ["正在加载"],
      starting: ["正在启动"],
      reload: ["重新加载"],
      noGo: ["服务器需要 Go 才能编译游戏。", "请在服务器上安装 Go（go.dev/dl），然后重新启动 Gamebox。"],
      buildFailed: ["服务器编译游戏失败。", "原因见服务器的终端。解决后请重新启动 Gamebox。"],
      noWasm: ["此浏览器无法运行 WebAssembly。", "请使用新版 Chrome、Edge、Firefox 或 Safari，并允许 WebAssembly。"],
      noWebGL: ["此浏览器无法使用 WebGL 2。", "请在浏览器设置中开启硬件加速，或换一个浏览器。"],
      downloadFailed: ["游戏下载失败。", "请检查网络连接，并确认服务器仍在运行。"],
      crashed: ["游戏因出错而停止。", "重新加载即可继续。详情见浏览器控制台。"],
      exited: ["游戏已退出。", "重新加载即可再玩。"],
    },
  };
  const language = /^zh\b/i.test(navigator.language) ? "zh-Hans" : "en";
  const words = languages[language];

  const [loading, bar, fill, message, detail, again] =
    ["loading", "bar", "fill", "message", "detail", "again"].map((id) => document.getElementById(id));

  function showProgress(name, fraction, figures = "") {
    if (bar.hidden) {
      return;
    }
    const percent = Math.floor(100 * fraction);
    fill.style.width = percent + "%";
    bar.setAttribute("aria-valuenow", percent);
    detail.textContent = figures;
    // A screen reader would repeat the message each time it was set.
    if (message.textContent !== words[name][0]) {
      message.textContent = words[name][0];
    }
  }

  function showEnd(name) {
    [message.textContent, detail.textContent] = words[name];
    bar.hidden = true;
    again.hidden = false;
    delete document.body.dataset.ready;
    document.body.dataset.stopped = name;
    document.body.append(loading);
    again.focus();
  }

  function canRunWasm() {
    try {
      // An empty module, since a browser may have WebAssembly and yet forbid it.
      new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
      return "instantiateStreaming" in WebAssembly;
    } catch (error) {
      return false;
    }
  }

  function canDraw() {
    const context = document.createElement("canvas").getContext("webgl2");
    const release = context && context.getExtension("WEBGL_lose_context");
    if (release) {
      release.loseContext();
    }
    return Boolean(context);
  }

  async function get(url) {
    const response = await fetch(url);
    if (!response.ok) {
      throw new Error(`${url}: status ${response.status}`);
    }
    return response;
  }

  async function awaitBuild() {
    for (;;) {
      const status = await (await get("status.json")).json();
      const { state, done = 0, total } = status;
      if (state === "compiling" && total) {
        showProgress(state, done / total, `${done} / ${total}`);
      } else if (["preparing", "compiling", "compressing"].includes(state)) {
        showProgress(state, state === "preparing" ? 0 : 1);
      } else {
        return status;
      }
      await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
    }
  }

  function loadScript(url) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = url;
      script.onload = resolve;
      script.onerror = () => reject(new Error(`${url} did not load`));
      document.head.append(script);
    });
  }

  async function countBytes(response, totalBytes) {
    const reader = response.body.getReader();
    let bytes = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes += chunk.value.length;
      showProgress("downloading", bytes / totalBytes, Math.floor((100 * bytes) / totalBytes) + "%");
    }
    showProgress("starting", 1);
  }

  async function download(status) {
    showProgress("downloading", 0, "0%");
    const [response] = await Promise.all([get(status.wasmURL), loadScript(status.runtimeURL)]);
    const go = new Go();
    // The compiler gets the response itself, not a stream of ours, so that the browser can cache the machine code.
    const [, { instance }] = await Promise.all([
      countBytes(response.clone(), status.wasmBytes),
      WebAssembly.instantiateStreaming(response, go.importObject),
    ]);
    return { go, instance };
  }

  // Resolves, when there is no more to do, with the name of the message that says why.
  async function play() {
    if (!canRunWasm()) {
      return "noWasm";
    }
    if (!canDraw()) {
      return "noWebGL";
    }
    const status = await awaitBuild();
    if (status.state !== "ready") {
      return status.state;
    }
    window.gamebox.fontURL = new URL(status.fontURL, location.href).href;
    const { go, instance } = await download(status);
    return new Promise((resolve) => {
      go.exit = (code) => resolve(code === 0 ? "exited" : "crashed");
      go.run(instance).catch((error) => {
        console.error(error);
        resolve("crashed");
      });
    });
  }

  window.gamebox = {
    fontURL: "",
    ready() {
      loading.remove();
      document.body.dataset.ready = "true";
      window.dispatchEvent(new Event("gameboxready"));
    },
  };
  document.documentElement.lang = language;
  again.textContent = words.reload[0];
  again.onclick = () => location.reload();
  showProgress("downloading", 0);
  play().then(showEnd, (error) => {
    console.error(error);
    showEnd("downloadFailed");
  });
})();
