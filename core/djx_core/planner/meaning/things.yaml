# What a text can hold, by its word in the step language. `say` names it in English and Chinese.
#   find    a pattern that RE2 and Python's regex both take      cut     another, for taking it out
#   pii     its kinds in pii_mapper and pii_filter               defect  its kind in defect_filter
#   remove  the step that takes it out, if not by a pattern      fix     the step that mends it
#   text    what it stands for as a replacement or a separator

LINK: {say: [links, 链接], find: '(?i:(?:\b(?:https?|ftp)://|https?://|\bwww\.)[!-~]+)', remove: {clean_links_mapper: {}}}
EMAIL: {say: [e-mail addresses, 邮箱], pii: [email], find: '[A-Za-z0-9_.+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+'}
PHONE: {say: [phone numbers, 电话], pii: [phone]}
ID_NUMBER: {say: [identity numbers, 证件号], pii: [id_number]}
CARD: {say: [card numbers, 卡号], pii: [card]}
IBAN: {say: [IBANs, IBAN], pii: [iban]}
IP: {say: [IP addresses, IP 地址], pii: [ip], find: '\b(?:\d{1,3}\.){3}\d{1,3}\b'}
API_KEY: {say: [API keys, 密钥], pii: [api_key]}
CONTACT: {say: [contact details, 联系方式], pii: [email, phone]}
PII: {say: [personal data, 个人信息], pii: [email, phone, id_number, card, iban, ip, api_key]}

HTML: {say: [HTML, HTML], find: '</?[A-Za-z][A-Za-z0-9]*(?:\s[^<>]*)?/?>', remove: &html {html_text_mapper: {}}, fix: *html}
ENTITY: {say: [HTML entities, HTML 实体], find: '&(?:[a-zA-Z]+|#\d+|#x[0-9a-fA-F]+);', fix: {normalize_text_mapper: {entities: true}}}
MOJIBAKE: {say: [garbled characters, 乱码], defect: garbled, remove: &mojibake {normalize_text_mapper: {mojibake: true}}, fix: *mojibake}
UNICODE: {say: [Unicode, Unicode], fix: {normalize_text_mapper: {mojibake: true, invisible: true}}}
REFUSAL: {say: [a refusal, 拒答], defect: refusal}
CUT_OFF: {say: [an ending that is cut off, 被截断的结尾], defect: cut_off}

WHITESPACE: {say: [whitespace, 空白], text: ' ', find: '\s', cut: '\s+', fix: {normalize_text_mapper: {spaces: true, trim: true}}}
TRIM: {say: [whitespace at the ends, 首尾空白], remove: &trim {normalize_text_mapper: {trim: true}}, fix: *trim}
SPACE: {say: [spaces, 空格], text: ' ', find: '[ 　]', fix: {normalize_text_mapper: {spaces: true}}}
HAN_SPACE: {say: [spaces between Chinese characters, 汉字之间的空格], find: '\p{Han}[ \t　]+\p{Han}', cut: '(?<=\p{Han})[ \t　]+(?=\p{Han})'}
TAB: {say: [tabs, 制表符], text: "\t", find: '\t', fix: {replace_mapper: {pattern: '\t+', repl: ' '}}}
NEWLINE: {say: [line breaks, 换行], text: "\n", find: '\r?\n', fix: {replace_mapper: {pattern: '\r?\n(?:[ \t]*\r?\n)+', repl: "\n"}}}
BLANK_LINE: {say: [blank lines, 空行], text: "\n\n", find: '(?m:^[ \t\r]*\n)', fix: {normalize_text_mapper: {blank_lines: true}}}
INVISIBLE:
  say: [invisible characters, 不可见字符]
  find: "[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f\u200b\u2060\ufeff]"
  remove: &invisible {normalize_text_mapper: {invisible: true}}
  fix: *invisible
NBSP: {say: [non-breaking spaces, 不间断空格], find: '\xa0', fix: {replace_mapper: {pattern: '\xa0', repl: ' '}}}
FULL_WIDTH: {say: [full-width characters, 全角字符], find: '[０-９Ａ-Ｚａ-ｚ]', fix: {normalize_text_mapper: {width: true}}}
LOWERCASE: {say: [small letters, 小写字母], find: '\p{Ll}', fix: {normalize_text_mapper: {case: lower}}}
UPPERCASE: {say: [capitals, 大写字母], find: '\p{Lu}', fix: {normalize_text_mapper: {case: upper}}}
SIMPLIFIED: {say: [simplified Chinese, 简体字], fix: {chinese_convert_mapper: {mode: t2s}}}
TRADITIONAL: {say: [traditional Chinese, 繁体字], fix: {chinese_convert_mapper: {mode: s2t}}}
CURLY_QUOTE:
  say: [curly quotes, 弯引号]
  find: '[“”‘’]'
  fix: [{replace_mapper: {pattern: '[“”]', repl: '"'}}, {replace_mapper: {pattern: '[‘’]', repl: "'"}}]

