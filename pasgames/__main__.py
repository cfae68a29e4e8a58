import sys

from pasgames.cli import PROGRAM

sys.exit(PROGRAM.main())
