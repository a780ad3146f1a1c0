"""A view that records, and ways to script the model's side of a conversation."""

import asyncio
import json
from pathlib import Path

import psutil
from support.scripted_model import Reply

TEXTS = ["a row that is long enough to stay", "short", "a row that is long enough to stay", "one of middle size"]
SOURCE = {"dataset_source": {"path": "in.jsonl"}}
PLANNING = {"intent": "drop rows shorter than 20 characters", **SOURCE, "export_path": "out.jsonl", "mode": "offline"}
HANGING_SCRIPT = """\
import os, time
def process_single(sample):
    if sample["text"] != "last":
        return sample
    with open("pid.tmp", "w") as file:
        file.write(str(os.getpid()))
    os.rename("pid.tmp", "pid")
    time.sleep(100)
"""


def calls(tool, text="", /, **arguments):
    return Reply(text, [(tool, arguments)])


def results(request):
    return [json.loads(message["content"]) for message in request["messages"] if message["role"] == "tool"]


def on_latest_plan(tool, **arguments):
    def reply(request):
        path = [result["plan_path"] for result in results(request) if "plan_path" in result][-1]
        return calls(tool, plan_path=path, **arguments)

    return reply


def write_recipe(*steps, **options):
    recipe = {"dataset_path": "in.jsonl", "export_path": "out.jsonl", "process": list(steps), **options}
    Path("recipe.yaml").write_text(json.dumps(recipe))


def write_hanging_recipe():
    """A run that makes progress, and then hangs on its last row."""
    Path("in.jsonl").write_text(f'{{"text": "{"x" * 150}"}}\n' * 5000 + '{"text": "last"}\n')
    Path("hang.py").write_text(HANGING_SCRIPT)
    write_recipe({"python_file_mapper": {"file_path": "hang.py"}}, np=1)


def hanging_step_has_ended():
    try:
        return psutil.Process(int(Path("pid").read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


class RecordingView:
    """`answers` holds strings, or functions that give one. A question beyond them is answered no."""

    def __init__(self):
        self.answers, self.questions, self.finished, self.notices = [], [], [], []
        self.said = ""

    def user_said(self, text):
        self.said += f"<{text}>"

    def text(self, piece):
        self.said += piece

    def progress(self, share, message): ...

    def call_finished(self, finished):
        self.finished.append(finished)

    def notice(self, text):
        self.notices.append(text)

    async def ask(self, question):
        self.questions.append(question)
        answer = self.answers.pop(0) if self.answers else "n"
        return answer() if callable(answer) else answer

    def thinking(self, piece): ...

    def call_started(self, call): ...

    def turn_ended(self): ...
