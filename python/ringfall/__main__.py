from ringfall.program import main

main()
