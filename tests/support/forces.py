"""Force lists and archives of invented units."""

import io
import zipfile


def mul(*entities, root="unit") -> bytes:
    head = '<?xml version="1.0" encoding="UTF-8"?>\n\n'
    return f"{head}<{root}>\n{chr(10).join(entities)}\n</{root}>\n".encode()


def entity(chassis, model="", body="", attributes="") -> str:
    return f'<entity chassis="{chassis}" model="{model}" {attributes}>\n{body}\n</entity>'


def zipped(files, method=zipfile.ZIP_DEFLATED) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return packed.getvalue()
