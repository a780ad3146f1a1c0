from djx_core.planning.intent.reading import read_request
from djx_core.planning.intent.safety import safe_step
from djx_core.planning.intent.settling import settle
from djx_core.planning.intent.suggestion import *


def q(request, clauses):
    t = [t for c in clauses for t in c.tokens]
    return request[min(x.start for x in t) : max(x.end for x in t)]


def plan_offline(request, data, paths):
    r = read_request(request, data)
    settle(r, data)
    s = Suggestion()
    for d in r.drafts:
        p, w = safe_step(d.rule.operator, d.params, chinese=r.language == "zh" or data.chinese)
        s.operators.append(Operator(name=d.rule.operator, params=p))
        s.warnings += w
        s.explanations.append(Explanation(name=d.rule.operator, summary=d.rule.operator, answers=q(request, d.clauses)))
    s.unresolved = [
        Unresolved(text=q(request, c), reason=why) for c, why in r.unread + [([c], "vague") for c in r.vague]
    ]
    if not s.operators and not s.unresolved:
        s.unresolved = [Unresolved(text=request, reason="nothing")]
    return s
