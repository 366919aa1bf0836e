ringfall_tests(sim SOURCES state_test.cpp USES test_games)
ringfall_add_modes(sim_tests)
