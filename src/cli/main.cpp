#include "cli/program.hpp"

int main(int argc, char** argv) {
    return ringfall::cli::run_program(argc, argv);
}
