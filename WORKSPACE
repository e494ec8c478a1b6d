workspace(name = "crankcase")

load("//third_party:libraries.bzl", "conda_libraries")

conda_libraries(name = "libraries")

# Bazel loads this repository even for a workspace without Python, and would download it.
local_repository(
    name = "rules_python",
    path = "third_party/rules_python",
)
