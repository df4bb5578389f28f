// Talk to the server. Only a request with the key from the page's own address may change a file.

const key = new URLSearchParams(location.search).get("key") ?? "";

/** The server changed nothing, and the message says why. */
export class Refused extends Error {}

async function answer(request) {
  const response = await request.catch(() => {
    throw new Refused("The preview has stopped. Run cardgen preview again to continue.");
  });
  const value = await response.json();
  if (!response.ok) throw new Refused(value.refused);
  return value;
}

export const ask = (path, query = {}) => answer(fetch(`${path}?${new URLSearchParams(query)}`));

/** Ask for a change. `content` is a file, or a value to send as JSON. */
export function send(path, content = {}, query = {}) {
  const body = content instanceof Blob ? content : JSON.stringify(content);
  return answer(fetch(`${path}?${new URLSearchParams(query)}`, { method: "POST", headers: { "Cardgen-Key": key }, body }));
}
