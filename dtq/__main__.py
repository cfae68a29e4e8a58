import sys

from dtq.cli import PROGRAM

sys.exit(PROGRAM.main())
