// Calls to the service. Addresses are relative, so the page also works under a path prefix.

import { say } from "./words.js";

const PROCESS_PATH = document.querySelector("meta[name=process-path]").content;

function askForToken() {
  const dialog = document.getElementById("token-dialog");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue && document.getElementById("token").value.trim());
  });
}

async function send(path, body, signal) {
  const token = sessionStorage.getItem("juicer.token");
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(`.${path}`, { method: "POST", headers, body: JSON.stringify(body), signal });
  if (response.ok) return response;
  if (response.status === 401) {
    const given = await askForToken();
    if (!given) throw new Error(say("tokenNeeded"));
    sessionStorage.setItem("juicer.token", given);
    return send(path, body, signal);
  }
  if (response.status === 429) throw new Error(say("tooFast"));
  const problem = await response.json().catch(() => ({}));
  throw new Error(problem.message ?? `HTTP ${response.status}`);
}

export async function post(path, body) {
  const reply = await (await send(path, body)).json();
  if (reply.status === "error") throw new Error(reply.message);
  return reply;
}

/** The events of one answer. Throws unless the answer is completed. */
export async function* ask(sessionId, text, signal) {
  const input = [{ role: "user", content: [{ type: "text", text }] }];
  const response = await send(PROCESS_PATH, { input, session_id: sessionId }, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const frames = (rest + chunk.value).split("\n\n");
    rest = frames.pop();
    for (const frame of frames) {
      const event = JSON.parse(frame.slice("data: ".length));
      if (event.error) throw new Error(event.error.message ?? event.error);
      if (event.object === "response" && event.status === "completed") return;
      yield event;
    }
  }
  throw new Error(say("unreachable"));
}

/** A failure in words. The browser reports a network failure as a TypeError. */
export const explain = (error) => (error instanceof TypeError ? say("unreachable") : error.message);
