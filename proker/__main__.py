import sys

from proker.cli import PROGRAM

sys.exit(PROGRAM.main())
