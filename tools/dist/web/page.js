// Downloads and starts the game, and does for it what only a page can. `host/app/src/release/page.rs` calls `hotsplice`.

import { downloadItem, importFiles, storedFiles } from "./saves.js";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = element("game");
const saves = /** @type {HTMLDialogElement} */ (element("saves"));
let hasStopped = false;
let pasted = "";
/** @type {Promise<{ release(): void } | void> | undefined} */
let wakeLock;

/** @type {(error: unknown) => string} */
const sentence = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Fetches a file from the page's own folder, and from nowhere else.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function fetchBeside(name) {
  const address = new URL(name, location.href);
  if (!address.href.startsWith(new URL(".", location.href).href)) {
    throw new Error(`${name} is not beside this page.`);
  }
  const response = await fetch(address.href).catch((error) => {
    throw new Error(`${name} could not be downloaded: ${sentence(error)}`);
  });
  if (!response.ok) {
    throw new Error(`${name} could not be downloaded: the server answered ${response.status}.`);
  }
  return response;
}

const hotsplice = {
  /** @type {() => HTMLElement} */
  canvas: () => canvas,

  /** @type {(name: string) => string | null} */
  option: (name) => new URLSearchParams(location.search).get(name),

  /** @type {(name: string) => Promise<ArrayBuffer>} */
  download: (name) =>
    fetchBeside(name)
      .then((response) => response.arrayBuffer())
      .catch((error) => Promise.reject(sentence(error))),

  /** @type {(millis: number) => Promise<void>} */
  sleep: (millis) => new Promise((wake) => setTimeout(wake, millis)),

  /** @type {(folder: string) => void} */
  started(folder) {
    element("message").hidden = !hasStopped;
    offerSaves(folder);
    canvas.focus();
  },

  /** @type {() => string} */
  takePasted() {
    const text = pasted;
    pasted = "";
    return text;
  },

  /** @type {(isWanted: boolean) => void} */
  keepAwake(isWanted) {
    const locks = Reflect.get(navigator, "wakeLock");
    if (wakeLock) {
      wakeLock.then((lock) => lock && lock.release());
    }
    // A page in a frame may be refused, and then the screen sleeps as it otherwise would.
    wakeLock = isWanted && locks ? locks.request("screen").catch(() => {}) : undefined;
  },

  /** @type {(headline: string, details: string, files: string[]) => void} */
  stop(headline, details, files) {
    if (hasStopped) {
      return;
    }
    hasStopped = true;
    if (document.fullscreenElement) {
      document.exitFullscreen();
    }
    element("headline").textContent = headline;
    element("details").textContent = details;
    for (let index = 0; index < files.length; index += 2) {
      element("files").append(downloadItem(files[index], files[index + 1]));
    }
    element("files").hidden = files.length === 0;
    element("progress").hidden = true;
    element("reload").hidden = false;
    element("message").hidden = false;
  },
};

/** @type {(folder: string) => void} */
function offerSaves(folder) {
  const input = /** @type {HTMLInputElement} */ (element("import"));
  element("open-saves").hidden = false;
  element("open-saves").onclick = () => {
    try {
      element("save-files").replaceChildren(...storedFiles(folder));
      element("save-problem").textContent = "";
    } catch (error) {
      element("save-problem").textContent = `The browser lets this page store nothing: ${sentence(error)}`;
    }
    saves.showModal();
  };
  // The button lies over the game, so it shows only at the start and while the pointer is in use.
  const showButton = () => element("open-saves").animate({ opacity: [1, 1, 1, 0] }, 4000);
  showButton();
  addEventListener("pointermove", showButton);
  addEventListener("pointerdown", showButton);
  saves.onclose = () => canvas.focus();
  input.onchange = async () => {
    const files = Array.from(input.files || []);
    input.value = "";
    try {
      await importFiles(folder, files);
      location.reload();
    } catch (error) {
      element("save-problem").textContent = `Nothing was imported. ${sentence(error)}`;
    }
  };
}

/**
 * What `unpack.rs` exports.
 * @typedef {{ memory: WebAssembly.Memory, reserve(length: number): number, unpack(...values: number[]): number }} Unpacker
 */

/**
 * The game's code, unpacked.
 * @returns {Promise<ArrayBuffer>}
 */
async function downloadCode() {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const count = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  const [packed, unpacker] = await Promise.all([
    fetchBeside("game.bin").then(({ body }) => new Response(body && body.pipeThrough(count)).arrayBuffer()),
    fetchBeside("unpack.wasm").then(async (response) => WebAssembly.instantiate(await response.arrayBuffer())),
  ]);
  const { memory, reserve, unpack } = /** @type {Unpacker} */ (unpacker.instance.exports);
  const length = Number(progress.dataset.unpacked);
  const [from, to] = [reserve(packed.byteLength), reserve(length)];
  new Uint8Array(memory.buffer).set(new Uint8Array(packed), from);
  if (!unpack(from, packed.byteLength, to, length)) {
    throw new Error("game.bin is damaged, or belongs to another version of this page.");
  }
  return memory.buffer.slice(to, to + length);
}

/** @returns {Promise<void>} */
async function start() {
  const missing = ["WebAssembly", "TransformStream"].filter((name) => !Reflect.get(window, name));
  if (missing.length > 0) {
    throw new Error(`This browser lacks ${missing.join(" and ")}. Use a current Chrome, Edge, Firefox or Safari.`);
  }
  const [bindings, code] = await Promise.all([import(new URL("game.js", location.href).href), downloadCode()]);
  element("details").textContent = "Starting…";
  await bindings.default({ module_or_path: code });
}

/**
 * The game takes every key but those that reload, paste, zoom, and reach the address bar or the developer tools.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function leaveShortcuts(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && /^[rlv0=+-]$/i.test(event.key);
  if (isCommand || ["F5", "F12"].includes(event.key)) {
    event.stopPropagation();
  }
}

/** @type {(error: unknown) => void} */
function stopOnTrap(error) {
  // Anything else may come from an extension of the browser.
  if (error instanceof RangeError || (window.WebAssembly && error instanceof WebAssembly.RuntimeError)) {
    hotsplice.stop("The game has stopped because of a bug.", sentence(error), []);
  }
}

Object.assign(window, { hotsplice });
addEventListener("keydown", leaveShortcuts, { capture: true });
document.addEventListener("paste", (event) => (pasted = event.clipboardData ? event.clipboardData.getData("text") : ""));
addEventListener("error", (event) => stopOnTrap(event.error));
addEventListener("unhandledrejection", (event) => stopOnTrap(event.reason));
canvas.addEventListener("webglcontextlost", () => {
  hotsplice.stop("The game cannot run.", "The browser has taken the graphics away. No save has been damaged.", []);
});
element("reload").onclick = () => location.reload();
start().catch((error) => hotsplice.stop("The game cannot run.", sentence(error), []));
