// Requests to the Java network. Addresses are relative, so each carries the token that is in the page's own.

async function post(action, body) {
  const reply = await fetch(action, { method: "POST", body }).catch(() => {
    throw new Error("tessera does not answer. Has it been stopped?");
  });
  if (!reply.ok) {
    throw new Error(await reply.text());
  }
  return reply;
}

export const ask = async (action, fields = {}) => (await post(action, new URLSearchParams(fields))).json();

export const upload = async (dropped) =>
  (await post(`drop?${new URLSearchParams({ name: dropped.name })}`, dropped)).json();

export const download = async () => (await post("download")).blob();

/** Makes work run one at a time. However often it is asked for meanwhile, it then runs once more. */
export function coalesced(work) {
  let busy = false;
  let wanted = false;
  const run = async () => {
    wanted = busy;
    if (!busy) {
      busy = true;
      try {
        await work();
      } finally {
        busy = false;
        if (wanted) {
          run();
        }
      }
    }
  };
  return run;
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
