include(Embed)
ringfall_embed(report_style.inc "${CMAKE_CURRENT_SOURCE_DIR}/report/report.css")

ringfall_layer(view
    SOURCES image.cpp map_picture.cpp png.cpp
        report/chart.cpp report/heat_picture.cpp report/markup.cpp report/pacing_charts.cpp
        report/report_page.cpp report/study_pages.cpp report/tables.cpp
    USES ringfall_map ringfall_lab
    PRIVATE PNG::PNG)
target_include_directories(ringfall_view PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
