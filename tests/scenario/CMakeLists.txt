ringfall_tests(scenario SOURCES loading_test.cpp)
