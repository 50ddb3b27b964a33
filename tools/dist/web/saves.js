// Exports and imports the files that the game keeps in the browser's local storage.
// A key is `FOLDER/NAME`, and its value is the file in base64.

const MAX_FILE_BYTES = 32 << 20;

/**
 * A list item that downloads a file.
 * @param {string} name
 * @param {BlobPart} contents
 * @returns {HTMLLIElement}
 */
export function downloadItem(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.textContent = name;
  const item = document.createElement("li");
  item.append(link);
  return item;
}

/**
 * @param {string} folder
 * @returns {HTMLLIElement[]}
 */
export function storedFiles(folder) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${folder}/`));
  return keys.sort().map((key) => {
    const bytes = Uint8Array.from(atob(localStorage[key]), (letter) => letter.charCodeAt(0));
    return downloadItem(key.slice(folder.length + 1), bytes);
  });
}

/**
 * Stores all of the files or none. A file that is replaced is kept under another name.
 * @param {string} folder
 * @param {File[]} files
 * @returns {Promise<void>}
 */
export async function importFiles(folder, files) {
  const entries = await Promise.all(files.map(checked));
  /** @type {[string, string | null][]} */
  const undo = [];
  /** @type {(key: string, value: string) => void} */
  const store = (key, value) => {
    undo.unshift([key, localStorage.getItem(key)]);
    localStorage.setItem(key, value);
  };
  try {
    for (const [name, value] of entries) {
      const old = localStorage.getItem(`${folder}/${name}`);
      if (old !== null && old !== value) {
        store(freeKey(`${folder}/${name.split(".")[0]}.kept-`, old), old);
      }
      store(`${folder}/${name}`, value);
    }
  } catch (error) {
    undo.forEach(([key, old]) => (old === null ? localStorage.removeItem(key) : localStorage.setItem(key, old)));
    throw error;
  }
}

/**
 * The first numbered key that is free, or that holds `value` already.
 * @param {string} stem
 * @param {string} value
 * @returns {string}
 */
function freeKey(stem, value) {
  let number = 1;
  while (![null, value].includes(localStorage.getItem(stem + number))) {
    number += 1;
  }
  return stem + number;
}

/**
 * A file's name in the save folder, and its contents in base64.
 * @param {File} file
 * @returns {Promise<[string, string]>}
 */
async function checked(file) {
  // A browser numbers a download whose name is taken.
  const name = file.name.replace(/ ?\(\d+\)(?=\.)/, "");
  if (!/^([\w-]+\.(save|previous)|settings\.toml)$/.test(name)) {
    throw new Error(`${file.name} is neither settings.toml nor a save, whose name ends in .save.`);
  }
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`${file.name} is too large to be a save.`);
  }
  const letters = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  if (name !== "settings.toml" && !letters.startsWith("HSAV")) {
    throw new Error(`${file.name} does not hold a save.`);
  }
  return [name, btoa(letters)];
}
