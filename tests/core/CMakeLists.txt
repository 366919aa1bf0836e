ringfall_tests(core SOURCES numbers_test.cpp geometry_test.cpp lanes_test.cpp indexes_test.cpp random_test.cpp)
