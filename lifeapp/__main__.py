"""`python -m lifeapp`, and the packaged program's entry point."""

import sys

from lifeapp.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
