ringfall_layer(sim
    SOURCES
        fields.cpp
        result.cpp
        scenario.cpp
        slide.cpp
        snapshot.cpp
        state_hash.cpp
        table.cpp
    USES ringfall_map)
ringfall_add_modes(ringfall_sim)
