# Run by make_exe.py, which decides what goes in.
from pathlib import Path

import make_exe

found = make_exe.analysed()
modules = PYZ(found.pure)
modules.dependencies.insert(0, ("early", str(Path(SPECPATH, "early.py")), "PYSOURCE"))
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
