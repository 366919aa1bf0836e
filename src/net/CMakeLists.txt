ringfall_layer(net
    SOURCES histogram.cpp
        wire/compression.cpp wire/datagrams.cpp wire/entities.cpp wire/messages.cpp
        wire/records.cpp wire/reliable.cpp
        server/area.cpp server/death_cams.cpp server/earshot.cpp server/gatekeeper.cpp
        server/outlook.cpp server/push.cpp server/replica.cpp server/scene.cpp server/server.cpp
        server/spectating.cpp server/watchdog.cpp
        client/client.cpp client/interpolation.cpp client/observe.cpp client/picture.cpp
        client/pilot.cpp client/prediction.cpp
    USES ringfall_bots
    PRIVATE ringfall::zstd)
