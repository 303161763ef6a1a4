"""From the bytes of a player's file to its text."""

import chardet

from rules.refusal import Refusal


def decode(content: bytes, way_out: str) -> str:
    encoding = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,  # older ones would claim Western files
        max_bytes=len(content) + 1,  # the only accent may come after an embedded picture
        prefer_superset=True,
    )["encoding"]
    if encoding is None:
        raise Refusal(f"That file is not plain text; {way_out}.")
    return content.decode(encoding, errors="replace")
