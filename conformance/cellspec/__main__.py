from cellspec.cli import main

main()
