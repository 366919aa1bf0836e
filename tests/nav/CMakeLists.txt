ringfall_tests(nav SOURCES exact_test.cpp fast_test.cpp grounds.cpp router_test.cpp)
