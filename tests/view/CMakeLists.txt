ringfall_tests(view SOURCES picture_test.cpp USES PNG::PNG)
