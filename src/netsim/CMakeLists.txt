ringfall_layer(netsim COLD
    SOURCES audit.cpp catalogue.cpp figures_json.cpp link.cpp prometheus.cpp rewind_gauge.cpp
        room.cpp trial.cpp
    USES ringfall_net ringfall_lab
    PRIVATE Threads::Threads)
