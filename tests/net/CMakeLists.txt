ringfall_tests(net
    SOURCES cheats_test.cpp datagrams_test.cpp link_test.cpp messages_test.cpp replica_test.cpp
        room_test.cpp spectators_test.cpp
    USES ringfall_netsim test_games)
