// Runs the game under Pyodide, away from the page, and keeps its files in IndexedDB.
import { loadPyodide } from "./pyodide/pyodide.js";
import createPyodideModule from "./pyodide/pyodide.asm.js";

const FILES = "files";
let started; // a promise of the Python host and the database
let queue = Promise.resolve();
let known = 0; // every write has a higher version than any before it, in whichever tab

async function start({ story, name, rules, edition }) {
  const archive = fetch(`game.zip?${edition}`).then((response) => response.arrayBuffer());
  const indexURL = new URL("pyodide/", import.meta.url).href;
  const [pyodide, database] = await Promise.all([loadPyodide({ indexURL, createPyodideModule }), opened(name)]);
  pyodide.unpackArchive(await archive, "zip", { extractDir: "/game" });
  pyodide.runPython("import gc, sys; gc.set_threshold(100_000); sys.path.insert(0, '/game')");
  const module = pyodide.pyimport("adventure.web.host");
  module.install("/game");
  const host = module.Host(story, pyodide.toPy(rules));
  return { pyodide, host, database };
}

// Gives null if the browser allows no storage.
function opened(name) {
  return new Promise((resolve) => {
    const request = indexedDB.open(`tinsoul/${name}`, 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(FILES, { keyPath: "path" }).createIndex("version", "version");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => resolve(null);
  }).catch(() => null);
}

// One transaction takes in what other tabs have written, plays the command and stores the result.
// The browser runs such transactions one at a time, so no tab can overwrite what it has not seen.
async function answer(command) {
  const { pyodide, host, database } = await started;
  let reply, fault;
  const play = () => {
    try {
      reply = JSON.parse(host.answer(JSON.stringify(command)));
    } catch (error) {
      fault = error;
    }
  };
  const stored = await new Promise((resolve) => {
    const transaction = database.transaction(FILES, "readwrite");
    const files = transaction.objectStore(FILES);
    let written = 0;
    files.index("version").getAll(IDBKeyRange.lowerBound(known, true)).onsuccess = (event) => {
      for (const file of event.target.result) {
        host.receive(file.path, pyodide.toPy(file.data).tobytes(), file.written);
        known = file.version;
      }
      play();
      const unstored = host.unstored();
      for (const [path, data, time] of unstored.toJs()) {
        files.put({ path, data, written: time, version: known + ++written });
      }
      unstored.destroy();
    };
    transaction.oncomplete = () => {
      known += written;
      host.stored();
      resolve(true);
    };
    transaction.onabort = () => resolve(false);
  }).catch(() => false);
  if (!reply && !fault) play();
  if (fault) throw fault;
  return { ...reply, stored };
}

onmessage = ({ data }) => {
  started ??= start(data.settings);
  queue = queue.then(() => answer(data.command)).then(postMessage, (error) => postMessage({ fault: String(error) }));
};
