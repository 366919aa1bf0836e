ringfall_layer(bots
    SOURCES arena.cpp guests.cpp modes.cpp play.cpp roaming.cpp
    USES ringfall_sim ringfall_nav)
ringfall_add_modes(ringfall_bots)
target_compile_definitions(ringfall_bots PRIVATE $<$<CONFIG:Debug>:RINGFALL_CHECK_INVARIANTS>)
