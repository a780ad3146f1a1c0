// The page: which conversation is open, and what its controls do.

import { conversations, find, forget, newId, remember } from "./conversations.js";
import { element, worded } from "./dom.js";
import { Reply } from "./reply.js";
import { ask, explain, post } from "./service.js";
import { say, switchLanguage, translate } from "./words.js";

const byId = (id) => document.getElementById(id);
const messages = byId("messages");
const field = byId("question");
const scroller = byId("scroller");

let sessionId;
let running = null;
let following = true;

const questionNode = (text) => element("p", { className: "question" }, [text]);
const problemNode = (error) => element("p", { className: "problem", role: "alert" }, [explain(error)]);

function showHistory() {
  const items = conversations().map(({ id, title }) => {
    const properties = { className: "quiet", ariaCurrent: `${id === sessionId}`, onclick: () => open(id) };
    return element("li", {}, [element("button", properties, [title])]);
  });
  byId("history").replaceChildren(...items);
  byId("clear").disabled = !find(sessionId);
}

async function open(id) {
  running?.abort();
  sessionId = id;
  following = true;
  sessionStorage.setItem("juicer.open", id);
  document.body.classList.remove("menu-open");
  messages.replaceChildren();
  showHistory();
  if (!find(id)) return field.focus();
  const nodes = await storedNodes(id).catch((error) => [problemNode(error)]);
  if (id === sessionId) messages.replaceChildren(...nodes, ...messages.querySelectorAll(":scope > .live"));
}

async function storedNodes(id) {
  const stored = (await post("/memory", { session_id: id })).messages;
  if (!stored.length) {
    forget(id);
    showHistory();
    return [worded("p", "expired", { className: "note" })];
  }
  const nodes = [];
  const replies = [];
  for (const { role, content, id: messageId, metadata } of stored) {
    if (role === "user") {
      replies.push(new Reply(id));
      nodes.push(questionNode(content), replies.at(-1).node);
    } else {
      replies.at(-1).write(messageId, content, metadata.metadata?.sources);
    }
  }
  for (const reply of replies) reply.finish();
  return nodes;
}

function setRunning(controller) {
  running = controller;
  byId("send").hidden = Boolean(controller);
  byId("stop").hidden = !controller;
}

async function submit(text) {
  if (running || !text.trim()) return;
  const reply = new Reply(sessionId);
  messages.append(element("div", { className: "live" }, [questionNode(text), reply.node]));
  field.value = "";
  following = true;
  reply.node.ariaBusy = "true";
  setRunning(new AbortController());
  try {
    for await (const event of ask(reply.sessionId, text, running.signal)) reply.take(event);
    remember(reply.sessionId, text);
    reply.finish();
    showHistory();
  } catch (error) {
    const stopped = error.name === "AbortError";
    reply.node.append(stopped ? worded("p", "stopped", { className: "note" }) : problemNode(error));
    if (!stopped) field.value ||= text;
  } finally {
    reply.node.ariaBusy = "false";
    setRunning(null);
  }
}

async function clear() {
  if (!confirm(say("confirmClear"))) return;
  const id = sessionId;
  running?.abort();
  try {
    await post("/clear", { session_id: id });
  } catch (error) {
    return messages.append(problemNode(error));
  }
  forget(id);
  open(newId());
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  submit(field.value);
};
field.onkeydown = (event) => {
  // Enter also picks a word in a Chinese input method; Safari marks that only by the key code.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  submit(field.value);
};
for (const example of byId("welcome").querySelectorAll("button")) {
  example.onclick = () => submit(example.textContent);
}
byId("stop").onclick = () => running?.abort();
byId("new").onclick = () => open(newId());
byId("clear").onclick = clear;
byId("language").onclick = switchLanguage;
byId("menu").onclick = () => document.body.classList.toggle("menu-open");

// Follow a growing answer, unless the reader has scrolled up.
let lastTop = 0;
scroller.onscroll = () => {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  following = atEnd || (following && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
};
new MutationObserver(() => following && scroller.scrollTo(0, scroller.scrollHeight)).observe(messages, {
  childList: true,
  subtree: true,
});

translate();
open(sessionStorage.getItem("juicer.open") ?? newId());
