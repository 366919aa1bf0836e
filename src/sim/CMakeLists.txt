ringfall_layer(sim
    SOURCES
        fields.cpp
        look.cpp
        lookout.cpp
        plain_match.cpp
        result.cpp
        scenario.cpp
        slide.cpp
        snapshot.cpp
        starting_places.cpp
        state_hash.cpp
        streams.cpp
    USES ringfall_map)
ringfall_add_modes(ringfall_sim)
