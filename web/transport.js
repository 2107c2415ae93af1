// How the page reaches Python and its own files on the static site: by messages to a worker.
// It takes the place of cardgen/app/page/transport.js, which describes these exports.

import { toBase64 } from "../cardgen/app/page/core/files.js";
import { address, unpacked } from "./files.js";
import { drawSvg } from "./svg.js";

/** Milliseconds for which unwanted work may run on. Python is then started afresh, which costs about as much. */
const PATIENCE = 3000;
/** The share of loading that is fetching. The rest is Python's start. */
const FETCHING = 0.6;

export const installed = false;

export { address };

export const loadMenu = async (language) => (await unpacked(`menu/${language}.json.bin`)).json();

let tellLoaded = () => {};
let parts = null; // promises the files that make up Python
let python = null; // promises the worker, once it is ready and idle

export function start(listener) {
  tellLoaded = listener;
  python ??= launch();
}

export async function send(request, { onProgress, signal }) {
  const worker = await unlessAborted((python ??= launch()), signal);
  const reply = exchange(worker, { request }, onProgress);
  try {
    return await unlessAborted(reply, signal);
  } catch (error) {
    if (signal.aborted) python = afterStopping(worker, reply);
    else discard(worker);
    throw error;
  }
}

/** After a failure, the next call tries again. */
function launch() {
  const starting = started();
  starting.catch(() => {
    parts = python = null;
    tellLoaded(1);
  });
  return starting;
}

async function started() {
  tellLoaded(parts ? FETCHING : 0);
  const { "worker.js": script, ...files } = await (parts ??= loadParts());
  // A page on a disk may start a module from no other kind of address.
  const worker = new Worker(`data:text/javascript;base64,${await toBase64(new Blob([script]))}`, { type: "module" });
  await exchange(worker, { files }, (done) => tellLoaded(FETCHING + (1 - FETCHING) * done)).catch((error) => {
    worker.terminate();
    throw error;
  });
  tellLoaded(1);
  return worker;
}

function discard(worker) {
  worker.terminate();
  python = null;
}

/** Python notices the message at its next step, where the browser lets it pause. */
async function afterStopping(worker, reply) {
  worker.postMessage({ stop: true });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, false));
  if (await Promise.race([reply.then(() => true, () => false), late])) return worker;
  worker.terminate();
  return launch();
}

function exchange(worker, message, onProgress) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(...data.progress);
      else if (data.svg) drawSvg(data.svg, data.size).then((drawn) => worker.postMessage({ drawn }), () => worker.postMessage({ drawn: null }));
      else if (data.failed) reject(new Error(data.failed));
      else resolve(data.reply);
    };
    worker.postMessage(message);
  });
}

const unlessAborted = (promise, signal) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });

/** PARTS has each file's name, address and length; the build fills it in. */
async function loadParts() {
  const whole = PARTS.reduce((sum, { length }) => sum + length, 0);
  let arrived = 0;
  const count = (bytes) => tellLoaded(FETCHING * Math.min((arrived += bytes) / whole, 1));
  const load = async ({ name, file }) => [name, await (await unpacked(file, count)).blob()];
  return Object.fromEntries(await Promise.all(PARTS.map(load)));
}
