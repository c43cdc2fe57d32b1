"""Builds the files that the format tests open."""

import io
import zipfile

from lxml import etree

from plainly.engine.document import document_from_bytes, open_document
from plainly.engine.formats.docx.create import new_docx

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
MC = "http://schemas.openxmlformats.org/markup-compatibility/2006"


def zipped(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return output.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content, style=None):
    settings = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{settings}{''.join(c if c[0] == '<' else run(c) for c in content)}</w:p>"


def table(*cells):
    return f"<w:tbl><w:tr>{''.join(f'<w:tc>{paragraph(c)}</w:tc>' for c in cells)}</w:tr></w:tbl>"


def text_box(text):
    box = f"<w:txbxContent>{paragraph(text)}</w:txbxContent>"
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="w"><w:drawing>{box}</w:drawing>'
        f"</mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def field(code, result):
    begin, middle, end = (
        f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>{code}</w:instrText></w:r>{middle}{run(result)}{end}"


def word_document(*blocks, namespace=W):
    parts = unzipped(new_docx([]))
    parts["word/document.xml"] = (
        f'<w:document xmlns:w="{namespace}" xmlns:mc="{MC}">'
        f"<w:body>{''.join(blocks)}<w:sectPr/></w:body></w:document>"
    )
    return document_from_bytes(zipped(parts), "test.docx")


def saved(document, text, folder, **options):
    """The document as opened again, and its XML."""
    document.save(text, folder / "saved.docx", **options)
    again = open_document(folder / "saved.docx")
    return again, etree.fromstring(unzipped(again.original)["word/document.xml"])


def find(root, path):
    return root.xpath(path, namespaces={"w": W, "mc": MC})


def pdf(*pages):
    """Each page is a list of (x, y, size, text), drawn in that order."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica"
        "/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/fi 3/fl]>>>>",
    ]
    for page in pages:
        stream = "\n".join(f"BT /F {size} Tf {x} {y} Td ({t}) Tj ET" for x, y, size, t in page)
        stream = stream.replace("ﬁ", "\\001").replace("ﬂ", "\\003")
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            "/Resources<</Font<</F 3 0 R>>>>>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{content}\nendobj\n" for n, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode("cp1252")
