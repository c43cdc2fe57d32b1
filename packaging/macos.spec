# Run by build.py, which puts this folder on the path.
from body import analyse, folder, icon, program
from contents import VERSION
from PyInstaller.building.osx import BUNDLE

from plainly.engine.document import READABLE


def opens(name, extensions, rank):
    return {
        "CFBundleTypeName": name,
        "CFBundleTypeExtensions": extensions,
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": rank,
    }


found = analyse()
BUNDLE(
    folder(found, program(found, "plainly", console=False)),
    name="Plainly.app",
    icon=icon(),
    version=VERSION,
    bundle_identifier="app.plainly.Plainly",
    info_plist={
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            opens("Plainly adaptation", ["plainly"], "Owner"),
            opens("Document", [suffix.lstrip(".") for suffix in READABLE], "Alternate"),
        ],
    },
)
