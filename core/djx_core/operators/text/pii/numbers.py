"""Identity numbers, cards, IBANs and IP addresses. Each finder looks between `start` and `end`, and yields spans."""

import ipaddress
import re
from collections.abc import Iterator

from djx_core.operators.text.pii.context import cue_before, is_amount

Spans = Iterator[tuple[int, int]]

_BEFORE, _AFTER = r"(?<!\d)(?<!\d[.-])", r"(?![.-]?\d)"
_BIRTH = r"\d\d[ -]?(?:0[1-9]|1[0-2])[ -]?[0-3]\d"
_CHINESE_ID = re.compile(rf"{_BEFORE}[1-8]\d{{5}}[ -]?(?:(?:19|20){_BIRTH}[ -]?\d{{3}}[\dXx]|{_BIRTH}\d{{3}}){_AFTER}")
_SSN = re.compile(rf"{_BEFORE}(?!000|666)\d{{3}}([ .-]?)(?!00)\d\d\1(?!0000)\d{{4}}(?!X){_AFTER}")
_CARD = re.compile(
    rf"{_BEFORE}(?:\d{{12,19}}|\d{{4}}( {{1,2}}|[.-]| - )(?:\d{{6}}\1\d{{4,5}}"
    rf"|\d{{4}}\1\d{{4}}\1\d{{1,4}}(?P<more>\1\d{{3}})?)|\d{{6}} \d{{13}}){_AFTER}"
)
# Visa, Mastercard, Mir, JCB, Discover, American Express, Diners Club, UnionPay and Maestro, at their lengths.
_ISSUED = re.compile(
    r"(?:4\d|5[1-5]|2[2-7]|35|6[045])\d{14}|4\d{12}(?:\d{6})?|(?:1800|2131)\d{11}|3[47]\d{13}|3[0689]\d{12}|62\d{14,17}"
    r"|(?:0604|5018|5020|5038|5[6-8]\d\d|6304|6390|6759|676[1-3])\d{8,15}"
)
_IBAN = re.compile(r"(?<![A-Za-z\d])[A-Za-z]{2}\d\d(?:[ -]?[A-Za-z\d]){11,30}")
_IBAN_GROUP = re.compile(r"[A-Za-z\d]+")
_OCTET = r"(?:25[0-5]|2[0-4]\d|[01]?\d?\d)"
_IPV4 = re.compile(
    rf"(?<![\dA-Za-z])(?<![\dA-Za-z]\.)(?:{_OCTET}\.){{3}}{_OCTET}(?!\.?\d|[A-Za-z])|(?<=[Ii][Pp])"
    rf"(?:{_OCTET}\.){{3}}{_OCTET}(?!\.?\d)"
)
_LIKE_VERSION = re.compile(r"(?!10\.|(\d)\.\1\.\1\.\1$|8\.8\.4\.4)[01]?\d\.[012]?\d\.\d\d?\.\d+")
_PRODUCT = re.compile(r"[A-Za-z][/-]$|[=<>~]=$")
_COLON = re.compile(r":[\da-fA-F]{0,4}:")
_IPV6 = re.compile(
    r"(?<![\dA-Za-z_])(?<![\w\]]\[)(?:[\da-fA-F]{0,4}:){2,7}(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-fA-F]{1,4}|(?<=::))"
    r"(?![\dA-Za-z_]|:[\da-fA-F:])",
    re.A,
)
_IPV6_GROUP = re.compile(r"(?=[a-f]*\d)[\da-f]{4}|::ffff:", re.I)
_BESIDE_A_GROUP = re.compile(r":(?:(?<=[\da-fA-F]{4}:)|(?=[\da-fA-F]{4}))")
_IPV6_ROOM = 50


def find_id_numbers(text: str, start: int, end: int) -> Spans:
    from stdnum.cn import ric

    for found in _CHINESE_ID.finditer(text, start, end + 1):
        number = re.sub("[ -]", "", found[0]).upper()
        # The old numbers, of 15 digits, have no check digit.
        if ric.calc_check_digit(number) == number[-1] if len(number) == 18 else cue_before(text, found.start()) == "id":
            yield found.span()
    for found in _SSN.finditer(text, start, end + 1):
        cue = cue_before(text, found.start())
        if cue == "id" or (found[1] == "-" and cue != "other"):
            yield found.span()


def find_cards(text: str, start: int, end: int) -> Spans:
    from stdnum import luhn

    for found in _CARD.finditer(text, start, end):
        # Three more digits may be the security code.
        for stop in (found.end(), found.start("more")) if found["more"] else (found.end(),):
            number = re.sub(r"\D", "", text[found.start() : stop])
            if luhn.is_valid(number) and not is_amount(text, found.start(), stop):
                cue = cue_before(text, found.start())
                if cue == "card" or (_is_issued(number) and (cue != "other" or found[1])):
                    yield found.start(), stop
                    break


def _is_issued(number: str) -> bool:
    """German and Japanese barcodes look like 13-digit Visa numbers, but have a check digit of their own."""
    from stdnum import ean

    return bool(_ISSUED.fullmatch(number)) and not (len(number) == 13 and number[0] == "4" and ean.is_valid(number))


def find_ibans(text: str, start: int, end: int) -> Spans:
    from stdnum import iban

    while found := _IBAN.search(text, start, end):
        start = found.start() + 4
        for stop in reversed([group.end() for group in _IBAN_GROUP.finditer(text, *found.span())]):
            if stop - found.start() >= 15 and iban.is_valid(text[found.start() : stop], check_country=False):
                yield found.start(), stop
                start = stop
                break


def find_ipv4(text: str, start: int, end: int) -> Spans:
    for found in _IPV4.finditer(text, start, end + 1):
        cue = cue_before(text, found.start())
        is_product = _PRODUCT.search(text, max(found.start() - 2, 0), found.start())
        if cue == "ip" or not (cue == "version" or is_product or _LIKE_VERSION.fullmatch(found[0])):
            yield found.span()


def find_ipv6(text: str) -> Spans:
    position = 0
    # Code is full of "::", so only colons near a whole group are tried.
    while (near := _BESIDE_A_GROUP.search(text, position)) and (
        colon := _COLON.search(text, max(position, near.start() - _IPV6_ROOM))
    ):
        found = _IPV6.search(text, max(colon.start() - 4, position), colon.start() + _IPV6_ROOM)
        position = found.end() if found else colon.end()
        if found and _IPV6_GROUP.search(found[0]):
            start = found.start() + (found[0][0] == ":" and found[0][1] != ":")
            try:
                ipaddress.IPv6Address(text[start : found.end()])
            except ValueError:
                continue
            yield start, found.end()
