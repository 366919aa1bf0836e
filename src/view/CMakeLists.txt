include(Embed)
ringfall_embed(report_style.inc "${CMAKE_CURRENT_SOURCE_DIR}/report/report.css")
file(GLOB viewer_page CONFIGURE_DEPENDS viewer/page/*.html viewer/page/*.css viewer/page/*.js)
ringfall_embed(viewer_page.inc ${viewer_page})

ringfall_layer(view
    SOURCES image.cpp map_picture.cpp png.cpp
        report/chart.cpp report/heat_picture.cpp report/markup.cpp report/pacing_charts.cpp
        report/net_page.cpp report/net_tables.cpp
        report/report_page.cpp report/study_pages.cpp report/tables.cpp
        viewer/cutter.cpp viewer/film.cpp viewer/film_heat.cpp viewer/film_json.cpp
        viewer/filming.cpp viewer/live_feed.cpp viewer/page.cpp viewer/scenery.cpp
        viewer/stencil.cpp viewer/still.cpp viewer/track.cpp viewer/witness.cpp
    USES ringfall_map ringfall_lab ringfall_netsim
    PRIVATE PNG::PNG ZLIB::ZLIB)
target_include_directories(ringfall_view PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
