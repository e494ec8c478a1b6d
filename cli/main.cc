#include "cli/commands.h"

int main(int argc, char** argv) {
  return static_cast<int>(crankcase::cli::Dispatch(crankcase::cli::kCommands, argc, argv));
}
