from memobus.launcher.cli import main

main()
