# Run by make_exe.py, which decides what goes in.
import py_compile
from pathlib import Path

import make_exe
import windows_resources

found = make_exe.analysed()
modules = PYZ(found.pure)
early = py_compile.compile(str(Path(SPECPATH, "early.py")), str(make_exe.WORK / "early.pyc"), "early.py")
modules.dependencies.insert(0, ("early", early, "PYMODULE"))
resources = {}
if make_exe.WINDOWS:
    icon = windows_resources.write_icon(make_exe.WORK / "shelf.ico")
    resources = {"icon": str(icon), "version": windows_resources.version()}
EXE(
    modules,
    found.scripts,
    found.binaries,
    found.datas,
    [("O", None, "OPTION")] * 2,
    name=Path(make_exe.file_name("shelf")).stem,
    strip=make_exe.SYSTEM == "linux",
    upx=False,
    **resources,
)
