// One reply on the page: its text, tool activity, sources and feedback buttons.

import { find, rememberVerdict } from "./conversations.js";
import { copyButton, element, link, worded } from "./dom.js";
import { showMarkdown } from "./markdown.js";
import { explain, post } from "./service.js";
import { translate } from "./words.js";

export class Reply {
  node = element("article", { className: "reply" });
  #texts = new Map();
  #tools = new Map();
  #last;

  constructor(sessionId) {
    this.sessionId = sessionId;
  }

  take(event) {
    if (event.object === "content" && event.delta) this.write(event.msg_id, event.text);
    if (event.object !== "message" || event.status !== "completed") return;
    if (event.type === "plugin_call") this.#showCall(event.content[0].data);
    else if (event.type === "plugin_call_output") this.#showResult(event.content[0].data);
    else this.#last.sources = event.metadata?.sources;
  }

  write(id, piece, sources) {
    if (!this.#texts.has(id)) {
      const node = this.node.appendChild(element("div", { className: "text" }));
      this.#texts.set(id, { id, node, text: "", sources });
    }
    const stretch = (this.#last = this.#texts.get(id));
    stretch.text += piece;
    // Pieces can arrive faster than the screen is drawn.
    stretch.frame ??= requestAnimationFrame(() => {
      stretch.frame = null;
      showMarkdown(stretch.node, stretch.text);
    });
  }

  finish() {
    if (!this.#last) return;
    const { id, text, sources } = this.#last;
    if (sources?.length) this.node.append(sourceList(sources));
    const footer = element("footer", {}, [copyButton(text)]);
    footer.append(...["like", "dislike"].map((verdict) => this.#verdictButton(footer, id, verdict)));
    this.node.append(footer);
  }

  #showCall({ call_id, name, arguments: given }) {
    const summary = element("summary", {}, [element("code", {}, [name]), " ", brief(given)]);
    const node = element("details", { className: "tool running" }, [summary]);
    this.#tools.set(call_id, this.node.appendChild(node));
  }

  #showResult({ call_id, output }) {
    const node = this.#tools.get(call_id);
    node.classList.remove("running");
    node.append(element("pre", {}, JSON.parse(output).map((block) => block.text)));
  }

  #verdictButton(footer, messageId, verdict) {
    const pressed = find(this.sessionId)?.verdicts[messageId] === verdict;
    const button = worded("button", verdict, { className: "quiet verdict", ariaPressed: `${pressed}` });
    button.onclick = async () => {
      if (button.ariaPressed === "true" || !(await this.#rate(footer, messageId, verdict, ""))) return;
      for (const other of footer.querySelectorAll(".verdict")) other.ariaPressed = `${other === button}`;
      if (verdict === "dislike") this.#askWhy(footer, messageId);
    };
    return button;
  }

  #askWhy(footer, messageId) {
    const field = element("input", { maxLength: 2000, required: true });
    field.dataset.hint = "comment";
    const form = element("form", { className: "extra" }, [field, worded("button", "send")]);
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (await this.#rate(footer, messageId, "dislike", field.value)) {
        footer.append(worded("span", "thanks", { className: "extra" }));
      }
    };
    translate(footer.appendChild(form));
    field.focus();
  }

  async #rate(footer, messageId, verdict, comment) {
    const data = { message_id: messageId, feedback_type: verdict, comment };
    try {
      await post("/feedback", { data, session_id: this.sessionId });
    } catch (error) {
      footer.append(element("span", { className: "extra problem", role: "alert" }, [explain(error)]));
      return false;
    }
    for (const extra of footer.querySelectorAll(".extra")) extra.remove();
    rememberVerdict(this.sessionId, messageId, verdict);
    return true;
  }
}

function brief(given) {
  try {
    return Object.values(JSON.parse(given)).filter((value) => typeof value === "string").join(" · ");
  } catch {
    return given;
  }
}

function sourceList(sources) {
  const items = sources.map(({ source, title, url }) =>
    element("li", {}, [link(url, [element("code", {}, [source])]), source.includes(title) ? "" : ` ${title}`]),
  );
  const summary = element("summary", {}, [worded("span", "sources"), ` (${sources.length})`]);
  return element("details", { className: "sources" }, [summary, element("ul", {}, items)]);
}
