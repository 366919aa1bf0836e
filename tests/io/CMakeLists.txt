ringfall_tests(io SOURCES files_test.cpp text_test.cpp)
