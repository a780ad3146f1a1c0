import pytest


@pytest.mark.parametrize(("cities", "copies"), [(20, 0), (10, 0.5)])
def test_a_profile_takes_chats_with_other_tool_calls_for_distinct(call, save, cities, copies):
    def chat(number):
        calls = [{"id": f"call_{number}", "function": {"name": "weather", "arguments": f"city {number % cities}"}}]
        question = {"role": "user", "content": "What is the weather like here today?"}
        return {"messages": [question, {"role": "assistant", "content": None, "tool_calls": calls}]}

    profile = call("profile_dataset", dataset_source={"path": save("chats.jsonl", [chat(n) for n in range(20)])})

    assert sum(each["share"] for each in profile["findings"] if "duplicate" in each["name"]) == copies
