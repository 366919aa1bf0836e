ringfall_tests(bots USES test_games)
ringfall_add_modes(bots_tests)