EMOJI: {say: [emojis, 表情符号], find: "(?:[\U0001F000-\U0001FAFF\u2600-\u2604\u2607-\u27BF\u2B50\u2B55\u231A\u231B\u23E9-\u23FA][\uFE0F\u200D]*)"}
HASHTAG: {say: [hashtags, 话题标签], find: '#[\p{L}_][\p{L}\p{N}_]*#|\B#[\p{L}_][\p{L}\p{N}_]*', cut: '#[\p{L}_]\w*#|(?<![A-Za-z0-9&/])#[\p{L}_]\w*'}
MENTION: {say: ['@-mentions', '@用户'], find: '\B@[\p{L}\p{N}_]+', cut: '(?<![A-Za-z0-9._])@[\w-]+'}
DIGIT: {say: [digits, 数字], find: '\d', cut: '\d+'}
LETTER: {say: [letters, 字母], find: '[A-Za-z]'}
HAN: {say: [Chinese characters, 汉字], find: '\p{Han}'}
NON_HAN: {say: [characters other than Chinese, 汉字以外的字符], find: '\P{Han}'}
CYRILLIC: {say: [Cyrillic letters, 西里尔字母], find: '\p{Cyrillic}'}
KANA: {say: [kana, 假名], find: '[\p{Hiragana}\p{Katakana}]'}
NON_ASCII: {say: [non-ASCII characters, 非 ASCII 字符], find: '[^\x00-\x7f]'}
PUNCTUATION: {say: [punctuation, 标点], find: '\p{P}', fix: {punctuation_normalization_mapper: {}}}
REPEATED_PUNCTUATION:
  say: [repeated punctuation, 重复标点]
  find: '[!?！？]{2,}|。{2,}|[,，]{2,}|\.{4,}|[~～]{2,}'
  remove: &once {replace_mapper: {pattern: '(?!\.{3}(?!\.))(?<!\.)([!?！？。,，.~～;；])\1+', repl: '\1'}}
  fix: *once
END_MARK: {say: [a mark that ends a sentence, 句末标点], find: '[.!?。！？…]["”’)）]*'}
SYMBOL: {say: [symbols, 特殊符号], find: '[\p{S}※•]'}
PERIOD: {say: [full stops, 句号], text: ., find: '[.。]'}
QUESTION_MARK: {say: [question marks, 问号], text: '?', find: '[?？]'}
EXCLAMATION_MARK: {say: [exclamation marks, 感叹号], text: '!', find: '[!！]'}
ELLIPSIS: {say: [ellipses, 省略号], text: ..., find: '(?:\.{3,}|…+)'}
COMMA: {say: [commas, 逗号], text: ',', find: '[,，]'}
COLON: {say: [colons, 冒号], text: ':', find: '[:：]'}
SEMICOLON: {say: [semicolons, 分号], text: ;, find: '[;；]'}
DASH: {say: [hyphens, 连字符], text: '-', find: '-'}
UNDERSCORE: {say: [underscores, 下划线], text: _, find: _}
ASTERISK: {say: [asterisks, 星号], text: '***', find: '\*'}
QUOTE_MARK: {say: [quotation marks, 引号], text: '"', find: '["“”]'}
NOTHING: {say: [nothing, 空], text: ''}

CODE_BLOCK: {say: [code blocks, 代码块], find: '```', cut: '(?s:```.*?```)'}
CITATION: {say: [citation marks, 引用标记], find: '\[\d+(?:\s*[,–-]\s*\d+)*\]'}
TIMESTAMP: {say: [timestamps, 时间戳], find: '[\[(]\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?[\])] ?|\b\d{1,2}:\d\d:\d\d(?:[.,]\d+)? ?'}
MARKDOWN:
  say: [Markdown, Markdown]
  find: '(?m:^#{1,6} |\*\*\S|^```|\[[^\]\n]+\]\([^)\n]+\))'
  remove: &markdown
    - replace_mapper: {pattern: '!?\[([^\]\n]*)\]\([^)\n]*\)', repl: '\1'}
    - replace_mapper: {pattern: '(?<![A-Za-z0-9*])(\*{1,3}|`|~~)(?=[^\s*`])([^\n]*?[^\s*`])\1(?![A-Za-z0-9])', repl: '\2'}
    - replace_mapper: {pattern: '(?m)^(?:#{1,6} +|> ?|```\w*\n?)'}
  fix: *markdown
MARKDOWN_IMAGE: {say: [Markdown images, Markdown 图片], find: '!\[[^\]\n]*\]\([^)\n]*\)'}
MARKDOWN_BOLD: {say: [bold marks, 加粗标记], find: '\*\*'}
THINKING: {say: [think blocks, 思考过程], find: '<think(?:ing)?>', cut: '(?s:<think(?:ing)?>.*?</think(?:ing)?>\s*)'}
PARENTHESES: {say: [text in parentheses, 括号及其内容], find: '[(（][^()（）]*[)）]'}
BRACKETS: {say: [text in square brackets, 方括号及其内容], find: '[\[【][^\[\]【】]*[\]】]'}
