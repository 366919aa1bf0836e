ringfall_tests(view SOURCES film_test.cpp picture_test.cpp ../replay/matches.cpp USES PNG::PNG)
