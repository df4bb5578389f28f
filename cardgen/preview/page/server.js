// Talk to the server. Only a request with the key from the page's own address may change a file.

export const STOPPED = "The preview has stopped. Run cardgen preview again to continue.";
const currentKey = () => new URLSearchParams(location.search).get("key") ?? "";

/** The server changed nothing, and the message says why. `status` is missing if it did not answer. */
export class Refused extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

async function accepted(request) {
  const response = await request.catch(() => {
    throw new Refused(STOPPED);
  });
  if (response.ok) return response;
  const { refused } = await response.json().catch(() => ({ refused: STOPPED }));
  throw new Refused(refused, response.status);
}

function post(path, content, query) {
  const body = content instanceof Blob ? content : JSON.stringify(content);
  return accepted(fetch(`${path}?${new URLSearchParams(query)}`, { method: "POST", headers: { "Cardgen-Key": currentKey() }, body }));
}

export const ask = async (path, query = {}) => (await accepted(fetch(`${path}?${new URLSearchParams(query)}`))).json();

/** Ask for a change. `content` is a file, or a value to send as JSON. */
export const send = async (path, content = {}, query = {}) => (await post(path, content, query)).json();

export const fetchFile = async (path, query) => (await post(path, {}, query)).blob();

/** Give the address of another of our pages. */
export const addressOf = (path, query = {}) => `${path}?${new URLSearchParams({ key: currentKey(), ...query })}`;

// Each run has a new key, and opens a tab with it. That tab tells the older ones, which no other site can overhear.
const tabs = new BroadcastChannel("key");

export const shareKey = () => tabs.postMessage(currentKey());

export function onNewKey(act) {
  tabs.onmessage = ({ data: key }) => {
    if (key === currentKey()) return;
    const address = new URL(location);
    address.searchParams.set("key", key);
    history.replaceState(null, "", address);
    act();
  };
}
