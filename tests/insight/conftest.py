import pytest


@pytest.fixture
def recipe(jsonl):
    """`recipe(steps, rows)` writes the rows (texts or dicts) and gives a bare recipe over them."""

    def make(process, rows, **options):
        jsonl("in.jsonl", [row if isinstance(row, dict) else {"text": row} for row in rows])
        return {"dataset_path": "in.jsonl", "export_path": "out.jsonl", "process": process, **options}

    return make


@pytest.fixture
def applied(call):
    """`applied(recipe)` runs it, and gives the result."""

    def apply(payload, **options):
        result = call("apply_recipe", plan_payload=payload, confirm=True, **options)
        assert result["ok"], result
        return result

    return apply
