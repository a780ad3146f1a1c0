import pytest

# Built from parts, so that no scanner takes this file for a leak.
BODY = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
VALUES = {
    "EMAIL": [
        *("John.Doe@Example.COM", "o'neil+x@mail.example.co.uk", "zhang＠example.com", "josé@exämple.de"),
        *("13800000004@qq.com", "ann [at] example [dot] com", "ann at example dot com", "li#163.com"),
    ],
    "PHONE": [
        *(
            "(415) 555-0171",
            "415-555-0172",
            "415.555.0172",
            "+1 415 555 0173",
            "1-800-555-0199",
            "415-555-0172 ext. 12",
        ),
        *("+44 20 7946 0958", "+44 (0)20 7946 0958", "020 7946 0958", "0044 20 7946 0958", "+4930901820"),
        *(
            "13800000004",
            "138 0000 0005",
            "１３８１２３４５６７８",
            "+86-138-1234-5678",
            "010-62345678",
            "（0571）87654321",
        ),
        *("400-820-8820", "01 42 68 53 00", "(11) 91234-5678", "03-3224-5000", "+7 (495) 123-45-67", "+91 98765 43210"),
    ],
    "ID_NUMBER": ["11010519491231002X", "110105 19491231 002x", "123-45-6789"],
    "CARD": [
        "4111 1111 1111 1111",
        "4929123456788",
        "5555-5555-5555-4444",
        "378282246310005",
        "3782 822463 10005",
        "6205500000000000004",
    ],
    "IBAN": [
        "DE89 3704 0044 0532 0130 00",
        "GB82WEST12345698765432",
        "FR14 2004 1010 0505 0001 3M02 606",
        "NL91 ABNA 0417 1643 00",
    ],
    "IP": ["192.168.0.1", "8.8.8.8", "2001:db8::8a2e:370:7334", "fe80::1", "1:2:3:4:5:6:7:80ab", "::ffff:10.0.0.1"],
    "API_KEY": [
        *(f"sk-{BODY}", f"sk-proj-{BODY}_x-1", f"ghp_{BODY}", f"hf_{BODY}", "AKIA" + "IOSFODNN7EXAMPLE"),
        f"-----BEGIN RSA PRIVATE KEY-----\n{BODY}\n{BODY}==\n-----END RSA PRIVATE KEY-----",
    ],
}


def masked(step, text, **params):
    return step("pii_mapper", [{"text": text}], **params).rows[0]["text"]


@pytest.mark.parametrize(("kind", "value"), [(kind, value) for kind, values in VALUES.items() for value in values])
def test_values_are_masked_whole_in_english_and_chinese(step, kind, value):
    for frame in ("{}", "It is {}. Yes.", "We noted it ({}) in 2019", "他留下了{}就走了。", "{0}, {0}"):
        assert masked(step, frame.format(value)) == frame.format(f"[{kind}]")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tel: 555-0171, 555-0172", "Tel: [PHONE], [PHONE]"),
        ("call 4155550171 24 hours a day", "call [PHONE] 24 hours a day"),
        ("电话62345678/62345679", "电话[PHONE]/[PHONE]"),
        ("13800000004 13800000005,13800000006", "[PHONE] [PHONE],[PHONE]"),
        ("Dana is on 4155550171 today", "Dana is on [PHONE] today"),
        ("Write to a@example.com.Thanks", "Write to [EMAIL].Thanks"),
        ("To order, 415-555-0171", "To order, [PHONE]"),
        ("NY 10001 212-555-0171", "NY 10001 [PHONE]"),
        ("SSN 123456789, card 4111 1111 1111 1111 123", "SSN [ID_NUMBER], card [CARD] 123"),
        ("身份证110105491231002", "身份证[ID_NUMBER]"),
        ("邮箱：张三@example.com，写信给李四@example.com就行", "邮箱：[EMAIL]，写信给[EMAIL]就行"),
        ("host 1.2.3.4:80 and http://203.0.113.9/a", "host [IP]:80 and http://[IP]/a"),
    ],
)
def test_the_words_around_a_number_count(step, text, expected):
    assert masked(step, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Pi is 3.14159265358, the ISBN is 9780306406157 or 0-306-40615-2, the years 2019-2020.",
        "Call between 2019-2020, on 2024-03-05 or 05.03.2024 10:30, for $1,234,567.89",
        "Order 415-555-0171, 订单号码13812345678, order 4111111111111111, 112-1234567-1234567",
        "The highlighter is 4006381333023 in the catalogue",
        "version 10.2.3.4, 2.6.32.5, Chrome/120.0.0.0, 1.2.3.4.5, 999.1.1.1",
        "Bind the server to 127.0.0.1 or 0.0.0.0, with the netmask 255.255.255.0",
        "1700000000 1700000000123 15000000000元 10 000 000 100 200 3000 02134-1234",
        "4111 1111 1111 1112, 110105194912310021, DE89 3704 0044 0532 0130 01",
        "The secret: always add salt. A token: a unit of text. sk-learn-is-a-library-for-python",
        "logo@2x.png, react@18.2.0, a @ b.T, thanks @john.doe, 谢谢@小王.再见",
        "12:30:45, a[1000::2], std::vector, 00:1a:2b:3c:4d:5e, 550e8400-e29b-41d4-a716-446655440000",
        "Order number 15128220980. The product of the two is 4155550171, n = 4155550171; Proudhon called (1809–1865)",
        "The phone sold 2512345 units; the cell count was 4523123; 手机销量达12345678",
        "It came to 160.73629672, as the social history 058651872X says",
        "x = +0.123456789, https://example.com/status/13812345678, ab12f13812345678c9",
    ],
)
def test_ordinary_text_stays(step, text):
    assert masked(step, text) == text


