ringfall_layer(external COLD
    SOURCES answers.cpp messages.cpp process.cpp program_bot.cpp
    USES ringfall_replay
    PRIVATE Threads::Threads)
