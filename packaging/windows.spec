# Run by build.py, which puts this folder on the path.
import re

from body import analyse, folder, icon, program
from contents import VERSION
from PyInstaller.utils.win32 import versioninfo as info

numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
strings = {
    "ProductName": "Plainly",
    "FileDescription": "Plainly",
    "ProductVersion": VERSION,
    "FileVersion": VERSION,
}
version = info.VSVersionInfo(
    info.FixedFileInfo(filevers=numbers, prodvers=numbers),
    [
        # US English, in UTF-16.
        info.StringFileInfo(
            [info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])]
        ),
        info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])]),
    ],
)

found = analyse()
shared = {"icon": icon(), "version": version}
# A Windows program either has a console or cannot print, so there is one of each.
folder(
    found,
    program(found, "Plainly Editor", console=False, **shared),
    program(found, "plainly", console=True, hide_console="hide-early", **shared),
)
