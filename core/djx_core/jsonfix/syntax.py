"""Fragments of regular expressions that the readers share. Every repeat is possessive, to keep time linear."""

import re

BLANK = r"[\s\ufeff\u200b-\u200d\u2060]"
COMMENT = r"(?://[^\n\r]*+|\#[^\n\r]*+|/\*(?:[^*]++|\*(?!/))*+\*/)"
# After a string, a "comment" whose first quote could end that string may be the rest of the string.
NOT_STRING_TAIL = r"(?![^\n\"']{0,300}+[\"'][,，\]}])"
NUMBER = r"-?+(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?+(?:[eE][+-]?+[0-9]++)?+"
WORD = r"(?:true|false|null|True|False|None)"
QUOTES = "\"'“”„‘’＂"
STRING_START = rf"(?:[uUrR](?=[\"']))?+[{QUOTES}]"
_NEVER_IN_KEY = r"\x00-\x1f\"“”\\:：,，;={}\[\]｛｝［］"
BARE_KEY = rf"[^{_NEVER_IN_KEY}\s'„‘’＂`「『«【<>()/\#][^{_NEVER_IN_KEY}]{{0,120}}+"
QUOTED_KEY = (
    r"(?:[uUrR]?+[\"“”„＂](?:[^\"“”＂\\\n]|\\.|“[^\"“”\n]{0,80}+”){0,500}+[\"“”＂]"
    r"|[uUrR]?+['‘’](?:[^'‘’\\\n]|\\.|['’](?=\w)){0,500}+['‘’])"
)
HALF_QUOTED_KEY = r"[^\W\d]\w{0,120}+\""
KEY_AHEAD = rf"(?:{QUOTED_KEY}|{HALF_QUOTED_KEY}|{BARE_KEY})\s*+(?:/\*[^*]{{0,200}}+\*/\s*+)?+[:：]"
SEMICOLON_AS_COMMA = rf"[;；](?=\s*+{QUOTED_KEY}\s*+[:：])"
# Plain words that end the text: a paragraph of their own, or a whole sentence on a new line.
SIGN_OFF = (
    r"(?:(?:(?<=\n\n)|(?<=\n\r\n))[^\W\d][^\"\[\]{}:]*+"
    r"|(?<=\n)[A-Z\u4e00-\u9fff][^\"\[\]{}:\r\n]*+(?<=[.!?。！？])\s*+)\Z"
)

# Escapes that read just as well as a Windows path, a word boundary or LaTeX: C:\temp, \b, \frac, \times.
LATEX_NRT = (
    r"(?:times|theta|text[a-z]{0,2}|tau|tan|tanh|tilde|triangle|tfrac|to|top|nu|ne|neq|neg|notin|nabla"
    r"|rho|right|rightarrow|rangle|rceil|rfloor)(?![a-zA-Z])"
)
PLAIN_ESCAPE = rf"\\(?:[\"\\/]|u[0-9a-fA-F]{{4}}|(?<![\"'][C-Hc-h]:\\)(?!{LATEX_NRT})[nrt])"
# A string that needs no second look. A closing curly quote with no partner may be where it really ends.
PLAIN_STRING = rf'"[^"\\\x00-\x1f“”]*+(?:(?:{PLAIN_ESCAPE}|“[^"\\\x00-\x1f“”]*+”)[^"\\\x00-\x1f“”]*+)*+"'


def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.DOTALL)
