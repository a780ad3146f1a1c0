"""Small datasets on which requests and programs are judged by the rows that come out."""


def post(number, title, body, site, votes, created, verified=True):
    meta = {"site": site, "votes": votes}
    return {"id": number, "title": title, "body": body, "meta": meta, "created": created, "verified": verified}


def chat(number, *turns):
    roles = {"s": "system", "u": "user", "a": "assistant"}
    return {"id": number, "messages": [{"role": roles[turn[0]], "content": turn[2:]} for turn in turns]}


def pair(number, prompt, chosen, rejected, scores):
    sides = {"chosen": chosen, "rejected": rejected, "chosen_score": scores[0], "rejected_score": scores[1]}
    return {"id": number, "prompt": prompt, **sides}


POSTS = [
    post(1, "Flat bread", "Every loaf comes out flat, see https://example.com/loaf.", "baking", 14, "2023-03-11"),
    post(2, "Squeaky brakes", "Clean the rotor with alcohol and bed the pads in again.", "cycling", 31, "2022-07-02"),
    post(3, "Win big", "Casino bonus", "cycling", -3, "2024-01-05", False),
    post(4, "Flat bread", "Write to ann@example.com about the starter that you wanted.", "baking", 40, "2024-06-30"),
    post(5, "Nothing here", "", "garden", None, "2024-07-01", False),
    post(6, "Tomatoes", "西红柿要多晒太阳，浇水不要太勤，否则容易烂根。", "garden", 5, "2021-12-31"),
]
CHATS = [
    chat(1, "s:Be brief.", "u:Name a river.", "a:The Nile."),
    chat(2, "u:Name a river.", "a:I'm sorry, but I can't help with that."),
    chat(3, "u:I'm sorry, name a lake.", "a:Baikal.", "u:Another?", "a:Erie."),
    chat(4, "u:Hello?", "u:Anyone?"),
    chat(5, "u:Name a sea.", "a:"),
]
PAIRS = [
    pair(1, "Name a fruit.", "A ripe pear.", "A chair.", (9, 2)),
    pair(2, "Name a fruit.", "A plum.", "A plum.", (5, 5)),
    pair(3, "Name a tree.", "An oak.", "Perhaps a very tall fern.", (7, 6)),
    pair(4, "Name a fish.", "A whale.", "A cod.", (3, 8)),
]
ORDERS = [
    {"id": 1, "status": "cancelled", "date": "2024-01-02", "price": 20},
    {"id": 2, "status": "cancelled", "date": "2024-01-09", "price": 120},
    {"id": 3, "status": "paid", "date": "2024-02-02", "price": 30},
    {"id": 4, "status": "cancelled", "date": "2024-05-02", "price": 40},
]
