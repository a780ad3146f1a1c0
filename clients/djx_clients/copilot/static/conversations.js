// This browser's list of conversations, newest first. Their messages stay on the service.

const KEY = "juicer.conversations.v1";
const MOST = 100;

export const conversations = () => JSON.parse(localStorage.getItem(KEY) ?? "[]");
export const find = (id) => conversations().find((entry) => entry.id === id);

const others = (id) => conversations().filter((entry) => entry.id !== id);
const save = (entries) => localStorage.setItem(KEY, JSON.stringify(entries.slice(0, MOST)));

export function remember(id, question) {
  save([find(id) ?? { id, title: question.slice(0, 80), verdicts: {} }, ...others(id)]);
}

export const forget = (id) => save(others(id));

export function rememberVerdict(id, messageId, verdict) {
  const entries = conversations();
  const entry = entries.find((candidate) => candidate.id === id);
  if (entry) entry.verdicts[messageId] = verdict;
  save(entries);
}

/** An id is all that guards a conversation, so it must not be guessable. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
