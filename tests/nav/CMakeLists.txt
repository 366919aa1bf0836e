ringfall_tests(nav SOURCES course_test.cpp exact_test.cpp fast_test.cpp grounds.cpp router_test.cpp
    USES Threads::Threads)
