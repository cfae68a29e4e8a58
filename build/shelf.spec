# Run by make_exe.py, which decides what goes in.
import py_compile
from pathlib import Path

import make_exe

found = make_exe.analysed()
modules = PYZ(found.pure)
early = py_compile.compile(str(Path(SPECPATH, "early.py")), str(make_exe.WORK / "early.pyc"), "early.py")
modules.dependencies.insert(0, ("early", early, "PYMODULE"))
EXE(
    modules,
    found.scripts,
    found.binaries,
    found.datas,
    [("O", None, "OPTION")] * 2,
    name=Path(make_exe.file_name("shelf")).stem,
    strip=make_exe.SYSTEM == "linux",
    upx=False,
)
