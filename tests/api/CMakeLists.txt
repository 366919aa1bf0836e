ringfall_tests(api SOURCES api_test.cpp USES ringfall_replay)