def test_only_the_kinds_asked_for_are_masked(step):
    text = "Phone or card: 4111 1111 1111 1111, 415-555-0172, a@example.com"
    result = step("pii_mapper", [{"text": text}], kinds=["phone"])
    assert result.rows == [{"text": text.replace("415-555-0172", "[PHONE]")}]
    assert result.totals == {"phone_masked": 1}


def test_a_column_name_announces_its_value(step):
    row = {"text": "Hello there", "homePhone": "555-0171", "ssn": "123456789", "mobile": 13812345678}
    others = {"views": 13812345678, "order_number": "415-555-0171"}
    expected = {"text": "Hello there", "homePhone": "[PHONE]", "ssn": "[ID_NUMBER]", "mobile": None}
    assert step("pii_mapper", [row | others]).rows == [expected | others]
    assert step("pii_filter", [{"mobile": 13812345678}, others]).rows == [others]


def test_modes(step):
    text = "13812345678 ann@example.com 4111 1111 1111 1111 10.1.2.3"
    assert masked(step, text, mode="partial") == "138****5678 a***@example.com **** **** **** 1111 10.*.*.*"
    assert masked(step, text, mode="remove") == "   "
    assert masked(step, text, placeholder=r"\1") == r"\1 \1 \1 \1"


def test_the_filter_drops_or_keeps_whole_rows(step):
    rows = [{"instruction": "Ring me", "output": "on 415-555-0172"}, {"instruction": "a@example.com", "output": "No"}]
    assert step("pii_filter", rows, kinds=["phone"]).rows == rows[1:]
    assert step("pii_filter", rows, kinds=["phone"], action="keep").rows == rows[:1]


@pytest.mark.parametrize("text_key", [None, "@all"])
def test_the_whole_row_is_masked_but_for_its_ids_and_media(step, text_key):
    def row(email, ip, number):
        turn = {"role": "user", "content": "Hi", "documents": [{"body": f"Write to {email}"}]}
        kept = {"id": "13812345678", "images": ["icon@2x.png", "13812345678.jpg"], "created": 1700000000123}
        return {"messages": [turn], "author": email, "meta": {"ip": ip, "homePhone": number}, **kept}

    rows = [row("ann@example.com", "81.2.69.160", 13812345678.0)]
    assert step("pii_mapper", rows, text_key=text_key).rows == [row("[EMAIL]", "[IP]", None)]
    assert step("pii_filter", [*rows, row("", "", 1)], text_key=text_key).rows == [row("", "", 1)]


def test_json_in_a_string_stays_valid_and_keeps_its_spelling(step):
    text = r'{ "phone": 13812345678,"n":1.50, "note": "To:\nann@example.com", "zh": "\u7535\u8bdd13812345678"}'
    expected = r'{ "phone": "[PHONE]","n":1.50, "note": "To:\n[EMAIL]", "zh": "\u7535\u8bdd[PHONE]"}'
    assert masked(step, text) == expected


def test_named_columns_are_the_only_ones_masked(step):
    row = {"text": "ann@example.com", "author": "ann@example.com"}
    assert step("pii_mapper", [row]).rows == [dict.fromkeys(row, "[EMAIL]")]
    assert step("pii_mapper", [row], text_key="text").rows == [row | {"text": "[EMAIL]"}]


def test_each_row_of_a_batch_gets_what_it_would_get_alone(step):
    values = [value for each in VALUES.values() for value in each]
    rows = [{"text": value, "meta": {"notes": ["none", f"see {value}"]}, "n": "1234"} for value in values]
    assert step("pii_mapper", rows).rows == [step("pii_mapper", [row]).rows[0] for row in rows]
    assert len(step("pii_filter", [{"text": "plain"}, *rows, {"text": "5678"}]).dropped) == len(rows)


def test_an_escape_in_json_hides_no_address(step):
    assert step("pii_mapper", [{"text": '{"to": "jo\\u0040example.org"}'}]).rows == [{"text": '{"to": "[EMAIL]"}'}]
