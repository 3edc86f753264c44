from yatzy_tui.cli import main

main()
