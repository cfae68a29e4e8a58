import sys

from lpoker.cli import PROGRAM

sys.exit(PROGRAM.main())
