import sys

from djx_clients.cli.main import main

sys.exit(main())
