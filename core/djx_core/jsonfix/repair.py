"""The way in: valid JSON is decoded as it is, and anything else goes to the repairs."""

from itertools import islice

from djx_core.jsonfix.outcome import LISTED_PER_KIND, Notes, Repaired
from djx_core.jsonfix.strict import check_size, decode, repeated_keys


def repair_json(text: str) -> Repaired:
    """Return the JSON value that the text holds, or raise a DjxError that says where and why it has none."""
    check_size(text)
    try:
        value, may_repeat_keys = decode(text)
    except ValueError:
        pass
    else:
        if not may_repeat_keys:
            return Repaired(value, text, True, ())
        notes = Notes(duplicate_key=list(islice(repeated_keys(text), LISTED_PER_KIND)))
        return Repaired(value, text, True, notes.located(text))
    # Compiling the repairs' patterns takes a moment that valid input need not wait for.
    from djx_core.jsonfix.mend import mend

    return mend(text)
