"""Runs before the frozen app, and offers Qt the app's own fonts where it would find none."""

import os
import sys
from pathlib import Path

_BUNDLE = Path(vars(sys)["_MEIPASS"])

# Windows reads this only when drawing off screen.
os.environ.setdefault("QT_QPA_FONTDIR", str(_BUNDLE / "plainly" / "resources" / "fonts"))
if sys.platform == "linux" and not Path("/etc/fonts/fonts.conf").exists():
    os.environ.setdefault("FONTCONFIG_FILE", str(_BUNDLE / "fonts.conf"))
