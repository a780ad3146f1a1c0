"""Answer "how do I ..." about data with the planner's recipe, once it is validated."""

import re
from dataclasses import dataclass
from typing import Any

from djx_core import planner
from djx_core.catalog.loading import load_catalog
from djx_core.docsearch.cards import Card, fenced, paragraphs, product_of, source_of, summary_of
from djx_core.docsearch.passages import Passage
from djx_core.docsearch.question import Question
from djx_core.errors import DjxError
from djx_core.files import dump_yaml
from djx_core.operators.declaration import Declaration
from djx_core.plan.plan import PlanStep
from djx_core.validation import validate_steps

_OPENING = re.compile(
    r"^(?:(?:hi|hello|please)\b[ ,!]*)*(?:"
    r"(?:how (?:do|can|could|should|would) (?:i|we|you|one)|how to|can (?:i|we|you)|is (?:it possible|there a way) to"
    r"|what(?:'s| is) the (?:best |easiest )?way to|(?:i|we)(?: want| need|'d like| would like) to|help me)\b"
    r"|(?:(?:can you |could you )?(?:give|show|write|make)(?: me)? |i (?:need|want) )?"
    r"an? (?:recipe|config|pipeline|yaml) (?:to|that|which|for)\b"
    r"|(?:你好|您好|请问|请)*[，, ]*(?:我?(?:应该|该|要)?(?:如何|怎么样?|怎样)(?:才能)?|能不能|可以|我?想要?"
    r"|(?:帮我|给我)?写?一?[个份](?:配方|配置)[，,：:]?(?:用来|用于)?))",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?:[.,，。]? ?(?:how (?:do|can) i do (?:it|this|that)"
    r"|[该要]?(?:怎么|如何)(?:做|写|办|配置?|实现))|的配方|[吗呢])?[\s?？.。]*$",
    re.IGNORECASE,
)
_PRODUCT = re.compile(
    r"\b(?:with|in|using) (?:data-?juicer|djx)\b|(?:使?用|在)\s*(?:data-?juicer|djx)\s*[中里]?", re.IGNORECASE
)
# A question about something, which the planner might take for an order to do it.
_NO_REQUEST = re.compile(
    r"^(?:why|what|which|when|where|who|does|is|are|can it|how (?:does|is|are))\b|为什么|为何|是什么|什么是|是否",
    re.IGNORECASE,
)
_COMPLAINTS = frozenset({"no_effect", "hang", "why", "vram"})
_TELLS = re.compile(r"[?？]|[了吗呢][。\s]*$")
_ON_OUTPUT_OPTIONS = "djx/docs/datasets.md"
_LONGEST_REQUEST, _WARNINGS_SHOWN = 500, 2


@dataclass(frozen=True, slots=True)
class Recipe:
    request: str
    operators: list[str]
    parts: int
    """Its steps, and one more if it has splits or shards."""
    card: Card
    unplanned: list[str]
    """The parts of the request that no step answers."""
    has_background: bool
    """Whether it also says something that asks for no step, such as what went wrong."""


def request_in(text: str) -> str:
    return _CLOSING.sub("", _OPENING.sub("", _PRODUCT.sub(" ", text).strip()), count=1).strip()


def reads_as_request(question: Question, *, has_topic: bool) -> bool:
    """The planner would also find a step in a complaint or a query, such as "there are still duplicates"."""
    if question.concepts & _COMPLAINTS or question.quotes_an_exception:
        return False
    return not has_topic or asks_for_work(question) or not (question.reports_trouble or _TELLS.search(question.text))


def asks_for_work(question: Question) -> bool:
    """It opens with "How do I" or the like."""
    return bool(_OPENING.match(question.text))


def plan_recipe(request: str, question: Question) -> Recipe | None:
    """None unless the planner is sure of at least one step of it, and the steps are valid."""
    if not request or len(request) > _LONGEST_REQUEST or _NO_REQUEST.search(request):
        return None
    profile = {"chinese": True} if question.about_chinese_text else None
    try:
        planned = planner.suggest_operators(request, dataset_profile=profile, mode="offline")
    except DjxError:
        return None
    steps = [PlanStep(name=step.name, params=step.params) for step in planned.operators]
    if not (steps or planned.output_options) or not validate_steps(steps, executor=None).ok:
        return None
    # Nobody is there to choose between readings, and a guess would be shown as the answer.
    if any(part.choices for part in planned.unresolved):
        return None
    unplanned = [part.text for part in planned.unresolved]
    names, parts = [step.name for step in steps], len(steps) + bool(planned.output_options)
    return Recipe(request, names, parts, _card(planned, question), unplanned, bool(planned.background))


def _card(planned: planner.Suggestion, question: Question) -> Card:
    chinese = question.chinese
    operators = list({step.name: load_catalog().operators[step.name] for step in planned.operators}.values())
    opening = "按你的要求生成的配方，已通过校验：" if chinese else "A validated recipe for that:"
    code = fenced(dump_yaml(_document(planned, operators, on_ray="ray" in question.concepts)), "yaml")
    steps = "\n".join(f"- {summary_of(operator, chinese=chinese)}" for operator in operators)
    warnings = [each for each in planned.warnings if Question.is_chinese(each) == chinese][:_WARNINGS_SHOWN]
    running = _how_to_run(operators, chinese=chinese)
    whole = paragraphs(opening, code, steps, " ".join(warnings), running)
    title = ", ".join(operator.name for operator in operators)
    return Card(
        source_of(operators[0], title, whole) if operators else Passage(_ON_OUTPUT_OPTIONS, title, whole),
        "djx" if planned.output_options else product_of(operators),
        (whole, paragraphs(opening, code, running), paragraphs(opening, code)),
    )


def _document(planned: planner.Suggestion, operators: list[Declaration], *, on_ray: bool) -> dict[str, Any]:
    recipe: dict[str, Any] = {"dataset_path": "input.jsonl", "export_path": "output.jsonl"}
    if all("ray" in each.executors for each in operators) and (
        on_ray or any("default" not in each.executors for each in operators)
    ):
        recipe["executor_type"] = "ray"
    recipe["process"] = [{step.name: step.params} for step in planned.operators]
    if not planned.output_options:
        return recipe
    output = planned.output_options.model_dump(mode="json", exclude_defaults=True)
    return {"recipe": recipe | {"export_path": "output"}, "djx": {"output": output}}


def _how_to_run(operators: list[Declaration], *, chinese: bool) -> str:
    own = ", ".join(f"`{operator.name}`" for operator in operators if operator.own)
    if chinese:
        return "改好路径、核对列名后，用 `djx apply --plan recipe.yaml` 运行。" + (own and f"{own} 来自 djx。")
    return "Set the paths, check any column names, and run `djx apply --plan recipe.yaml`." + (
        own and f" From djx: {own}."
    )
