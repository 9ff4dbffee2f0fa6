
// The loader unpacks the player and the replay from the elements after it, and starts the one on the other.
(() => {
  const element = (id) => document.getElementById(id);
  const pieces = (selector) => [...document.querySelectorAll(selector)];
  const pieceCount = Number(document.documentElement.dataset.pieces);
  const painted = () => new Promise((resolve) => setTimeout(resolve, 20));
  let failed = false;

  // Without a share, the bar shows that work goes on.
  function show(text, share) {
    const bar = element("progress");
    element("status").textContent = text;
    bar.hidden = false;
    if (share === undefined) {
      bar.removeAttribute("value");
    } else {
      bar.value = share;
    }
  }

  // The first reason stays: what follows from it says less.
  function fail(reason) {
    if (failed) {
      return;
    }
    failed = true;
    element("status").textContent = reason;
    element("progress").hidden = true;
    element("cover").hidden = false;
    element("way-out").hidden = !element("way-out").querySelector("a[href]");
  }

  function whatIsMissing() {
    if (typeof WebAssembly !== "object") {
      return "This replay needs WebAssembly, which this browser lacks or has turned off. Try another browser.";
    }
    if (typeof DecompressionStream !== "function") {
      return "This browser is too old to unpack the replay: it has no DecompressionStream. Update it, or try another.";
    }
    if (!document.createElement("canvas").getContext("webgl2")) {
      return "This replay needs WebGL 2, which this browser lacks or has turned off. " +
        "Turn on graphics acceleration in its settings, or try another browser.";
    }
    return "";
  }

  function whenRead() {
    const count = () => show("Loading…", pieces("script[class]").length / pieceCount);
    const counting = setInterval(count, 100);
    count();
    return new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(() => clearInterval(counting));
  }

  function decode(piece) {
    const text = atob(piece.textContent);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) {
      bytes[i] = text.charCodeAt(i);
    }
    piece.remove();
    return bytes;
  }

  function unpackPlayer() {
    const left = pieces("script.player");
    const total = left.length;
    const packed = new ReadableStream({
      pull(stream) {
        show("Unpacking the viewer…", 1 - left.length / total);
        stream.enqueue(decode(left.shift()));
        if (left.length === 0) {
          stream.close();
        }
        return left.length % 16 === 0 ? painted() : undefined;
      },
    });
    return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  // These listeners come before the player's own. See page.css for the sizes.
  function followWindow() {
    const measure = () => {
      const style = document.documentElement.style;
      style.setProperty("--device-width", Math.round(innerWidth * devicePixelRatio) + "px");
      style.setProperty("--device-height", Math.round(innerHeight * devicePixelRatio) + "px");
    };
    const awaitAnotherRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      dispatchEvent(new Event("resize"));
      awaitAnotherRatio();
    }, { once: true });
    addEventListener("resize", measure);
    measure();
    awaitAnotherRatio();
  }

  // The player would swallow every key, also those that reload, zoom and close the page.
  function keepBrowserKeys() {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey && !event.getModifierState("AltGraph") || ["F5", "F11", "F12"].includes(event.key)) {
        event.stopPropagation();
      }
    }, { capture: true });
  }

  // A page on disk may not load the script of an audio worklet, so the player is left with the older way to play sound.
  function prepareSound() {
    delete globalThis.BaseAudioContext?.prototype.audioWorklet;
    return Boolean(globalThis.AudioContext?.prototype.createScriptProcessor);
  }

  async function play() {
    await whenRead();
    if (!element("end")) {
      return fail("This page is cut short. Download it again, or ask for another copy.");
    }
    const replay = new Blob(pieces("script.replay").map(decode), { type: "application/octet-stream" });
    for (const link of pieces("a[download]")) {
      link.href = URL.createObjectURL(replay);
    }
    const missing = whatIsMissing();
    if (missing) {
      return fail(missing);
    }
    followWindow();
    keepBrowserKeys();
    element("close").addEventListener("click", () => element("about").close());
    const module = await unpackPlayer();
    show("Setting up the game…");
    const go = new Go();
    // Tests set this to be told what is on screen.
    go.env = globalThis.regolithEnvironment || {};
    const { instance } = await WebAssembly.instantiate(module, go.importObject);
    // What cmd/player may ask of the page.
    globalThis.regolith = {
      replay: new Uint8Array(await replay.arrayBuffer()),
      hasSound: prepareSound(),
      uncover: () => { element("cover").hidden = true; },
      showAbout: () => element("about").showModal(),
      fail,
    };
    await painted();
    await go.run(instance);
    fail("The viewer has stopped, perhaps for lack of memory. Reload the page to try again.");
  }

  play().catch((error) => fail(`The replay couldn't start: ${error.message || error}`));
})();
