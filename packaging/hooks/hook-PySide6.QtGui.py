"""Replaces PyInstaller's hook: a plugin dropped later would leave its libraries behind."""

from contents import is_used_gui_plugin
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _plugins if is_used_gui_plugin(source)]
